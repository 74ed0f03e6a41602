package scenario

import (
	"fmt"

	"golang.org/x/sys/windows"
)

// kernelRelease returns the version as Node's os.release does.
func kernelRelease() string {
	version := windows.RtlGetVersion()
	return fmt.Sprintf("%d.%d.%d", version.MajorVersion, version.MinorVersion, version.BuildNumber)
}

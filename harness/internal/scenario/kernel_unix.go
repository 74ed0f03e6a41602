//go:build unix

package scenario

import "golang.org/x/sys/unix"

// kernelRelease returns what uname -r prints.
func kernelRelease() string {
	var system unix.Utsname
	_ = unix.Uname(&system) // fails only for a bad address
	return unix.ByteSliceToString(system.Release[:])
}

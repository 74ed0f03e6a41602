package process

import (
	"os"
	"os/exec"
	"runtime"
)

// A Helper is a role in which this program is started again. The role's package takes over
// in its init function, so that any program which links it, such as a test, can be that helper.
type Helper string

// Command returns this program in the role, not yet started.
func (h Helper) Command() *exec.Cmd {
	cmd := &exec.Cmd{Path: "/proc/self/exe", Args: []string{string(h)}} // it holds even if the file has been replaced
	if runtime.GOOS != "linux" {
		cmd.Path, cmd.Err = os.Executable()
	}
	return cmd
}

// IsRunning reports whether this process was started in the role.
func (h Helper) IsRunning() bool { return len(os.Args) == 1 && os.Args[0] == string(h) }

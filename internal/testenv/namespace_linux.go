package testenv

import (
	"os"
	"os/exec"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// ForbidUserNamespaces is a setup for [Contained] that leaves its command unable to make one.
const ForbidUserNamespaces = "echo 0 > /proc/sys/user/max_user_namespaces"

// Contained returns a command that runs as root of new user and mount namespaces, after the shell
// commands in setup. These can change limits and mounts without touching the machine's.
func Contained(t testing.TB, setup string, command ...string) *exec.Cmd {
	t.Helper()
	contain := func(command ...string) *exec.Cmd {
		args := append([]string{"-ec", setup + "\nexec \"$@\"", "sh"}, command...)
		cmd := exec.CommandContext(t.Context(), "sh", args...)
		cmd.SysProcAttr = &syscall.SysProcAttr{
			Cloneflags:  unix.CLONE_NEWUSER | unix.CLONE_NEWNS,
			UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}},
			GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
		}
		return cmd
	}
	if output, err := contain("true").CombinedOutput(); err != nil {
		t.Skipf("needs a user namespace of its own: %v %s", err, output)
	}
	return contain(command...)
}

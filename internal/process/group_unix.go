//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// lead makes cmd, which has not started, the leader of a new process group.
func lead(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Setpgid = true
	dieWithParent(cmd.SysProcAttr)
}

// Detach lets cmd, which has not started, outlive this process, its group and its terminal.
func Detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

// SignalGroup sends sig to the group that leader leads or led. It fails if the group is empty.
func SignalGroup(leader *os.Process, sig syscall.Signal) error {
	return syscall.Kill(-leader.Pid, sig)
}

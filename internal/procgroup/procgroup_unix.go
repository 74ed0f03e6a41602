//go:build unix

// Package procgroup starts a process so that it and its children can be ended together.
package procgroup

import (
	"os"
	"os/exec"
	"syscall"
)

// Lead makes cmd, which has not started, the leader of a new process group.
func Lead(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Setpgid = true
	dieWithParent(cmd.SysProcAttr)
}

// Detach lets cmd, which has not started, outlive this process, its group and its terminal.
func Detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

// Signal sends sig to the group that leader leads or led. It fails if the group is empty.
func Signal(leader *os.Process, sig syscall.Signal) error {
	return syscall.Kill(-leader.Pid, sig)
}

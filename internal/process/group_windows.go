package process

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// lead makes cmd, which has not started, the leader of a new process group.
func lead(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.CreationFlags |= syscall.CREATE_NEW_PROCESS_GROUP
}

// Detach lets cmd, which has not started, outlive this process and its console.
func Detach(cmd *exec.Cmd) {
	const detachedProcess = 0x8 // DETACHED_PROCESS, for which the SDK would otherwise link x/sys
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: detachedProcess | syscall.CREATE_NEW_PROCESS_GROUP}
}

// SignalGroup ends leader's process tree, since Windows has no signals to send.
// Signal 0 always fails: a tree cannot be found once its leader has gone.
func SignalGroup(leader *os.Process, sig syscall.Signal) error {
	if sig == 0 {
		return os.ErrProcessDone
	}
	return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run()
}

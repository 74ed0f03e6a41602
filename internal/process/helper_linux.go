package process

import (
	"errors"
	"syscall"
)

// Reap collects the children of this process that have ended, and reports whether any is left.
// It is for a helper that adopts orphans: elsewhere it would take the outcomes that [os/exec] waits for.
func Reap(ended func(pid int, status syscall.WaitStatus)) (alive bool) {
	for {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, syscall.WNOHANG|syscall.WALL, nil)
		if pid <= 0 {
			return !errors.Is(err, syscall.ECHILD)
		}
		ended(pid, status)
	}
}

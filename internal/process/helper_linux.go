package process

import (
	"errors"
	"os"
	"syscall"
)

// SocketPair returns the ends of a connection to a helper. Unlike a pipe, it cannot be opened again through /proc.
func SocketPair() (ours, theirs *os.File, err error) {
	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC|syscall.SOCK_NONBLOCK, 0)
	if err != nil {
		return nil, nil, os.NewSyscallError("socketpair", err)
	}
	return os.NewFile(uintptr(pair[0]), "control"), os.NewFile(uintptr(pair[1]), "control"), nil
}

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

package jail

import (
	"cmp"
	"os"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/internal/process"
)

// Without a PID namespace or Landlock's sixth version, only the broker keeps a command's signals among its own processes.

// signalArgument has the position of the signal in each call that sends one. The first argument is the target.
var signalArgument = map[uint32]int{
	unix.SYS_KILL: 1, unix.SYS_TKILL: 1, unix.SYS_TGKILL: 2, unix.SYS_RT_SIGQUEUEINFO: 1, unix.SYS_RT_TGSIGQUEUEINFO: 2,
}

// signalFilter is the part of the filter for that. It refuses the calls whose target is not in a register,
// since that could change once it has been checked.
func (req request) signalFilter(broker, allow program) (p program) {
	if req.Namespaces || req.ABI >= scopeABI {
		return nil
	}
	for number, signal := range signalArgument {
		// Neither does harm, and Go's runtime sends the second all the time.
		harmless := slices.Concat(when(unix.BPF_JEQ, 0, allow), when(unix.BPF_JEQ, uint32(unix.SIGURG), allow))
		p = append(p, when(unix.BPF_JEQ, number, load(argumentOffset(signal)), harmless, broker)...)
	}
	// The owner of a file gets a signal of the command's choice whenever that is ready.
	const fioSetOwn = 0x8901
	command, refuse := load(argumentOffset(1)), fail(unix.EPERM)
	return slices.Concat(p,
		when(unix.BPF_JEQ, unix.SYS_PIDFD_SEND_SIGNAL, fail(unix.ENOSYS)),
		when(unix.BPF_JEQ, unix.SYS_FCNTL, command,
			when(unix.BPF_JEQ, unix.F_SETOWN, broker), when(unix.BPF_JEQ, unix.F_SETOWN_EX, refuse), allow),
		when(unix.BPF_JEQ, unix.SYS_IOCTL, command,
			when(unix.BPF_JEQ, fioSetOwn, refuse), when(unix.BPF_JEQ, unix.SIOCSPGRP, refuse), allow),
	)
}

// signalHandlers serve the calls that signalFilter hands to the broker.
func signalHandlers() map[uint32]handler {
	handlers := map[uint32]handler{unix.SYS_FCNTL: func(c *call) error { return c.maySignal(c.number(2)) }}
	for number := range signalArgument {
		handlers[number] = func(c *call) error { return c.maySignal(c.number(0)) }
	}
	return handlers
}

// maySignal checks a target as kill takes it: a process, a negated group, or 0 for the caller's group.
func (c *call) maySignal(target int) error {
	if target == 0 {
		target = -groupOf(int(c.pid))
	}
	if target > 0 && isDescendant(target) || target < -1 && isOwnGroup(-target) {
		return errProceed
	}
	return cmp.Or[error](unix.Kill(target, 0), unix.EPERM) // there may be no such process
}

func groupOf(pid int) int {
	group, _ := unix.Getpgid(pid) // -1 if it is gone
	return group
}

// isDescendant reports whether a process or a thread is below this process.
func isDescendant(pid int) bool {
	for pid > 1 {
		stat, exists := process.ReadStat(pid)
		if exists && stat.Parent == os.Getpid() {
			return true
		}
		pid = stat.Parent
	}
	return false
}

// isOwnGroup reports whether all of a group are the command's. One member shows that, since a group lies within a
// session, and the supervisor began a new one.
func isOwnGroup(group int) bool {
	isMember := func(p descendant) bool { return groupOf(p.pid) == group }
	return group != os.Getpid() && slices.ContainsFunc(descendants(), isMember)
}

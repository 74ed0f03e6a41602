package jail

import (
	"errors"
	"maps"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/rules"
)

// The kernel's structures for seccomp notifications.
type (
	notification struct {
		id     uint64
		pid, _ uint32
		nr, _  uint32
		_      uint64
		args   [6]uint64
	}
	response struct {
		id    uint64
		_     int64
		errno int32
		flags uint32
	}
	newDescriptor struct {
		id                     uint64
		flags, source, _, mode uint32
	}
)

// A handler makes one system call for the command, and returns its error.
type handler func(*call) error

var (
	// errProceed lets the command make the call itself. It is only for decisions that do not
	// rest on the command's memory, or that the kernel enforces as well.
	errProceed = errors.New("proceed")
	// errAnswered means that the handler has seen to the response.
	errAnswered = errors.New("answered")
)

func brokered() map[uint32]handler {
	calls := map[uint32]handler{
		unix.SYS_OPENAT:    func(c *call) error { return c.open(c.at(0), c.number(2), c.number(3)) },
		unix.SYS_MKDIRAT:   func(c *call) error { return c.mkdir(c.at(0), c.number(2)) },
		unix.SYS_MKNODAT:   func(c *call) error { return c.mknod(c.at(0), c.number(2)) },
		unix.SYS_UNLINKAT:  func(c *call) error { return c.unlink(c.at(0), c.number(2)) },
		unix.SYS_RENAMEAT2: func(c *call) error { return c.rename(c.at(0), c.at(2), c.number(4)) },
		unix.SYS_LINKAT:    func(c *call) error { return c.link(c.atOrSelf(0, c.number(4)), c.at(2), c.number(4)) },
		unix.SYS_SYMLINKAT: func(c *call) error { return c.symlink(c.text(0), c.at(1)) },
		unix.SYS_TRUNCATE:  func(c *call) error { return c.truncate(c.inCwd(0), int64(c.args[1])) },
		unix.SYS_FCHMOD:    func(c *call) error { return c.chmod(c.descriptor(0), c.number(1), 0) },
		unix.SYS_FCHMODAT:  func(c *call) error { return c.chmod(c.at(0), c.number(2), 0) },
		unix.SYS_FCHMODAT2: func(c *call) error { return c.chmod(c.atOrSelf(0, c.number(3)), c.number(2), c.number(3)) },
		unix.SYS_UTIMENSAT: (*call).setTimes,
		unix.SYS_SOCKET:    (*call).socket,
		unix.SYS_CONNECT:   (*call).connect,
		unix.SYS_BIND:      (*call).bind,
	}
	maps.Copy(calls, olderBrokered)
	return calls
}

// A broker serves the command's system calls one at a time, so that no rename
// of the command's falls between a check and the action that it allows.
type broker struct {
	*supervisor
	listener  int
	guard     rules.Guard
	announced map[string]bool // the server's answer for each path it has heard of
	hasServer bool            // the command has bound an IP socket
}

func newBroker(s *supervisor) *broker {
	return &broker{supervisor: s, guard: s.Lifted.Guard(s.Dir), announced: map[string]bool{}}
}

func (b *broker) serve(listener int) {
	b.listener = listener
	// Waking each other on one CPU makes a call cheaper. Older kernels refuse the flag.
	_, _, _ = unix.Syscall(unix.SYS_IOCTL, uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)
	becomeBroker()
	handlers := brokered()
	for {
		c := &call{broker: b}
		switch err := b.ioctl(unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&c.notification)); {
		case err == nil:
			c.respond(handlers[c.nr](c))
			c.release()
		case !errors.Is(err, unix.EINTR) && !errors.Is(err, unix.ENOENT):
			closeFD(b.listener) // the command's calls now fail
			return
		}
	}
}

func (b *broker) ioctl(request uintptr, argument unsafe.Pointer) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(b.listener), request, uintptr(argument)); errno != 0 {
		return errno
	}
	return nil
}

func (c *call) respond(err error) {
	answer := response{id: c.id}
	switch errno, isErrno := errors.AsType[unix.Errno](err); {
	case errors.Is(err, errAnswered):
		return
	case errors.Is(err, errProceed):
		answer.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	case isErrno:
		answer.errno = -int32(errno)
	case err != nil:
		c.note(err)
		answer.errno = -int32(unix.EACCES)
	}
	_ = c.ioctl(unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&answer)) // fails if the caller has died
}

// handOver makes fd the result of the call, and closes it here.
func (c *call) handOver(fd, openFlags int) error {
	defer closeFD(fd)
	descriptor := newDescriptor{id: c.id, flags: unix.SECCOMP_ADDFD_FLAG_SEND, source: uint32(fd), mode: uint32(openFlags & unix.O_CLOEXEC)}
	if err := c.ioctl(unix.SECCOMP_IOCTL_NOTIF_ADDFD, unsafe.Pointer(&descriptor)); err != nil {
		return err
	}
	return errAnswered
}

// becomeBroker gives the goroutine a thread fit to act for the command.
func becomeBroker() {
	runtime.LockOSThread()
	// A signal within a hand-over would answer the call without its descriptor.
	var signals unix.Sigset_t
	signals.Val[0] = 1<<(unix.SIGURG-1) | 1<<(unix.SIGCHLD-1)
	_ = unix.PthreadSigmask(unix.SIG_BLOCK, &signals, nil)
	// Root keeps only its way past file permissions. With more, it could read any process's environment.
	if err := keepCapabilities(1<<unix.CAP_DAC_OVERRIDE | 1<<unix.CAP_FOWNER); err != nil {
		panic(err)
	}
}

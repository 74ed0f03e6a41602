package jail

import (
	"errors"
	"maps"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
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
		value int64
		errno int32
		flags uint32
	}
	newDescriptor struct {
		id                          uint64
		flags, source, number, mode uint32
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

// brokered returns the handler of each system call that the filter hands to the broker. The numbers passed to the
// call's methods are the positions of its arguments.
func brokered() map[uint32]handler {
	calls := map[uint32]handler{
		unix.SYS_OPENAT:    func(c *call) error { return c.open(c.at, c.number(2), c.number(3)) },
		unix.SYS_MKDIRAT:   func(c *call) error { return c.mkdir(c.at(0), c.number(2)) },
		unix.SYS_MKNODAT:   func(c *call) error { return c.mknod(c.at(0), c.number(2)) },
		unix.SYS_UNLINKAT:  func(c *call) error { return c.unlink(c.at(0), c.number(2)) },
		unix.SYS_RENAMEAT2: func(c *call) error { return c.rename(c.at(0), c.at(2), c.number(4)) },
		unix.SYS_LINKAT:    func(c *call) error { return c.link(c.atOrSelf(0, c.number(4)), c.at(2), c.number(4)) },
		unix.SYS_SYMLINKAT: func(c *call) error { return c.symlink(c.text(0), c.at(1)) },
		unix.SYS_TRUNCATE:  func(c *call) error { return c.truncate(c.inCwd(0), int64(c.args[1])) },
		unix.SYS_FCHMOD:    func(c *call) error { return c.chmod(c.descriptor(0), c.number(1), 0) },
		unix.SYS_FCHMODAT:  func(c *call) error { return c.chmod(c.at(0), c.number(2), 0) },
		unix.SYS_FCHMODAT2: func(c *call) error {
			flags := c.number(3)
			return c.chmod(c.atOrSelf(0, flags), c.number(2), flags)
		},
		unix.SYS_UTIMENSAT:  (*call).setTimes,
		unix.SYS_SOCKET:     (*call).socket,
		unix.SYS_SOCKETPAIR: (*call).socket,
		unix.SYS_SENDTO:     (*call).sendTo,
		unix.SYS_SENDMSG:    (*call).sendMessage,
		unix.SYS_SENDMMSG:   (*call).sendMessages,
		unix.SYS_CONNECT:    (*call).connect,
		unix.SYS_BIND:       (*call).bind,
	}
	maps.Copy(calls, olderBrokered)
	return calls
}

// A broker serves the command's system calls one at a time, so that no rename
// of the command's falls between a check and the action that it allows.
type broker struct {
	*supervisor
	serving   sync.Mutex // held during a call, and while a close is dealt with
	listener  int
	changes   *changes
	claims    *claims
	terminals map[string]int     // the pseudo-terminals that the command has made, held open by their paths
	ownLinks  map[inode][]string // the files all of whose other names the command has made, with those names
	writers   *writers
	sockets   socketState

	secretInDir func() bool
}

func newBroker(s *supervisor) *broker {
	return &broker{
		supervisor: s,
		changes:    newChanges(s.Spec, s, s.trail),
		claims:     s.Claims.resume(),
		terminals:  map[string]int{},
		ownLinks:   map[inode][]string{},
		writers:    newWriters(),
		sockets:    newSocketState(),
		secretInDir: sync.OnceValue(func() bool {
			return anySecretWithin(s.Dir, s.guarded().Secrets)
		}),
	}
}

func anySecretWithin(folder string, secrets []Secret) bool {
	return slices.ContainsFunc(secrets, func(secret Secret) bool { return rules.IsWithin(folder, secret.Path) })
}

// serve answers the calls that arrive on a seccomp listener, until the command is gone.
func (b *broker) serve(listener int) {
	b.listener = listener
	// Waking each other on one CPU makes a call cheaper. Older kernels refuse the flag.
	const syncWakeUp = unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP
	_, _, _ = unix.Syscall(unix.SYS_IOCTL, uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, syncWakeUp)
	becomeBroker()
	handlers := brokered()
	maps.Copy(handlers, signalHandlers())
	for {
		c := &call{broker: b}
		err := b.ioctl(unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&c.notification))
		switch {
		case err == nil:
			b.serving.Lock()
			if len(b.writers.byWatch) > 0 {
				b.readCloses()
			}
			c.finish(handlers[c.nr](c))
			b.serving.Unlock()
		case errors.Is(err, unix.EINTR):
		case errors.Is(err, unix.ENOENT) && !b.commandGone(): // only that caller has died
		default:
			closeFD(b.listener) // the command's calls now fail
			return
		}
	}
}

// commandGone reports whether no process is left under the filter, which is when the kernel hangs up the listener.
func (b *broker) commandGone() bool {
	listener := []unix.PollFd{{Fd: int32(b.listener)}}
	_, err := unix.Poll(listener, 0)
	return err == nil && listener[0].Revents&unix.POLLHUP != 0
}

func (b *broker) ioctl(request uintptr, argument unsafe.Pointer) error {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(b.listener), request, uintptr(argument))
	return errnoOrNil(errno)
}

func errnoOrNil(errno unix.Errno) error {
	if errno == 0 {
		return nil
	}
	return errno
}

// finish answers the call with the result of its handler, and frees what that held.
func (c *call) finish(err error) {
	if len(c.touched) > 0 && !errors.Is(err, errProceed) {
		c.claims.settle(c.touched, err == nil || errors.Is(err, errAnswered))
	}
	// The observer hears of a file that is open for writing only once it is closed.
	done := slices.DeleteFunc(c.announced, func(inside string) bool { return c.isWriting(c.Dir + "/" + inside) })
	if len(done) > 0 || c.moved {
		c.changes.observer.After(done, false)
	}
	c.respond(err)
	for _, fd := range c.held {
		closeFD(fd)
	}
}

// inBackground finishes a call that may wait for another of the command's, which the broker must stay free to serve.
func (c *call) inBackground(act func(*call) error) error {
	waiting := *c
	waiting.touched, waiting.announced = nil, nil // the broker's own finish deals with these, under its lock
	c.held = nil                                  // these stay open until the copy finishes
	go func() {
		becomeBroker()
		waiting.finish(act(&waiting))
	}()
	return errAnswered
}

// stillWaiting confirms that the caller has not died, and its process id gone to another, since the call
// arrived. Nothing read from its memory or its folder in /proc may be acted on before that.
func (c *call) stillWaiting() error {
	return c.ioctl(unix.SECCOMP_IOCTL_NOTIF_ID_VALID, unsafe.Pointer(&c.id))
}

// respond lets the caller go on. An errno reaches it as it is; any other error becomes EACCES, and is noted if it
// is a refusal.
func (c *call) respond(err error) {
	answer := response{id: c.id, value: c.result}
	switch errno, isErrno := errors.AsType[unix.Errno](err); {
	case errors.Is(err, errAnswered):
		return
	case errors.Is(err, errProceed):
		answer.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	case isErrno:
		answer.value, answer.errno = 0, -int32(errno)
	case err != nil:
		c.note(err)
		answer.errno = -int32(unix.EACCES)
	}
	_ = c.ioctl(unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&answer)) // fails if the caller has died
}

// handOver makes fd the result of the call. It is closed here before the command goes on,
// or a program that the command has just written could not be run, and a pipe would not end.
func (c *call) handOver(fd, openFlags int) (err error) {
	defer closeFD(fd)
	if len(c.announced) > 0 {
		c.follow(fd)
	}
	c.result, err = c.addDescriptor(fd, openFlags, newDescriptor{})
	return err
}

// handOverAtOnce is handOver in one step, for a file that it does no harm to hold a little longer.
func (c *call) handOverAtOnce(fd, openFlags int) error {
	defer closeFD(fd)
	if _, err := c.addDescriptor(fd, openFlags, newDescriptor{flags: unix.SECCOMP_ADDFD_FLAG_SEND}); err != nil {
		return err
	}
	return errAnswered
}

// addDescriptor installs a copy of fd in the caller, and returns its number there.
// The descriptor brings the flags, and the number if those ask for one.
func (c *call) addDescriptor(fd, openFlags int, descriptor newDescriptor) (int64, error) {
	descriptor.id, descriptor.source, descriptor.mode = c.id, uint32(fd), uint32(openFlags&unix.O_CLOEXEC)
	added, _, errno := unix.Syscall(unix.SYS_IOCTL,
		uintptr(c.listener), unix.SECCOMP_IOCTL_NOTIF_ADDFD, uintptr(unsafe.Pointer(&descriptor)))
	return int64(added), errnoOrNil(errno)
}

// becomeBroker locks the goroutine to a thread fit to act for the command. Capabilities and signal masks belong to
// a thread, so the lock is never released.
func becomeBroker() {
	runtime.LockOSThread()
	// A signal within a hand-over would answer the call without its descriptor.
	var signals unix.Sigset_t
	signals.Val[0] = 1<<(unix.SIGURG-1) | 1<<(unix.SIGCHLD-1)
	_ = unix.PthreadSigmask(unix.SIG_BLOCK, &signals, nil)
	if err := keepFileCapabilities(); err != nil {
		panic(err)
	}
}

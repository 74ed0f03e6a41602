package launcher

import (
	"errors"
	"os"
	"syscall"

	"github.com/retake-harness/retake/internal/socketpair"
	"github.com/retake-harness/retake/internal/userns"
)

// Role is the name under which the program starts itself as a supervisor.
const Role = "minimax-bridge-sandbox"

// Isolation is the set of namespaces that a supervisor gets for itself, as flags of clone(2).
type Isolation uintptr

// The kinds of isolation.
const (
	None    Isolation = 0
	Online  Isolation = syscall.CLONE_NEWNS | syscall.CLONE_NEWPID | syscall.CLONE_NEWIPC
	Offline           = Online | syscall.CLONE_NEWNET
)

// A Supervisor has started, and waits for its request. It exits if Control is closed.
type Supervisor struct {
	PID     int
	Control *os.File
	Output  *os.File // what the command prints; it takes no deadline
}

// Start starts a supervisor from the calling thread.
func Start(isolation Isolation) (*Supervisor, error) {
	nothing, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer nothing.Close()
	control, theirs, err := socketpair.New()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	output, writer, err := outputPipe()
	if err != nil {
		return nil, errors.Join(err, control.Close())
	}
	defer writer.Close()
	pid, err := syscall.ForkExec("/proc/self/exe", []string{Role}, &syscall.ProcAttr{
		Env:   []string{"GORACE=atexit_sleep_ms=0"},
		Files: []uintptr{nothing.Fd(), writer.Fd(), writer.Fd(), theirs.Fd()},
		Sys:   isolation.attributes(),
	})
	if err != nil {
		_ = errors.Join(control.Close(), output.Close())
		return nil, err
	}
	return &Supervisor{pid, control, output}, nil
}

// outputPipe is [os.Pipe] without Go's poller, which would wake at each write.
func outputPipe() (reader, writer *os.File, err error) {
	var ends [2]int
	if err := syscall.Pipe2(ends[:], syscall.O_CLOEXEC); err != nil {
		return nil, nil, os.NewSyscallError("pipe2", err)
	}
	const pipeBytes = 1 << 20 // a talkative command then seldom waits for us
	_, _, _ = syscall.Syscall(syscall.SYS_FCNTL, uintptr(ends[1]), syscall.F_SETPIPE_SZ, pipeBytes)
	return os.NewFile(uintptr(ends[0]), "output"), os.NewFile(uintptr(ends[1]), "output"), nil
}

// Reap collects the supervisor once it has ended. Until then its PID stays its own. The kernel takes a while to clear
// the namespaces away, so Reap does not wait.
func (s *Supervisor) Reap() {
	go func() {
		if process, err := os.FindProcess(s.PID); err == nil {
			_, _ = process.Wait()
		}
	}()
}

func (i Isolation) attributes() *syscall.SysProcAttr {
	if i == None {
		return &syscall.SysProcAttr{Setsid: true}
	}
	const capChown, capDACOverride, capFowner, capNetAdmin, capSysAdmin = 0, 1, 3, 12, 21
	attr, _ := userns.Attr() // without its maps, the start fails
	attr.Setsid = true       // no terminal to type into
	attr.Cloneflags |= uintptr(i)
	attr.AmbientCaps = []uintptr{
		capSysAdmin, // to mount
		capNetAdmin, // to bring up loopback
		// An overlay works with the capabilities of whoever mounted it.
		capDACOverride, capFowner, capChown,
	}
	return attr
}

// prestarted holds the promise of an [Offline] supervisor, which is nil if it could not be started.
var prestarted = make(chan (<-chan *Supervisor), 1)

// Prestart starts a supervisor in the background, for the next command to use. Call it at most once.
func Prestart() {
	promise := make(chan *Supervisor, 1)
	prestarted <- promise
	go func() {
		started, _ := Start(Offline) // after a failure, the command's own attempt will say why
		promise <- started
	}()
}

// TakePrestarted returns the supervisor that [Prestart] started, or nil. One of another isolation is dismissed.
func TakePrestarted(wanted Isolation) *Supervisor {
	var started *Supervisor
	select {
	case promise := <-prestarted:
		started = <-promise
	default:
	}
	if started != nil && wanted != Offline {
		_ = errors.Join(started.Control.Close(), started.Output.Close())
		started.Reap()
		return nil
	}
	return started
}

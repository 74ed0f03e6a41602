package jail

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/internal/process"
	"github.com/retake-harness/retake/internal/userns"
)

const supervisorRole process.Helper = "minimax-bridge-sandbox"

// A launched supervisor waits for its request. It exits if control is closed.
type launched struct {
	*exec.Cmd
	control, output *os.File
}

// prestarted holds the promise of a supervisor in the usual namespaces, which is nil if it could not be started.
var prestarted = make(chan (<-chan *launched), 1)

// Prestart starts a supervisor for the next command to use. Call it at most once.
func Prestart() {
	promise := make(chan *launched, 1)
	prestarted <- promise
	go func() {
		// After a failure, the command's own attempt will say why.
		started, _ := launch(attributes(Spec{Namespaces: true}), (*exec.Cmd).Start)
		promise <- started
	}()
}

// takePrestarted returns the supervisor that [Prestart] started, or nil. One in other namespaces than those wanted is
// dismissed.
func takePrestarted(wanted *syscall.SysProcAttr) *launched {
	var started *launched
	select {
	case promise := <-prestarted:
		started = <-promise
	default:
	}
	if started != nil && started.SysProcAttr.Cloneflags != wanted.Cloneflags {
		_ = errors.Join(started.control.Close(), started.output.Close())
		go func() { _ = started.Wait() }()
		return nil
	}
	return started
}

func (req request) launch() (*launched, error) {
	wanted := attributes(req.Spec)
	if started := takePrestarted(wanted); started != nil {
		return started, nil
	}
	return launch(wanted, func(cmd *exec.Cmd) error {
		err := req.start(cmd)
		if err != nil && req.Probe {
			return Unavailable(err)
		}
		return err
	})
}

// start starts the supervisor. Without a view to hold the broker in, it starts under Landlock.
// Its threads then share one domain, as they must to read the command's memory. Before
// Landlock's eighth version, threads that restrict themselves get a domain each.
func (req request) start(cmd *exec.Cmd) (err error) {
	if req.Namespaces {
		if err := cmd.Start(); err != nil {
			return fmt.Errorf("no user namespaces: %w", errors.Unwrap(err))
		}
		return nil
	}
	onSpareThread(func() {
		err = req.restrictSupervisor()
		if err != nil {
			return
		}
		err = cmd.Start()
	})
	return err
}

func launch(attributes *syscall.SysProcAttr, start func(*exec.Cmd) error) (*launched, error) {
	nothing, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer nothing.Close()
	control, theirs, err := process.SocketPair()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	output, writer, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, control.Close())
	}
	defer writer.Close()
	const pipeBytes = 1 << 20 // a talkative command then seldom waits for us
	_, _ = unix.FcntlInt(writer.Fd(), unix.F_SETPIPE_SZ, pipeBytes)
	cmd := supervisorRole.Command()
	cmd.SysProcAttr = attributes
	cmd.Env = []string{"GORACE=atexit_sleep_ms=0"}
	cmd.Stdin = nothing
	cmd.Stdout, cmd.Stderr = writer, writer
	cmd.ExtraFiles = []*os.File{theirs}
	if err := start(cmd); err != nil {
		_ = errors.Join(control.Close(), output.Close())
		return nil, err
	}
	return &launched{cmd, control, output}, nil
}

// relayOutput copies what the command prints, and returns a function that waits for the end of that.
func (l *launched) relayOutput(destination io.Writer) (await func()) {
	copied := make(chan struct{})
	go func() {
		defer close(copied)
		_, _ = io.Copy(destination, l.output)
	}()
	return func() {
		// A process that could not be ended may hold the pipe open.
		_ = l.output.SetReadDeadline(time.Now().Add(5 * time.Second))
		<-copied
		_ = l.output.Close()
	}
}

// onSpareThread calls f on a thread that then ends, along with whatever f did to it.
func onSpareThread(f func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread()
		if unix.Gettid() != os.Getpid() {
			f()
			return
		}
		// The main thread never ends. While it is held here, the next goroutine gets another.
		onSpareThread(f)
		runtime.UnlockOSThread()
	}()
	<-done
}

func attributes(spec Spec) *syscall.SysProcAttr {
	if !spec.Namespaces {
		return &syscall.SysProcAttr{Setsid: true}
	}
	attr, _ := userns.Attr() // without its maps, the start fails
	attr.Setsid = true       // no terminal to type into
	attr.Cloneflags |= unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWIPC
	if spec.offline() {
		attr.Cloneflags |= unix.CLONE_NEWNET
	}
	attr.AmbientCaps = []uintptr{
		unix.CAP_SYS_ADMIN, // to mount
		unix.CAP_NET_ADMIN, // to bring up loopback
		// An overlay works with the capabilities of whoever mounted it.
		unix.CAP_DAC_OVERRIDE, unix.CAP_FOWNER, unix.CAP_CHOWN,
	}
	return attr
}

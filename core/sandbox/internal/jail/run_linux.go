package jail

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// supervisorName is the program name under which the binary acts as the supervisor.
const supervisorName = "minimax-bridge-sandbox"

// An order tells the supervisor what to run.
type order struct {
	Spec
	Guarded
	ABI       abi
	Program   string // empty for a probe alone
	Args, Env []string
}

// A notice is a message from the supervisor. The first two kinds await an answer; any other is the last.
type notice struct {
	Changing string // a path that is about to change
	Move     *move

	Outcome Outcome
	Failure string
	Probing bool // the failure came before the command's own start
}

type answer struct {
	More  bool // the server wants to hear of what lies below the path
	Errno unix.Errno
}

// Run runs cmd, which has not started, within spec. Its Stdout and Stderr are each nil, or one and the same writer.
func Run(ctx context.Context, cmd *exec.Cmd, spec Spec, hooks Hooks) (Outcome, error) {
	return runWith(ctx, cmd, spec, hooks, landlockABI())
}

func runWith(ctx context.Context, cmd *exec.Cmd, spec Spec, hooks Hooks, version abi) (Outcome, error) {
	job := order{Spec: spec, ABI: version, Program: cmd.Path, Args: cmd.Args, Env: cmd.Environ()}
	if hooks.BeforeWrite == nil {
		hooks.BeforeWrite = func(string) bool { return false }
	}
	if spec.Overlay != "" {
		return runOnOverlay(ctx, cmd, job, hooks)
	}
	if err := job.ABI.check(); err != nil {
		return Outcome{}, Unavailable(err)
	}
	return job.run(ctx, cmd, hooks)
}

func (job order) run(ctx context.Context, cmd *exec.Cmd, hooks Hooks) (Outcome, error) {
	// Unlike a pipe, a socket cannot be opened again through /proc.
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK, 0)
	if err != nil {
		return Outcome{}, err
	}
	control, theirs := os.NewFile(uintptr(pair[0]), "control"), os.NewFile(uintptr(pair[1]), "control")
	defer control.Close()
	process := &exec.Cmd{
		Path: "/proc/self/exe", Args: []string{supervisorName}, Env: []string{"GORACE=atexit_sleep_ms=0"},
		ExtraFiles: []*os.File{theirs}, SysProcAttr: attributes(job.Spec),
	}
	awaitOutput, err := relayOutput(cmd, process)
	if err == nil {
		defer awaitOutput()
		err = job.start(process)
	}
	_ = theirs.Close()
	if err != nil {
		return Outcome{}, err
	}
	// The kernel takes a while to clear the namespaces away, and nothing depends on that.
	defer func() { go func() { _ = process.Wait() }() }()
	// The supervisor ends the command when its input ends, as it also does if this process dies.
	defer context.AfterFunc(ctx, func() {
		if raw, err := control.SyscallConn(); err == nil {
			_ = raw.Control(func(fd uintptr) { _ = unix.Shutdown(int(fd), unix.SHUT_WR) })
		}
		_ = control.SetReadDeadline(time.Now().Add(5 * time.Second))
	})()
	job.Guarded = hooks.Guarded()
	outcome, err := converse(control, job, hooks.BeforeWrite)
	if err == nil {
		return outcome, nil
	}
	_ = process.Process.Kill()
	if ctx.Err() != nil {
		return Outcome{ExitCode: 128 + int(unix.SIGKILL), Stopped: true, Claims: job.Claims}, nil
	}
	return Outcome{}, err
}

// relayOutput leads the output of process to where that of cmd should go.
// Unlike [exec.Cmd.Wait], the function that it returns waits only for the output to end.
func relayOutput(cmd, process *exec.Cmd) (await func(), err error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	const pipeBytes = 1 << 20 // a talkative command then seldom waits for us
	_, _ = unix.FcntlInt(writer.Fd(), unix.F_SETPIPE_SZ, pipeBytes)
	destination := io.Discard
	if cmd.Stdout != nil {
		process.Stdout, destination = writer, cmd.Stdout
	}
	if cmd.Stderr != nil {
		process.Stderr, destination = writer, cmd.Stderr
	}
	copied := make(chan struct{})
	go func() {
		defer close(copied)
		_, _ = io.Copy(destination, reader)
	}()
	return func() {
		_ = writer.Close()
		_ = reader.SetReadDeadline(time.Now().Add(time.Second))
		<-copied
		_ = reader.Close()
	}, nil
}

// start starts the supervisor. Without a view to hold the broker in, it starts under Landlock.
// Its threads then share one domain, as they must to read the command's memory. Before
// Landlock's eighth version, threads that restrict themselves get a domain each.
func (job order) start(process *exec.Cmd) error {
	var err error
	if job.Namespaces {
		if err = process.Start(); err != nil {
			err = fmt.Errorf("no user namespaces: %w", errors.Unwrap(err))
		}
	} else {
		onSpareThread(func() {
			if err = job.restrictSupervisor(); err == nil {
				err = process.Start()
			}
		})
	}
	if err != nil && job.Probe {
		return Unavailable(err)
	}
	return err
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

func converse(control *os.File, job order, beforeWrite func(string) bool) (Outcome, error) {
	encoder, decoder := gob.NewEncoder(control), gob.NewDecoder(control)
	if err := encoder.Encode(job); err != nil {
		return Outcome{}, err
	}
	for {
		var n notice
		var reply answer
		switch err := decoder.Decode(&n); {
		case err != nil:
			return Outcome{}, fmt.Errorf("the sandbox's supervisor ended early: %w", err)
		case n.Changing != "":
			reply.More = beforeWrite(n.Changing)
		case n.Move != nil:
			reply.Errno, _ = errors.AsType[unix.Errno](n.Move.make())
		case n.Failure == "":
			return n.Outcome, nil
		case n.Probing:
			return Outcome{}, unavailable(n.Failure)
		default:
			return Outcome{}, errors.New(n.Failure)
		}
		_ = encoder.Encode(reply) // fails once the command is being stopped
	}
}

func attributes(spec Spec) *syscall.SysProcAttr {
	attr := &syscall.SysProcAttr{Setsid: true} // no terminal to type into
	if !spec.Namespaces {
		return attr
	}
	attr.Cloneflags = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWIPC
	if spec.offline() {
		attr.Cloneflags |= unix.CLONE_NEWNET
	}
	// An overlay works with the capabilities of whoever mounted it, and needs the last three.
	attr.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_NET_ADMIN, unix.CAP_DAC_OVERRIDE, unix.CAP_FOWNER, unix.CAP_CHOWN}
	identity := func(own, owner int) []syscall.SysProcIDMap {
		ids := []syscall.SysProcIDMap{{ContainerID: own, HostID: own, Size: 1}}
		if os.Geteuid() == 0 && owner != own { // root may work in a folder of another user's
			ids = append(ids, syscall.SysProcIDMap{ContainerID: owner, HostID: owner, Size: 1})
		}
		return ids
	}
	var dir unix.Stat_t
	_ = unix.Stat(spec.Dir, &dir) // if it is gone, starting there fails
	attr.UidMappings, attr.GidMappings = identity(os.Geteuid(), int(dir.Uid)), identity(os.Getegid(), int(dir.Gid))
	return attr
}

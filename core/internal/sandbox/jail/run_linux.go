package jail

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
)

// An order tells the supervisor what to run. What is [Guarded] follows in a second
// message, so that the search for it runs while the confinement is being made.
type order struct {
	Spec
	ABI        abi
	TrailPath  string
	Unobserved bool   // nobody needs to hear of changes
	Program    string // empty for a probe alone
	Args, Env  []string

	DropStdout, DropStderr bool
}

// A notice is a message from the supervisor. The first two kinds await an answer, the third does not, and any other is the last.
type notice struct {
	Before *observe.Change
	Move   *move
	After  *settled

	Outcome Outcome
	Failure string
	Probing bool // the failure came before the command's own start
}

type settled struct {
	Paths []string
	Mixed bool
}

type answer struct {
	Quiet   bool
	Refusal *rules.Refusal
	Errno   unix.Errno
}

// Run runs cmd, which has not started, within spec. Its Stdout and Stderr are each nil, or one and the same writer.
func Run(ctx context.Context, cmd *exec.Cmd, spec Spec, hooks Hooks) (Outcome, error) {
	return runWith(ctx, cmd, spec, hooks, landlockABI())
}

func runWith(ctx context.Context, cmd *exec.Cmd, spec Spec, hooks Hooks, version abi) (Outcome, error) {
	job := order{Spec: spec, ABI: version, Program: cmd.Path, Args: cmd.Args, Env: cmd.Environ()}
	if hooks.Observer == nil {
		hooks.Observer, job.Unobserved = observe.Nobody{}, true
	}
	if spec.Overlay != "" {
		return runOnOverlay(ctx, cmd, job, hooks)
	}
	job.TrailPath = hooks.Observer.Trail()
	if err := job.ABI.check(); err != nil {
		return Outcome{}, Unavailable(err)
	}
	return job.run(ctx, cmd, hooks)
}

func (job order) run(ctx context.Context, cmd *exec.Cmd, hooks Hooks) (Outcome, error) {
	process, err := job.launch()
	if err != nil {
		return Outcome{}, err
	}
	control := process.control
	defer control.Close()
	job.DropStdout, job.DropStderr = cmd.Stdout == nil, cmd.Stderr == nil
	defer process.relayOutput(cmp.Or(cmd.Stdout, cmd.Stderr, io.Discard))()
	// The kernel takes a while to clear the namespaces away, and nothing depends on that.
	defer func() { go func() { _ = process.Wait() }() }()
	// The supervisor ends the command when its input ends, as it also does if this process dies.
	defer context.AfterFunc(ctx, func() {
		if raw, err := control.SyscallConn(); err == nil {
			_ = raw.Control(func(fd uintptr) { _ = unix.Shutdown(int(fd), unix.SHUT_WR) })
		}
		_ = control.SetReadDeadline(time.Now().Add(5 * time.Second))
	})()
	outcome, err := converse(control, job, hooks)
	if err == nil {
		return outcome, nil
	}
	_ = process.Process.Kill()
	if ctx.Err() != nil {
		return Outcome{ExitCode: 128 + int(unix.SIGKILL), Stopped: true, Claims: job.Claims}, nil
	}
	return Outcome{}, err
}

func converse(control *os.File, job order, hooks Hooks) (Outcome, error) {
	encoder, decoder := gob.NewEncoder(control), gob.NewDecoder(control)
	if err := encoder.Encode(job); err != nil {
		return Outcome{}, err
	}
	_ = encoder.Encode(hooks.Guarded()) // a supervisor that has already failed says why below
	observer := hooks.Observer
	for {
		var n notice
		var reply answer
		switch err := decoder.Decode(&n); {
		case err != nil:
			return Outcome{}, fmt.Errorf("the sandbox's supervisor ended early: %w", err)
		case n.Before != nil:
			var err error
			reply.Quiet, err = observer.Before(*n.Before)
			if reply.Refusal, _ = errors.AsType[*rules.Refusal](err); err != nil && reply.Refusal == nil {
				reply.Errno = unix.EIO
			}
		case n.After != nil:
			observer.After(n.After.Paths, n.After.Mixed)
			continue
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

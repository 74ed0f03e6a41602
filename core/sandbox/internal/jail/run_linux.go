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
)

// An order tells the supervisor what to run.
type order struct {
	Spec
	Guarded
	ABI       abi
	Program   string // empty for a probe alone
	Args, Env []string

	DropStdout, DropStderr bool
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

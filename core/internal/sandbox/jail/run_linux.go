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

// Run runs cmd, which has not started, within spec, and returns once all its processes are gone. Its Stdout and
// Stderr are each nil, or one and the same writer. If ctx ends first, the command is killed and the outcome is
// Stopped.
func Run(ctx context.Context, cmd *exec.Cmd, spec Spec, hooks Hooks) (Outcome, error) {
	return runWith(ctx, cmd, spec, hooks, landlockABI())
}

func runWith(ctx context.Context, cmd *exec.Cmd, spec Spec, hooks Hooks, version abi) (Outcome, error) {
	req := request{Spec: spec, ABI: version, Program: cmd.Path, Args: cmd.Args, Env: cmd.Environ(), Cwd: cmd.Dir}
	if hooks.Observer == nil {
		hooks.Observer = observe.Nobody{}
		req.Unobserved = true
	}
	if spec.Overlay != "" {
		return runOnOverlay(ctx, cmd, req, hooks)
	}
	req.TrailPath = hooks.Observer.Trail()
	if err := req.ABI.check(); err != nil {
		return Outcome{}, Unavailable(err)
	}
	return req.run(ctx, cmd, hooks)
}

func (req request) run(ctx context.Context, cmd *exec.Cmd, hooks Hooks) (Outcome, error) {
	supervisor, err := req.launch()
	if err != nil && req.Probe {
		err = Unavailable(err)
	}
	if err != nil {
		return Outcome{}, err
	}
	control := supervisor.Control
	defer control.Close()
	req.DropStdout, req.DropStderr = cmd.Stdout == nil, cmd.Stderr == nil
	awaitOutput := relayOutput(cmp.Or(cmd.Stdout, cmd.Stderr, io.Discard), supervisor.Output)
	defer awaitOutput()
	defer supervisor.Reap()
	stop := context.AfterFunc(ctx, func() { hangUp(control) })
	defer stop()
	outcome, err := exchange(control, req, hooks)
	if err == nil {
		return outcome, nil
	}
	_ = unix.Kill(supervisor.PID, unix.SIGKILL)
	if ctx.Err() != nil {
		return Outcome{ExitCode: 128 + int(unix.SIGKILL), Stopped: true, Claims: req.Claims}, nil
	}
	return Outcome{}, err
}

// hangUp has the supervisor end the command. It does that when its input ends, as also happens if this process dies.
// The other direction stays open a little longer, for the outcome.
func hangUp(control *os.File) {
	if raw, err := control.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _ = unix.Shutdown(int(fd), unix.SHUT_WR) })
	}
	_ = control.SetReadDeadline(time.Now().Add(5 * time.Second))
}

// exchange sends the request, and serves the supervisor's events until the last.
func exchange(control *os.File, req request, hooks Hooks) (Outcome, error) {
	encoder, decoder := gob.NewEncoder(control), gob.NewDecoder(control)
	if err := encoder.Encode(req); err != nil {
		return Outcome{}, err
	}
	_ = encoder.Encode(hooks.Guarded()) // a supervisor that has already failed says why below
	for {
		var e event
		if err := decoder.Decode(&e); err != nil {
			return Outcome{}, fmt.Errorf("the sandbox's supervisor ended early: %w", err)
		}
		var answer reply
		switch {
		case e.Hello:
			continue
		case e.Before != nil:
			answer = askObserver(hooks.Observer, *e.Before)
		case e.After != nil:
			hooks.Observer.After(e.After.Paths, e.After.Mixed)
			continue
		case e.Move != nil:
			err := e.Move.apply()
			answer.Errno, _ = errors.AsType[unix.Errno](err)
		case e.Failure == "":
			return e.Outcome, nil
		case e.Probing:
			return Outcome{}, unavailable(e.Failure)
		default:
			return Outcome{}, errors.New(e.Failure)
		}
		_ = encoder.Encode(answer) // fails once the command is being stopped
	}
}

// askObserver announces a change. An error that is no refusal reaches the command as EIO.
func askObserver(observer observe.Observer, change observe.Change) reply {
	quiet, err := observer.Before(change)
	refusal, refused := errors.AsType[*rules.Refusal](err)
	if err != nil && !refused {
		return reply{Quiet: quiet, Errno: unix.EIO}
	}
	return reply{Quiet: quiet, Refusal: refusal}
}

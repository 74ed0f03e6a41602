// Package child runs mcode so that it, and all that it starts, can be ended together.
package child

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/retake-harness/retake/internal/procgroup"
)

const (
	grace      = 6 * time.Second        // for mcode to record that its turn was aborted, which can take it over 3
	linger     = 500 * time.Millisecond // for a pipe that a background job has inherited
	stderrSize = 64 << 10
)

// A Process is a running program. Reading it gives the program's stdout.
type Process struct {
	cmd     *exec.Cmd
	stdout  *os.File
	stderr  tail
	stop    context.CancelCauseFunc
	exited  chan struct{}
	stopped chan struct{}
}

// Start runs cmd, and ends its whole tree if ctx ends first. The caller must call Wait or Stop.
func Start(ctx context.Context, cmd *exec.Cmd) (*Process, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	stdout, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer writer.Close()
	p := &Process{cmd: cmd, stdout: stdout, exited: make(chan struct{}), stopped: make(chan struct{})}
	// mcode gives each shell command a group of its own, so the group alone is not the tree.
	mark := "MCODE_SDK_RUN_" + rand.Text() + "=1"
	cmd.Env, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = append(cmd.Env, mark), writer, &p.stderr, linger
	procgroup.Lead(cmd)
	started := make(chan error)
	go p.run(started)
	if err := <-started; err != nil {
		stdout.Close()
		return nil, err
	}
	ctx, p.stop = context.WithCancelCause(ctx)
	go p.watch(ctx, mark)
	return p, nil
}

func (p *Process) run(started chan<- error) {
	// Linux kills the child when the thread that started it ends.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	err := p.cmd.Start()
	if started <- err; err != nil {
		return
	}
	_ = p.cmd.Wait() // ProcessState has the outcome
	_ = p.stdout.SetReadDeadline(time.Now().Add(linger))
	close(p.exited)
}

func (p *Process) watch(ctx context.Context, mark string) {
	defer close(p.stopped)
	if <-ctx.Done(); errors.Is(context.Cause(ctx), errFinished) {
		return
	}
	_ = procgroup.Signal(p.cmd.Process, syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(grace):
	}
	_ = procgroup.Signal(p.cmd.Process, syscall.SIGKILL)
	procgroup.KillMarked(mark, p.cmd.Process.Pid)
}

// Read reads stdout. Once the program has exited, a silent pipe counts as ended.
func (p *Process) Read(b []byte) (int, error) {
	select {
	case <-p.exited:
		_ = p.stdout.SetReadDeadline(time.Now().Add(linger))
	default:
	}
	n, err := p.stdout.Read(b)
	if errors.Is(err, os.ErrDeadlineExceeded) || errors.Is(err, os.ErrClosed) {
		err = io.EOF
	}
	return n, err
}

// Exited is closed when the program has exited.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Wait returns the program's exit code, which is -1 after a fatal signal, and the end of its stderr.
// Jobs that a program left behind are spared, unless it was stopped.
func (p *Process) Wait() (code int, stderr string) {
	<-p.exited
	p.stop(errFinished)
	<-p.stopped
	p.stdout.Close()
	return p.cmd.ProcessState.ExitCode(), strings.TrimSpace(string(p.stderr))
}

// Stop ends the program and all that it started, and waits for that. After Wait it does nothing.
func (p *Process) Stop() {
	p.stop(nil)
	go func() { _, _ = io.Copy(io.Discard, p.stdout) }() // a full pipe must not hold up its last words
	p.Wait()
}

var errFinished = errors.New("finished")

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(b []byte) (int, error) {
	*t = append(*t, b...)
	*t = (*t)[max(0, len(*t)-stderrSize):]
	return len(b), nil
}

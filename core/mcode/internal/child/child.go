// Package child runs mcode so that it, and all that it starts, can be ended together.
package child

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/process"
)

const (
	grace      = 6 * time.Second        // for mcode to record that its turn was aborted, which can take it over 3
	linger     = 500 * time.Millisecond // for a pipe that a background job has inherited
	stderrSize = 64 << 10
)

// A Process is a running program. Reading it gives the program's stdout.
type Process struct {
	cmd     *exec.Cmd
	tree    *process.Tree
	stdout  *os.File
	stderr  clip.Tail
	stop    context.CancelCauseFunc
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
	p := &Process{cmd: cmd, stdout: stdout, stderr: clip.Tail{Limit: stderrSize}, stopped: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = writer, &p.stderr
	cmd.WaitDelay = linger
	p.tree, err = process.Start(cmd, process.Unguarded)
	if err != nil {
		stdout.Close()
		return nil, err
	}
	ctx, p.stop = context.WithCancelCause(ctx)
	go p.watch(ctx)
	go func() {
		<-p.Exited()
		_ = p.stdout.SetReadDeadline(time.Now().Add(linger))
	}()
	return p, nil
}

// watch ends the tree when ctx does, unless the program has finished by itself.
func (p *Process) watch(ctx context.Context) {
	defer close(p.stopped)
	<-ctx.Done()
	if errors.Is(context.Cause(ctx), errFinished) {
		return
	}
	p.tree.Signal(syscall.SIGTERM)
	select {
	case <-p.Exited():
	case <-time.After(grace):
	}
	p.tree.Kill()
}

// Read reads stdout. Once the program has exited, a silent pipe counts as ended.
func (p *Process) Read(b []byte) (int, error) {
	select {
	case <-p.Exited():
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
func (p *Process) Exited() <-chan struct{} { return p.tree.Exited() }

// Wait returns the program's exit code, which is -1 after a fatal signal, and the end of its stderr.
// Jobs that a program left behind are spared, unless it was stopped.
func (p *Process) Wait() (code int, stderr string) {
	<-p.Exited()
	p.stop(errFinished)
	<-p.stopped
	p.stdout.Close()
	return p.cmd.ProcessState.ExitCode(), strings.TrimSpace(p.stderr.String())
}

// Stop ends the program and all that it started, and waits for that. After Wait it does nothing.
func (p *Process) Stop() {
	p.stop(nil)
	go func() { _, _ = io.Copy(io.Discard, p.stdout) }() // a full pipe must not keep it from exiting
	p.Wait()
}

// errFinished is the cause with which Wait ends the watch, so that it kills nothing.
var errFinished = errors.New("finished")

package conformance

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/process"
)

// drainTime is how long the output of an ended server is read, should a child hold it open.
const drainTime = time.Second

// pipes are the stdio transport: one run of the server.
type pipes struct {
	cmd     *exec.Cmd
	tree    *process.Tree
	stdin   *os.File
	stdout  *os.File
	drained chan struct{} // closed when stdout has ended
	stderr  clip.Tail
}

// start runs the server, and makes its pipes the session's transport.
func (s *session) start(command []string) error {
	p := &pipes{
		cmd:     exec.Command(command[0], command[1:]...),
		stderr:  clip.Tail{Limit: 2 * mcpspec.ShownBytes},
		drained: make(chan struct{}),
	}
	childIn, stdin, err := os.Pipe()
	if err != nil {
		return err
	}
	defer childIn.Close()
	stdout, childOut, err := os.Pipe()
	if err != nil {
		return errors.Join(err, stdin.Close())
	}
	defer childOut.Close()
	p.stdin, p.stdout = stdin, stdout
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = childIn, childOut, &p.stderr
	p.cmd.WaitDelay = drainTime
	p.tree, err = process.Start(p.cmd, janitor.GuardProcesses)
	if err != nil {
		return errors.Join(err, stdin.Close(), stdout.Close())
	}
	go func() {
		<-p.tree.Exited()
		p.tree.Signal(syscall.SIGKILL) // a child would hold stdout open
	}()
	s.transport = p
	go p.read(s.receive)
	return nil
}

// send ignores a server that no longer reads: the wait for its answer reports that.
func (p *pipes) send(_ context.Context, message string) error {
	_ = p.stdin.SetWriteDeadline(time.Now().Add(drainTime))
	_, _ = p.stdin.WriteString(message + "\n")
	return nil
}

func (p *pipes) await(ctx context.Context, answer <-chan gjson.Result) (gjson.Result, error) {
	select {
	case response := <-answer:
		return response, nil
	case <-p.drained:
		if len(answer) > 0 {
			return <-answer, nil
		}
		return gjson.Result{}, errors.New("the server " + p.ending())
	case <-ctx.Done():
		return gjson.Result{}, context.Cause(ctx)
	}
}

// close ends the server and its descendants. It first gets a moment to leave by itself.
func (p *pipes) close() {
	_ = p.stdin.Close()
	select {
	case <-p.tree.Exited():
	case <-time.After(200 * time.Millisecond):
	}
	p.tree.Kill()
	select {
	case <-p.drained:
	case <-time.After(drainTime):
	}
	_ = p.stdout.Close()
}

func (p *pipes) read(receive func(string)) {
	defer close(p.drained)
	lines := bufio.NewScanner(p.stdout)
	lines.Buffer(nil, maxMessageBytes)
	for lines.Scan() {
		receive(lines.Text())
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		receive(fmt.Sprintf("a line of more than %d MiB", maxMessageBytes>>20))
	}
}

// ending says how a server whose stdout has closed went.
func (p *pipes) ending() string {
	select {
	case <-p.tree.Exited():
		return fmt.Sprintf("ended (%s, stderr %q)", p.cmd.ProcessState, p.stderr.String())
	case <-time.After(2 * drainTime):
		return "closed its stdout"
	}
}

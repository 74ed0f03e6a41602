package conformance

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/process"
)

const (
	maxLineBytes = 64 << 20
	// drainTime is how long the output of an ended server is read, should a child hold it open.
	drainTime = time.Second
)

// fields are the members of a JSON object that we send. Some are wrong on purpose, so they have no struct.
type fields = map[string]any

// A session is one run of the server, spoken to line by line: a client library would hide what we look for.
type session struct {
	cmd     *exec.Cmd
	tree    *process.Tree
	stdin   *os.File
	stdout  *os.File
	drained chan struct{} // closed when stdout has ended
	stderr  clip.Tail
	meta    fields // sent with each request, in the stateless generation
	lastID  int

	mu      sync.Mutex
	waiting map[string]chan gjson.Result // by idKey
	noise   string                       // the first line that was not JSON-RPC
	stray   gjson.Result                 // the first response to no request
}

func startSession(command []string) (*session, error) {
	s := &session{
		cmd:     exec.Command(command[0], command[1:]...),
		stderr:  clip.Tail{Limit: 2 * mcpspec.ShownBytes},
		lastID:  100, // clear of the ids that a check chooses
		drained: make(chan struct{}),
		waiting: map[string]chan gjson.Result{},
	}
	childIn, stdin, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childIn.Close()
	stdout, childOut, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, stdin.Close())
	}
	defer childOut.Close()
	s.stdin, s.stdout = stdin, stdout
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = childIn, childOut, &s.stderr
	s.cmd.WaitDelay = drainTime
	s.tree, err = process.Start(s.cmd, janitor.GuardProcesses)
	if err != nil {
		return nil, errors.Join(err, stdin.Close(), stdout.Close())
	}
	go func() {
		<-s.tree.Exited()
		s.tree.Signal(syscall.SIGKILL) // a child would hold stdout open
	}()
	go s.read()
	return s, nil
}

// close ends the server and its descendants. It first gets a moment to leave by itself.
func (s *session) close() {
	_ = s.stdin.Close()
	select {
	case <-s.tree.Exited():
	case <-time.After(200 * time.Millisecond):
	}
	s.tree.Kill()
	select {
	case <-s.drained:
	case <-time.After(drainTime):
	}
	_ = s.stdout.Close()
}

func (s *session) read() {
	defer close(s.drained)
	lines := bufio.NewScanner(s.stdout)
	lines.Buffer(nil, maxLineBytes)
	for lines.Scan() {
		s.receive(lines.Text())
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		s.receive(fmt.Sprintf("a line of more than %d MiB", maxLineBytes>>20))
	}
}

// receive deals with one line of the server's: it answers a request, and hands a response to whoever waits for it.
func (s *session) receive(line string) {
	message := gjson.Parse(line)
	id, method := message.Get("id"), message.Get("method")
	if id.Exists() && method.Exists() {
		s.answer(id, method.Str)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !mcpspec.WellFormed(line) {
		s.noise = cmp.Or(s.noise, strconv.Quote(clip.Head(line, mcpspec.ShownBytes)))
	}
	hasOutcome := message.Get("result").Exists() || message.Get("error").Exists()
	if method.Exists() || !hasOutcome {
		return
	}
	if waiter, ok := s.waiting[idKey(id)]; ok {
		delete(s.waiting, idKey(id))
		waiter <- message
	} else if !s.stray.Exists() {
		s.stray = message
	}
}

// answer responds to a request of the server's. We declare no capabilities, so only a ping succeeds.
func (s *session) answer(id gjson.Result, method string) {
	response := fields{"id": json.RawMessage(id.Raw)}
	if method == "ping" {
		response["result"] = fields{}
	} else {
		response["error"] = fields{"code": mcp.METHOD_NOT_FOUND, "message": "Method not found"}
	}
	s.send(response)
}

// idKey tells the id 7 from "7", but not one spelling of a value from another.
func idKey(id gjson.Result) string { return id.Type.String() + id.String() }

// takeStray returns, and forgets, the first response to no request.
func (s *session) takeStray() gjson.Result {
	s.mu.Lock()
	defer s.mu.Unlock()
	stray := s.stray
	s.stray = gjson.Result{}
	return stray
}

func (s *session) send(message fields) {
	message["jsonrpc"] = "2.0"
	// It fails only for an id that was copied from a broken line, which the stdout check reports.
	if line, err := jsonenc.Marshal(message); err == nil {
		s.sendLine(string(line))
	}
}

// sendLine ignores a server that no longer reads: the wait for its answer reports that.
func (s *session) sendLine(line string) {
	_ = s.stdin.SetWriteDeadline(time.Now().Add(drainTime))
	_, _ = s.stdin.WriteString(line + "\n")
}

// ask sends a request and returns the whole response, which may hold an error.
func (s *session) ask(ctx context.Context, method string, params fields) (gjson.Result, error) {
	s.lastID++
	return s.askAs(ctx, strconv.Itoa(s.lastID), method, params)
}

// askAs is ask with an id, given as JSON.
func (s *session) askAs(ctx context.Context, id, method string, params fields) (gjson.Result, error) {
	answer := make(chan gjson.Result, 1)
	s.mu.Lock()
	s.waiting[idKey(gjson.Parse(id))] = answer
	s.mu.Unlock()
	if s.meta != nil && params["_meta"] == nil {
		params["_meta"] = s.meta
	}
	s.send(fields{"id": json.RawMessage(id), "method": method, "params": params})
	select {
	case response := <-answer:
		return response, nil
	case <-s.drained:
		if len(answer) > 0 {
			return <-answer, nil
		}
		return gjson.Result{}, fmt.Errorf("the server %s before it answered %s", s.ending(), method)
	case <-ctx.Done():
		return gjson.Result{}, fmt.Errorf("no answer to %s with id %s: %w", method, id, context.Cause(ctx))
	}
}

// result is ask for a request that must succeed.
func (s *session) result(ctx context.Context, method string, params fields) (gjson.Result, error) {
	response, err := s.ask(ctx, method, params)
	if failure := response.Get("error"); failure.Exists() {
		err = fmt.Errorf("%s was refused: %s", method, mcpspec.Show(failure))
	}
	return response.Get("result"), err
}

// ending says how a server whose stdout has closed went.
func (s *session) ending() string {
	select {
	case <-s.tree.Exited():
		return fmt.Sprintf("ended (%s, stderr %q)", s.cmd.ProcessState, s.stderr.String())
	case <-time.After(2 * drainTime):
		return "closed its stdout"
	}
}

package acpclient

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"sync/atomic"

	"github.com/coder/acp-go-sdk"

	"github.com/retake-harness/retake/core/mcode"
)

// backlog is how many updates may wait for their handler. The ACP library drops the
// connection at 1,024, which loading a long session would reach.
const backlog = 512

// A Message is one JSON-RPC message from mcode: a notification, a request or a response.
type Message struct {
	ID     json.RawMessage   `json:"id,omitempty"`     // absent from a notification
	Method string            `json:"method,omitempty"` // absent from a response
	Params json.RawMessage   `json:"params,omitempty"`
	Result json.RawMessage   `json:"result,omitempty"`
	Error  *acp.RequestError `json:"error,omitempty"`
}

// An inbox passes mcode's lines to the ACP library, no faster than updates are handled.
type inbox struct {
	lines   *bufio.Scanner
	rest    []byte // what Read has yet to return of the current line
	observe func(Message)
	waiting chan struct{} // holds one value for each update not yet handled
	drained chan struct{} // closed when the backlog no longer has a limit
}

func newInbox(r io.Reader, observe func(Message)) *inbox {
	in := &inbox{
		lines:   bufio.NewScanner(r),
		observe: observe,
		waiting: make(chan struct{}, backlog),
		drained: make(chan struct{}),
	}
	in.lines.Buffer(nil, mcode.MaxLineBytes)
	return in
}

func (in *inbox) Read(b []byte) (int, error) {
	if len(in.rest) == 0 {
		if !in.lines.Scan() {
			return 0, io.EOF
		}
		in.admit(in.lines.Bytes())
		in.rest = append(append([]byte{}, in.lines.Bytes()...), '\n')
	}
	n := copy(b, in.rest)
	in.rest = in.rest[n:]
	return n, nil
}

// admit shows a line to the observer, and holds an update back until the backlog has room for it.
func (in *inbox) admit(line []byte) {
	var message Message
	if json.Unmarshal(line, &message) != nil {
		return
	}
	if in.observe != nil {
		in.observe(message)
	}
	if message.Method == acp.ClientMethodSessionUpdate {
		select {
		case in.waiting <- struct{}{}:
		case <-in.drained:
		}
	}
}

// handled frees an update's place in the backlog.
func (in *inbox) handled() {
	select {
	case <-in.waiting:
	default:
	}
}

// drain waits until no update is left to handle, which is when it can take every place
// in the backlog. Then it lifts the limit, so that Read reaches the end.
func (in *inbox) drain(ctx context.Context) {
	defer close(in.drained)
	for range backlog {
		select {
		case in.waiting <- struct{}{}:
		case <-ctx.Done():
			return
		}
	}
}

// An outbox remembers a failed write, which the ACP library reports as if mcode had refused the request.
type outbox struct {
	io.WriteCloser
	broken atomic.Bool
}

func (out *outbox) Write(b []byte) (int, error) {
	n, err := out.WriteCloser.Write(b)
	if err != nil {
		out.broken.Store(true)
	}
	return n, err
}

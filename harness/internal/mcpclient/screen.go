package mcpclient

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// A screen catches what a server sends that is not JSON-RPC or answers no request. The client library would skip
// that, or take it for the answer. A screen is safe for concurrent use.
type screen struct {
	awaited sync.Map        // *awaitedResult by idKey
	broken  context.Context // its cause is the first fault
	breakBy context.CancelCauseFunc
}

func newScreen() *screen {
	s := &screen{}
	s.broken, s.breakBy = context.WithCancelCause(context.Background())
	return s
}

// An awaitedResult may go past the library, which would parse it four more times.
type awaitedResult struct {
	abandoned func() bool // its request has been cancelled
	json      atomic.Pointer[string]
}

func idKey(id gjson.Result) string { return id.Type.String() + id.String() }

var errUnasked = errors.New("answers no request that is open; each gets one response, with its very id")

// send makes a request over a channel that s screens. A fault ends it at once.
func (s *screen) send(
	ctx context.Context, channel transport.Interface, request transport.JSONRPCRequest,
) (*transport.JSONRPCResponse, error) {
	key := idKey(gjson.Parse(jsonenc.Text(request.ID)))
	awaited := &awaitedResult{abandoned: func() bool { return ctx.Err() != nil }}
	s.awaited.Store(key, awaited)
	unbroken, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.broken, cancel)()
	response, err := channel.SendRequest(unbroken, request)
	if err != nil {
		return nil, err
	}
	if result := awaited.json.Load(); result != nil {
		response.Result = []byte(*result)
	}
	// A plain JSON body has not been through the screen.
	if response.Error == nil && idKey(gjson.Parse(jsonenc.Text(response.ID))) != key {
		s.note(jsonenc.Text(response), "as a response", errUnasked)
		return nil, s.fault()
	}
	return response, nil
}

// admit checks a message. For a response, it also returns what awaits that.
func (s *screen) admit(text string) (map[string]gjson.Result, *awaitedResult, error) {
	message, err := mcpspec.ReadMessage(text)
	id := message["id"]
	refusesUnread := message["error"].Exists() && id.Type == gjson.Null // as for a line that was not JSON
	if err != nil || message["method"].Type == gjson.String || refusesUnread {
		return message, nil, err
	}
	waiting, found := s.awaited.Load(idKey(id))
	if !found {
		return nil, nil, errUnasked
	}
	awaited := waiting.(*awaitedResult)
	if !awaited.abandoned() { // a server may both refuse a cancelled request and finish it
		s.awaited.Delete(idKey(id))
	}
	return message, awaited, nil
}

func (s *screen) note(text, where string, why error) {
	shown := clip.Head(strings.TrimRight(text, "\r\n"), mcpspec.ShownBytes)
	s.breakBy(check.Breakdown(fmt.Errorf("the server wrote %q %s, which %w", shown, where, why)))
}

// fault returns the first thing that has been noted, or nil.
func (s *screen) fault() error { return context.Cause(s.broken) }

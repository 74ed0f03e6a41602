package conformance

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/jsonenc"
)

const maxMessageBytes = 64 << 20

// fields are the members of a JSON object that we send. Some are wrong on purpose, so they have no struct.
type fields = map[string]any

// A transport carries the messages of a session, and hands the server's to [session.receive].
type transport interface {
	send(ctx context.Context, message string) error
	// await returns the response to the request that was just sent, or why there is none.
	await(ctx context.Context, answer <-chan gjson.Result) (gjson.Result, error)
	close()
}

// A session is one conversation with the server, message by message: a client library would hide what we look for.
type session struct {
	transport transport
	version   string // of the protocol, once the server has agreed to it
	meta      fields // sent with each request, in the stateless generation
	lastID    int

	mu       sync.Mutex
	waiting  map[string]*pending // by idKey
	stray    gjson.Result        // the first response to no request
	breaches map[string]error    // the first of each passive check, by its name
}

// A pending request has had no response yet.
type pending struct {
	method   string
	answer   chan gjson.Result
	hasToken bool         // it asked for progress, with its id as the token
	progress gjson.Result // the last that was reported
}

func newSession() *session {
	return &session{
		lastID:   100, // clear of the ids that a check chooses
		waiting:  map[string]*pending{},
		breaches: map[string]error{},
	}
}

func (s *session) isStateless() bool { return s.version == mcpspec.StatelessVersion }

// receive deals with one message of the server's: it answers a request, and hands a response to whoever waits for it.
func (s *session) receive(text string) {
	message := gjson.Parse(text)
	id, method := message.Get("id"), message.Get("method")
	if id.Exists() && method.Exists() {
		s.answer(id, method.Str)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.observe(text)
	if !isResponse(message) {
		return
	}
	if request, ok := s.waiting[idKey(id)]; ok {
		delete(s.waiting, idKey(id))
		s.observeResult(request.method, message.Get("result"))
		request.answer <- message
	} else if !s.stray.Exists() {
		s.stray = message
	}
}

func isResponse(message gjson.Result) bool {
	hasOutcome := message.Get("result").Exists() || message.Get("error").Exists()
	return hasOutcome && !message.Get("method").Exists()
}

// answer responds to a request of the server's. We declare no capabilities, so only a ping succeeds.
func (s *session) answer(id gjson.Result, method string) {
	response := fields{"id": json.RawMessage(id.Raw)}
	if method == "ping" {
		response["result"] = fields{}
	} else {
		response["error"] = fields{"code": mcp.METHOD_NOT_FOUND, "message": "Method not found"}
	}
	ctx, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	_ = s.send(ctx, response) // a server that misses it shows that in its own answer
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

func (s *session) send(ctx context.Context, message fields) error {
	message["jsonrpc"] = "2.0"
	text, err := jsonenc.Marshal(message)
	if err != nil {
		return err
	}
	return s.transport.send(ctx, string(text))
}

// ask sends a request and returns the whole response, which may hold an error.
func (s *session) ask(ctx context.Context, method string, params fields) (gjson.Result, error) {
	s.lastID++
	return s.askAs(ctx, strconv.Itoa(s.lastID), method, params)
}

// askAs is ask with an id, given as JSON.
func (s *session) askAs(ctx context.Context, id, method string, params fields) (gjson.Result, error) {
	// Only a call is likely to take long enough for progress.
	request := &pending{method: method, answer: make(chan gjson.Result, 1), hasToken: method == "tools/call"}
	s.mu.Lock()
	s.waiting[idKey(gjson.Parse(id))] = request
	s.mu.Unlock()
	meta := fields{}
	maps.Copy(meta, s.meta)
	if request.hasToken {
		meta["progressToken"] = json.RawMessage(id)
	}
	if len(meta) > 0 && params["_meta"] == nil {
		params["_meta"] = meta
	}
	var response gjson.Result
	err := s.send(ctx, fields{"id": json.RawMessage(id), "method": method, "params": params})
	if err == nil {
		response, err = s.transport.await(ctx, request.answer)
	}
	if err != nil {
		return response, fmt.Errorf("no answer to %s with id %s: %w", method, id, err)
	}
	return response, nil
}

// result is ask for a request that must succeed.
func (s *session) result(ctx context.Context, method string, params fields) (gjson.Result, error) {
	response, err := s.ask(ctx, method, params)
	if failure := response.Get("error"); failure.Exists() {
		err = fmt.Errorf("%s was refused: %s", method, mcpspec.Show(failure))
	}
	return response.Get("result"), err
}

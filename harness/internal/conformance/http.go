package conformance

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

const (
	jsonType   = "application/json"
	streamType = "text/event-stream"
	// lingerTime is how long a stream is read after its response, should the server leave it open.
	lingerTime = 200 * time.Millisecond
)

// httpClient follows no redirect, so the user's headers reach only the address that they were given for.
var httpClient = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// An endpoint is the streamable HTTP transport. It is used by one goroutine.
type endpoint struct {
	url       string
	header    http.Header // the user's
	session   *session
	tool      func(name string) gjson.Result // the definition, which may ask for arguments as headers
	sessionID string
	override  map[string]string // headers that a check gets wrong on purpose; "" leaves one out
	last      reply             // to the latest POST
}

// A reply is what HTTP said to a message.
type reply struct {
	status   int
	location string
	body     string // unless it was a stream
}

func (r reply) String() string {
	text := fmt.Sprintf("HTTP %d", r.status)
	if r.location != "" {
		text += " to " + quoted(r.location)
	}
	if r.body != "" {
		text += " with " + quoted(r.body)
	}
	return text
}

func (r reply) isRefusal() bool { return r.status >= http.StatusBadRequest }

// do sends an HTTP request with the headers of the session, and then the extra ones.
func (e *endpoint) do(ctx context.Context, method, body string, extra map[string]string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, e.url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, e.header)
	request.Host = cmp.Or(e.header.Get("Host"), request.Host)
	ofSession := map[string]string{
		"Accept":                  streamType,
		mcp.HeaderSessionID:       e.sessionID,
		mcp.HeaderProtocolVersion: e.session.version,
	}
	for _, headers := range []map[string]string{ofSession, extra, e.override} {
		for name, value := range headers {
			request.Header.Del(name)
			if value != "" {
				request.Header.Set(name, value)
			}
		}
	}
	response, err := httpClient.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return nil, failure.Err // without the URL, which may hold a key
	}
	return response, err
}

// postHeaders returns the headers of a message. Those of a stateless request repeat parts of it.
func (e *endpoint) postHeaders(message gjson.Result) map[string]string {
	headers := map[string]string{"Content-Type": jsonType, "Accept": jsonType + ", " + streamType}
	params := message.Get("params")
	rawParams := json.RawMessage(params.Raw)
	version := cmp.Or(params.Get("_meta").Map()[mcp.MetaKeyProtocolVersion].Str, e.session.version)
	if version < mcpspec.StatelessVersion {
		return headers
	}
	headers[mcp.HeaderProtocolVersion] = version
	maps.Copy(headers, mcp.StandardHeaders(version, mcp.MCPMethod(message.Get("method").Str), rawParams))
	if schema := e.tool(params.Get("name").Str).Get("inputSchema"); schema.Exists() {
		maps.Copy(headers, mcp.GenerateParamHeaders(&mcp.Tool{RawInputSchema: []byte(schema.Raw)}, rawParams))
	}
	return headers
}

// send posts a message, and returns once the session has received all that came back.
func (e *endpoint) send(ctx context.Context, text string) error {
	message := gjson.Parse(text)
	response, err := e.do(ctx, http.MethodPost, text, e.postHeaders(message))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if message.Get("method").Str == "initialize" {
		e.sessionID = response.Header.Get(mcp.HeaderSessionID)
	}
	got := reply{status: response.StatusCode, location: response.Header.Get("Location")}
	defer func() { e.last = got }() // after any POST that answers a request on the stream
	isRequest := message.Get("id").Exists() && message.Get("method").Exists()
	if isRequest && mediaType(response) == streamType {
		return e.follow(ctx, response.Body)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxMessageBytes))
	if err != nil {
		return err
	}
	got.body = string(body)
	switch {
	case got.isRefusal() && isRequest:
		e.receiveRefusal(message.Get("id"), got.body)
	case got.status >= http.StatusMultipleChoices: // what is not a request may be refused with any body
	case isRequest:
		if kind := mediaType(response); kind != jsonType {
			e.session.report(checkBodies, fmt.Errorf("it answered a request with Content-Type %q", kind))
		}
		e.session.receive(got.body)
	case isResponse(gjson.Parse(got.body)):
		e.session.receive(got.body)
	}
	return nil
}

// receiveRefusal passes on the JSON-RPC error, if any, that came with an error status.
// It may lack the id, since HTTP already says which request it is for.
func (e *endpoint) receiveRefusal(id gjson.Result, body string) {
	refusal := gjson.Parse(body)
	if !mcpspec.WellFormed(body) || !refusal.Get("error").Exists() {
		return
	}
	if refusal.Get("id").Type == gjson.Null {
		body = fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"error":%s}`, id.Raw, refusal.Get("error").Raw)
	}
	e.session.receive(body)
}

func mediaType(response *http.Response) string {
	kind, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	return kind
}

func (e *endpoint) await(_ context.Context, answer <-chan gjson.Result) (gjson.Result, error) {
	if len(answer) == 0 {
		return gjson.Result{}, fmt.Errorf("got %s", e.last)
	}
	return <-answer, nil
}

// status returns the answer to a request without a body, and reads none.
func (e *endpoint) status(ctx context.Context, method string) (got reply, kind string, err error) {
	response, err := e.do(ctx, method, "", nil)
	if err != nil {
		return reply{}, "", err
	}
	return reply{status: response.StatusCode}, mediaType(response), response.Body.Close()
}

// close ends the server's session, if it gave us one.
func (e *endpoint) close() {
	if e.sessionID == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	_, _, _ = e.status(ctx, http.MethodDelete)
}

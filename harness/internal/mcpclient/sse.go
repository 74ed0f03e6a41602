package mcpclient

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"
)

// An sseChannel is the library's SSE transport, which takes no requests from a server, with those added.
type sseChannel struct {
	*transport.SSE
	endpoint Endpoint
	handle   atomic.Pointer[transport.RequestHandler]
}

func newSSEChannel(e Endpoint, s *screen) (_ *sseChannel, err error) {
	c := &sseChannel{endpoint: e}
	c.SSE, err = transport.NewSSE(e.URL,
		transport.WithHTTPClient(&http.Client{Transport: screenedStreams{e.Connections, s, c.takeRequest}}),
		transport.WithHeaders(e.Header),
		transport.WithSSELogger(silent))
	return c, err
}

func (c *sseChannel) SetRequestHandler(handle transport.RequestHandler) { c.handle.Store(&handle) }

// takeRequest answers a message if it is a request.
func (c *sseChannel) takeRequest(ctx context.Context, message string) bool {
	isRequest := gjson.Get(message, "method").Exists() && gjson.Get(message, "id").Exists()
	if isRequest {
		go c.answer(ctx, message)
	}
	return isRequest
}

// answer has nobody to tell of a failure: the call that waits for it meets the deadline.
func (c *sseChannel) answer(ctx context.Context, text string) {
	var request transport.JSONRPCRequest
	handle := c.handle.Load()
	if json.Unmarshal([]byte(text), &request) != nil || handle == nil {
		return
	}
	response, err := (*handle)(ctx, request)
	if err != nil {
		response = transport.NewJSONRPCErrorResponse(request.ID, mcp.INTERNAL_ERROR, err.Error(), nil)
	}
	post, err := http.NewRequestWithContext(
		ctx, http.MethodPost, c.GetEndpoint().String(), strings.NewReader(encode(response)))
	if err != nil {
		return
	}
	for name, value := range c.endpoint.Header {
		post.Header.Set(name, value)
	}
	post.Header.Set("Content-Type", "application/json")
	if accepted, err := c.endpoint.Connections.RoundTrip(post); err == nil {
		_ = accepted.Body.Close()
	}
}

package mcpclient

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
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

func newSSEChannel(e Endpoint) (_ *sseChannel, err error) {
	c := &sseChannel{endpoint: e}
	c.SSE, err = transport.NewSSE(e.URL,
		transport.WithHTTPClient(&http.Client{Transport: c}),
		transport.WithHeaders(e.Header),
		transport.WithSSELogger(silent))
	return c, err
}

func (c *sseChannel) SetRequestHandler(handle transport.RequestHandler) { c.handle.Store(&handle) }

// RoundTrip takes the server's requests out of the stream before the library reads it.
func (c *sseChannel) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := c.endpoint.Connections.RoundTrip(r)
	if err == nil && r.Method == http.MethodGet {
		stream := response.Body
		rest, into := io.Pipe()
		response.Body = rest
		go func() {
			defer stream.Close()
			into.CloseWithError(c.sift(r.Context(), bufio.NewReader(stream), into))
		}()
	}
	return response, err
}

func (c *sseChannel) sift(ctx context.Context, stream *bufio.Reader, rest io.Writer) error {
	var event, data string
	for {
		line, err := stream.ReadString('\n')
		event += line
		if payload, isData := strings.CutPrefix(line, "data:"); isData {
			data += payload
		}
		if err == nil && strings.TrimSpace(line) != "" {
			continue
		}
		if gjson.Get(data, "method").Exists() && gjson.Get(data, "id").Exists() {
			go c.answer(ctx, data)
		} else if _, err := io.WriteString(rest, event); err != nil {
			return err
		}
		if err != nil {
			return err
		}
		event, data = "", ""
	}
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

package mcpclient

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/client/transport"
)

// An Endpoint says how to reach a server over HTTP.
type Endpoint struct {
	URL         string
	Header      map[string]string // sent with each request
	Connections http.RoundTripper
	SSE         bool // the transport of 2024-11-05, and not streamable HTTP
	Listen      bool // keep a stream open for what the server sends between requests
}

// OverHTTP returns a client of the server at an endpoint.
func OverHTTP(e Endpoint, opts Options) (*Client, error) {
	c := &Client{screen: newScreen()}
	channel, err := c.channelTo(e)
	if err != nil {
		return nil, err
	}
	c.attach(channel, opts)
	return c, nil
}

func (c *Client) channelTo(e Endpoint) (transport.BidirectionalInterface, error) {
	if e.SSE {
		return newSSEChannel(e, c.screen)
	}
	screened := screenedStreams{RoundTripper: e.Connections, screen: c.screen}
	connections := &streamWatcher{RoundTripper: screened, opened: make(chan struct{})}
	options := []transport.StreamableHTTPCOption{
		transport.WithHTTPBasicClient(&http.Client{Transport: connections}),
		transport.WithHTTPHeaders(e.Header),
		transport.WithHTTPLogger(silent),
	}
	if e.Listen {
		//nolint:staticcheck // it is for the versions that have the stream
		options = append(options, transport.WithContinuousListening())
		c.streamOpened = connections.opened
	}
	return transport.NewStreamableHTTP(e.URL, options...)
}

// A streamWatcher notices when the server has answered the GET that opens its stream.
type streamWatcher struct {
	http.RoundTripper
	once   sync.Once
	opened chan struct{}
}

func (w *streamWatcher) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Method == http.MethodGet {
		defer w.once.Do(func() { close(w.opened) })
	}
	return w.RoundTripper.RoundTrip(r)
}

// awaitStream keeps what the first step makes the server send from being lost.
// Some servers hold back their headers until the first event, so it waits only a moment.
func (c *Client) awaitStream(ctx context.Context) {
	if c.streamOpened == nil || c.stateless() {
		return
	}
	select {
	case <-c.streamOpened:
	case <-ctx.Done():
	case <-time.After(time.Second):
	}
}

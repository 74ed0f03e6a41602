package conformance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// A stream holds the server-sent events that answer one request, over as many connections as it takes.
type stream struct {
	session  *session
	lastID   string
	retry    time.Duration
	answered bool
}

// follow reads a stream up to its response. Before the stateless generation, a server may break off a stream whose
// events have ids, and leave it to the client to ask for the rest.
func (e *endpoint) follow(ctx context.Context, body io.ReadCloser) error {
	events := stream{session: e.session, retry: lingerTime}
	for {
		events.read(body)
		if events.answered {
			return nil
		}
		if events.lastID == "" || e.session.isStateless() {
			return cmp.Or(context.Cause(ctx), errors.New("the stream ended"))
		}
		select {
		case <-time.After(events.retry):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		response, err := e.do(ctx, http.MethodGet, "", map[string]string{mcp.HeaderLastEventID: events.lastID})
		if err != nil {
			return err
		}
		if mediaType(response) != streamType {
			_ = response.Body.Close()
			return fmt.Errorf("the stream ended, and resuming it got HTTP %d", response.StatusCode)
		}
		body = response.Body
	}
}

// read hands the messages of one connection to the session, and closes it.
func (s *stream) read(body io.ReadCloser) {
	defer body.Close()
	events := mcpspec.ReadEvents(io.LimitReader(body, maxMessageBytes))
	for {
		event, err := events.Next()
		if err != nil {
			return
		}
		s.lastID = cmp.Or(event.ID, s.lastID)
		if milliseconds, err := strconv.Atoi(event.Retry); err == nil {
			s.retry = time.Duration(milliseconds) * time.Millisecond
		}
		if event.Message == "" {
			continue
		}
		s.session.receive(event.Message)
		if !s.answered && isResponse(gjson.Parse(event.Message)) {
			s.answered = true
			time.AfterFunc(lingerTime, func() { _ = body.Close() })
		}
	}
}

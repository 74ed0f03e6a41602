package conformance

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"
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
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, maxMessageBytes)
	var name string
	var data []string
	for lines.Scan() {
		if lines.Text() == "" {
			s.dispatch(name, strings.Join(data, "\n"), body)
			name, data = "", nil
			continue
		}
		field, value, _ := strings.Cut(lines.Text(), ":")
		value = strings.TrimPrefix(value, " ")
		switch field {
		case "event":
			name = value
		case "data":
			data = append(data, value)
		case "id":
			s.lastID = value
		case "retry":
			if milliseconds, err := strconv.Atoi(value); err == nil {
				s.retry = time.Duration(milliseconds) * time.Millisecond
			}
		}
	}
}

// dispatch passes on an event, unless it is empty or has a name that clients ignore.
func (s *stream) dispatch(name, data string, connection io.Closer) {
	if data == "" || cmp.Or(name, "message") != "message" {
		return
	}
	s.session.receive(data)
	if !s.answered && isResponse(gjson.Parse(data)) {
		s.answered = true
		time.AfterFunc(lingerTime, func() { _ = connection.Close() })
	}
}

package mcpclient

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// strictStreams note a message in an event stream that is not JSON-RPC, which the client library skips.
type strictStreams struct {
	http.RoundTripper
	stray *stray
	take  func(ctx context.Context, message string) bool // if set, it keeps some messages from the library
}

func (s strictStreams) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := s.RoundTripper.RoundTrip(r)
	if err != nil || !strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		return response, err
	}
	stream := bufio.NewReader(response.Body)
	response.Body = struct {
		io.Reader
		io.Closer
	}{&pieceReader{next: func() (string, error) { return s.nextEvent(r.Context(), stream) }}, response.Body}
	return response, nil
}

// nextEvent returns what the library gets of an event.
func (s strictStreams) nextEvent(ctx context.Context, stream *bufio.Reader) (string, error) {
	event, err := readEvent(stream)
	message := messageIn(event)
	if err != nil || message == "" { // a server that is stopped may leave half an event
		return event, err
	}
	if _, err := mcpspec.ReadMessage(message); err != nil {
		s.stray.note(message, "as an event", err)
	} else if s.take != nil && s.take(ctx, message) {
		return "", nil
	}
	return event, nil
}

// readEvent reads up to a blank line.
func readEvent(stream *bufio.Reader) (string, error) {
	var event strings.Builder
	for {
		line, err := stream.ReadString('\n')
		event.WriteString(line)
		if err != nil || strings.TrimSpace(line) == "" {
			return event.String(), err
		}
	}
}

// messageIn returns the data of an event, unless that is of another type, as a server's keep-alive may be.
func messageIn(event string) string {
	var data []string
	for line := range strings.Lines(event) {
		field, value, _ := strings.Cut(line, ":")
		switch value = strings.TrimSpace(value); {
		case field == "data":
			data = append(data, value)
		case field == "event" && value != "" && value != "message":
			return ""
		}
	}
	return strings.TrimSpace(strings.Join(data, "\n"))
}

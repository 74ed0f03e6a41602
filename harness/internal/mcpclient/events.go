package mcpclient

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
)

// screenedStreams pass on each event stream up to the first message that the screen does not admit.
type screenedStreams struct {
	http.RoundTripper
	screen *screen
	take   func(ctx context.Context, message string) bool // if set, it keeps some messages from the library
}

func (s screenedStreams) RoundTrip(r *http.Request) (*http.Response, error) {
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
func (s screenedStreams) nextEvent(ctx context.Context, stream *bufio.Reader) (string, error) {
	event, err := readEvent(stream)
	event = strings.TrimPrefix(event, "\uFEFF") // a stream may begin with a byte order mark
	message := messageIn(event)
	if err != nil || message == "" { // a server that is stopped may leave half an event
		return event, err
	}
	if _, _, err := s.screen.admit(message); err != nil {
		s.screen.note(message, "as an event", err)
		return "", io.EOF
	}
	if s.take != nil && s.take(ctx, message) {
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

package mcpclient

import (
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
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
	stream := mcpspec.ReadEvents(response.Body)
	response.Body = struct {
		io.Reader
		io.Closer
	}{&pieceReader{next: func() (string, error) { return s.nextEvent(r.Context(), stream) }}, response.Body}
	return response, nil
}

// nextEvent returns what the library gets of an event.
func (s screenedStreams) nextEvent(ctx context.Context, stream *mcpspec.Events) (string, error) {
	event, err := stream.Next()
	if event.Message == "" { // as in the half of an event that a stopped server may leave
		return event.Text, err
	}
	if _, _, err := s.screen.admit(event.Message); err != nil {
		s.screen.note(event.Message, "as an event", err)
		return "", io.EOF
	}
	if s.take != nil && s.take(ctx, event.Message) {
		return "", nil
	}
	return event.Text, nil
}

package mcpspec

import (
	"bufio"
	"cmp"
	"io"
	"strings"
)

// An Event is one server-sent event. The fields that it lacks are empty.
type Event struct {
	Text    string // all its lines, each ending in a line feed
	Message string // its data, unless it has a name that clients ignore, as a server's keep-alive may
	ID      string
	Retry   string
}

// Events reads a stream of server-sent events.
type Events struct{ lines *bufio.Reader }

// ReadEvents starts to read a stream.
func ReadEvents(stream io.Reader) *Events {
	return &Events{lines: bufio.NewReader(&lineFeeds{Reader: stream})}
}

// Next reads up to a blank line. With an error it returns only the Text of what came before that.
func (e *Events) Next() (Event, error) {
	var event Event
	var text strings.Builder
	var name string
	var data []string
	for {
		line, err := e.lines.ReadString('\n')
		line = strings.TrimPrefix(line, "\uFEFF") // a stream may begin with a byte order mark
		text.WriteString(line)
		if err != nil {
			return Event{Text: text.String()}, err
		}
		if line == "\n" {
			break
		}
		field, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ":")
		switch value = strings.TrimPrefix(value, " "); field {
		case "event":
			name = value
		case "data":
			data = append(data, value)
		case "id":
			event.ID = value
		case "retry":
			event.Retry = value
		}
	}
	event.Text = text.String()
	if cmp.Or(strings.TrimSpace(name), "message") == "message" {
		event.Message = strings.TrimSpace(strings.Join(data, "\n"))
	}
	return event, nil
}

// lineFeeds turns CR and CRLF, which end a line too, into LF. It does not wait to see what follows a CR.
type lineFeeds struct {
	io.Reader
	afterCR bool
}

func (l *lineFeeds) Read(buffer []byte) (int, error) {
	n, err := l.Reader.Read(buffer)
	kept := buffer[:0]
	for _, b := range buffer[:n] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !l.afterCR {
			kept = append(kept, b)
		}
		l.afterCR = b == '\r'
	}
	return len(kept), err
}

package dialect

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
)

// A Reply is a model's answer, in no dialect yet.
type Reply struct {
	Text      []string // each piece is one delta of a stream
	Reasoning string
	Calls     []ToolCall
	Usage     pricing.Tokens

	// Finish is the reason for stopping. "stop", "length", "tool_calls" and "content_filter" become
	// the dialect's own words, and any other is sent as it is. Empty means the natural one.
	Finish string

	Number     int  // sets this reply's ids apart from those of others
	Unfinished bool // the reply stops short, before its finish reason
}

// A ToolCall is a function call by the model. Arguments need not be valid JSON.
type ToolCall struct {
	Name      string `json:"name,omitempty"`
	Arguments string `json:"arguments"`
}

// A rendering is a reply on the wire: either whole, or as events of which closing are the last.
type rendering struct {
	whole           any
	events, closing []string
}

// Renders reports whether the dialect has replies of text and tool calls.
func (d *Dialect) Renders() bool { return d != nil && d.render != nil }

// Render answers a request, whole or as a stream, whichever it asks for.
// The dialect must be one that [Dialect.Renders].
func (d *Dialect) Render(r Request, reply Reply) (contentType, body string) {
	wire := d.render(r, reply)
	if wire.whole != nil {
		body = jsonenc.Text(wire.whole)
		if reply.Unfinished {
			body = body[:len(body)/2]
		}
		return "application/json", body
	}
	body = strings.Join(wire.events, "")
	if !reply.Unfinished {
		body += strings.Join(wire.closing, "")
	}
	return "text/event-stream", body
}

// Event returns one server-sent event. Its name may be empty.
func Event(name, data string) string {
	event := "data: " + strings.ReplaceAll(data, "\n", "\ndata: ") + "\n\n"
	if name == "" {
		return event
	}
	return "event: " + name + "\n" + event
}

// finish returns the finish reason, in a dialect's words if it has any for it.
func (r Reply) finish(words map[string]string) string {
	natural := "stop"
	if len(r.Calls) > 0 {
		natural = "tool_calls"
	}
	reason := cmp.Or(r.Finish, natural)
	return cmp.Or(words[reason], reason)
}

func (r Reply) text() string { return strings.Join(r.Text, "") }

func (r Reply) callID(prefix string, index int) string {
	return fmt.Sprintf("%s_%d_%d", prefix, r.Number, index+1)
}

// halves splits the arguments in two, as real streams do, so that clients must merge them.
func (c ToolCall) halves() []string {
	half := clip.Boundary(c.Arguments, len(c.Arguments)/2)
	return []string{c.Arguments[:half], c.Arguments[half:]}
}

// object returns the arguments for a dialect that embeds them. Broken ones can only go as a string.
func (c ToolCall) object() json.RawMessage {
	if gjson.Valid(c.Arguments) {
		return json.RawMessage(c.Arguments)
	}
	return json.RawMessage(jsonenc.Text(c.Arguments))
}

package conversation

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/harness/internal/repeat"
)

// A request is a body, taken apart.
type request struct {
	dialect.Preamble
	before, after string // the body around its messages
	messages      []*repeat.Stretch[message]
	parts         []*part // of the preamble and the messages
}

// A message is an element of a history, which is read once however often it is sent.
type message struct {
	parts []*part
	first int // the exchange that brought it
}

func (r request) marks() []mark {
	marks := make([]mark, len(r.parts))
	for i, part := range r.parts {
		marks[i] = part.mark
	}
	return marks
}

func (l *Log) read(number int, d *dialect.Dialect, body string) request {
	r := request{before: body}
	// This path, unlike that of the list, is found without a pass over all the messages.
	if first := gjson.Get(body, d.History+".0"); first.IsObject() {
		r.before = body[:first.Index]
		r.messages, r.after = l.readMessages(number, d, body[first.Index:])
	}
	r.Preamble = d.Preamble(r.before + r.after)
	r.parts = make([]*part, 0, len(r.Parts)+len(r.messages))
	for _, each := range r.Parts {
		r.parts = append(r.parts, newPart(each))
	}
	for _, m := range r.messages {
		r.parts = append(r.parts, m.Value.parts...)
	}
	return r
}

// readMessages reads the objects with which text begins, and returns what follows them.
func (l *Log) readMessages(number int, d *dialect.Dialect, text string) ([]*repeat.Stretch[message], string) {
	if l.messages[d] == nil {
		l.messages[d] = &repeat.Table[message]{}
	}
	parse := func(element string) message {
		m := message{first: number}
		for _, each := range d.Message(element) {
			m.parts = append(m.parts, newPart(each))
		}
		return m
	}
	var messages []*repeat.Stretch[message]
	for {
		next := strings.TrimLeft(text, ", \t\r\n")
		if !strings.HasPrefix(next, "{") {
			return messages, text
		}
		m := l.messages[d].Leading(next, long)
		if m == nil {
			m = l.messages[d].Find(leadingObject(next), long, parse)
		}
		messages = append(messages, m)
		text = next[len(m.Text):]
	}
}

func leadingObject(text string) (object string) {
	gjson.ForEachLine(text, func(value gjson.Result) bool {
		object = value.Raw
		return false
	})
	return object
}

// abridge returns a request's body with a note, as a JSON string, for each long stretch that was sent before.
func (l *Log) abridge(number int, r request) string {
	var elements []string
	for rest := r.messages; len(rest) > 0; {
		count, size := 0, 0
		for count < len(rest) && rest[count].Value.first < number {
			size += len(rest[count].Text)
			count++
		}
		if size >= long {
			elements = append(elements, fmt.Sprintf(`"[… as sent before: %d of the messages …]"`, count))
			rest = rest[count:]
		} else {
			elements = append(elements, rest[0].Text)
			rest = rest[1:]
		}
	}
	return l.abridgeMembers(number, r.before+strings.Join(elements, ",")+r.after)
}

// abridgeMembers does the same for the members of a body, such as its tools.
func (l *Log) abridgeMembers(number int, body string) string {
	var abridged strings.Builder
	copied := 0
	gjson.Parse(body).ForEach(func(_, value gjson.Result) bool {
		if len(value.Raw) < long {
			return true
		}
		key := digestOf(value.Raw)
		if first, seen := l.members[key]; seen {
			fmt.Fprintf(&abridged, `%s"[… as in exchange %d …]"`, body[copied:value.Index], first)
			copied = value.Index + len(value.Raw)
		} else {
			l.members[key] = number
		}
		return true
	})
	return abridged.String() + body[copied:]
}

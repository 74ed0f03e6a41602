package mcode

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLineBytes is the size of the longest line that is read from mcode.
const MaxLineBytes = 64 << 20

var (
	errTooLong  = errors.New("longer than the limit of 64 MiB")
	errNotEvent = errors.New(`want one JSON object with a "type" on each line, as --output-format stream-json writes`)
)

// ParseStream yields the events in a saved or live stream, skipping blank lines.
// An error is a [*StreamError], and is the last thing yielded.
func ParseStream(r io.Reader) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
		lines.Buffer(nil, MaxLineBytes)
		number := 1
		for ; lines.Scan(); number++ {
			if len(bytes.TrimSpace(lines.Bytes())) == 0 {
				continue
			}
			event, err := parseLine(lines.Bytes(), number)
			if !yield(event, err) || err != nil {
				return
			}
		}
		if err := lines.Err(); err != nil {
			if errors.Is(err, bufio.ErrTooLong) {
				err = errTooLong
			}
			yield(Event{}, &StreamError{Line: number, Err: err})
		}
	}
}

// ParseLine reads one line of the stream, in the dialect of 0.1 or that of later versions.
// A type that it does not know gives [KindGeneric]. An error is a [*StreamError].
func ParseLine(line []byte) (Event, error) { return parseLine(line, 0) }

func parseLine(line []byte, number int) (Event, error) {
	fields := gjson.ParseBytes(line)
	event := Event{
		Kind:      KindGeneric,
		Type:      fields.Get("type").Str,
		SessionID: cmp.Or(fields.Get("sessionId").Str, cursorSession(fields.Get("cursor").Str)),
		TurnID:    fields.Get("turnId").Str,
		Raw:       bytes.Clone(line),
	}
	err := errNotEvent
	if event.Type != "" && json.Valid(line) {
		err = event.fill(fields)
	}
	if err != nil {
		return Event{}, &StreamError{Line: number, Text: string(line), Err: err}
	}
	return event, nil
}

// cursorSession finds the session in a cursor such as sse1:session%3AID:…, the only
// place where 0.1 names it before the result.
func cursorSession(cursor string) string {
	_, rest, _ := strings.Cut(cursor, "session%3A")
	id, _, _ := strings.Cut(rest, ":")
	return id
}

// fill sets e's kind and content by its type. One switch serves both dialects, whose types do not clash.
func (e *Event) fill(fields gjson.Result) error {
	switch e.Type {
	case "heartbeat", "exec.started":
		e.Kind = KindHeartbeat
	case "session-status":
		e.Kind, e.Status = KindStatus, fields.Get("status").Str
		if message := fields.Get("message").Str; message != "" {
			e.Failure = &Failure{Message: message}
		}
	case "session.started":
		e.Kind, e.Status = KindStatus, "created"
	case "session.resumed":
		e.Kind, e.Status = KindStatus, "resumed"
	case "turn.started":
		e.Kind, e.Status = KindStatus, "started"
	case "delta":
		e.Kind = KindDelta
		return decode(inner(fields, "delta"), &e.Content)
	case "message":
		message := inner(fields, "message")
		e.Kind = KindMessage
		e.MessageID = message.Get("id").Str
		e.TurnID = cmp.Or(e.TurnID, message.Get("turnId").Str)
		return errors.Join(decode(message, &e.Content), decode(message.Get("usage"), &e.Usage))
	case "item.started", "item.updated":
		return e.fillItem(KindDelta, fields.Get("item"), "contentDelta")
	case "item.completed":
		return e.fillItem(KindMessage, fields.Get("item"), "content")
	case "done", "turn.completed":
		e.Kind = KindDone
		return decode(fields.Get("usage"), &e.Usage)
	case "error":
		e.Kind, e.Failure = KindError, &Failure{Message: fields.Get("message").String()}
	case "turn.failed":
		e.Kind, e.Status = KindError, fields.Get("status").Str
		e.Failure = &Failure{Message: e.Status} // a cancelled turn gives no reason
		return errors.Join(decode(fields.Get("error"), e.Failure), decode(fields.Get("usage"), &e.Usage))
	case "result", "exec.result", "exec.completed":
		return e.fillResult(inner(fields, "result"))
	}
	return nil
}

func (e *Event) fillItem(kind Kind, item gjson.Result, textField string) error {
	id := item.Get("id").Str
	switch item.Get("type").Str {
	case "agent_message":
		e.Text = item.Get(textField).Str
		e.MessageID = strings.TrimSuffix(id, ":message")
	case "reasoning":
		e.Thinking = item.Get(textField).Str
		e.MessageID = strings.TrimSuffix(id, ":reasoning")
	case "tool_call":
		e.ToolCalls = []ToolCall{{ID: id}}
		if err := decode(item.Get("toolCall"), &e.ToolCalls[0]); err != nil {
			return err
		}
	default:
		return nil
	}
	e.Kind, e.Role = kind, "assistant"
	return nil
}

func (e *Event) fillResult(result gjson.Result) error {
	e.Kind = KindResult
	e.Result = &Result{SessionID: e.SessionID, TurnID: e.TurnID}
	// Some versions call the answer "output".
	if err := errors.Join(decode(result, e.Result), decode(result.Get("output"), &e.Result.Answer)); err != nil {
		return err
	}
	if e.Result.Status == "" {
		return errors.New("a result without a status")
	}
	e.SessionID, e.TurnID = e.Result.SessionID, e.Result.TurnID
	return nil
}

// inner returns the named object, or fields itself where an event is flat.
func inner(fields gjson.Result, name string) gjson.Result {
	if nested := fields.Get(name); nested.IsObject() {
		return nested
	}
	return fields
}

// decode leaves into as it is if the field is absent.
func decode(field gjson.Result, into any) error {
	if !field.Exists() {
		return nil
	}
	return json.Unmarshal([]byte(field.Raw), into)
}

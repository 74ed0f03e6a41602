package dialect

import (
	"iter"
	"strings"

	"github.com/tidwall/gjson"
)

const byteOrderMark = "\uFEFF"

// events yields the payloads of a reply: the data of each server-sent event, each element of
// a JSON array, or a JSON object itself. It goes by the body, since gateways mislabel streams.
func events(body string) iter.Seq[string] {
	body = strings.TrimLeft(body, byteOrderMark+" \t\r\n")
	return func(yield func(string) bool) {
		switch {
		case strings.HasPrefix(body, "{"):
			yield(body)
		case strings.HasPrefix(body, "["):
			gjson.Parse(body).ForEach(func(_, element gjson.Result) bool { return yield(element.Raw) })
		default:
			serverSentEvents(body, yield)
		}
	}
}

// serverSentEvents yields the data of each event, and of a last one that lacks its blank line.
func serverSentEvents(stream string, yield func(string) bool) {
	var data []string
	flush := func() bool {
		event := strings.TrimSpace(strings.Join(data, "\n"))
		data = data[:0]
		return event == "" || yield(event)
	}
	stream = strings.ReplaceAll(strings.ReplaceAll(stream, "\r\n", "\n"), "\r", "\n")
	for line := range strings.SplitSeq(stream, "\n") {
		if line == "" {
			if !flush() {
				return
			}
			continue
		}
		payload, isData := strings.CutPrefix(line, "data:")
		if !isData {
			continue
		}
		// Some servers leave out the blank line between events.
		if len(data) == 1 && gjson.Valid(data[0]) {
			if !flush() {
				return
			}
		}
		data = append(data, payload)
	}
	flush()
}

// isOfType reports whether an event is whole JSON with one of the given types.
func isOfType(event string, types ...string) bool {
	return oneOf(gjson.Get(event, "type"), types...) && gjson.Valid(event)
}

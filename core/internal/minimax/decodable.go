package minimax

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// A selection names members of an object, each with the selection within it. Nil selects the whole.
type selection map[string]selection

var (
	messageFields = selection{
		"content": nil, "reasoning_content": nil, "reasoning_details": nil,
		"tool_calls": {"index": nil, "id": nil, "function": {"name": nil, "arguments": nil}},
	}
	replyFields = selection{
		"model":   nil,
		"choices": {"finish_reason": nil, "delta": messageFields, "message": messageFields},
		"usage": {
			"prompt_tokens": nil, "completion_tokens": nil, "total_tokens": nil,
			"prompt_tokens_details": {"cached_tokens": nil},
		},
	}
)

// decodable returns the parts of a completion or a chunk that we read. go-openai would refuse a paid
// reply for the type of any other, such as a gateway's "created" with a fraction. Broken JSON stays broken.
func decodable(reply []byte) []byte {
	if !gjson.ValidBytes(reply) {
		return reply
	}
	return quoteArguments([]byte(replyFields.of(gjson.ParseBytes(reply))))
}

// of returns the selected parts of a value as JSON. In an array, it selects from each element.
func (s selection) of(value gjson.Result) string {
	if s == nil || value.Type != gjson.JSON {
		return value.Raw
	}
	var parts []string
	if value.IsArray() {
		for _, element := range value.Array() {
			parts = append(parts, s.of(element))
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	for name, member := range value.ForEach {
		if within, selected := s[name.Str]; selected {
			parts = append(parts, name.Raw+":"+within.of(member))
		}
	}
	return "{" + strings.Join(parts, ",") + "}"
}

// quoteArguments returns a completion or a chunk with the arguments of each tool call as a JSON string.
// Some gateways send an object, which go-openai's types cannot hold.
func quoteArguments(reply []byte) []byte {
	if !bytes.Contains(reply, []byte(`"arguments"`)) {
		return reply
	}
	for _, path := range []string{"choices.0.delta.tool_calls", "choices.0.message.tool_calls"} {
		// From the last call on, so that the offsets of the others hold.
		for _, call := range slices.Backward(gjson.GetBytes(reply, path).Array()) {
			arguments := call.Get("function.arguments")
			if arguments.Type == gjson.String || arguments.Type == gjson.Null {
				continue
			}
			before, after := reply[:arguments.Index], reply[arguments.Index+len(arguments.Raw):]
			reply = slices.Concat(before, []byte(jsonenc.Text(arguments.Raw)), after)
		}
	}
	return reply
}

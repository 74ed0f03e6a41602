package dialect_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/harness/internal/dialect"
)

func TestToolCallsArePutTogetherInEachDialect(t *testing.T) {
	stream := func(events ...string) string { return "data: " + strings.Join(events, "\n\ndata: ") + "\n\n" }
	delta := func(call string) string { return `{"choices":[{"delta":{"tool_calls":[` + call + `]}}]}` }
	const a, b = `{"type":"function_call","name":"a","arguments":"{\"n\":1}"}`, `{"type":"function_call","name":"b"}`
	for path, replies := range map[string][]string{
		"/chat/completions": {
			`{"choices":[{"message":{"tool_calls":[{"function":{"name":"a","arguments":"{\"n\":1}"}},` +
				`{"function":{"name":"b"}}]}}]}`,
			stream(delta(`{"index":0,"function":{"name":"a","arguments":"{\"n"}}`),
				delta(`{"index":1,"function":{"name":"b"}}`),
				delta(`{"index":0,"function":{"name":"","arguments":"\":1}"}}`), "[DONE]"),
		},
		"/responses": {
			`{"output":[{"type":"message"},` + a + `,` + b + `]}`,
			stream(`{"type":"response.output_item.added","item":`+a+`}`,
				`{"type":"response.output_item.done","item":`+a+`}`,
				`{"type":"response.output_item.done","item":`+b+`}`, `{"response":{"output":[`+a+`]}}`),
		},
		"/messages": {
			`{"content":[{"type":"tool_use","name":"a","input":{"n":1}},{"type":"tool_use","name":"b","input":{}}]}`,
			stream(`{"index":0,"content_block":{"type":"text"}}`,
				`{"index":1,"content_block":{"type":"tool_use","name":"a","input":{}}}`,
				`{"index":1,"delta":{"partial_json":"{\"n\""}}`, `{"index":1,"delta":{"partial_json":":1}"}}`,
				`{"index":2,"content_block":{"type":"tool_use","name":"b","input":{}}}`),
		},
		"/models/m:generateContent": {
			`{"candidates":[{"content":{"parts":[{"text":"x"},{"functionCall":{"name":"a","args":{"n":1}}},` +
				`{"functionCall":{"name":"b"}}]}}]}`,
		},
	} {
		for _, reply := range replies {
			choices, _, readable := dialect.Choices(post(path, `{"model":"m"}`), reply)
			assert.True(t, readable, path)
			want := []dialect.Choice{{Tool: "a", Arguments: `{"n":1}`}, {Tool: "b", Arguments: "{}"}}
			assert.Equal(t, want, choices, reply)
		}
	}
}

package minimax_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
)

var leakTools = []minimax.Tool{{Name: "f", Parameters: json.RawMessage(`{"properties":{"s":{"type":"string"},"n":{"type":"integer"},
	"list":{"type":"array","items":{"type":"object","properties":{"k":{"type":"string"}}}}}}`)}}

func m2(body string) string { return "<minimax:tool_call>" + body + "</minimax:tool_call>" }

func m3(body string) string {
	return strings.ReplaceAll("<tool_call>"+body+"</tool_call>", "<", "]<]minimax[>[<")
}

var leaks = []struct {
	name, text string
	leaked     bool
	arguments  []string
}{
	{"first form", "First. " + m2("\n<invoke name=\"f\">\n<parameter name=\"s\"> 1 < 2\n</parameter>\n<parameter name=\"n\">3</parameter></invoke>\n"), true, []string{`{"s":" 1 < 2\n","n":3}`}},
	{"a string that looks like a number", m2(`<invoke name="f"><parameter name="s">3</parameter></invoke>`), true, []string{`{"s":"3"}`}},
	{"a list as JSON", m2(`<invoke name="f"><parameter name="list">[{"k":"v"}]</parameter></invoke>`), true, []string{`{"list":[{"k":"v"}]}`}},
	{"two calls", m2(`<invoke name="f"></invoke><invoke name="f"><parameter name="n">1</parameter></invoke>`), true, []string{`{}`, `{"n":1}`}},
	{"second form", m3(`<invoke name="f"><s>a.go</s></invoke>`), true, []string{`{"s":"a.go"}`}},
	{"a list as elements", m3(`<invoke name="f"><list><item><k>v</k></item><item><k>w</k></item></list></invoke>`), true, []string{`{"list":[{"k":"v"},{"k":"w"}]}`}},
	{"cut in a value", `<minimax:tool_call><invoke name="f"><parameter name="s">ab`, true, nil},
	{"cut after a whole call", `<minimax:tool_call><invoke name="f"></invoke>`, true, nil},
	{"only a separator", "Let me look.]<]minimax[>[", true, nil},
	{"an unknown tool", m2(`<invoke name="g"></invoke>`), true, nil},
	{"a word for a number", m2(`<invoke name="f"><parameter name="n">three</parameter></invoke>`), true, nil},
	{"quoted in a fence", "Like this:\n```\n" + m2(`<invoke name="f"></invoke>`) + "\n```", false, nil},
	{"named in prose", "The <tool_call> tag opens a call.", false, nil},
}

func TestRecoverCalls(t *testing.T) {
	for _, tt := range leaks {
		t.Run(tt.name, func(t *testing.T) {
			assert.Equal(t, tt.leaked, minimax.HasLeakedCall(tt.text))
			_, calls := minimax.RecoverCalls(tt.text, leakTools)
			require.Len(t, calls, len(tt.arguments))
			for i, call := range calls {
				assert.JSONEq(t, tt.arguments[i], call.Function.Arguments)
			}
		})
	}
}

func FuzzRecoverCalls(f *testing.F) {
	for _, tt := range leaks {
		f.Add(tt.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		before, calls := minimax.RecoverCalls(text, leakTools)
		require.True(t, strings.HasPrefix(text, before))
		for _, call := range calls {
			require.Equal(t, "f", call.Function.Name)
			require.True(t, transcript.IsObject(call.Function.Arguments), call.Function.Arguments)
			require.Contains(t, strings.ReplaceAll(text, "]<]minimax[>[", ""), "</invoke>")
		}
	})
}

package transcript_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// stored is a history as released versions write it. Files like it exist, so it must not change with the types.
const stored = `[{"role":"system","content":"Be brief."},` +
	`{"role":"user","content":"Is a < b?"},` +
	`{"role":"assistant","content":"","reasoning_content":"Look first.",` +
	`"reasoning_details":[{"type":"reasoning.text","id":"r1","format":"MiniMax-response-v1","index":0,"text":"Look first."}],` +
	`"tool_calls":[{"id":"c1","type":"function","function":{"name":"read_file","arguments":"{\"path\":\"a\"}"}}]},` +
	`{"role":"tool","content":"1","tool_call_id":"c1"},` +
	`{"role":"assistant","content":"<think>It is 1.</think>Yes."}]`

func TestTheStoredFormatRoundTrips(t *testing.T) {
	var history []transcript.Message
	require.NoError(t, json.Unmarshal([]byte(stored), &history))
	assert.Equal(t, []transcript.Message{
		transcript.System("Be brief."),
		transcript.User("Is a < b?"),
		{
			Role:      transcript.RoleAssistant,
			Reasoning: "Look first.",
			ReasoningDetails: []transcript.ReasoningDetail{
				{Type: "reasoning.text", ID: "r1", Format: "MiniMax-response-v1", Text: "Look first."},
			},
			ToolCalls: []transcript.ToolCall{transcript.NewToolCall("c1", "read_file", `{"path":"a"}`)},
		},
		transcript.ToolResult("c1", "1"),
		{Role: transcript.RoleAssistant, Content: "<think>It is 1.</think>Yes."},
	}, history)
	assert.Equal(t, stored, jsonenc.Text(transcript.Repair(history)))
}

package transcript_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/core/internal/transcript"
)

func TestRepairDropsAnOrphanAndMovesALateResult(t *testing.T) {
	calls := []transcript.ToolCall{transcript.NewToolCall("c2", "f", "{}")}
	asking := transcript.Message{Role: transcript.RoleAssistant, ToolCalls: calls}
	a, b := transcript.User("a"), transcript.User("b")
	orphan, late := transcript.ToolResult("c1", "orphan"), transcript.ToolResult("c2", "late")
	assert.Equal(t,
		[]transcript.Message{a, asking, late, b},
		transcript.Repair([]transcript.Message{a, orphan, asking, b, late}))
}

func TestRepairMakesAnyHistoryValid(t *testing.T) {
	id := rapid.SampledFrom([]string{"c1", "c2", "c3"})
	message := rapid.Custom(func(t *rapid.T) transcript.Message {
		m := transcript.Message{
			Role:    rapid.SampledFrom([]string{"system", "user", "assistant", "tool"}).Draw(t, "role"),
			Content: rapid.SampledFrom([]string{"", "x"}).Draw(t, "content"),
		}
		switch m.Role {
		case transcript.RoleTool:
			m.ToolCallID = id.Draw(t, "id")
		case transcript.RoleAssistant:
			for _, id := range rapid.SliceOfDistinct(id, rapid.ID).Draw(t, "ids") {
				arguments := rapid.SampledFrom([]string{"", `{"a":"cut`, "[]", `{"a":1}`}).Draw(t, "arguments")
				m.ToolCalls = append(m.ToolCalls, transcript.NewToolCall(id, "f", arguments))
			}
		}
		return m
	})
	rapid.Check(t, func(t *rapid.T) {
		repaired := transcript.Repair(rapid.SliceOf(message).Draw(t, "history"))
		var awaited []string
		for i, m := range repaired {
			require.False(t, m.Role == transcript.RoleSystem && i > 0, "a late system message")
			require.Equal(t, len(awaited) > 0, m.Role == transcript.RoleTool, "results follow their calls directly")
			if len(awaited) > 0 {
				require.Equal(t, awaited[0], m.ToolCallID)
				require.NotEmpty(t, m.Content)
				awaited = awaited[1:]
			}
			for _, call := range m.ToolCalls {
				require.True(t, gjson.Valid(call.Function.Arguments) && gjson.Parse(call.Function.Arguments).IsObject())
				awaited = append(awaited, call.ID)
			}
		}
		require.Empty(t, awaited)
		require.Equal(t, repaired, transcript.Repair(repaired))
	})
}

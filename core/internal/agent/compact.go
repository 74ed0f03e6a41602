package agent

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// keptBytes is how much of an old result or argument survives compaction.
const keptBytes = 200

const droppedNotice = "\n[The rest was dropped to make room. Call the tool again if you need it.]"

// Compact returns the history at about half its size, or as near as it can. It shortens tool
// results, arguments and reasoning from the oldest on, and drops no message, so that every
// call keeps its result. What the user and the system said stays whole.
func Compact(history []transcript.Message) []transcript.Message {
	compacted := slices.Clone(history)
	excess := transcript.Size(history...) / 2
	for i := 0; i < len(compacted) && excess > 0; i++ {
		m := &compacted[i]
		switch {
		case m.Role == transcript.RoleTool && len(m.Content) > 2*keptBytes:
			m.Content = clip.Head(m.Content, keptBytes) + droppedNotice
		case m.Role == transcript.RoleAssistant:
			_, answer := minimax.SplitReasoning(m.Content)
			m.Content = clip.Head(answer, 10*keptBytes)
			m.Reasoning = ""
			m.ReasoningDetails = nil
			m.ToolCalls = slices.Clone(m.ToolCalls)
			for c := range m.ToolCalls {
				m.ToolCalls[c].Function.Arguments = shortenJSON(m.ToolCalls[c].Function.Arguments)
			}
		}
		excess -= transcript.Size(history[i]) - transcript.Size(*m)
	}
	return compacted
}

// shortenJSON cuts the strings within a JSON value, so that it still parses.
func shortenJSON(text string) string {
	var value any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if len(text) <= keptBytes || decoder.Decode(&value) != nil {
		return text
	}
	if shortened, err := jsonenc.Marshal(shorten(value)); err == nil && len(shortened) < len(text) {
		return string(shortened)
	}
	return text
}

func shorten(value any) any {
	switch v := value.(type) {
	case string:
		return clip.Head(v, keptBytes)
	case []any:
		for i := range v {
			v[i] = shorten(v[i])
		}
	case map[string]any:
		for name := range v {
			v[name] = shorten(v[name])
		}
	}
	return value
}

package transcript

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

// Repair returns a history that the API accepts, since one bad message fails every later turn.
// It has at most one system message, first. Each call has a JSON object as its arguments and
// is followed directly by its result. Valid history comes back unchanged.
func Repair(history []Message) []Message {
	var system []string
	var repaired []Message
	for i, m := range history {
		switch m.Role {
		case RoleSystem:
			if m.Content != "" {
				system = append(system, m.Content)
			}
		case RoleTool: // placed with its call, or dropped
		default:
			m.ToolCalls = slices.Clone(m.ToolCalls)
			results := make([]Message, len(m.ToolCalls))
			for j, call := range m.ToolCalls {
				if !IsObject(call.Function.Arguments) {
					call.Function.Arguments = "{}"
				}
				m.ToolCalls[j] = NewToolCall(call.ID, call.Function.Name, call.Function.Arguments)
				results[j] = resultOf(call.ID, history[i+1:])
			}
			repaired = append(repaired, m)
			repaired = append(repaired, results...)
		}
	}
	if len(system) > 0 {
		repaired = slices.Insert(repaired, 0, System(strings.Join(system, "\n\n")))
	}
	return repaired
}

// resultOf returns a message that is never empty. It looks no further than the assistant's next one, since a
// later turn may use the same id.
func resultOf(callID string, later []Message) Message {
	for _, m := range later {
		if m.Role == RoleAssistant {
			break
		}
		if m.Role == RoleTool && m.ToolCallID == callID {
			result := ToolResult(callID, cmp.Or(m.Content, "(no output)"))
			result.Facts = m.Facts
			return result
		}
	}
	return ToolResult(callID, "Error: this call was not run.")
}

// IsObject reports whether text is a whole JSON object.
func IsObject(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && json.Valid([]byte(text))
}

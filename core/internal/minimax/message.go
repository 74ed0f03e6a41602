package minimax

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// The roles of a message.
const (
	RoleSystem    = openai.ChatMessageRoleSystem
	RoleUser      = openai.ChatMessageRoleUser
	RoleAssistant = openai.ChatMessageRoleAssistant
	RoleTool      = openai.ChatMessageRoleTool
)

// A Message is one turn of a conversation, in the API's form. An assistant's message
// keeps its reasoning as it came, because later answers are worse without it.
type Message struct {
	Role             string            `json:"role"`
	Content          string            `json:"content"`
	Reasoning        string            `json:"reasoning_content,omitempty"`
	ReasoningDetails []ReasoningDetail `json:"reasoning_details,omitempty"`
	ToolCalls        []ToolCall        `json:"tool_calls,omitempty"`
	ToolCallID       string            `json:"tool_call_id,omitempty"`
}

// A ReasoningDetail is one block of reasoning that was split from the content.
type ReasoningDetail struct {
	Type   string `json:"type,omitempty"`
	ID     string `json:"id,omitempty"`
	Format string `json:"format,omitempty"`
	Index  int    `json:"index"`
	Text   string `json:"text"`
}

// A ToolCall is the model's request to run a tool. Its arguments may be cut or malformed.
type ToolCall = openai.ToolCall

// NewToolCall returns a call of the named tool.
func NewToolCall(id, name, arguments string) ToolCall {
	return ToolCall{ID: id, Type: openai.ToolTypeFunction, Function: openai.FunctionCall{Name: name, Arguments: arguments}}
}

// System returns a system message.
func System(text string) Message { return Message{Role: RoleSystem, Content: text} }

// User returns a user's message.
func User(text string) Message { return Message{Role: RoleUser, Content: text} }

// ToolResult returns the answer to a tool call.
func ToolResult(callID, text string) Message {
	return Message{Role: RoleTool, ToolCallID: callID, Content: text}
}

// Size returns the bytes of text that the messages hold.
func Size(messages ...Message) int {
	size := 0
	for _, m := range messages {
		size += len(m.Content) + len(m.Reasoning)
		for _, detail := range m.ReasoningDetails {
			size += len(detail.Text)
		}
		for _, call := range m.ToolCalls {
			size += len(call.Function.Arguments)
		}
	}
	return size
}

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
				results[j] = ToolResult(call.ID, resultOf(call.ID, history[i+1:]))
			}
			repaired = append(append(repaired, m), results...)
		}
	}
	if len(system) > 0 {
		repaired = slices.Insert(repaired, 0, System(strings.Join(system, "\n\n")))
	}
	return repaired
}

func resultOf(callID string, later []Message) string {
	for _, m := range later {
		if m.Role == RoleAssistant {
			break
		}
		if m.Role == RoleTool && m.ToolCallID == callID {
			return cmp.Or(m.Content, "(no output)")
		}
	}
	return "Error: this call was not run."
}

// IsObject reports whether text is a whole JSON object.
func IsObject(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && json.Valid([]byte(text))
}

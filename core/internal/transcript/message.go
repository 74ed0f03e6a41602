// Package transcript holds the messages of a conversation as we keep them, in memory and on disk.
//
// Their JSON is a stored format: conversations, task records and Paperclip histories hold it, and what
// an earlier release wrote must open whole. It is not what is sent, which package minimax builds from it.
package transcript

import (
	"time"

	"github.com/retake-harness/retake/internal/pricing"
)

// The roles of a message.
const (
	RoleSystem    = "system"
	RoleUser      = "user"
	RoleAssistant = "assistant"
	RoleTool      = "tool"
)

// A Message is one turn of a conversation. An assistant's message keeps its reasoning in the form
// it came in, whether within Content or beside it, because later answers are worse without it.
type Message struct {
	Role             string            `json:"role"`
	Content          string            `json:"content"`
	Reasoning        string            `json:"reasoning_content,omitempty"`
	ReasoningDetails []ReasoningDetail `json:"reasoning_details,omitempty"`
	ToolCalls        []ToolCall        `json:"tool_calls,omitempty"`
	ToolCallID       string            `json:"tool_call_id,omitempty"` // of the call that a tool's message answers
	Facts            Facts             `json:"facts,omitzero"`
}

// Facts say how a message came about. They are never sent, and each is zero where it is not known.
type Facts struct {
	Time     time.Time      `json:"time,omitzero"`        // when the message was complete
	Duration time.Duration  `json:"durationNs,omitempty"` // of the request or the tool call
	Model    string         `json:"model,omitempty"`
	Tokens   pricing.Tokens `json:"tokens,omitzero"`
	Cost     *pricing.USD   `json:"cost,omitempty"`   // of this reply, without attempts that failed
	Failed   bool           `json:"failed,omitempty"` // the tool call was refused or gave an error
	// Compacted marks the first reply after the history was shortened.
	Compacted bool `json:"compacted,omitempty"`
	// Shortened marks a message that has lost some of its text to that.
	Shortened bool `json:"shortened,omitempty"`
}

// A ReasoningDetail is one block of reasoning that was split from the content.
type ReasoningDetail struct {
	Type   string `json:"type,omitempty"`
	ID     string `json:"id,omitempty"`
	Format string `json:"format,omitempty"`
	Index  int    `json:"index"`
	Text   string `json:"text"`
}

// A ToolCall is the model's request to run a tool.
type ToolCall struct {
	ID       string       `json:"id,omitempty"`
	Type     string       `json:"type"` // always "function"
	Function FunctionCall `json:"function"`
}

// A FunctionCall names a tool and gives its arguments.
type FunctionCall struct {
	Name      string `json:"name,omitempty"`
	Arguments string `json:"arguments,omitempty"` // JSON as the model wrote it, so it may be cut or malformed
}

// NewToolCall returns a call of the named tool.
func NewToolCall(id, name, arguments string) ToolCall {
	return ToolCall{ID: id, Type: "function", Function: FunctionCall{Name: name, Arguments: arguments}}
}

// System returns a system message.
func System(text string) Message { return Message{Role: RoleSystem, Content: text} }

// User returns a user's message.
func User(text string) Message { return Message{Role: RoleUser, Content: text} }

// ToolResult returns the answer to a tool call.
func ToolResult(callID, text string) Message {
	return Message{Role: RoleTool, ToolCallID: callID, Content: text}
}

// Size returns the bytes of text that the messages hold, with their reasoning and arguments.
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

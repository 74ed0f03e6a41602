package mcode

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

// A Kind says what an [Event] means, whichever version of mcode wrote it.
type Kind string

// The kinds of event, each with the types that 0.1 and then later versions use for it.
const (
	KindHeartbeat Kind = "heartbeat"      // heartbeat; exec.started
	KindStatus    Kind = "session-status" // session-status; session.started, session.resumed, turn.started
	KindDelta     Kind = "delta"          // delta; item.started, item.updated
	KindMessage   Kind = "message"        // message; item.completed
	KindDone      Kind = "done"           // done; turn.completed
	KindError     Kind = "error"          // error; turn.failed
	KindResult    Kind = "result"         // exec.result; exec.completed
	KindGeneric   Kind = "generic"        // anything else: see Type and Raw
)

// An Event is one line of mcode's stream.
type Event struct {
	Kind      Kind   `json:"kind"`
	Type      string `json:"type"` // as mcode wrote it
	SessionID string `json:"sessionId,omitempty"`
	TurnID    string `json:"turnId,omitempty"`

	// Content is what is new in a delta, and the whole in a message.
	Content

	// Status is "created" or "resumed" for a session, and "started", "finished", "error"… for a turn.
	Status  string   `json:"status,omitempty"`
	Usage   *Usage   `json:"usage,omitempty"`  // of a message in 0.1, and of the turn later
	Failure *Failure `json:"error,omitempty"`  // never nil for [KindError]
	Result  *Result  `json:"result,omitempty"` // set for [KindResult], and only then

	Raw json.RawMessage `json:"-"` // the line as it was written
}

// Content is a message, or a piece of one.
type Content struct {
	MessageID    string       `json:"messageId,omitempty"`
	Role         string       `json:"role,omitempty"`
	Text         string       `json:"content,omitempty"`
	Thinking     string       `json:"thinking,omitempty"`  // the model's reasoning
	ToolCalls    []ToolCall   `json:"toolCalls,omitempty"` // a call comes again as it advances; match by ID
	Attachments  []Attachment `json:"attachments,omitempty"`
	FinishReason string       `json:"finishReason,omitempty"` // why the model stopped
	ChunkIndex   int          `json:"chunkIndex,omitempty"`   // 0.1 only
	Finish       bool         `json:"finish,omitempty"`       // 0.1 only: the message's text is complete
}

// An Attachment is mcode's copy of a file that came with a prompt.
type Attachment struct {
	Type     string `json:"type"`
	Name     string `json:"fileName"`
	MIMEType string `json:"mimeType"`
	Path     string `json:"filePath"`
}

// A ToolStatus is how far a tool call has come.
type ToolStatus int

// The states of a tool call, with mcode's numbers.
const (
	ToolStarted ToolStatus = iota + 1
	ToolFinished
	ToolFailed
	ToolPreparing
	ToolPrepared
)

// String returns the state as a word, such as "finished", or "unknown".
func (s ToolStatus) String() string {
	if s < ToolStarted || s > ToolPrepared {
		return "unknown"
	}
	return [...]string{"started", "finished", "failed", "preparing", "prepared"}[s-1]
}

// A ToolCall is one use of a tool by the agent.
type ToolCall struct {
	ID       string          `json:"id"`
	ParentID string          `json:"parentToolCallId,omitempty"` // the run_code call that made this one
	Name     string          `json:"name"`
	Status   ToolStatus      `json:"status"`
	Input    json.RawMessage `json:"input,omitempty"`  // the arguments
	Output   json.RawMessage `json:"output,omitempty"` // see [ToolCall.OutputText]
}

// OutputText returns the text that the tool gave the model.
func (c ToolCall) OutputText() string {
	var parts []string
	for _, part := range gjson.GetBytes(c.Output, "content.#.text").Array() {
		parts = append(parts, part.Str)
	}
	return strings.Join(parts, "\n")
}

// Usage counts tokens. InputTokens leaves out those read from the cache.
type Usage struct {
	InputTokens      int64 `json:"inputTokens"`
	OutputTokens     int64 `json:"outputTokens"`
	CacheReadTokens  int64 `json:"cacheReadTokens,omitempty"`
	CacheWriteTokens int64 `json:"cacheWriteTokens,omitempty"`
	TotalTokens      int64 `json:"totalTokens"`
}

// A Failure is mcode's account of what went wrong in a turn.
type Failure struct {
	Category  string `json:"category,omitempty"`
	Code      string `json:"code,omitempty"`
	Message   string `json:"message"`
	Retryable bool   `json:"retryable"`
}

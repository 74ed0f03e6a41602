package proxy

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/pricing"
	"github.com/retake-harness/retake/internal/clip"
)

// A Chat is a chat completion in OpenAI's format, sent whole or as a stream as the request asks.
type Chat struct {
	Text      []string // each piece is one delta of a stream
	Reasoning string
	Calls     []ToolCall
	Finish    string // empty means "stop", or "tool_calls" if there are any
	Usage     pricing.Tokens
}

// A ToolCall is a function call by the model. Arguments need not be valid JSON.
type ToolCall struct {
	Name      string `json:"name,omitempty"`
	Arguments string `json:"arguments"`
}

type (
	wireCompletion struct {
		ID      string       `json:"id"`
		Object  string       `json:"object"`
		Model   string       `json:"model"`
		Choices []wireChoice `json:"choices"`
		Usage   *wireUsage   `json:"usage,omitempty"`
	}
	wireChoice struct {
		Index   int          `json:"index"`
		Message *wireMessage `json:"message,omitempty"`
		Delta   *wireMessage `json:"delta,omitempty"`
		Finish  string       `json:"finish_reason,omitempty"`
	}
	wireMessage struct {
		Role      string     `json:"role"`
		Content   string     `json:"content,omitempty"`
		Reasoning string     `json:"reasoning_content,omitempty"`
		Calls     []wireCall `json:"tool_calls,omitempty"`
	}
	wireCall struct {
		Index    int      `json:"index"`
		ID       string   `json:"id,omitempty"`
		Type     string   `json:"type,omitempty"`
		Function ToolCall `json:"function"`
	}
	wireUsage struct {
		Prompt     int64 `json:"prompt_tokens"`
		Completion int64 `json:"completion_tokens"`
		Total      int64 `json:"total_tokens"`
		Details    struct {
			Cached int64 `json:"cached_tokens"`
		} `json:"prompt_tokens_details"`
	}
)

// render answers the given request body. An unfinished answer stops before its finish reason.
func (c *Chat) render(request string, number int, unfinished bool) (contentType, body string) {
	asked := gjson.GetMany(request, "model", "stream", "stream_options.include_usage")
	completion := wireCompletion{ID: fmt.Sprintf("reply-%d", number), Object: "chat.completion", Model: asked[0].Str}
	usage := &wireUsage{Prompt: c.Usage.Input, Completion: c.Usage.Output, Total: c.Usage.Total()}
	usage.Details.Cached = c.Usage.Cached
	message := wireMessage{Role: "assistant", Content: strings.Join(c.Text, ""), Reasoning: c.Reasoning}
	for i, call := range c.Calls {
		message.Calls = append(message.Calls, wireCall{i, fmt.Sprintf("call_%d_%d", number, i+1), "function", call})
	}
	if !asked[1].Bool() {
		completion.Choices, completion.Usage = []wireChoice{{Message: &message, Finish: c.finish()}}, usage
		if body = encode(completion); unfinished {
			body = body[:len(body)/2]
		}
		return "application/json", body
	}

	var stream strings.Builder
	completion.Object += ".chunk"
	emit := func(choices ...wireChoice) {
		completion.Choices = append([]wireChoice{}, choices...)
		stream.WriteString("data: " + encode(completion) + "\n\n")
	}
	for _, delta := range c.deltas(message.Calls) {
		delta.Role = "assistant"
		emit(wireChoice{Delta: &delta})
	}
	if !unfinished {
		emit(wireChoice{Delta: &wireMessage{Role: "assistant"}, Finish: c.finish()})
		if asked[2].Bool() {
			completion.Usage = usage
			emit()
		}
		stream.WriteString("data: [DONE]\n\n")
	}
	return "text/event-stream", stream.String()
}

// deltas splits each call's arguments in two, as real streams do, so that clients must merge them.
func (c *Chat) deltas(calls []wireCall) []wireMessage {
	var deltas []wireMessage
	if c.Reasoning != "" {
		deltas = append(deltas, wireMessage{Reasoning: c.Reasoning})
	}
	for _, piece := range c.Text {
		deltas = append(deltas, wireMessage{Content: piece})
	}
	for _, call := range calls {
		arguments := call.Function.Arguments
		half := clip.Boundary(arguments, len(arguments)/2)
		call.Function.Arguments = arguments[:half]
		rest := wireCall{Index: call.Index, Function: ToolCall{Arguments: arguments[half:]}}
		deltas = append(deltas, wireMessage{Calls: []wireCall{call}}, wireMessage{Calls: []wireCall{rest}})
	}
	return deltas
}

func (c *Chat) finish() string {
	switch {
	case c.Finish != "":
		return c.Finish
	case len(c.Calls) > 0:
		return "tool_calls"
	}
	return "stop"
}

func encode(completion wireCompletion) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(completion) // strings and numbers always encode
	return strings.TrimSuffix(text.String(), "\n")
}

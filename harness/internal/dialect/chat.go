package dialect

import (
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
)

// Chat is OpenAI's Chat Completions, which most other providers serve too.
var Chat = &Dialect{
	Name: "OpenAI Chat Completions",
	accepts: func(r Request) bool {
		if r.endsIn("/chat/completions") {
			return true
		}
		return r.endsIn("completions") && r.hasAny("model", "prompt", "messages")
	},
	toolResults: chatToolResults,
	History:     "messages",
	prompt:      "prompt",
	parts:       chatParts,
	assemble:    assembleChat,
	render:      renderChat,
	read:        readChat,
	ends:        func(event string) bool { return event == done },
	maxOutput:   []string{"max_completion_tokens", "max_tokens"},
	choices:     "n",
}

// done is the data of a chat stream's last event, and the only one that is not JSON.
const done = "[DONE]"

// OmitsUsage reports whether a request asks for a stream of a kind that need not state its usage.
func OmitsUsage(r Request) bool {
	return Of(r) == Chat && r.field("stream").Bool() && !r.field("stream_options.include_usage").Bool()
}

func chatToolResults(body string) []string {
	return pathsIn(gjson.Parse(body), "messages", func(message gjson.Result) []string {
		if oneOf(message.Get("role"), "tool", "function") {
			return []string{"content"}
		}
		return nil
	})
}

func readChat(got *reading, event gjson.Result) {
	if event.Raw == done || event.Get("choices.0.finish_reason").Str != "" {
		got.final = true
	}
	if got.Model == "" {
		got.Model = event.Get("model").Str
	}
	usage := event.Get("usage")
	prompt := usage.Get("prompt_tokens")
	completion := usage.Get("completion_tokens")
	total := usage.Get("total_tokens")
	hasOutput := given(completion) || given(total)
	if !given(prompt) || !hasOutput {
		return
	}
	got.stated = true
	got.Tokens = pricing.Tokens{
		Input: got.count(prompt),
		// Some providers leave reasoning out of the completion, and bill the total.
		Output:     max(got.count(completion), got.count(total)-got.count(prompt)),
		Cached:     got.count(usage.Get("prompt_tokens_details.cached_tokens")),
		CacheWrite: got.count(usage.Get("prompt_tokens_details.cache_write_tokens")),
	}
	// A gateway may pass on Anthropic's own count, which it has added to the prompt's.
	got.Tokens.CacheWrite = max(got.Tokens.CacheWrite, got.count(usage.Get("cache_creation_input_tokens")))
	// Beside a delta, the counts may be running totals.
	if !event.Get("choices.0.delta").Exists() {
		got.final = true
	}
	got.noteTier(event.Get("service_tier"))
	heard := usage.Get("prompt_tokens_details.audio_tokens").Num
	spoken := usage.Get("completion_tokens_details.audio_tokens").Num
	if heard+spoken > 0 {
		got.Terms = "audio"
	}
}

type (
	chatCompletion struct {
		ID      string       `json:"id"`
		Object  string       `json:"object"`
		Model   string       `json:"model"`
		Choices []chatChoice `json:"choices"`
		Usage   *chatUsage   `json:"usage,omitempty"`
	}
	chatChoice struct {
		Index   int          `json:"index"`
		Message *chatMessage `json:"message,omitempty"`
		Delta   *chatMessage `json:"delta,omitempty"`
		Finish  string       `json:"finish_reason,omitempty"`
	}
	chatMessage struct {
		Role      string     `json:"role"`
		Content   string     `json:"content,omitempty"`
		Reasoning string     `json:"reasoning_content,omitempty"`
		Calls     []chatCall `json:"tool_calls,omitempty"`
	}
	chatCall struct {
		Index    int      `json:"index"`
		ID       string   `json:"id,omitempty"`
		Type     string   `json:"type,omitempty"`
		Function ToolCall `json:"function"`
	}
	chatUsage struct {
		Prompt     int64        `json:"prompt_tokens"`
		Completion int64        `json:"completion_tokens"`
		Total      int64        `json:"total_tokens"`
		Details    cacheDetails `json:"prompt_tokens_details"`
	}
	cacheDetails struct {
		Cached  int64 `json:"cached_tokens"`
		Written int64 `json:"cache_write_tokens,omitempty"`
	}
)

func renderChat(r Request, reply Reply) rendering {
	used := reply.Usage
	usage := &chatUsage{used.Input, used.Output, used.Total(), cacheDetails{used.Cached, used.CacheWrite}}
	completion := chatCompletion{ID: fmt.Sprint("reply-", reply.Number), Object: "chat.completion", Model: Model(r)}
	message := chatMessage{Role: "assistant", Content: reply.text(), Reasoning: reply.Reasoning}
	for i, call := range reply.Calls {
		message.Calls = append(message.Calls, chatCall{i, reply.callID("call", i), "function", call})
	}
	if !r.field("stream").Bool() {
		completion.Choices = []chatChoice{{Message: &message, Finish: reply.finish(nil)}}
		completion.Usage = usage
		return rendering{whole: completion}
	}

	completion.Object += ".chunk"
	chunk := func(choices ...chatChoice) string {
		completion.Choices = append([]chatChoice{}, choices...)
		return Event("", jsonenc.Text(completion))
	}
	var wire rendering
	for _, delta := range chatDeltas(reply, message.Calls) {
		delta.Role = "assistant"
		wire.events = append(wire.events, chunk(chatChoice{Delta: &delta}))
	}
	wire.closing = []string{chunk(chatChoice{Delta: &chatMessage{Role: "assistant"}, Finish: reply.finish(nil)})}
	if r.field("stream_options.include_usage").Bool() {
		completion.Usage = usage
		wire.closing = append(wire.closing, chunk()) // the usage comes in a chunk with no choices
	}
	wire.closing = append(wire.closing, Event("", done))
	return wire
}

// chatDeltas splits a reply as a stream does. Only the first delta of a call has its id and name.
func chatDeltas(reply Reply, calls []chatCall) []chatMessage {
	var deltas []chatMessage
	if reply.Reasoning != "" {
		deltas = append(deltas, chatMessage{Reasoning: reply.Reasoning})
	}
	for _, piece := range reply.Text {
		deltas = append(deltas, chatMessage{Content: piece})
	}
	for _, call := range calls {
		halves := call.Function.halves()
		call.Function.Arguments = halves[0]
		rest := chatCall{Index: call.Index, Function: ToolCall{Arguments: halves[1]}}
		deltas = append(deltas, chatMessage{Calls: []chatCall{call}}, chatMessage{Calls: []chatCall{rest}})
	}
	return deltas
}

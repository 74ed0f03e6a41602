package dialect

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// Messages is Anthropic's Messages API.
var Messages = &Dialect{
	Name: "Anthropic Messages",
	// Chat services have a /messages too, so the body must agree.
	accepts: func(r Request) bool {
		direct := r.endsIn("/messages") && r.hasAny("model", "max_tokens")
		onVertex := r.endsIn(":rawPredict", ":streamRawPredict") && r.hasAny("anthropic_version")
		return direct || onVertex
	},
	toolResults: messagesToolResults,
	History:     "messages",
	system:      "system",
	parts:       messagesParts,
	assemble:    assembleMessages,
	render:      renderMessages,
	read:        readMessages,
	ends:        func(event string) bool { return isOfType(event, "message_stop", "error") },
	maxOutput:   []string{"max_tokens"},
	storedInput: []string{"mcp_servers", "container", `tools.#(type%"web_*")`},
}

func messagesToolResults(body string) []string {
	return pathsIn(gjson.Parse(body), "messages", func(message gjson.Result) []string {
		return pathsIn(message, "content", func(block gjson.Result) []string {
			if strings.HasSuffix(block.Get("type").Str, "tool_result") {
				return []string{"content"}
			}
			return nil
		})
	})
}

func readMessages(got *reading, event gjson.Result) {
	if event.Get("status").Exists() {
		return // one of Responses, whose counts have the same names
	}
	message := event
	switch event.Get("type").Str {
	case "message_start":
		message = event.Get("message")
		got.stated = given(message.Get("usage.input_tokens"))
	case "message_delta", "message", "":
		got.stated = got.stated || given(event.Get("usage.input_tokens"))
		got.final = got.final || given(event.Get("usage.output_tokens"))
	default:
		return
	}
	got.Model = cmp.Or(message.Get("model").Str, got.Model)

	// Each count is a running total, and a delta leaves out or nulls those that stand.
	usage := message.Get("usage")
	tokens := &got.Tokens
	fresh := tokens.Input - tokens.Cached - tokens.CacheWrite // input_tokens leaves out the cache, and ours does not
	overwrite := func(count *int64, path string) {
		*count = cmp.Or(got.count(usage.Get(path)), *count)
	}
	overwrite(&tokens.Output, "output_tokens")
	overwrite(&tokens.Cached, "cache_read_input_tokens")
	overwrite(&tokens.CacheWrite, "cache_creation_input_tokens")
	overwrite(&tokens.CacheWriteHour, "cache_creation.ephemeral_1h_input_tokens")
	overwrite(&got.Searches, "server_tool_use.web_search_requests")
	overwrite(&fresh, "input_tokens")
	tokens.Input = fresh + tokens.Cached + tokens.CacheWrite

	got.noteTier(usage.Get("service_tier"))
	got.noteTier(usage.Get("speed"))
	if oneOf(usage.Get("inference_geo"), "us") {
		got.Terms = "inference in the US only"
	}
	if step := usage.Get(`iterations.#(type!="message").type`); step.Exists() {
		got.Extra = "a step of type " + step.Str
	}
}

type (
	messagesMessage struct {
		ID           string          `json:"id"`
		Type         string          `json:"type"`
		Role         string          `json:"role"`
		Model        string          `json:"model"`
		Content      []messagesBlock `json:"content"`
		StopReason   *string         `json:"stop_reason"`
		StopSequence *string         `json:"stop_sequence"`
		Usage        messagesUsage   `json:"usage"`
	}
	// A messagesBlock is a content block, or a delta of one.
	messagesBlock struct {
		Type        string          `json:"type,omitempty"`
		Text        *string         `json:"text,omitempty"`
		Thinking    *string         `json:"thinking,omitempty"`
		Signature   *string         `json:"signature,omitempty"`
		ID          string          `json:"id,omitempty"`
		Name        string          `json:"name,omitempty"`
		Input       json.RawMessage `json:"input,omitempty"`
		PartialJSON *string         `json:"partial_json,omitempty"`
		StopReason  *string         `json:"stop_reason,omitempty"`
	}
	messagesUsage struct {
		Input   int64 `json:"input_tokens"`
		Output  int64 `json:"output_tokens"`
		Read    int64 `json:"cache_read_input_tokens"`
		Written int64 `json:"cache_creation_input_tokens"`
	}
	messagesEvent struct {
		Type    string           `json:"type"`
		Message *messagesMessage `json:"message,omitempty"`
		Index   *int             `json:"index,omitempty"`
		Block   *messagesBlock   `json:"content_block,omitempty"`
		Delta   *messagesBlock   `json:"delta,omitempty"`
		Usage   *messagesUsage   `json:"usage,omitempty"`
	}
	// A messagesPart is a content block whole, and as a stream builds it.
	messagesPart struct {
		whole, start messagesBlock
		deltas       []messagesBlock
	}
)

func (e messagesEvent) String() string { return Event(e.Type, jsonenc.Text(e)) }

var messagesFinish = map[string]string{
	"stop": "end_turn", "length": "max_tokens", "tool_calls": "tool_use", "content_filter": "refusal",
}

func renderMessages(r Request, reply Reply) rendering {
	parts := renderedMessagesParts(reply)
	finish := reply.finish(messagesFinish)
	used := reply.Usage
	fresh := max(used.Input-used.Cached-used.CacheWrite, 0)
	usage := messagesUsage{Input: fresh, Output: used.Output, Read: used.Cached, Written: used.CacheWrite}
	message := messagesMessage{
		ID: fmt.Sprint("msg_", reply.Number), Type: "message", Role: "assistant", Model: Model(r),
		Content: []messagesBlock{}, Usage: usage,
	}
	if !r.field("stream").Bool() {
		for _, part := range parts {
			message.Content = append(message.Content, part.whole)
		}
		message.StopReason = &finish
		return rendering{whole: message}
	}

	var wire rendering
	emit := func(event messagesEvent) { wire.events = append(wire.events, event.String()) }
	message.Usage.Output = min(used.Output, 1) // a running total, as the real API starts with
	emit(messagesEvent{Type: "message_start", Message: &message})
	for i, part := range parts {
		emit(messagesEvent{Type: "content_block_start", Index: &i, Block: &part.start})
		for _, delta := range part.deltas {
			emit(messagesEvent{Type: "content_block_delta", Index: &i, Delta: &delta})
		}
		emit(messagesEvent{Type: "content_block_stop", Index: &i})
	}
	wire.closing = []string{
		messagesEvent{Type: "message_delta", Delta: &messagesBlock{StopReason: &finish}, Usage: &usage}.String(),
		messagesEvent{Type: "message_stop"}.String(),
	}
	return wire
}

func renderedMessagesParts(reply Reply) []messagesPart {
	var parts []messagesPart
	if reply.Reasoning != "" {
		signature := new("scripted")
		parts = append(parts, messagesPart{
			whole: messagesBlock{Type: "thinking", Thinking: &reply.Reasoning, Signature: signature},
			start: messagesBlock{Type: "thinking", Thinking: new(""), Signature: new("")},
			deltas: []messagesBlock{
				{Type: "thinking_delta", Thinking: &reply.Reasoning},
				{Type: "signature_delta", Signature: signature},
			},
		})
	}
	if len(reply.Text) > 0 {
		part := messagesPart{
			whole: messagesBlock{Type: "text", Text: new(reply.text())},
			start: messagesBlock{Type: "text", Text: new("")},
		}
		for _, piece := range reply.Text {
			part.deltas = append(part.deltas, messagesBlock{Type: "text_delta", Text: &piece})
		}
		parts = append(parts, part)
	}
	for i, call := range reply.Calls {
		block := messagesBlock{Type: "tool_use", ID: reply.callID("toolu", i), Name: call.Name, Input: call.object()}
		part := messagesPart{whole: block, start: block}
		part.start.Input = json.RawMessage("{}")
		for _, half := range call.halves() {
			part.deltas = append(part.deltas, messagesBlock{Type: "input_json_delta", PartialJSON: &half})
		}
		parts = append(parts, part)
	}
	return parts
}

package dialect

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/reports"
)

func chatParts(message gjson.Result) []Part {
	role := roleOf(message, reports.RoleUser)
	if role == reports.RoleTool || role == "function" {
		id, tool := message.Get("tool_call_id").Str, message.Get("name").Str
		return []Part{resultPart(id, tool, message.Get("content"))}
	}
	parts := chatProse(role, message)
	for _, call := range message.Get("tool_calls").Array() {
		parts = append(parts, chatCallPart(call))
	}
	return parts
}

// chatProse returns all but the calls of a message, or of a delta.
func chatProse(role string, message gjson.Result) (parts []Part) {
	if reasoning := chatReasoning(message); reasoning != "" {
		parts = append(parts, reasoningPart(reasoning))
	}
	return append(parts, contentParts(role, firstOf(message, "content", "refusal"))...)
}

// chatReasoning reads one of the fields that providers have added for it. Some fill two with the same text.
func chatReasoning(message gjson.Result) string {
	if !strings.Contains(message.Raw, `"reasoning`) {
		return ""
	}
	details := plain(message.Get("reasoning_details.#.text"))
	return cmp.Or(message.Get("reasoning_content").Str, message.Get("reasoning").Str, details)
}

func chatCallPart(call gjson.Result) Part {
	return callPart(call.Get("id").Str, call.Get("function.name").Str, call.Get("function.arguments").String())
}

func assembleChat(a *assembly, event gjson.Result) {
	a.firstChoice(event.Get("choices")).ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "delta", "message":
			assembleChatMessage(a, value)
		case "text": // of the older Completions
			a.join(textPart(reports.RoleAssistant, value.Str))
		case "finish_reason":
			a.noteFinish(value)
		}
		return true
	})
}

func assembleChatMessage(a *assembly, message gjson.Result) {
	for _, piece := range chatProse(reports.RoleAssistant, message) {
		if piece.Text != "" {
			a.join(piece)
		}
	}
	for _, call := range message.Get("tool_calls").Array() {
		index, piece := call.Get("index").Int(), chatCallPart(call)
		if piece.Label != "" {
			a.begin(index, piece)
		} else {
			extend(a.drafts, index, piece.Text)
		}
	}
}

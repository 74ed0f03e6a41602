package dialect

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/reports"
)

func messagesParts(message gjson.Result) (parts []Part) {
	for _, block := range message.Get("content").Array() {
		parts = append(parts, messagesBlockParts(roleOf(message, reports.RoleAssistant), block)...)
	}
	return parts
}

func messagesBlockParts(role string, block gjson.Result) []Part {
	switch kind := block.Get("type").Str; {
	case kind == "thinking":
		return []Part{reasoningPart(block.Get("thinking").Str)}
	case kind == "tool_use" || kind == "mcp_tool_use":
		return []Part{callPart(block.Get("id").Str, block.Get("name").Str, block.Get("input").Raw)}
	case kind == "server_tool_use":
		part := otherPart(role, block.Get("input"))
		part.Label = kind + " " + block.Get("name").Str
		return []Part{part}
	case strings.HasSuffix(kind, "tool_result"):
		result := resultPart(block.Get("tool_use_id").Str, "", block.Get("content"))
		result.IsError = block.Get("is_error").Bool()
		return []Part{result}
	}
	return contentParts(role, block)
}

func assembleMessages(a *assembly, event gjson.Result) {
	a.noteFinish(firstOf(event, "delta.stop_reason", "stop_reason"))
	a.begin(unindexed, messagesParts(event)...)
	index, block := event.Get("index").Int(), event.Get("content_block")
	for _, part := range messagesBlockParts(reports.RoleAssistant, block) {
		if part.Text == "{}" {
			part.Text = "" // the input follows in deltas
		}
		a.begin(index, part)
	}
	extend(a.drafts, index, firstOf(event.Get("delta"), "text", "thinking", "partial_json").Str)
}

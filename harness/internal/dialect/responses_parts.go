package dialect

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/reports"
)

func responsesParts(item gjson.Result) []Part {
	id := firstOf(item, "call_id", "id").Str
	call := callPart(id, item.Get("name").Str, firstOf(item, "arguments", "input").Str)
	switch kind := cmp.Or(item.Get("type").Str, "message"); {
	case kind == "message":
		return contentParts(roleOf(item, reports.RoleAssistant), item.Get("content"))
	case kind == "reasoning":
		return []Part{reasoningPart(cmp.Or(plain(item.Get("content")), plain(item.Get("summary"))))}
	case kind == "function_call" || kind == "custom_tool_call":
		return []Part{call}
	case kind == "mcp_call": // which the provider has made itself
		result := resultPart(id, call.Label, firstOf(item, "error", "output"))
		result.IsError = given(item.Get("error"))
		return []Part{call, result}
	case strings.HasSuffix(kind, "_call_output"):
		return []Part{resultPart(id, "", item.Get("output"))}
	}
	return []Part{otherPart(roleOf(item, reports.RoleAssistant), item)}
}

func assembleResponses(a *assembly, event gjson.Result) {
	index := event.Get("output_index").Int()
	switch kind := event.Get("type").Str; {
	case kind == "response.output_item.added":
		parts := responsesParts(event.Get("item"))
		if len(parts) == 0 {
			parts = append(parts, textPart(reports.RoleAssistant, ""))
		}
		a.unfinished = draftsOf(index, parts[:1])
	case strings.HasSuffix(kind, ".delta"):
		extend(a.unfinished, index, event.Get("delta").Str)
	case kind == "response.output_item.done":
		a.unfinished = nil
		a.begin(index, responsesParts(event.Get("item"))...)
	case kind == "error":
		a.noteError(event)
	default:
		assembleResponse(a, firstOf(event, "response", "@this"))
	}
}

// assembleResponse takes in a whole response. Its output counts only if no event has brought that.
func assembleResponse(a *assembly, response gjson.Result) {
	a.id = cmp.Or(response.Get("id").Str, a.id)
	a.noteError(response.Get("error"))
	if !oneOf(response.Get("status"), "queued", "in_progress") {
		a.noteFinish(firstOf(response, "incomplete_details.reason", "status"))
	}
	if len(a.drafts) > 0 {
		return
	}
	for _, item := range response.Get("output").Array() {
		a.unfinished = nil
		a.begin(unindexed, responsesParts(item)...)
	}
}

package dialect

import (
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/reports"
)

func geminiParts(content gjson.Result) []Part {
	return geminiPartsOf(roleOf(content, reports.RoleUser), content)
}

func geminiPartsOf(role string, content gjson.Result) (parts []Part) {
	for _, part := range content.Get("parts").Array() {
		call, response := part.Get("function*all"), part.Get("function*esponse")
		switch {
		case call.Exists():
			parts = append(parts, callPart(call.Get("id").Str, call.Get("name").Str, call.Get("args").Raw))
		case response.Exists():
			result := resultPart(response.Get("id").Str, response.Get("name").Str, response.Get("response"))
			result.IsError = given(response.Get("response.error"))
			parts = append(parts, result)
		case part.Get("thought").Bool():
			parts = append(parts, reasoningPart(part.Get("text").Str))
		default:
			parts = append(parts, contentParts(role, part)...)
		}
	}
	return parts
}

func assembleGemini(a *assembly, chunk gjson.Result) {
	candidate := a.firstChoice(chunk.Get("candidates"))
	a.noteFinish(candidate.Get("finishReason"))
	a.noteFinish(chunk.Get("promptFeedback.blockReason"))
	for _, piece := range geminiPartsOf(reports.RoleAssistant, candidate.Get("content")) {
		a.join(piece)
	}
}

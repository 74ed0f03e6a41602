package dialect

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
)

// Gemini is Google's generateContent. Its requests may spell a key in either camel or snake case,
// hence the wildcards in its paths.
var Gemini = &Dialect{
	Name:        "Gemini",
	accepts:     func(r Request) bool { return r.endsIn(":generateContent", geminiStream) },
	toolResults: geminiToolResults,
	History:     "contents",
	system:      "system*nstruction.parts",
	parts:       geminiParts,
	assemble:    assembleGemini,
	render:      renderGemini,
	read:        readGemini,
	ends:        func(event string) bool { return geminiFinished(gjson.Parse(event)) && gjson.Valid(event) },
	maxOutput:   []string{"generation*onfig.max*utput*okens"},
	choices:     "generation*onfig.candidate*ount",
	storedInput: []string{"cached*ontent", "tools.#.google*earch|0", "tools.#.url*ontext|0"},
}

const geminiStream = ":streamGenerateContent"

func geminiToolResults(body string) []string {
	return pathsIn(gjson.Parse(body), "contents", func(content gjson.Result) []string {
		return pathsIn(content, "parts", func(part gjson.Result) []string {
			for _, key := range []string{"functionResponse", "function_response"} {
				if part.Get(key).Exists() {
					return []string{key + ".response"}
				}
			}
			return nil
		})
	})
}

func geminiFinished(chunk gjson.Result) bool {
	return chunk.Get("candidates.0.finishReason").Str != "" || chunk.Get("promptFeedback.blockReason").Str != ""
}

// otherRates are the paths of the modalities that do not cost what text does.
var otherRates = []string{`promptTokensDetails.#(modality=="AUDIO")`, `candidatesTokensDetails.#(modality!="TEXT")`}

func readGemini(got *reading, chunk gjson.Result) {
	if geminiFinished(chunk) || got.whole {
		got.final = true
	}
	if chunk.Get("candidates.0.groundingMetadata.webSearchQueries.0").Exists() {
		got.Extra = "grounding with Google Search"
	}
	usage := chunk.Get("usageMetadata")
	if !given(usage.Get("promptTokenCount")) {
		return
	}
	got.stated = true
	got.Model = cmp.Or(chunk.Get("modelVersion").Str, got.Model)
	got.Tokens = pricing.Tokens{
		Input:  got.count(usage.Get("promptTokenCount")) + got.count(usage.Get("toolUsePromptTokenCount")),
		Output: got.count(usage.Get("candidatesTokenCount")) + got.count(usage.Get("thoughtsTokenCount")),
		Cached: got.count(usage.Get("cachedContentTokenCount")),
	}
	got.noteTier(usage.Get("serviceTier"))
	if tier, special := strings.CutPrefix(usage.Get("trafficType").Str, "ON_DEMAND_"); special {
		got.Terms = "the " + strings.ToLower(tier) + " tier"
	}
	for _, path := range otherRates {
		if detail := usage.Get(path); detail.Get("tokenCount").Num > 0 {
			got.Terms = strings.ToLower(detail.Get("modality").Str)
		}
	}
}

type (
	geminiResponse struct {
		Candidates []geminiCandidate `json:"candidates"`
		Usage      geminiUsage       `json:"usageMetadata"`
		Model      string            `json:"modelVersion"`
		ID         string            `json:"responseId"`
	}
	geminiCandidate struct {
		Content geminiContent `json:"content"`
		Finish  string        `json:"finishReason,omitempty"`
		Index   int           `json:"index"`
	}
	geminiContent struct {
		Role  string       `json:"role"`
		Parts []geminiPart `json:"parts"`
	}
	geminiPart struct {
		Text    *string     `json:"text,omitempty"`
		Thought bool        `json:"thought,omitempty"`
		Call    *geminiCall `json:"functionCall,omitempty"`
	}
	geminiCall struct {
		ID        string          `json:"id"`
		Name      string          `json:"name"`
		Arguments json.RawMessage `json:"args"`
	}
	geminiUsage struct {
		Prompt     int64 `json:"promptTokenCount"`
		Cached     int64 `json:"cachedContentTokenCount,omitempty"`
		Candidates int64 `json:"candidatesTokenCount,omitempty"`
		Total      int64 `json:"totalTokenCount"`
	}
)

var geminiFinish = map[string]string{
	"stop": "STOP", "tool_calls": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY",
}

func renderGemini(r Request, reply Reply) rendering {
	used := reply.Usage
	chunk := func(finish string, output int64, parts ...geminiPart) geminiResponse {
		return geminiResponse{
			Candidates: []geminiCandidate{{Content: geminiContent{"model", parts}, Finish: finish}},
			Usage:      geminiUsage{used.Input, used.Cached, output, used.Input + output},
			Model:      Model(r),
			ID:         fmt.Sprint("reply-", reply.Number),
		}
	}
	finish := reply.finish(geminiFinish)
	if !r.endsIn(geminiStream) {
		if len(reply.Text) > 1 {
			reply.Text = []string{reply.text()}
		}
		return rendering{whole: chunk(finish, used.Output, renderedGeminiParts(reply)...)}
	}

	var chunks []geminiResponse
	for _, part := range renderedGeminiParts(reply) {
		chunks = append(chunks, chunk("", 0, part))
	}
	last := chunk(finish, used.Output, geminiPart{Text: new("")})
	if r.URL.Query().Get("alt") != "sse" {
		return rendering{whole: append(chunks, last)} // without alt=sse, the stream is one JSON array
	}
	wire := rendering{closing: []string{Event("", jsonenc.Text(last))}}
	for _, each := range chunks {
		wire.events = append(wire.events, Event("", jsonenc.Text(each)))
	}
	return wire
}

func renderedGeminiParts(reply Reply) []geminiPart {
	parts := []geminiPart{}
	if reply.Reasoning != "" {
		parts = append(parts, geminiPart{Text: &reply.Reasoning, Thought: true})
	}
	for _, piece := range reply.Text {
		parts = append(parts, geminiPart{Text: &piece})
	}
	for i, call := range reply.Calls {
		parts = append(parts, geminiPart{Call: &geminiCall{reply.callID("call", i), call.Name, call.object()}})
	}
	return parts
}

package dialect

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/pricing"
)

// Responses is OpenAI's Responses API.
var Responses = &Dialect{
	Name: "OpenAI Responses",
	// Surveys have a /responses too, so the body must agree, unless it is compressed.
	accepts: func(r Request) bool {
		return r.endsIn("/responses") && (r.hasAny("model", "input", "prompt") || !utf8.ValidString(r.Body))
	},
	toolResults: responsesToolResults,
	History:     "input",
	system:      "instructions",
	prompt:      "input",
	parts:       responsesParts,
	assemble:    assembleResponses,
	render:      renderResponses,
	read:        readResponses,
	ends:        func(event string) bool { return isOfType(event, responsesEndings...) },
	maxOutput:   []string{"max_output_tokens"},
	storedInput: []string{
		"previous_response_id", "conversation", "prompt", `input.#(type=="item_reference")`,
		`tools.#(type%"*_search*")`, `tools.#(type=="mcp")`,
	},
}

var responsesEndings = []string{"response.completed", "response.incomplete", "response.failed"}

// billedTools are the output items of built-in tools that have a fee of their own.
var billedTools = []string{"web_search_call", "file_search_call", "image_generation_call", "code_interpreter_call"}

func responsesToolResults(body string) []string {
	return pathsIn(gjson.Parse(body), "input", func(item gjson.Result) []string {
		if strings.HasSuffix(item.Get("type").Str, "_call_output") {
			return []string{"output"}
		}
		return nil
	})
}

func readResponses(got *reading, event gjson.Result) {
	response := event
	switch kind := event.Get("type"); {
	case oneOf(kind, responsesEndings...):
		response = event.Get("response")
	case kind.Exists():
		return
	}
	usage := response.Get("usage")
	input, output := usage.Get("input_tokens"), usage.Get("output_tokens")
	// Anthropic's counts have the same names, but leave out the cache.
	isAnthropic := given(usage.Get("cache_read_input_tokens")) || given(usage.Get("cache_creation_input_tokens"))
	unfinished := oneOf(response.Get("status"), "queued", "in_progress")
	if !given(input) || !given(output) || isAnthropic || unfinished {
		return
	}
	got.stated, got.final = true, true
	got.Model = response.Get("model").Str
	got.Tokens = pricing.Tokens{
		Input:      got.count(input),
		Output:     got.count(output),
		Cached:     got.count(usage.Get("input_tokens_details.cached_tokens")),
		CacheWrite: got.count(usage.Get("input_tokens_details.cache_write_tokens")),
	}
	got.noteTier(response.Get("service_tier"))
	for _, kind := range response.Get("output.#.type").Array() {
		if oneOf(kind, billedTools...) {
			got.Extra = "a " + kind.Str
		}
	}
}

type (
	responsesResponse struct {
		ID         string           `json:"id"`
		Object     string           `json:"object"`
		CreatedAt  int64            `json:"created_at"`
		Status     string           `json:"status"`
		Incomplete *responsesReason `json:"incomplete_details"`
		Model      string           `json:"model"`
		Output     []responsesItem  `json:"output"`
		Usage      *responsesUsage  `json:"usage"`
	}
	responsesReason struct {
		Reason string `json:"reason"`
	}
	responsesItem struct {
		ID        string          `json:"id"`
		Type      string          `json:"type"`
		Status    string          `json:"status,omitempty"`
		Role      string          `json:"role,omitempty"`
		Content   []responsesPart `json:"content,omitzero"`
		Summary   []responsesPart `json:"summary,omitzero"`
		CallID    string          `json:"call_id,omitempty"`
		Namespace string          `json:"namespace,omitempty"`
		Name      string          `json:"name,omitempty"`
		Arguments *string         `json:"arguments,omitempty"`
	}
	responsesPart struct {
		Type        string     `json:"type"`
		Text        string     `json:"text"`
		Annotations []struct{} `json:"annotations,omitzero"`
	}
	responsesUsage struct {
		Input         int64        `json:"input_tokens"`
		InputDetails  cacheDetails `json:"input_tokens_details"`
		Output        int64        `json:"output_tokens"`
		OutputDetails struct {
			Reasoning int64 `json:"reasoning_tokens"`
		} `json:"output_tokens_details"`
		Total int64 `json:"total_tokens"`
	}
)

var responsesFinish = map[string]string{"stop": "completed", "tool_calls": "completed", "length": "max_output_tokens"}

func renderResponses(r Request, reply Reply) rendering {
	used := reply.Usage
	response := responsesResponse{
		ID: fmt.Sprint("resp_", reply.Number), Object: "response", Status: "completed", Model: Model(r),
		Output: responsesItems(r, reply),
		Usage: &responsesUsage{
			Input: used.Input, InputDetails: cacheDetails{used.Cached, used.CacheWrite},
			Output: used.Output, Total: used.Total(),
		},
	}
	if reason := reply.finish(responsesFinish); reason != "completed" {
		response.Status, response.Incomplete = "incomplete", &responsesReason{reason}
	}
	if r.field("stream").Bool() {
		return streamResponse(response, reply.Text)
	}
	return rendering{whole: response}
}

func responsesItems(r Request, reply Reply) []responsesItem {
	items := []responsesItem{}
	if reply.Reasoning != "" {
		items = append(items, responsesItem{
			ID: fmt.Sprint("rs_", reply.Number), Type: "reasoning",
			Summary: []responsesPart{{Type: "summary_text", Text: reply.Reasoning}},
		})
	}
	if len(reply.Text) > 0 {
		items = append(items, responsesItem{
			ID: fmt.Sprint("msg_", reply.Number), Type: "message", Status: "completed", Role: "assistant",
			Content: []responsesPart{{Type: "output_text", Text: reply.text(), Annotations: []struct{}{}}},
		})
	}
	for i, call := range reply.Calls {
		items = append(items, responsesItem{
			ID: reply.callID("fc", i), Type: "function_call", Status: "completed", CallID: reply.callID("call", i),
			Namespace: namespaceOf(r, call.Name), Name: call.Name, Arguments: &call.Arguments,
		})
	}
	return items
}

// namespaceOf returns the namespace in which a request offers a tool, which a call must name too.
func namespaceOf(r Request, name string) string {
	isNamed := func(tool gjson.Result) bool { return tool.Get("name").Str == name }
	offered := r.field("tools").Array()
	if slices.ContainsFunc(offered, isNamed) {
		return ""
	}
	for _, group := range offered {
		if slices.ContainsFunc(group.Get("tools").Array(), isNamed) {
			return group.Get("name").Str
		}
	}
	return ""
}

package dialect_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

const (
	chat      = "/v1/chat/completions"
	responses = "/v1/responses"
	messages  = "/v1/messages"
	gemini    = "/v1beta/models/m:generateContent"
)

func stream(events ...string) string {
	return "data: " + strings.ReplaceAll(strings.Join(events, "\r\rdata: "), "\r", "\r\n") + "\r\n\r\n"
}

func readUsage(path, reply string) (dialect.Usage, bool) {
	return dialect.ReadUsage(post(path, `{"model":"m"}`), reply)
}

func TestUsageIsCountedAsEachMakerMeansIt(t *testing.T) {
	type tokens = pricing.Tokens
	const start = `{"type":"message_start","message":{"usage":{"input_tokens":5,"cache_read_input_tokens":70,` +
		`"cache_creation_input_tokens":30,"cache_creation":{"ephemeral_1h_input_tokens":20},"output_tokens":1}}}`
	for _, c := range []struct {
		name, path, reply string
		want              tokens
	}{
		{"the cache is inside the prompt", chat, `{"usage":{"prompt_tokens":100,"completion_tokens":9,
			"prompt_tokens_details":{"cached_tokens":60,"cache_write_tokens":30}}}`,
			tokens{Input: 100, Output: 9, Cached: 60, CacheWrite: 30}},
		{"reasoning that only the total has", chat,
			`{"usage":{"prompt_tokens":10,"completion_tokens":5,"total_tokens":40}}`,
			tokens{Input: 10, Output: 30}},
		{"running totals", chat, stream(
			`{"choices":[{"delta":{}}],"usage":{"prompt_tokens":10,"completion_tokens":1}}`,
			`{"choices":[{"delta":{},"finish_reason":"stop"}],"usage":{"prompt_tokens":10,"completion_tokens":7}}`),
			tokens{Input: 10, Output: 7}},
		{"reasoning is inside the output", responses, stream(`{"type":"response.created","response":{"usage":null}}`,
			`{"type":"response.failed","response":{"usage":{"input_tokens":100,"output_tokens":9,`+
				`"input_tokens_details":{"cached_tokens":60},"output_tokens_details":{"reasoning_tokens":8}}}}`),
			tokens{Input: 100, Output: 9, Cached: 60}},
		{"the cache is outside the input, and deltas overwrite", messages, stream(start,
			`{"type":"message_delta","usage":{"output_tokens":4}}`,
			`{"type":"message_delta","usage":{"input_tokens":null,"cache_read_input_tokens":null,"output_tokens":9}}`),
			tokens{Input: 105, Output: 9, Cached: 70, CacheWrite: 30, CacheWriteHour: 20}},
		{"input that grows in a delta", messages,
			stream(start, `{"type":"message_delta","usage":{"input_tokens":15,"output_tokens":9}}`),
			tokens{Input: 115, Output: 9, Cached: 70, CacheWrite: 30, CacheWriteHour: 20}},
		{"thoughts and tool use are outside", gemini, `{"usageMetadata":{"promptTokenCount":100,"thoughtsTokenCount":8,
			"cachedContentTokenCount":60,"toolUsePromptTokenCount":7,"candidatesTokenCount":1}}`,
			tokens{Input: 107, Output: 9, Cached: 60}},
		{"an array of chunks", gemini, `[{"usageMetadata":{"promptTokenCount":10,"candidatesTokenCount":1}},
			{"candidates":[{"finishReason":"STOP"}],
			"usageMetadata":{"promptTokenCount":10,"candidatesTokenCount":7}}]`,
			tokens{Input: 10, Output: 7}},
		{"embeddings", "/v1/embeddings", `{"usage":{"total_tokens":12}}`, tokens{Input: 12}},
		{"a gateway with a path of its own", "/ask",
			`{"usage":{"input_tokens":5,"cache_read_input_tokens":70,"output_tokens":9}}`,
			tokens{Input: 75, Output: 9, Cached: 70}},
	} {
		usage, ok := readUsage(c.path, c.reply)
		assert.True(t, ok, c.name)
		assert.Equal(t, dialect.Usage{Model: "m", Tokens: c.want}, usage, c.name)
	}
}

func TestUsageThatCannotBeRead(t *testing.T) {
	for _, c := range []struct{ path, reply string }{
		{chat, `{"usage":null}`},
		{chat, `{"usage":{"prompt_tokens":10}}`},
		{chat, `{"usage":{"prompt_tokens":"10","completion_tokens":1}}`},
		{chat, `{"usage":{"prompt_tokens":10,"completion_tokens":-1}}`},
		{chat, `{"usage":{"prompt_tokens":1e30,"completion_tokens":1}}`},
		{chat, `{"usage":{"prompt_tokens":0.5,"completion_tokens":1}}`},
		{chat, `{"usage":{"prompt_tokens":10,"completion_tokens":1,"prompt_tokens_details":{"cached_tokens":11}}}`},
		{chat, `{"usage":{"prompt_tokens":10,"completion_tokens":1}`},
		{chat, `{"choices":[{"message":{"usage":{"prompt_tokens":10,"completion_tokens":1}}}]}`},
		{chat, stream(`{"choices":[{"delta":{}}],"usage":{"prompt_tokens":10,"completion_tokens":1}}`)},
		{responses, `{"status":"queued","usage":{"input_tokens":10,"output_tokens":0}}`},
		{messages, `{"usage":{"output_tokens":1}}`},
		{messages, stream(`{"type":"message_start","message":{"usage":{"input_tokens":5,"output_tokens":1}}}`,
			`{"type":"error"}`)},
		{gemini, `{"usageMetadata":{"trafficType":"ON_DEMAND"}}`},
	} {
		usage, ok := readUsage(c.path, c.reply)
		assert.False(t, ok, c.reply)
		assert.Equal(t, dialect.Usage{Model: "m"}, usage, c.reply)
	}
}

func TestWhatIsBilledOtherwise(t *testing.T) {
	const counts = `"input_tokens":1,"output_tokens":1`
	for _, c := range []struct{ path, reply, want string }{
		{responses, `{"service_tier":"default","usage":{` + counts + `}}`, ""},
		{responses, `{"service_tier":"flex","usage":{` + counts + `}}`, "the flex tier"},
		{responses, `{"output":[{"type":"web_search_call"}],"usage":{` + counts + `}}`, "a web_search_call"},
		{messages, `{"usage":{` + counts + `,"speed":"standard","iterations":[{"type":"message"}]}}`, ""},
		{messages, `{"usage":{` + counts + `,"speed":"fast"}}`, "the fast tier"},
		{messages, `{"usage":{` + counts + `,"inference_geo":"us"}}`, "inference in the US only"},
		{gemini, `{"usageMetadata":{"promptTokenCount":2,"trafficType":"ON_DEMAND_PRIORITY"}}`, "the priority tier"},
		{messages, `{"usage":{` + counts + `,"iterations":[{"type":"compaction"}]}}`, "a step of type compaction"},
		{chat, `{"usage":{"prompt_tokens":2,"total_tokens":2,"prompt_tokens_details":{"audio_tokens":1}}}`, "audio"},
		{gemini, `{"usageMetadata":{"promptTokenCount":2,
			"promptTokensDetails":[{"modality":"IMAGE","tokenCount":1}]}}`, ""},
		{gemini, `{"usageMetadata":{"promptTokenCount":2,
			"candidatesTokensDetails":[{"modality":"IMAGE","tokenCount":1}]}}`,
			"image"},
	} {
		usage, ok := readUsage(c.path, c.reply)
		assert.True(t, ok, c.reply)
		assert.Equal(t, c.want, usage.Terms+usage.Extra, c.reply)
	}
}

func TestFetchingAStoredReplyIsNotBilledAgain(t *testing.T) {
	request := post(responses+"/resp_1", "")
	request.Method = "GET"
	_, ok := dialect.ReadUsage(request, `{"usage":{"input_tokens":1,"output_tokens":1}}`)
	assert.False(t, ok)
}

// Wherever a reply is cut, its usage is either the whole or unknown.
func TestNoPartOfAReplyIsMeteredForLess(t *testing.T) {
	const whole, streamed = `{"model":"m"}`, `{"model":"m","stream":true,"stream_options":{"include_usage":true}}`
	paths := []string{chat, responses, messages, gemini, "/v1/models/m:streamGenerateContent",
		"/v1/models/m:streamGenerateContent?alt=sse"}
	text := rapid.OneOf(rapid.String(), rapid.Just("\n\ndata: [DONE]\n\n"), rapid.Just(`{"usage":{"input_tokens":1}}`))
	rapid.Check(t, func(t *rapid.T) {
		request := post(rapid.SampledFrom(paths).Draw(t, "path"),
			rapid.SampledFrom([]string{whole, streamed}).Draw(t, "body"))
		count := rapid.Int64Range(0, 1e6)
		reply := dialect.Reply{Text: rapid.SliceOfN(text, 0, 3).Draw(t, "text"), Reasoning: text.Draw(t, "reasoning")}
		for _, arguments := range rapid.SliceOfN(text, 0, 2).Draw(t, "calls") {
			reply.Calls = append(reply.Calls, dialect.ToolCall{Name: "tool", Arguments: arguments})
		}
		spoken, used := dialect.Of(request), &reply.Usage
		used.Cached, used.Output = count.Draw(t, "cached"), count.Draw(t, "output")
		if spoken != dialect.Gemini {
			used.CacheWrite = count.Draw(t, "written")
		}
		used.Input = used.Cached + used.CacheWrite + count.Draw(t, "fresh")

		contentType, body := spoken.Render(request, reply)
		usage, ok := dialect.ReadUsage(request, body)
		require.True(t, ok, body)
		require.Equal(t, *used, usage.Tokens)
		require.True(t, dialect.Ended(body) || contentType != "text/event-stream", body)

		usage, ok = dialect.ReadUsage(request, body[:rapid.IntRange(0, len(body)).Draw(t, "cut")])
		require.True(t, !ok || usage.Tokens == *used)

		reply.Unfinished = true
		_, body = spoken.Render(request, reply)
		_, ok = dialect.ReadUsage(request, body)
		require.False(t, ok, body)
		require.False(t, dialect.Ended(body), body)
	})
}

func TestUsageOfRealReplies(t *testing.T) {
	dir := testenv.Shared(t, "data/minimax-recordings")
	read := func(name string) gjson.Result {
		data, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		return gjson.ParseBytes(data)
	}
	for name, expected := range read("expected.json").Map() {
		want := pricing.Tokens{
			Input:  expected.Get("usage.prompt").Int(),
			Output: expected.Get("usage.completion").Int(),
			Cached: expected.Get("usage.cached").Int(),
		}
		usage, ok := readUsage(chat, read(name).Get("response.body").Str)
		assert.Equal(t, want.Total() > 0, ok, name)
		assert.Equal(t, want, usage.Tokens, name)
	}
}

func TestTheWorstCase(t *testing.T) {
	const window, unstated = 5000, 131_072
	for _, c := range []struct {
		path, body string
		fillsInput bool
		output     int64
	}{
		{chat, `{"max_completion_tokens":100,"n":3}`, false, 300},
		{chat, `{"max_tokens":-1}`, false, unstated},
		{chat, `{"max_tokens":9,"messages":[{"content":[{"image_url":{"url":"https://a.test/b"}}]}]}`, true, 9},
		{responses, `{"model":"m","max_output_tokens":9,"previous_response_id":null}`, false, 9},
		{responses, `{"model":"m","previous_response_id":"resp_1"}`, true, unstated},
		{responses, `{"model":"m","tools":[{"type":"function"},{"type":"web_search"}]}`, true, unstated},
		{messages, `{"max_tokens":9,"tools":[{"name":"read"}]}`, false, 9},
		{messages, `{"max_tokens":9,"tools":[{"type":"web_fetch_20260209"}]}`, true, 9},
		{gemini, `{"generationConfig":{"maxOutputTokens":9,"candidateCount":2},"tools":[{}]}`, false, 18},
		{gemini, `{"generation_config":{"max_output_tokens":9},"cached_content":"c"}`, true, 9},
		{gemini, `{"tools":[{},{"googleSearch":{}}]}`, true, unstated},
		{"/v1/embeddings", `{"input":"x"}`, false, 0},
	} {
		want := pricing.Tokens{Input: int64(len(c.body)), Output: c.output}
		if c.fillsInput {
			want.Input = window
		}
		request := post(c.path, c.body)
		assert.Equal(t, want, dialect.Of(request).WorstCase(request, window), c.body)
	}
}

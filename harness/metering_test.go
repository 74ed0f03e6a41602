package harness_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/pricing"
)

func ask(path, body string) string { return "exec puppet " + path + " '" + body + "'\n" }

func TestVerdictsOnCost(t *testing.T) {
	const (
		usage    = "reply -in 10000 -cached 6000 -written 1000 -out 500 text x\n"
		noUsage  = "reply http 200 '{\"content\":[]}'\n"
		priority = `reply http 200 '{"service_tier":"priority",` +
			`"usage":{"prompt_tokens":1000,"completion_tokens":0}}'` + "\n"
		searched = `reply http 200 '{"usage":{"input_tokens":1000,"output_tokens":0,` +
			`"server_tool_use":{"web_search_requests":2}}}'` + "\n"
	)
	answeredBy := func(model string) string {
		return `reply http 200 '{"model":"` + model + `","usage":{"input_tokens":1000,"output_tokens":0}}'` + "\n"
	}
	claude := ask("/v1/messages", `{"model":"claude-haiku-4-5-20251001"}`)
	gpt := ask("/v1/chat/completions", `{"model":"gpt-6-sol"}`)
	checkVerdicts(t, []verdict{
		// In millionths of a dollar: 3,000 × 1 + 6,000 × 0.10 + 1,000 × 1.25 + 500 × 5.
		{"Anthropic", usage + claude + "json content.0.text == x\ncost 0.00735", ""},
		// 3,000 × 2 + 6,000 × 0.20 + 1,000 × 2.50 + 500 × 10.
		{"Responses", usage + ask("/v1/responses", `{"model":"gpt-6-sol","stream":true}`) +
			"stdout '^event: response.completed$'\ncost 0.0147", ""},
		// 4,000 × 1.50 + 6,000 × 0.15 + 500 × 9.
		{"Gemini", usage + ask("/v1beta/models/gemini-3.5-flash:streamGenerateContent", `{}`) +
			"json 0.candidates.0.content.parts.0.text == x\ncost 0.0114", ""},
		{"embeddings", `reply http 200 '{"usage":{"prompt_tokens":500000}}'` + "\n" +
			ask("/v1/embeddings", `{"model":"text-embedding-3-small"}`) + "cost 0.01", ""},
		{"two searches at a cent", searched + claude + "cost 0.021", ""},
		{"searches without a price",
			searched + ask("/v1/messages", `{"model":"MiniMax-M3"}`) + "cost < 1", "webSearch"},
		{"another tier", priority + gpt + "cost < 1", "no price for the priority tier"},
		{"another tier at the user's price", priority + gpt + "cost -prices p.json 0.004\n-- p.json --\n" +
			`{"models":[{"id":"gpt-6-sol","input":4,"output":20}]}`, ""},
		{"a gateway's fallback", answeredBy("gpt-6-sol") + claude + "cost < 1", `no price for a reply by "gpt-6-sol"`},
		{"one with the gateway's prefix", answeredBy("openai/gpt-6-sol") + claude + "cost < 1", "no price for a reply by"},
		{"one without a price", answeredBy("acme-large") + claude + "cost < 1", "no price for a reply by"},
		{"one that only a stream's first chunk names", `reply sse '{"model":"gpt-5","choices":[]}' ` +
			`'{"choices":[],"usage":{"prompt_tokens":9,"completion_tokens":1}}' [DONE]` + "\n" + gpt + "cost < 1", "no price for a reply by"},
		{"a fallback at the user's price", answeredBy("gpt-6-sol") + claude + "cost -prices p.json 0.003\n-- p.json --\n" +
			`{"models":[{"id":"claude-haiku-4-5","input":3,"output":1}]}`, ""},
		{"other names for the model", answeredBy("claude-haiku-4-5") + answeredBy("eu/claude-haiku-4-5-20251001-v1") + claude + claude + "cost 0.002", ""},
		{"a search that is billed on top", `reply http 200 '{"candidates":[{"finishReason":"STOP","groundingMetadata":` +
			`{"webSearchQueries":["tides"]}}],"usageMetadata":{"promptTokenCount":9,"candidatesTokenCount":1}}'` + "\n" +
			ask("/v1beta/models/gemini-3.5-flash:generateContent", `{}`) + "cost < 1", "Google Search, which is billed on top"},
		{"a batch", noUsage + ask("/v1/batches", `{"input_file_id":"f"}`) + "cost 0", "no usage"},
		{"a nameless model", `reply http 200 '{"usage":{"input_tokens":9,"output_tokens":1}}'` + "\n" +
			ask("/v1/responses", `{"input":"Hi"}`) + "cost < 1", "names the model"},
		{"a price that is added after a check", priority + gpt + "cost unknown\ncost -prices p.json 0.004\n-- p.json --\n" +
			`{"models":[{"id":"gpt-6-sol","input":4,"output":20}]}`, ""},
		{"a check while an earlier request is unanswered",
			"reply -delay 1s" + strings.TrimPrefix(usage, "reply") + usage + strings.TrimSpace(claude) + " &\nrequest wait 1\n" +
				claude + "cost -known > 0\nwait\ncost 0.0147\ncost 0.0147", ""},

		{"no usage", noUsage + claude + "cost < 0.001", `request 1 \(/v1/messages\): the reply has no usage`},
		{"no usage, expected", noUsage + usage + claude + claude + "cost unknown\ncost -known 0.00735", ""},
		{"a known cost taken for unknown", usage + claude + "cost unknown", "actual: +0.00735"},
		{"usage of zero", `reply http 200 '{"usage":{"input_tokens":0,"output_tokens":0}}'` + "\n" + claude + "cost 0",
			"no usage"},
		{"a cut stream", "reply -cut text x\n! " + ask("/v1/messages", `{"model":"claude-haiku-4-5","stream":true}`) +
			"cost < 1", "broke off"},
		{"a stream that was not asked for usage",
			usage + ask("/v1/chat/completions", `{"model":"gpt-5","stream":true}`) +
				"cost < 1", "include_usage"},
		{"speech", noUsage + ask("/v1/text-to-speech/v", `{"text":"Hi"}`) + "cost 0", "no usage"},
		{"a scan", noUsage + ask("/v1/ocr", `{"model":"m","document":{}}`) + "cost 0", "no usage"},
		{"an assistant", noUsage + ask("/v1/threads/t/runs", `{"assistant_id":"a"}`) + "cost 0", "no usage"},
		// 1,000 × 1 + 10,000 × 1.25.
		{"a gateway's cache writes", `reply http 200 '{"usage":{"prompt_tokens":11000,"completion_tokens":0,"cache_creation_input_tokens":10000}}'` + "\n" +
			ask("/v1/chat/completions", `{"model":"claude-haiku-4-5"}`) + "cost 0.0135", ""},
		{"a provider's own format", noUsage + ask("/api/chat", `{"model":"m","messages":[]}`) + "cost 0", "no usage"},
		{"an error", "reply http 529\n" + claude + "cost 0", ""},
		{"no model", noUsage + ask("/channels/1/messages", `{"text":"x"}`) + "cost 0", ""},
		{"a count of tokens", usage + noUsage + ask("/v1/messages/count_tokens", `{"model":"m"}`) + claude +
			"cost 0.00735", ""},

		{"named events", "reply sse -event first 1 2 -event third @lines\n" + ask("/feed", "") +
			"cmp stdout want\n-- lines --\n3\n4\n-- want --\nevent: first\ndata: 1\n\ndata: 2\n\n" +
			"event: third\ndata: 3\ndata: 4\n\n", ""},
		{"a name without an event", "reply sse 1 -event last", "-event needs a name"},
		{"more cache than input", "reply -written 101 text x", "parts of -in"},
	})
}

func TestTheCapInEveryDialect(t *testing.T) {
	// Each upstream bills 30 cents. At its worst, each request is a little over 40.
	for _, c := range []struct {
		name, path, request, reply string
		asked, unknown             int
	}{
		{"Anthropic", "/v1/messages", `{"model":"claude-haiku-4-5","max_tokens":80000}`,
			`{"usage":{"input_tokens":0,"cache_read_input_tokens":500000,"output_tokens":50000}}`, 3, 0},
		{"Responses", "/v1/responses", `{"model":"gpt-5","max_output_tokens":40000}`,
			`data: {"type":"response.completed",` +
				`"response":{"usage":{"input_tokens":80000,"output_tokens":20000}}}`, 3, 0},
		{"Gemini", "/v1/models/gemini-2.5-pro:generateContent", `{"generationConfig":{"maxOutputTokens":40000}}`,
			`{"usageMetadata":{"promptTokenCount":80000,"thoughtsTokenCount":20000}}`, 3, 0},
		{"no usage", "/v1/messages", `{"model":"claude-haiku-4-5","max_tokens":80000}`, `{}`, 2, 2},
		{"no answer", "/v1/messages", `{"model":"claude-haiku-4-5","max_tokens":80000}`, "", 2, 2},
		{"no model", "/v1/chat/completions", `{}`, `{}`, 1, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			var asked atomic.Int32
			upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				asked.Add(1)
				_, _ = io.Copy(io.Discard, r.Body)
				if c.reply == "" {
					panic(http.ErrAbortHandler)
				}
				fmt.Fprint(w, c.reply)
			}))
			defer upstream.Close()
			report := newPuppetProject(t, ask(c.path, c.request)).report(harness.Options{
				Mode: harness.Live, Repeat: 8, Jobs: 4, MaxCost: pricing.Dollar,
				Upstreams: map[string]string{"api": upstream.URL},
			})
			assert.EqualValues(t, c.asked, asked.Load())
			assert.Equal(t, c.unknown, report.Summary.Unmetered)
			assert.True(t, report.CapReached)
			assert.False(t, report.OK())
			if c.asked == 3 {
				assert.Equal(t, 90*pricing.Cent, report.Summary.Cost)
			}
		})
	}
}

func TestALastRequestThatPassesTheCapFailsTheRun(t *testing.T) {
	p, opts, asked := liveProject(t, "MiniMax-M2.7")
	opts.Repeat, opts.MaxCost = 1, 10*pricing.Cent
	report := p.report(opts)
	require.EqualValues(t, 1, asked.Load())
	assert.Equal(t, 1, report.Summary.Passed)
	assert.False(t, report.OK())
}

func TestAReplyWithoutUsageCoversNoPrice(t *testing.T) {
	p := newPuppetProject(t, "reply http 200 {}\n"+ask("/v1/responses", `{"model":"gpt-5"}`))
	const settings = "scenarios/retake.yaml"
	p.write(settings, p.read(settings)+"coverage: [{name: p, items: [gpt-5], metered: true}]")
	report := p.report(harness.Options{})
	assert.Equal(t, 1, report.Summary.Passed)
	assert.Equal(t, []string{"p: gpt-5"}, report.Holes())
}

func TestAnUnknownCostIsZeroInNoReport(t *testing.T) {
	p := newPuppetProject(t, "reply http 200 {}\n"+ask("/v1/responses", `{"model":"gpt-5"}`))
	require.NoError(t, p.report(harness.Options{}).Write(p.dir))
	for _, name := range []string{"report.md", "junit.xml"} {
		assert.Contains(t, p.read(name), "cost unknown for 1 request", name)
		assert.NotContains(t, p.read(name), "$0.0", name)
	}
	assert.Equal(t, 3, strings.Count(p.read("report.json"), `"unmeteredRequests"`), "the run, scenario and exchange")
}

func TestARequestThatTheModelTookButDidNotAnswerHasAnUnknownCost(t *testing.T) {
	t.Parallel()
	const ask = `curl -d '{"model":"gpt-5","messages":[]}' $API_URL/v1/chat/completions` + "\n"
	upstream, _ := countingUpstream(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	dropped := curlProject(t, upstream, "", ask).run(recording)
	assert.Contains(t, dropped.Explain(), "got no answer from")
	assert.Equal(t, 1, dropped.Unmetered)

	refused := curlProject(t, "http://127.0.0.1:1", "", ask).run(recording)
	assert.Contains(t, refused.Explain(), "did not reach")
	assert.Zero(t, refused.Unmetered)
}

package harness_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/reports"
)

func TestVerdictsOnAModel(t *testing.T) {
	const (
		start   = "mcp start puppet\n"
		ask     = "ask -model m Go\n"
		calling = "reply tool do n:=5 'to:={\"a\":1,\"b\":2}'\nreply text '<think>secret</think> Done.'\n" + start + ask
		output  = start + "mcp call do\n"

		withSchema = `env TOOLS='[{"name":"do","inputSchema":{"type":"object","properties":{"n":{},"force":{}}}}]'` + "\n"
	)
	checkVerdicts(t, []verdict{
		{"a call", calling + `called do n:=5.0 'to:={"b":2,"a":1}'` + "\nstdout '^Done.$'\n! stdout secret\n" +
			`request 2 'messages.#(role=="tool").content' contains done`, ""},
		{"another argument", calling + "called do n:=6", `(?s)no such call.*actual: +do \{"n":5`},
		{"a missing argument", calling + "called do other=", "no such call"},
		{"broken arguments", `reply tool do '{"n":5, oops'` + "\nreply text Oh\n" + start + ask + "called do n:=5", "no such call"},
		{"a misspelt tool", calling + "! called od", `no model was offered a tool named "od"`},
		{"a tool that the model made up", "reply tool x__do\nreply text Oh\n" + start + ask + "called do", "no such call"},
		{"a tool whose name ends in another's", `env TOOLS='[{"name":"do","inputSchema":{"type":"object"}},` +
			`{"name":"x__do","inputSchema":{"type":"object"}}]'` + "\nreply tool x__do\nreply text Oh\n" + start + ask +
			"called x__do\n! called do", ""},
		{"a reply that was cut off", "reply -finish length text Ha\n" + start + ask + "! called do", "cut off"},
		{"an empty one", `reply http 200 '{"choices":[{}]}'` + "\n" + start + ask + "! called do", "neither text nor"},
		{"thoughts without an end", "reply text '<think>Maybe Paris'\n" + start + ask + "stdout Paris", "neither text nor"},
		{"arguments that cannot be ruled out", `reply tool do '{"n":5'` + "\nreply text Oh\n" + start + ask + "! called do n:=5", "not JSON"},
		{"a misspelt argument", withSchema + calling + "! called do m:=5", `do has no argument "m"`},
		{"one that was not given", withSchema + calling + "! called do force:=true", ""},
		{"one that the schema lacks, and the model gave", withSchema + calling + "! called do to:=1", ""},
		{"a second choice", `reply http 200 '{"choices":[{"index":0,"message":{"content":"a"}},{"index":1}]}'` + "\n" + start + ask +
			"! called do", "several choices"},
		{"nothing to grade", "judge -model m Kind", "nothing to grade"},
		{"a call that should not be", calling + "! called do", "made that call"},
		{"that of an earlier question", calling + "reply text No\n" + ask + "called do", "actual: +no call"},
		{"no model at all", start + "! called do", "no model was offered"},
		{"a dry question", "reply tool do print=ran\n" + start + "ask -dry -model m Go\ncalled do", ""},
		{"a server that breaks down", "reply tool do print=ran\n" + start + ask, `wrote "ran" on stdout`},
		{"the model's own mistakes", "reply tool nothing + do '{\"a' + do refuse=1\nreply text Oh\n" + start + ask +
			"request 2 messages.2.content contains 'no such tool'\nrequest 2 messages.3.content contains 'not a JSON'\n" +
			"request 2 messages.4.content contains refused", ""},
		{"no end", "reply -times 2 tool do\n" + start + "ask -turns 2 -model m Go", "not answered after 2 turns"},
		{"an overload", "reply http 529\nreply text Hi\n" + start + ask + "stdout Hi", ""},
		{"a refusal", "reply http 401\n" + start + ask, "ask m: .*401"},

		{"a good grade", "reply tool retake_grade pass:=true\n" + output + "judge -model m Done\njson done == true", ""},
		{"a bad one", "reply tool retake_grade pass:=false reason=Rude\n" + output + "judge -model m Kind", "failed it: Rude"},
		{"one that is expected", "reply tool retake_grade pass:=false\n" + output + "! judge -model m Kind", ""},
		{"none", "reply text PASS\n" + output + "! judge -model m Kind", "gave no grade"},
		{"half of one", "reply tool retake_grade pass=yes\n" + output + "judge -model m Kind", "gave no grade"},
	})
}

// choosingModels has two: gpt-4o calls a tool and then answers, and gpt-4o-mini answers at once.
func choosingModels(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		assert.Equal(t, "/v1/chat/completions Bearer the-real-key", r.URL.Path+" "+r.Header.Get("Authorization"))
		message := `{"role":"assistant","content":"Done."}`
		if request := gjson.ParseBytes(body); request.Get("model").Str == "gpt-4o" && request.Get("messages.#").Int() == 1 {
			message = `{"role":"assistant","tool_calls":[{"id":"1","type":"function","function":{"name":"do"}}]}`
		}
		fmt.Fprintf(w, `{"choices":[{"message":%s}],"usage":{"prompt_tokens":1000,"completion_tokens":100}}`, message)
	}))
	t.Cleanup(server.Close)
	t.Setenv("API_KEY", "the-real-key")
	return server.URL
}

func TestAnEvalIsRecordedOnceAndComparedLive(t *testing.T) {
	p := newPuppetProject(t, "cassette a\nmcp start puppet\nask -model gpt-4o Go\ncalled do\n")
	settings := p.read("scenarios/retake.yaml")
	p.write("scenarios/retake.yaml", strings.Replace(settings, "env: API_URL", "key_env: API_KEY", 1))
	upstreams := map[string]string{"api": choosingModels(t)}
	p.mustPass(harness.Options{Mode: harness.Record, Upstreams: upstreams})
	assert.NotContains(t, p.read("cassettes/a.yaml"), "the-real-key")
	p.mustPass(harness.Options{})

	live := p.report(harness.Options{
		Mode: harness.Live, Upstreams: upstreams, MaxCost: usd(t, "5"), Repeat: 3, Models: []string{"gpt-4o", "gpt-4o-mini"},
	}).Live
	require.Len(t, live.Models, 2)
	require.Len(t, live.Scenarios, 2)
	assert.Equal(t, "a on gpt-4o-mini", live.Scenarios[1].Name)
	assert.Equal(t, []int{3, 3, 3, 0}, []int{live.Models[0].Runs, live.Models[0].Passed, live.Models[1].Runs, live.Models[1].Passed})
	// Two requests, each of 1,000 tokens at $2.50 and 100 at $10 a million.
	assert.Equal(t, usd(t, "0.007"), *live.Models[0].CostPerPass)

	p.write("scenarios/a.txtar", `env 'TOOLS=[{"name":"do","description":"New","inputSchema":{"type":"object"}}]'`+"\n"+
		p.read("scenarios/a.txtar"))
	assert.Contains(t, p.run(harness.Options{}).Explain(), "differs at tools.0.function.description")
	assert.Contains(t, p.run(harness.Options{Mode: harness.Update}).Explain(), "only gpt-4o can say")
}

func usd(t *testing.T, amount string) reports.USD {
	parsed, err := pricing.ParseUSD(amount)
	require.NoError(t, err)
	return parsed
}

func TestAGradeIsMarkedInTheReport(t *testing.T) {
	p := newProject(t, "reply tool retake_grade pass:=true reason=Fine\nexec retake --version\njudge -model m Short\nstdout .")
	report := p.report(harness.Options{})
	assert.Equal(t, [2]int{3, 1}, [2]int{report.Summary.Checks, report.Summary.Graded})
	assert.Equal(t, &reports.Grade{Model: "m", Reason: "Fine"}, report.Scenarios[0].Steps[2].Grade)
}

package harness_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

func TestFaultsFindWhatACarelessSubjectDoes(t *testing.T) {
	p := newProject(t, "cassette c\nmcp start subject\nmcp call careless text=q\nstdout ^a-whole-answer$\nrequest 1 :header.Authorization == 'Bearer replay'\n")
	p.write("cassettes/c.yaml", "version: 2\ninteractions:\n- {request: {method: POST, url: /v1/chat/completions, body: q}, response: {code: 200, body: a-whole-answer}}")
	explained := map[string]string{}
	for _, result := range p.report(harness.Options{Faults: &harness.Faults{Seed: 7}, Timeout: 3 * time.Second}).Scenarios {
		explained[result.Fault] = result.Explain()
	}
	require.Len(t, explained, 8)
	for fault, want := range map[string]string{
		"":          "^$",
		"500@1":     "^$",
		"reset@1":   "^$",
		"chunks@1":  "^$",
		"429@1":     "leaked its key in its output",
		"stall@1":   "timed out",
		"cut@1":     `(?s)neither recovered nor returned an error.*retake eval --fault cut@1 --seed 7 --timeout 3s \S+a.txtar`,
		"garbage@1": "neither recovered",
	} {
		assert.Regexp(t, want, explained[fault], fault)
	}
	again := p.report(harness.Options{Faults: &harness.Faults{Seed: 7, Kind: "garbage", At: 1}, Timeout: 3 * time.Second}).Scenarios
	require.Len(t, again, 2)
	assert.Equal(t, explained["garbage@1"], again[1].Explain(), "the printed command repeats the finding")
}

func TestFaultsFindAKeyInAnErrorsData(t *testing.T) {
	testenv.Need(t, "curl")
	p := newPuppetProject(t, "cassette c\nexec curl $API_URL/a\nmcp start puppet\n! mcp call do refuse=$API_KEY\n")
	const settings = "scenarios/retake.yaml"
	p.write(settings, strings.Replace(p.read(settings), "env: API_URL", "env: API_URL, key_env: API_KEY", 1))
	p.write("cassettes/c.yaml", "version: 2\ninteractions:\n- {request: {method: GET, url: /a}, response: {code: 200, body: a}}")
	results := p.report(harness.Options{Faults: &harness.Faults{Kind: "chunks"}}).Scenarios
	require.Len(t, results, 2)
	assert.Contains(t, results[1].Explain(), "leaked its key in its output")
}

func TestFaultsFindTheSameOverHTTPAndInNotifications(t *testing.T) {
	for script, want := range map[string]string{
		connectPuppet + "mcp call do fetch=log":           "leaked its key in its stderr",
		connectPuppet + "mcp call do fetch=exit":          "exit status 1|EOF|reset",
		connectPuppet + "mcp call do fetch=nothing":       "^$",
		"mcp start puppet\n" + "mcp call do fetch=notify": "leaked its key in a notification",
	} {
		p := newPuppetProject(t, "cassette c\n"+script+"\njson done == true\n")
		const settings = "scenarios/retake.yaml"
		p.write(settings, strings.Replace(p.read(settings), "env: API_URL", "env: API_URL, key_env: API_KEY", 1))
		p.write("cassettes/c.yaml", "version: 2\ninteractions:\n- {request: {method: GET, url: /a}, response: {code: 200, body: a}}")
		results := p.report(harness.Options{Faults: &harness.Faults{Kind: "500"}}).Scenarios
		require.Len(t, results, 2)
		assert.Regexp(t, want, results[1].Explain(), script)
	}
}

func TestFaultsFindACrash(t *testing.T) {
	p := newProject(t, "cassette c\nmcp start subject\nmcp call fragile 'text={\"n\":2}'\nmcp call post 'text={\"n\":1,\"messages\":[{\"content\":\"one\"}]}'\n")
	p.write("cassettes/c.yaml", twoEntries)
	results := p.report(harness.Options{Faults: &harness.Faults{Kind: "500"}}).Scenarios
	require.Len(t, results, 3)
	assert.Contains(t, results[1].Explain(), "the server exited during the call to fragile")
	assert.Equal(t, reports.Passed, results[2].Status, "an error in answer to a fault is no finding")
}

// liveProject's upstream is right two times out of three, and bills $0.30 for each answer.
func liveProject(t *testing.T, model string) (project, harness.Options, *atomic.Int32) {
	t.Setenv("API_KEY", realKey)
	var asked atomic.Int32
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"right":%t,"usage":{"prompt_tokens":1000000,"completion_tokens":0}}`, asked.Add(1)%3 != 0)
	}))
	t.Cleanup(upstream.Close)
	p := newProject(t, "cassette absent\nmcp start subject\nmcp call post 'text={\"model\":\""+model+"\",\"max_tokens\":300000}'\njson right == true\ncost 0.123\n")
	p.write("scenarios/b.txtar", "reply text x\n")
	return p, harness.Options{Mode: harness.Live, Repeat: 6, Jobs: 4, Upstreams: map[string]string{"api": upstream.URL}}, &asked
}

func TestLive(t *testing.T) {
	p, opts, _ := liveProject(t, "MiniMax-M2.7")
	opts.MaxCost = 10 * pricing.Dollar
	report := p.report(opts)
	assert.Equal(t, []int{4, 2, 1}, []int{report.Summary.Passed, report.Summary.Failed, report.Summary.Skipped})
	assert.Equal(t, 180*pricing.Cent, report.Summary.Cost)
	assert.False(t, report.CapReached)
	assert.NoDirExists(t, filepath.Join(p.dir, "cassettes"))
}

func TestTheProxyKeepsTheCap(t *testing.T) {
	p, opts, asked := liveProject(t, "MiniMax-M2.7")
	opts.MaxCost = 70 * pricing.Cent
	report := p.report(opts)
	assert.EqualValues(t, 2, asked.Load())
	assert.Equal(t, []int{2, 0, 5}, []int{report.Summary.Passed, report.Summary.Failed, report.Summary.Skipped})
	assert.True(t, report.CapReached)

	p, opts, asked = liveProject(t, "unpriced")
	opts.MaxCost = pricing.Dollar
	assert.Contains(t, p.report(opts).Scenarios[0].Explain(), `"unpriced" has no price`)
	assert.Zero(t, asked.Load())
}

func TestCoverageIsObserved(t *testing.T) {
	p := newProject(t, `# This comment claims [claimed] and crash.
reply -in 600000 text x
mcp start subject
mcp call post 'text={"model":"MiniMax-M3","note":"[sent]"}'
mcp call echo text=[shown]
! stdout [[]claimed]
`)
	p.write("scenarios/failing.txtar", "mcp start subject\n! mcp call get text=[failed]\nstdout never\n")
	p.write("scenarios/retake.yaml", suiteYAML+`conditions: {never: 'false'}
coverage:
  - {name: rules, items: [sent, claimed], list: 'echo shown; echo failed', seen: ['\[(\w+)\]']}
  - {name: prices, items: [MiniMax-M3, MiniMax-M3 long context], metered: true}
  - {name: elsewhere, items: [x], seen: ['(x)y'], when: never}
`)
	assert.Equal(t, []string{
		"tools: careless", "tools: crash", "tools: fragile", "tools: get", "tools: hang", "tools: swallow",
		"rules: claimed", "rules: failed", "prices: MiniMax-M3",
	}, p.report(harness.Options{}).Holes())
}

func TestShardsPartitionTheSuite(t *testing.T) {
	p := newProject(t, "exists $WORK")
	p.write("scenarios/b.txtar", "exists $WORK")
	var names []string
	for i := range 3 {
		for _, result := range p.report(harness.Options{Shard: harness.Shard{Index: i + 1, Count: 3}}).Scenarios {
			names = append(names, fmt.Sprint(i+1, result.Name))
		}
	}
	assert.Equal(t, []string{"1a", "2b"}, names)
}

func TestAHardCodedHost(t *testing.T) {
	if !testenv.Offline(t) {
		return
	}
	for name, get := range map[string]string{
		"subject": "mcp start subject\nmcp call get text=https://api.retake.test/v1/thing",
		"curl":    "exec curl -sS https://api.retake.test/v1/thing",
		"node":    `exec node -e 'fetch("https://api.retake.test/v1/thing").then((r) => r.text()).then(console.log)'`,
	} {
		t.Run(name, func(t *testing.T) {
			testenv.Need(t, name)
			upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "got ", r.URL.Path) }))
			defer upstream.Close()
			p := newProject(t, "cassette c\n"+get+"\nstdout 'got /v1/thing'\n")
			p.write("scenarios/retake.yaml", "upstreams: {api: {url: 'https://api.retake.test'}}")
			p.mustPass(harness.Options{Mode: harness.Record, Upstreams: map[string]string{"api": upstream.URL}})
			upstream.Close()
			p.mustPass(harness.Options{})

			p.write("scenarios/retake.yaml", "upstreams: {api: {url: 'https://other.retake.test'}}")
			assert.Contains(t, p.run(harness.Options{}).Explain(), "which is not an upstream")
		})
	}
}

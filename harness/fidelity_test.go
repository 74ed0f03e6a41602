package harness_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/pricing"
	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/proxy"
	"github.com/retake-harness/retake/harness/replay"
)

var recording = harness.Options{Mode: proxy.Record}

// countingUpstream returns the URL of a server, and the number of requests that have reached it.
func countingUpstream(t *testing.T, handler http.HandlerFunc) (string, *atomic.Int32) {
	var hits atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		hits.Add(1)
		handler(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL, &hits
}

func projectFor(t *testing.T, upstream, settings, steps string) project {
	p := newProject(t, "cassette c\nmcp start subject\n"+steps)
	p.write("scenarios/retake.yaml", settings+"\nupstreams:\n  api: {url: '"+upstream+"', env: API_URL}\n")
	return p
}

func TestRedirectsAndLinksStayWithTheProxy(t *testing.T) {
	upstream, hits := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/old" {
			http.Redirect(w, r, "http://"+r.Host+"/new?sig=9f86d081884c7d659a2feaa0c55ad015", http.StatusFound)
			return
		}
		w.Header().Set("Link", "<http://"+r.Host+`/second>; rel="next"`)
		fmt.Fprint(w, "at ", r.URL.Path)
	})
	p := projectFor(t, upstream, "", `mcp call get text=$API_URL/old
stdout 'at /new'
mcp call get text=$API_URL/first header=Link
stdout ^<${API_URL@R}/second>
`)
	assert.Len(t, p.mustPass(harness.Options{Mode: proxy.Live, MaxCost: pricing.Dollar}).Exchanges, 3)
	assert.Len(t, p.mustPass(recording).Exchanges, 3)
	assert.Contains(t, p.read("cassettes/c.yaml"), "${retake.proxy.api}/new?sig=***REDACTED***")
	hits.Store(0)
	p.mustPass(harness.Options{})

	// Another tool's cassette names the upstream itself.
	p.write("cassettes/c.yaml", strings.ReplaceAll(p.read("cassettes/c.yaml"), "${retake.proxy.api}", upstream))
	p.mustPass(harness.Options{})
	server, err := replay.Start(replay.Options{Cassette: filepath.Join(p.dir, "cassettes/c.yaml"), Listen: "0"})
	require.NoError(t, err)
	response, err := http.Get(server.URL + "/old")
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusOK, response.StatusCode)
	require.ErrorContains(t, server.Close(), "1 unused of 3")
	assert.Zero(t, hits.Load())
}

func TestARedirectToAnotherHost(t *testing.T) {
	other, hits := countingUpstream(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "the file") })
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, other+"/file", http.StatusFound) })
	const steps = "mcp call get text=$API_URL/download\nstdout 'the file'\n"
	p := projectFor(t, upstream, "", steps)
	assert.Regexp(t, `redirected \(302\) to `+other+`, .* add that URL under upstreams`, p.run(recording).Explain())
	assert.NoDirExists(t, filepath.Join(p.dir, "cassettes"))

	p.write("scenarios/retake.yaml", p.read("scenarios/retake.yaml")+"  files: {url: '"+other+"', env: FILES_URL}\n")
	p.mustPass(recording)
	p.mustPass(harness.Options{})
	assert.EqualValues(t, 1, hits.Load(), "only the recording that passed reached it")

	scripted := "reply -header 'Location: " + other + "' http 302\n" + steps
	p = projectFor(t, upstream, "", scripted)
	assert.Contains(t, p.run(harness.Options{Mode: proxy.Synthesize}).Explain(), "keep the redirect as a reply line")
	p.write("scenarios/a.txtar", "mcp start subject\n"+scripted)
	p.write("scenarios/retake.yaml", p.read("scenarios/retake.yaml")+"allow: ['"+other[len("http://"):]+"']\n")
	p.mustPass(harness.Options{})
}

func TestOrdinaryDataUnderASecretsName(t *testing.T) {
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"token":"ethereum-mainnet","asked":%q}`, r.FormValue("key"))
	})
	p := projectFor(t, upstream, "env: {MAPS_KEY: $REAL_MAPS_KEY}", `mcp call get text=$API_URL/issue?key=PROJECT-12345
json asked == PROJECT-12345
json token == ethereum-mainnet
mcp call get text=$API_URL/map?key=$MAPS_KEY
`)
	t.Setenv("REAL_MAPS_KEY", "open-sesame")
	assert.NotContains(t, fmt.Sprint(*p.mustPass(recording)), "open-sesame")
	assert.NotContains(t, p.read("cassettes/c.yaml"), "open-sesame")
	t.Setenv("REAL_MAPS_KEY", "replay")
	p.mustPass(harness.Options{})

	p.write("scenarios/a.txtar", strings.ReplaceAll(p.read("scenarios/a.txtar"), "12345", "67890"))
	assert.Contains(t, p.run(harness.Options{}).Explain(), "first differs at :query")
}

func TestRecordingAndReplayShowTheSameHeaders(t *testing.T) {
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, _ *http.Request) {
		for _, name := range []string{"X-Total-Count", "X-Region", "X-Trace", "Set-Cookie"} {
			w.Header().Set(name, "sent")
		}
	})
	p := projectFor(t, upstream, "keep_headers: [x-region]", `mcp call get text=$API_URL header=X-Total-Count
stdout sent
mcp call get text=$API_URL header=X-Region
stdout sent
mcp call get text=$API_URL header=X-Trace
! stdout sent
mcp call get text=$API_URL header=Set-Cookie
[live] stdout sent
[!live] ! stdout sent
`)
	p.mustPass(recording)
	assert.NotContains(t, p.read("cassettes/c.yaml"), "Cookie")
	p.mustPass(harness.Options{})

	for list, want := range map[string]string{"[set-cookie]": "never stored", "['X-A, X-B']": "one name to an item"} {
		p.write("scenarios/retake.yaml", "keep_headers: "+list)
		_, err := harness.Run(t.Context(), harness.Options{Paths: []string{filepath.Join(p.dir, "scenarios")}})
		require.ErrorContains(t, err, want)
	}
}

func TestAGoldenFileKeepsACarriageReturn(t *testing.T) {
	newProject(t, "write progress '1%\\r2%\\n'\ncmp progress want\n-- want --\n1%\r2%\n").mustPass(harness.Options{})
}

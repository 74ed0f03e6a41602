package harness_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/internal/replay"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

var recording = harness.Options{Mode: harness.Record}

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

// curlProject has a scenario with a cassette, whose lines may begin with curl.
func curlProject(t *testing.T, upstream, settings, steps string) project {
	testenv.Need(t, "curl")
	p := projectFor(t, upstream, settings, "")
	p.setSteps(steps)
	return p
}

func (p project) setSteps(steps string) {
	p.write("scenarios/a.txtar", strings.ReplaceAll("cassette c\n"+steps, "\ncurl ", "\nexec curl -sS "))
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
	assert.Len(t, p.mustPass(harness.Options{Mode: harness.Live, MaxCost: pricing.Dollar}).Exchanges, 3)
	assert.Len(t, p.mustPass(recording).Exchanges, 3)
	assert.Contains(t, p.read("cassettes/c.yaml"), "${retake.proxy.api}/new?sig=")
	assert.NotContains(t, p.read("cassettes/c.yaml"), "9f86d081")
	hits.Store(0)
	p.mustPass(harness.Options{})

	// Another tool's cassette names the upstream itself.
	foreign := strings.NewReplacer("${retake.proxy.api}", upstream, "retake: 3\n", "")
	p.write("cassettes/c.yaml", foreign.Replace(p.read("cassettes/c.yaml")))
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
	assert.Contains(t, p.run(harness.Options{Mode: harness.Synthesize}).Explain(), "keep the redirect as a reply line")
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
stdout sent
`)
	p.mustPass(recording)
	p.mustPass(harness.Options{})

	p.write("scenarios/retake.yaml", "keep_headers: ['X-A, X-B']")
	_, err := harness.Run(t.Context(), harness.Options{Paths: []string{filepath.Join(p.dir, "scenarios")}})
	require.ErrorContains(t, err, "one name to an item")
}

func TestLengthsAreKept(t *testing.T) {
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		body := strings.Repeat("x", 9000) + r.Header.Get("X-Api-Key")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		fmt.Fprint(w, body)
	})
	t.Setenv("API_KEY", realKey)
	p := curlProject(t, upstream, "env: {API_KEY: $API_KEY}", `curl -I $API_URL/file
stdout 'Content-Length: 9000\r'
curl -i $API_URL/file
stdout 'Content-Length: 9000\r'
curl -H X-Api-Key:$API_KEY $API_URL/echo
stdout x$API_KEY$
`)
	p.mustPass(recording)
	p.mustPass(harness.Options{})
}

func TestAGoldenFileKeepsACarriageReturn(t *testing.T) {
	newProject(t, "write progress '1%\\r2%\\n'\ncmp progress want\n-- want --\n1%\r2%\n").mustPass(harness.Options{})
}

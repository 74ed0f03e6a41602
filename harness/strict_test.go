package harness_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
)

var updating = harness.Options{Mode: harness.Update}

func repeatRequest(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	fmt.Fprintf(w, "%s %s got %s", r.Method, r.URL.Path, body)
}

func TestAChangedRequestMisses(t *testing.T) {
	upstream, _ := countingUpstream(t, repeatRequest)
	const step = `curl -H Range:bytes=0-4 -H X-Tenant:north -H 'Authorization: Bearer '$SHOP_TOKEN ` +
		`-H traceparent:00-1 -H Content-Type:application/json ` +
		`-d '{"key":"reports/2026-01/summary.pdf","wait":"500ms","db":"localhost:5432",` +
		`"trace":{"n":1},"login":{"password":"'$SHOP_TOKEN'"}}' $API_URL/a?page=1&nonce=1` + "\n"
	t.Setenv("SHOP_TOKEN", realKey)
	p := curlProject(t, upstream, "env: {SHOP_TOKEN: $SHOP_TOKEN}\nignore: [trace, ':query.nonce']", step)
	p.mustPass(recording)
	t.Setenv("SHOP_TOKEN", "")
	for _, tt := range []struct{ old, changed, differsAt string }{
		{"traceparent:00-1", "traceparent:00-2 -A another-client", ""},
		{`{"n":1}`, "[null]", ""},
		{"nonce=1", "nonce=2", ""},
		{"0-4", "1-5", ":header.Range"},
		{"north", "south", ":header.X-Tenant"},
		{"X-Tenant:north", "X-Tenant:north -H X-Dry-Run:1", ":header.X-Dry-Run"},
		{"application/json", "text/plain", ":header.Content-Type"},
		{"-H 'Authorization: Bearer '$SHOP_TOKEN", "", ":header.Authorization"},
		{"Bearer '$SHOP_TOKEN", "Bearer 'another-0123456789", ":header.Authorization"},
		{"2026-01", "2026-02", "key"},
		{"500ms", "90000ms", "wait"},
		{"5432", "6379", "db"},
		{`"'$SHOP_TOKEN'"`, `"undefined"`, "login.password"},
		{"page=1", "page=2", ":query.page"},
	} {
		require.Contains(t, step, tt.old)
		p.setSteps(strings.Replace(step, tt.old, tt.changed, 1))
		if explained := p.run(harness.Options{}).Explain(); tt.differsAt == "" {
			assert.Empty(t, explained, tt.changed)
		} else {
			assert.Contains(t, explained, "first differs at "+tt.differsAt+"\n", tt.changed)
		}
	}

	for list, want := range map[string]string{
		"[':cookie']":   `ignore: ":cookie" is not a part of a request`,
		"[a, :query.b]": "put each path of ignore in quotes",
	} {
		p.write("scenarios/retake.yaml", "ignore: "+list)
		_, err := harness.Run(t.Context(), harness.Options{Paths: []string{filepath.Join(p.dir, "scenarios")}})
		require.ErrorContains(t, err, want)
	}
}

func TestARequestThatCannotBeReadFailsThoughItsErrorIsSwallowed(t *testing.T) {
	t.Parallel()
	upstream, hits := countingUpstream(t, repeatRequest)
	const read = "curl $API_URL/db\n"
	p := curlProject(t, upstream, "", read)
	p.mustPass(recording)
	for step, want := range map[string]string{
		"curl -H Content-Encoding:gzip -d plain-and-long $API_URL/drop\n": "the body of a request (POST /drop) cannot be read: gzip",
		"curl -X DELETE $API_URL/100%\n":                                  "not valid HTTP/1, and got 400 Bad Request",
		"curl -X DELETE " + upstream + "/100%\n":                          "not valid HTTP/1, and got 400 Bad Request",
		"curl -H Host: $API_URL/db\n":                                     "missing required Host header",
	} {
		p.setSteps(read + step)
		assert.Contains(t, p.run(harness.Options{}).Explain(), want, step)
		assert.Contains(t, p.run(recording).Explain(), want, step)
	}
	assert.EqualValues(t, 5, hits.Load(), "only the reads of the recordings")
}

func TestWritesKeepTheirOrder(t *testing.T) {
	t.Parallel()
	upstream, _ := countingUpstream(t, repeatRequest)
	const read, backup, drop = "curl $API_URL/db\n", "curl -d all $API_URL/backup\n", "curl -X DELETE $API_URL/db\n"
	p := curlProject(t, upstream, "", read+backup+drop)
	p.mustPass(recording)
	p.setSteps(backup + drop + read)
	p.mustPass(harness.Options{})

	p.setSteps(read + drop + backup)
	assert.Contains(t, p.run(harness.Options{}).Explain(),
		"writes keep their order, and entry 2 (POST /backup) has not come")
	p.mustPass(updating)
	assert.Equal(t, "edited", p.mustPass(harness.Options{}).Cassettes[0].Provenance)
}

func TestWritesThatOverlappedMayComeInAnyOrder(t *testing.T) {
	var both sync.WaitGroup
	both.Add(2)
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		both.Done()
		both.Wait()
		repeatRequest(w, r)
	})
	const first, second = "curl -d 1 $API_URL/first", "curl -d 2 $API_URL/second"
	p := curlProject(t, upstream, "", first+" &\nrequest wait 1\n"+second+"\nwait\n")
	p.mustPass(recording)
	p.setSteps(second + "\n" + first + "\n")
	p.mustPass(harness.Options{})

	p.setSteps(strings.Replace(first, "1", "3", 1) + "\n" + second + "\n")
	p.mustPass(updating)
	assert.Contains(t, p.read("cassettes/c.yaml"), "Retake-Overlaps", "an update keeps what the recording showed")
}

func TestAnUpdateGivesEachRequestItsOwnAnswer(t *testing.T) {
	upstream, _ := countingUpstream(t, repeatRequest)
	p := curlProject(t, upstream, "", "curl -d city=Oslo $API_URL/weather\ncurl -d city=Lima $API_URL/weather\n")
	p.mustPass(recording)
	recorded := p.read("cassettes/c.yaml")

	p.setSteps("curl -d id=2 $API_URL/weather\ncurl -d id=1 $API_URL/weather\n")
	assert.Contains(t, p.run(updating).Explain(), "have changed too much to tell which answer is whose; record it again")
	assert.Equal(t, recorded, p.read("cassettes/c.yaml"))

	p.setSteps(`curl -d town=Lima&units=metric $API_URL/weather
stdout Lima
curl -d town=Oslo&units=metric $API_URL/weather
stdout Oslo
`)
	p.mustPass(updating)
	p.mustPass(harness.Options{})
}

func TestAnUpdateDoesNotTakeTheSameWordsForTheSameRequest(t *testing.T) {
	upstream, _ := countingUpstream(t, repeatRequest)
	p := curlProject(t, upstream, "", "curl -d q=USD-to-EUR $API_URL/rate\ncurl -d q=EUR-to-USD $API_URL/rate\n")
	p.mustPass(recording)
	p.setSteps("curl -d q=EUR-to-USD-now $API_URL/rate\ncurl -d q=USD-to-EUR-now $API_URL/rate\n")
	assert.Contains(t, p.run(updating).Explain(), "which answer is whose")
}

func TestAFindingNamesTheSpoiledRequest(t *testing.T) {
	upstream, _ := countingUpstream(t, repeatRequest)
	p := curlProject(t, upstream, "",
		"curl -d q $API_URL/ask\nrequest 1 :body == q\nrequest count == 1\nstdout 'got q'\n")
	p.mustPass(recording)
	spoil := harness.Options{Faults: &harness.Faults{Kind: "500", At: 1}}
	failure := p.report(spoil).Scenarios[1].Failure
	require.NotNil(t, failure)
	assert.Equal(t, "stdout 'got q'", failure.Step, "the request was sent, though it failed")
	assert.Contains(t, failure.Message, "after the 500 at request 1 (POST /ask), the program neither recovered")

	p.setSteps(strings.Replace(p.read("scenarios/a.txtar"), "cassette c\nexec curl", "curl --retry 1", 1))
	assert.Empty(t, p.report(spoil).Scenarios[1].Explain(), "a retry takes the place of the spoiled request")
}

// The suite's cassettes were written by the first release, and by go-vcr's own recorder.
func TestEarlierCassettesStillReplay(t *testing.T) {
	testenv.Need(t, "curl")
	p := project{t, t.TempDir()}
	require.NoError(t, os.CopyFS(p.dir, os.DirFS("testdata/earlier")))
	for _, opts := range []harness.Options{{}, updating, {}} {
		report := p.report(opts)
		require.Len(t, report.Scenarios, 3)
		for _, result := range report.Scenarios {
			assert.Empty(t, result.Explain())
			assert.NotContains(t, fmt.Sprint(*result), "vcr-access-9c41e7b20d", "a report hides another tool's token")
		}
	}
	assert.Regexp(t, `(?s)retake: 3.*kind: edited.*X-Tenant: \[north\]`, p.read("cassettes/shop.yaml"))

	p = project{t, t.TempDir()}
	require.NoError(t, os.CopyFS(p.dir, os.DirFS("testdata/earlier")))
	p.write("scenarios/vcr.txtar", strings.Replace(p.read("scenarios/vcr.txtar"), "Oslo", "Lima", 1))
	explained := p.report(harness.Options{}).Scenarios[2].Explain()
	assert.Regexp(t, `first differs at :query.city\n +recorded: Oslo\n +sent: +Lima`, explained)
}

func TestAVaryingValueThatLooksLikeAKey(t *testing.T) {
	const first, second = "9f86d081884c7d659a2feaa0c55ad015", "60303ae22b998861bce3b28f33eec1be"
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, r.Header.Get("X-Run"))
	})
	for settings, steps := range map[string]string{
		"ignore: [':header.X-Run']":                          "curl -H X-Run:ID $API_URL\nstdout ID\n",
		"normalize: [{pattern: '[0-9a-f]{32}', replace: N}]": "curl -H X-Run:ID $API_URL/runs/ID\n",
	} {
		p := curlProject(t, upstream, settings, strings.ReplaceAll(steps, "ID", first))
		p.mustPass(recording)
		p.setSteps(strings.ReplaceAll(steps, "ID", second))
		p.mustPass(harness.Options{})
	}
}

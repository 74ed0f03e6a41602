package harness_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
)

// echoingProject has an upstream that repeats what it is sent, and returns the options that record from it.
func echoingProject(t *testing.T, scenario string) (project, harness.Options, *atomic.Int64) {
	testenv.Need(t, "curl")
	var calls atomic.Int64
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, "answer %d to %s %s", calls.Add(1), r.URL.RequestURI(), body)
	}))
	t.Cleanup(upstream.Close)
	record := harness.Options{Mode: harness.Record, Upstreams: map[string]string{"api": upstream.URL + "/v1"}}
	return newProject(t, scenario), record, &calls
}

// order sends a random id in its path, a header and its body, with the time, and insists on getting the id back.
const order = `cassette c
exec sh order.sh
stdout 'answer 1'
-- order.sh --
id=$(od -An -N12 -tx1 /dev/urandom | tr -d ' ')
answer=$(curl -sS -H "Idempotency-Key: $id" -d "buy tea as $id at $(date +%s) on $(uname -r)" "$API_URL/orders/$id")
case $answer in *"/orders/$id buy"*) echo "$answer";; *) exit 1;; esac
`

func TestRecordLearnsWhatVaries(t *testing.T) {
	t.Parallel()
	p, record, calls := echoingProject(t, order)
	result := p.mustPass(record)
	assert.Subset(t, result.Varying, []string{"ids at :path", "ids at :header.Idempotency-Key", "numbers at :body"})
	assert.Contains(t, strings.Join(result.Varying, "\n"), "the kernel, which was ")
	for range 5 {
		p.mustPass(harness.Options{})
	}
	assert.EqualValues(t, 1, calls.Load(), "learning costs nothing")

	p.write("scenarios/a.txtar", strings.Replace(order, "buy tea", "buy gin", 1))
	assert.Regexp(t, `recorded: buy tea .*\n +sent: +buy gin `, p.run(harness.Options{}).Explain())
	p.mustPass(harness.Options{Mode: harness.Update})
	p.mustPass(harness.Options{})
}

func TestRecordingOnlyWhatIsNew(t *testing.T) {
	t.Parallel()
	asking := func(questions ...string) string {
		script := "cassette c\n"
		for _, question := range questions {
			script += "exec curl -sS -d " + question + " $API_URL/" + question + "\n"
		}
		return script
	}
	p, record, calls := echoingProject(t, asking("one", "two", "gone"))
	record.Mode = harness.RecordNew
	assert.Equal(t, "live", p.mustPass(record).Cassettes[0].Provenance)
	assert.Empty(t, p.mustPass(record).Updated)

	p.write("scenarios/a.txtar", asking("two", "three", "one"))
	assert.Equal(t, "edited", p.mustPass(record).Cassettes[0].Provenance)
	assert.EqualValues(t, 4, calls.Load())
	assert.Regexp(t, `(?s)answer 2 to /v1/two.*answer 4 to /v1/three.*answer 1 to /v1/one`, p.read("cassettes/c.yaml"))
	assert.NotContains(t, p.read("cassettes/c.yaml"), "gone")
	p.mustPass(harness.Options{})

	p.write("scenarios/a.txtar", asking("one", "two", "three"))
	assert.NotEmpty(t, p.mustPass(record).Updated, "a new order alone is saved")
	assert.EqualValues(t, 4, calls.Load())
	p.mustPass(harness.Options{})
}

func TestAMissEndsTheScenarioAtOnce(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "curl")
	p := newProject(t, `cassette c
exec sh -c 'for n in 3 4 5; do curl -sS -d "{\"n\":$n}" $API_URL/chat/completions; done; sleep 100'
`)
	p.write("cassettes/c.yaml", twoEntries)
	failure := p.run(harness.Options{}).Failure
	require.NotNil(t, failure)
	assert.Equal(t, "a request is not in the cassette", failure.Message)
	assert.Regexp(t, `(?s)^request 1 .* sent: +3\n[^\n]*\nto record again`, strings.Join(failure.Problems, "\n"))
}

func TestACutOffStaysAsFarFromTheRun(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "node")
	upstream, _ := countingUpstream(t, repeatRequest)
	const purge = "exec node -p 'new Date(Date.now() - %d*864e5).toISOString()'\ncapture BEFORE matches '(.+)'\n" +
		"curl -X DELETE $API_URL/logs?before=$BEFORE\n"
	p := curlProject(t, upstream, "", fmt.Sprintf(purge, 90))
	p.mustPass(recording)
	p.mustPass(harness.Options{})
	p.setSteps(fmt.Sprintf(purge, 0))
	assert.Contains(t, p.run(harness.Options{}).Explain(), ", which was 90 days before the run")
	p.mustPass(updating)
	p.mustPass(harness.Options{})
}

// At any hour, one of these zones has another date than UTC.
func TestTodayIsLearnedInTheScenariosTimeZone(t *testing.T) {
	t.Parallel()
	for _, zone := range []string{"Etc/GMT+12", "Etc/GMT-14"} {
		if _, err := time.LoadLocation(zone); err != nil {
			t.Skip("this machine has no time zones")
		}
		p, record, _ := echoingProject(t, "cassette c\nenv TZ="+zone+"\nexec date +%F\ncapture DAY matches '(.+)'\n"+
			"exec curl -sS $API_URL/due?on=$DAY\n")
		p.mustPass(record)
		assert.Contains(t, p.read("cassettes/c.yaml"), "kind: date", zone)
	}
}

func TestAConstantBesideAVaryingNumberStaysStrict(t *testing.T) {
	p := newProject(t, `cassette a
reply -times 2 http 200 ok
exec sh -c 'curl -sf -H Content-Type:application/json -d "{\"value\":$(($(date +%s) % 1000 + 100))}" $API_URL/metrics'
exec curl -sf -H Content-Type:application/json -d '{"value":25}' $API_URL/pay
`)
	p.mustPass(harness.Options{Mode: harness.Synthesize})
	p.mustPass(harness.Options{})
	p.write("scenarios/a.txtar", strings.Replace(p.read("scenarios/a.txtar"), ":25}", ":2500}", 1))
	assert.Contains(t, p.run(harness.Options{}).Explain(), "25, which was the same in each run")
}

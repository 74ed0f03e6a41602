package harness_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/reports"
)

func TestARecordingThatDoesNotReplayIsKeptAside(t *testing.T) {
	t.Parallel()
	// The word is another in each run.
	p, record, _ := echoingProject(t, `cassette c
exec sh -c 'printf a >> $SUITE/word; curl -sS -d "say $(cat $SUITE/word)" $API_URL'
`)
	result := p.run(record)
	require.Equal(t, reports.Failed, result.Status)
	assert.Regexp(t, `(?s)does not replay.*recorded: say a\n +sent: +say aa\n.*kept in \S*c.rejected.yaml`, result.Explain())
	assert.NoFileExists(t, filepath.Join(p.dir, "cassettes/c.yaml"))
	assert.Contains(t, p.read("cassettes/c.rejected.yaml"), "answer 1 to /v1 say a")
}

// takeUpAside renames the recording that was kept aside, as the failure says to.
func (p project) takeUpAside() {
	p.Helper()
	require.NoError(p, os.Rename(filepath.Join(p.dir, "cassettes/c.rejected.yaml"), filepath.Join(p.dir, "cassettes/c.yaml")))
}

func TestAFailedRecordingIsNotPaidForTwice(t *testing.T) {
	t.Parallel()
	upstream, calls := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/busy" {
			w.WriteHeader(http.StatusTooManyRequests)
		}
		fmt.Fprint(w, "at ", r.URL.Path)
	})
	recordNew := harness.Options{Mode: harness.RecordNew}
	p := curlProject(t, upstream, "", "curl $API_URL/busy\nstdout wrong\n")
	assert.NotContains(t, p.run(recording).Explain(), "kept")
	assert.NoDirExists(t, filepath.Join(p.dir, "cassettes"), "an error was not paid for")

	p.setSteps("curl -d x $API_URL/busy\ncurl -d x $API_URL/one\ncurl -d x $API_URL/last\ncurl $API_URL/busy\nstdout wrong\n")
	assert.Regexp(t, `kept in \S*c.rejected.yaml; .* retake record --new `, p.run(recording).Explain())
	assert.NoFileExists(t, filepath.Join(p.dir, "cassettes/c.yaml"))
	p.takeUpAside()
	assert.Equal(t, 1, strings.Count(p.read("cassettes/c.yaml"), "at /busy"), "the program coped with the first")

	// The entry that this does not get as far as must stay.
	p.setSteps("curl -d x $API_URL/one\ncurl -d x $API_URL/two\nstdout wrong\ncurl -d x $API_URL/last\n")
	require.Equal(t, reports.Failed, p.run(recordNew).Status)
	p.takeUpAside()

	p.setSteps("curl -d x $API_URL/one\ncurl -d x $API_URL/two\ncurl -d x $API_URL/last\nstdout 'at /last'\n")
	p.mustPass(recordNew)
	p.mustPass(harness.Options{})
	assert.EqualValues(t, 6, calls.Load(), "busy thrice, and the others once")
}

func TestAnInterruptedRecordingKeepsItsWholeResponses(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintln(w, "at", r.URL.Path)
		if r.URL.Path == "/slow" {
			w.(http.Flusher).Flush()
			interrupt()
			<-r.Context().Done()
		}
	})
	p := curlProject(t, upstream, "", "curl $API_URL/one\ncurl $API_URL/slow\n")
	_, _ = harness.Run(ctx, harness.Options{Mode: harness.Record, Paths: []string{filepath.Join(p.dir, "scenarios")}})
	assert.Contains(t, p.read("cassettes/c.rejected.yaml"), "at /one")
	assert.NotContains(t, p.read("cassettes/c.rejected.yaml"), "slow")

	p.setSteps("curl $API_URL/one\n")
	p.mustPass(recording)
	assert.NoFileExists(t, filepath.Join(p.dir, "cassettes/c.rejected.yaml"))
}

func TestNoCassetteIsTakenForOneThatWasKeptAside(t *testing.T) {
	t.Parallel()
	p, record, _ := echoingProject(t, "cassette c\nexec curl -sS $API_URL\nstdout wrong\n")
	p.write("scenarios/b.txtar", "skip\ncassette c.rejected\n")
	p.write("cassettes/c.rejected.yaml", "mine")
	assert.Contains(t, p.run(record).Explain(), "c.rejected-2.yaml")
	p.setSteps("curl $API_URL\n")
	p.mustPass(record)
	assert.Equal(t, "mine", p.read("cassettes/c.rejected.yaml"))
}

func TestAFailedRecordingHasLearnedWhatVaries(t *testing.T) {
	t.Parallel()
	p, record, calls := echoingProject(t, strings.Replace(order, "answer 1", "wrong", 1))
	assert.Contains(t, p.run(record).Explain(), "and run: retake record --new --upstream api="+record.Upstreams["api"])
	p.takeUpAside()
	p.write("scenarios/a.txtar", order)
	record.Mode = harness.RecordNew
	p.mustPass(record)
	assert.EqualValues(t, 1, calls.Load())
}

func TestAShorterRecordingIsKeptBesideALongerOne(t *testing.T) {
	t.Parallel()
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			w.Header().Set("Content-Type", "text/event-stream")
			fmt.Fprint(w, `data: {"choices":[{"delta":{"content":"overloaded"}}]}`+"\n\n")
		}
	})
	const ask = `curl -d '{"model":"m","messages":[]}' $API_URL/chat/completions`
	p := curlProject(t, upstream, "", "curl $API_URL/one\ncurl $API_URL/two\n"+ask+"\nstdout wrong\n")
	p.run(recording)
	p.setSteps("curl $API_URL/one\nstdout wrong\n")
	assert.Contains(t, p.run(recording).Explain(), "c.rejected-2.yaml")
	assert.Contains(t, p.read("cassettes/c.rejected.yaml"), "/two")
	assert.NotContains(t, p.read("cassettes/c.rejected.yaml"), "overloaded", "a model's answer that does not end")
}

func TestASecretThatACassetteTookForDataIsReplacedOnceItIsKnown(t *testing.T) {
	t.Parallel()
	const ticket, pin = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b", "48213957"
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"ticket":%q,"pin":%q}`, ticket, pin)
	})
	const login = "curl $API_URL/session\ncapture TICKET ticket\n"
	p := curlProject(t, upstream, "", login)
	p.mustPass(recording)
	require.Contains(t, p.read("cassettes/c.yaml"), ticket)

	p.setSteps(login + "curl -H 'Authorization: Bearer '$TICKET $API_URL/me\n")
	result := p.mustPass(harness.Options{Mode: harness.RecordNew})
	assert.NotContains(t, p.read("cassettes/c.yaml")+jsonenc.Text(result), ticket)

	p.write("scenarios/retake.yaml", p.read("scenarios/retake.yaml")+"secrets: {include: [pin]}\n")
	p.mustPass(harness.Options{Mode: harness.Update})
	assert.NotContains(t, p.read("cassettes/c.yaml"), pin)
	assert.Empty(t, p.mustPass(harness.Options{Mode: harness.Update}).Updated)

	p.setSteps(login + "curl -H 'Authorization: Bearer '$TICKET $API_URL/other\n")
	assert.Contains(t, p.run(harness.Options{Mode: harness.RecordNew}).Explain(), "record the scenario whole")
}

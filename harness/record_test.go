package harness_test

import (
	"compress/gzip"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/reports"
)

const realKey = "real-key-0123456789"

// echoUpstream insists on the real key, and repeats it with the request, compressed.
func echoUpstream(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "Bearer "+realKey {
		http.Error(w, "wrong key", http.StatusUnauthorized)
		return
	}
	body, _ := io.ReadAll(r.Body)
	w.Header().Set("Content-Encoding", "gzip")
	w.Header().Set("Set-Cookie", "session=cookie-value")
	zipped := gzip.NewWriter(w)
	fmt.Fprintf(zipped, "%s sent %s", realKey, body)
	_ = zipped.Close()
}

const recorded = `cassette c
mcp start subject
mcp call post text=$WORK/file
stdout 'sent '${WORK@R}/file
! stdout real-key
`

func TestRecordThenReplay(t *testing.T) {
	t.Setenv("API_KEY", realKey)
	for name, start := range map[string]func(http.Handler) *httptest.Server{"plain": httptest.NewServer, "TLS": httptest.NewTLSServer} {
		t.Run(name, func(t *testing.T) {
			upstream := start(http.HandlerFunc(echoUpstream))
			defer upstream.Close()
			p := newProject(t, recorded)
			record := harness.Options{Mode: harness.Record, Upstreams: map[string]string{"api": upstream.URL + "/v1"}}
			if upstream.TLS != nil {
				assert.Contains(t, p.run(record).Explain(), "certificate", "an unknown authority is not trusted")
				p.write("scenarios/ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: upstream.Certificate().Raw})))
				p.write("scenarios/retake.yaml", strings.Replace(suiteYAML, "key_env", "ca_file: ca.pem, key_env", 1))
			}
			result := p.mustPass(record)
			assert.NotContains(t, fmt.Sprint(*result), realKey)
			stored := p.read("cassettes/c.yaml")
			assert.Regexp(t, `kind: live\n  host: \['127.0.0.1:\d+'\]\n  date: "\d{4}-`, stored)
			assert.Contains(t, stored, "${retake.secret.API_KEY} sent ${retake.work}/file")
			assert.NotRegexp(t, "real-key|cookie-value", stored)

			p.write("scenarios/a.txtar", recorded+"stdout never\n")
			require.Equal(t, reports.Failed, p.run(record).Status)
			assert.Equal(t, stored, p.read("cassettes/c.yaml"), "a failed recording leaves the old cassette")

			upstream.Close()
			p.write("scenarios/a.txtar", recorded)
			assert.Equal(t, "live", p.mustPass(harness.Options{}).Cassettes[0].Provenance)
		})
	}
}

func TestOnlyTheUpstreamSeesTheKey(t *testing.T) {
	t.Setenv("API_KEY", realKey)
	upstream := httptest.NewServer(http.HandlerFunc(echoUpstream))
	defer upstream.Close()
	p := newProject(t, recorded+"mcp call echo text=$API_KEY\nstdout ^replay-api-key-\n")
	p.mustPass(harness.Options{Mode: harness.Record, Upstreams: map[string]string{"api": upstream.URL + "/v1"}})
}

func TestRecordingWithoutTheKey(t *testing.T) {
	t.Setenv("API_KEY", "")
	assert.Contains(t, newProject(t, recorded).run(harness.Options{Mode: harness.Record}).Explain(), "API_KEY is not set")
}

func TestUpdate(t *testing.T) {
	for before, after := range map[string]string{"live": "edited", "synthetic": "synthetic"} {
		p := newProject(t, "cassette c\nmcp start subject\nmcp call post text=changed\nmcp call post 'text={\"n\":2}'\ncmp stdout want\n-- want --\nstale\n")
		p.write("cassettes/c.yaml", strings.Replace(twoEntries, "synthetic", before, 1))
		assert.Len(t, p.mustPass(harness.Options{Mode: harness.Update}).Updated, 2)
		assert.Regexp(t, `(?s)edited: "\d{4}-.*changed.*first.*second`, p.read("cassettes/c.yaml"))
		assert.Contains(t, p.read("scenarios/a.txtar"), "-- want --\nsecond\n")
		assert.Equal(t, after, p.mustPass(harness.Options{}).Cassettes[0].Provenance)
		assert.Empty(t, p.mustPass(harness.Options{Mode: harness.Update}).Updated)
	}
}

func TestSynthesize(t *testing.T) {
	p := newProject(t, "cassette c\nreply http 200 @answer\nmcp start subject\nmcp call post text=q\nstdout made-up\n-- answer --\nmade-up\n")
	p.mustPass(harness.Options{Mode: harness.Synthesize})
	assert.Equal(t, "cassette c\nmcp start subject\nmcp call post text=q\nstdout made-up\n", p.read("scenarios/a.txtar"))
	assert.Equal(t, "synthetic", p.mustPass(harness.Options{}).Cassettes[0].Provenance)
}

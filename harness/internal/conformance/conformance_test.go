package conformance_test

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/conformance"
	"github.com/retake-harness/retake/internal/testenv"
)

const failed, warned = conformance.Failed, conformance.Warned

// rude is the path of a server that breaks the rule that its argument names.
type rude string

func buildRude(t *testing.T) rude {
	bin := t.TempDir()
	testenv.MustBuildPlain(bin, "../../testdata/rude")
	return rude(filepath.Join(bin, "rude"))
}

func (r rude) overStdio(_ *testing.T, args ...string) conformance.Options {
	return conformance.Options{Command: append([]string{string(r)}, args...), Timeout: 3 * time.Second}
}

func (r rude) overHTTP(t *testing.T, args ...string) conformance.Options {
	server := exec.CommandContext(t.Context(), string(r), append(args, "--http")...)
	stdout, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	opts := conformance.Options{Header: http.Header{"Authorization": {"Bearer test"}}, Timeout: 3 * time.Second}
	_, err = fmt.Fscanln(stdout, &opts.URL)
	require.NoError(t, err)
	return opts
}

type transport = func(*testing.T, ...string) conformance.Options

// findings are by the name of their check.
type findings map[string]conformance.Finding

func run(t *testing.T, opts conformance.Options) findings {
	list, err := conformance.Check(t.Context(), opts)
	require.NoError(t, err)
	all := findings{}
	for _, finding := range list {
		all[finding.Check] = finding
	}
	return all
}

func (f findings) with(statuses ...conformance.Status) findings {
	chosen := maps.Clone(f)
	maps.DeleteFunc(chosen, func(_ string, one conformance.Finding) bool {
		return !slices.Contains(statuses, one.Status)
	})
	return chosen
}

type faultCase struct {
	fault, check string // check is the fault's name, unless given
	status       conformance.Status
	detail       string
}

func (c faultCase) isFoundAlone(t *testing.T, opts conformance.Options) {
	faults := run(t, opts).with(failed, warned)
	finding := faults[cmp.Or(c.check, c.fault)]
	assert.Len(t, faults, 1)
	assert.Equal(t, c.status, finding.Status)
	assert.Contains(t, finding.Detail, c.detail)
}

func findEach(t *testing.T, over transport, cases []faultCase) {
	for _, c := range cases {
		t.Run(c.fault, func(t *testing.T) {
			t.Parallel()
			c.isFoundAlone(t, over(t, c.fault))
		})
	}
}

func TestEachCheckFindsItsFaultAndNoOther(t *testing.T) {
	findEach(t, buildRude(t).overStdio, []faultCase{
		{"handshake", "", failed, "serverInfo.name"},
		{"crash", "handshake", failed, `exit status 3, stderr "no config`},
		{"silent", "handshake", failed, "timed out after 3s"},
		{"undated", "handshake", failed, "protocolVersion must be a date"},
		{"prompts", "lists", failed, "arguments.0.name"},
		{"string-code", "stdout", failed, "a number as its code"},
		{"ping", "", failed, "pong"},
		{"ids", "", failed, `"id":7`},
		{"unknown-method", "", failed, "it answered"},
		{"error-code", "", warned, "-32603"},
		{"notification", "", failed, `"id":null`},
		{"cancel-unknown", "", warned, "exit status 1"},
		{"lists", "", failed, "not an array"},
		{"pagination", "", warned, "never gave out"},
		{"endless", "pagination", warned, "repeats a cursor"},
		{"tool-schemas", "", failed, `inputSchema of "echo"`},
		{"tool-names", "", warned, "echo it"},
		{"unknown-tool", "", warned, "isError"},
		{"bad-arguments", "", failed, `succeeded without ["text"]`},
		{"tool-results", "", failed, "/hour"},
		{"malformed-line", "", warned, "exit status 1"},
		{"exit", "", warned, "still running"},
		{"negotiation", "", failed, "does not exist"},
		{"unstructured", "tool-results", failed, "structuredContent"},
		{"chatter", "stdout", failed, `"tick"`},
		{"stateless", "", failed, "capabilities must be an object"},
		{"stateless-calls", "", failed, "/hour"},
		{"unknown-version", "", failed, "error.data.supported"},
		{"required-meta", "", failed, "want error -32602"},
		{"result-type", "", failed, `"finished"`},
		{"untyped", "result-type", failed, "is nothing"},
		{"cache-hints", "", failed, "ttlMs must be"},
		{"scope", "cache-hints", failed, `"everyone"`},
		{"mixed-scopes", "cache-hints", failed, "differ in cacheScope"},
		{"no-requests", "", failed, `"ping"`},
		{"log-messages", "", failed, "no request named a log level"},
		{"undeclared-logs", "log-messages", failed, "does not declare"},
		{"progress", "", failed, `"other"`},
		{"stuck", "progress", failed, "from 1 to 1"},
		{"responses", "", failed, "no request was waiting"},
		{"stdout", "", failed, "Listening"},
	})
}

func TestEachCheckFindsItsFaultOverHTTP(t *testing.T) {
	findEach(t, buildRude(t).overHTTP, []faultCase{
		{"http-origin", "", failed, "want HTTP 403, got HTTP 200"},
		{"origin-status", "http-origin", failed, "got HTTP 400"},
		{"http-delete", "", warned, "still serves"},
		{"http-accepted", "", failed, "HTTP 204"},
		{"http-version", "", failed, "want HTTP 400"},
		{"http-get", "", failed, "text/html"},
		{"http-session", "", failed, "want HTTP 404"},
		{"spaced-session", "http-session", failed, "visible ASCII"},
		{"http-headers", "", failed, "Mcp-Method"},
		{"http-not-found", "", failed, "want HTTP 404"},
		{"http-bodies", "", failed, "text/plain"},
		{"chatter", "http-bodies", failed, `"tick"`},
		{"meta-status", "required-meta", failed, "want HTTP 400"},
		{"ids", "", failed, `"id":7`},
		{"responses", "", failed, "no request was waiting"},
		{"tool-results", "", failed, "/hour"},
		{"no-requests", "", failed, `"ping"`},
		{"progress", "", failed, `"other"`},
	})
}

func TestAGoodServerPassesAllThatApplies(t *testing.T) {
	server := buildRude(t)
	const ofHTTP = "http-origin http-accepted http-version http-get http-delete http-session " +
		"http-headers http-not-found http-bodies "
	const ofStdio, ofHandshake = "exit stdout ", "ping negotiation stateless-calls "
	for _, c := range []struct {
		name, kind string
		over       transport
		skipped    string
	}{
		{"stdio", "polite", server.overStdio, ofHTTP},
		{"stateless stdio", "only-stateless", server.overStdio, ofHTTP + ofHandshake},
		{"no capabilities", "bare", server.overStdio, ofHTTP +
			"lists pagination tool-schemas tool-names unknown-tool bad-arguments tool-results " +
			"stateless stateless-calls unknown-version required-meta result-type cache-hints no-requests"},
		{"HTTP", "polite", server.overHTTP, ofStdio},
		{"an older version", "older", server.overHTTP, ofStdio + "http-version"},
		{"resumed streams", "polling", server.overHTTP, ofStdio},
		{"stateless HTTP", "only-stateless", server.overHTTP, ofStdio + ofHandshake +
			"cancel-unknown http-get http-delete http-session"},
	} {
		t.Run(c.name, func(t *testing.T) {
			all := run(t, c.over(t, c.kind))
			assert.Empty(t, all.with(failed, warned))
			assert.ElementsMatch(t, strings.Fields(c.skipped), slices.Collect(maps.Keys(all.with(conformance.Skipped))))
		})
	}
}

func TestARiskyToolIsCalledOnlyIfNamed(t *testing.T) {
	server := buildRude(t)
	calling := func(opts conformance.Options, text string) conformance.Options {
		call, err := conformance.ParseCall(text)
		require.NoError(t, err)
		opts.Calls = []conformance.Call{call}
		return opts
	}
	const wipe = `wipe {"all": true}`
	assert.Empty(t, run(t, server.overStdio(t, "image")).with(failed, warned))
	faultCase{"image", "tool-results", failed, "base64"}.isFoundAlone(t, calling(server.overStdio(t, "image"), wipe))

	mirrored := run(t, calling(server.overHTTP(t, "polite"), wipe))["stateless-calls"]
	assert.Equal(t, conformance.Passed, mirrored.Status, mirrored.Detail)

	refused := run(t, calling(server.overStdio(t, "polite"), "echo"))["tool-results"]
	assert.Equal(t, conformance.Skipped, refused.Status)
	assert.Contains(t, refused.Detail, `"echo" did not succeed`)

	_, err := conformance.Check(t.Context(), calling(server.overStdio(t, "polite"), "wpie"))
	assert.ErrorContains(t, err, "call wpie: the server lists no such tool")
}

func TestAURLThatLeadsToNoServer(t *testing.T) {
	target := buildRude(t).overHTTP(t, "polite")
	redirect := httptest.NewServer(http.RedirectHandler(target.URL, http.StatusTemporaryRedirect))
	defer redirect.Close()
	moved, anonymous := target, target
	moved.URL = redirect.URL + "?key=secret"
	anonymous.Header = nil
	faultCase{"", "handshake", failed, "HTTP 401"}.isFoundAlone(t, anonymous)
	faultCase{"", "handshake", failed, "HTTP 307 to"}.isFoundAlone(t, moved)

	redirect.Close()
	_, err := conformance.Check(t.Context(), moved)
	require.ErrorContains(t, err, "reach the server")
	assert.NotContains(t, err.Error(), "secret")
}

func TestNoProcessIsLeft(t *testing.T) {
	if _, err := os.Stat("/proc/self"); err != nil {
		t.Skip("needs /proc")
	}
	log := filepath.Join(t.TempDir(), "children")
	assert.Empty(t, run(t, buildRude(t).overStdio(t, "child", log)).with(failed, warned))
	children, err := os.ReadFile(log)
	require.NoError(t, err)
	for pid := range strings.FieldsSeq(string(children)) {
		command, _ := os.ReadFile("/proc/" + pid + "/cmdline")
		assert.NotContains(t, string(command), "silent")
	}
}

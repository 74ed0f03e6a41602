package telemetry

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/testenv"
)

func TestClassify(t *testing.T) {
	for message, want := range map[string]Category{
		"Path escapes working directory: /srv/timeout": SandboxViolation,
		"old_string not found. Closest matches: 500":   EditNoMatch,
		"Reached maximum iterations":                   IterationLimit,
		"HTTP error 503":                               API5xx,
		"529 overloaded":                               API5xx,
		"Request failed with status code 502":          API5xx,
		"504 Gateway Timeout":                          API5xx,
		"Request timed out.":                           NetworkTimeout,
		"read ECONNRESET":                              NetworkTimeout,
		"401 bad key":                                  AuthError,
		"Authentication has failed":                    AuthError,
		"ENOENT: open '/srv/timeout/500.png'":          PathInvalid,
		"422 output new_sensitive (1027)":              ContentFiltered,
		"blocked by the content-filter":                ContentFiltered,
		"429 slow down":                                RateLimited,
		"429 insufficient balance (1008)":              QuotaSpent,
		"400 max 512 tokens":                           Unknown,
		"expected 403 rows in 5290 ms":                 Unknown,
		"":                                             Unknown,
	} {
		assert.Equal(t, want, Classify(message), message)
	}
}

// The digest has only the message, and must reach the category that the type gave.
func TestMessagesAgreeWithTypes(t *testing.T) {
	const misleading = "timeout 500 unauthorized, sandbox violation, MiniMax server error"
	failures := []error{context.Canceled}
	for kind := range categoryOfKind {
		failures = append(failures, &minimax.Error{Kind: kind, Status: 500, Message: misleading})
	}
	for _, rule := range rules.All() {
		failures = append(failures, rule.Refuse(misleading))
	}
	for _, failure := range failures {
		wrapped := fmt.Errorf("the step failed: %w", failure)
		assert.NotEqual(t, Unknown, Categorize(wrapped), failure)
		assert.Equal(t, Categorize(wrapped), Classify(wrapped.Error()), failure)
	}
}

func TestFingerprint(t *testing.T) {
	assert.Equal(t, "0bc24147de3d", Fingerprint(SandboxViolation, "Path escapes working directory: /home/dev/other"), "the TypeScript server's")
	assert.Equal(t,
		Fingerprint(Unknown, "/a/b.go:1:2 Line 3 took 10000 ms (HTTP 500, request 0a1b): oops"),
		Fingerprint(Unknown, "/c.go:30:4 line 56 took 987654 ms (HTTP 500, request ffff): oops"))
	assert.NotEqual(t, Fingerprint(Unknown, "HTTP 500"), Fingerprint(Unknown, "HTTP 502"))
}

func TestDigestOfTypeScriptLogs(t *testing.T) {
	dir := testenv.Shared(t, "data/mcp-server-logs")
	digest, err := ReadDigest(dir, usage.Period{From: "2027-01-01", To: "2027-01-31"}, "")
	require.NoError(t, err)
	var ours, theirs map[string]json.RawMessage
	encoded, err := json.Marshal(digest)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(encoded, &ours))
	encoded, err = os.ReadFile(filepath.Join(dir, "expected", "digest.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(encoded, &theirs))
	require.Len(t, theirs, 8)
	for section, want := range theirs {
		assert.JSONEq(t, string(want), string(ours[section]), section)
	}
}

func TestAFrequentFaultSurvivesAFloodOfRareOnes(t *testing.T) {
	var log strings.Builder
	const line = `{"timestamp":"2026-06-01T10:00:00Z","tool":"t","errorMessage":"m","fingerprint":"%v"}` + "\n"
	for i := range 2 * maxFingerprints {
		if fmt.Fprintf(&log, line, i); i%1000 == 0 {
			fmt.Fprintf(&log, line, "frequent")
		}
	}
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "failures-2026-06.jsonl"), []byte(log.String()), 0o600))
	digest, err := ReadDigest(dir, usage.Period{}, "")
	require.NoError(t, err)
	assert.True(t, digest.FingerprintsApproximate)
	assert.Equal(t, FaultCount{"frequent", 40, "m"}, digest.TopFingerprints[0])
	assert.Equal(t, 40_040, digest.Summary.Failures)
}

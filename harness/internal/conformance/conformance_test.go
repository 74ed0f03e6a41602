package conformance_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/conformance"
	"github.com/retake-harness/retake/internal/testenv"
)

func TestEachCheckFindsItsFaultAndNoOther(t *testing.T) {
	rude := filepath.Join(testenv.Build(t, "./harness/testdata/rude"), "rude")
	run := func(t *testing.T, args ...string) (faults, skipped map[string]conformance.Finding) {
		opts := conformance.Options{Command: append([]string{rude}, args...), Timeout: 3 * time.Second}
		findings, err := conformance.Check(t.Context(), opts)
		require.NoError(t, err)
		faults, skipped = map[string]conformance.Finding{}, map[string]conformance.Finding{}
		for _, finding := range findings {
			if finding.Status == conformance.Skipped {
				skipped[finding.Check] = finding
			} else if finding.Status != conformance.Passed {
				faults[finding.Check] = finding
			}
		}
		return faults, skipped
	}
	for _, c := range []struct {
		fault, check string // check is the fault's name, unless given
		status       conformance.Status
		detail       string
	}{
		{"handshake", "", conformance.Failed, "serverInfo.name"},
		{"crash", "handshake", conformance.Failed, `exit status 3, stderr "no config`},
		{"silent", "handshake", conformance.Failed, "timed out after 3s"},
		{"ping", "", conformance.Failed, "pong"},
		{"ids", "", conformance.Failed, `"id":7`},
		{"unknown-method", "", conformance.Failed, "it answered"},
		{"error-code", "", conformance.Warned, "-32603"},
		{"notification", "", conformance.Failed, `"id":null`},
		{"cancel-unknown", "", conformance.Warned, "exit status 1"},
		{"lists", "", conformance.Failed, "not an array"},
		{"pagination", "", conformance.Warned, "never gave out"},
		{"endless", "pagination", conformance.Warned, "repeats a cursor"},
		{"tool-schemas", "", conformance.Failed, `inputSchema of "echo"`},
		{"tool-names", "", conformance.Warned, "echo it"},
		{"unknown-tool", "", conformance.Warned, "isError"},
		{"bad-arguments", "", conformance.Failed, `succeeded without ["text"]`},
		{"tool-results", "", conformance.Failed, "/hour"},
		{"malformed-line", "", conformance.Warned, "exit status 1"},
		{"exit", "", conformance.Warned, "still running"},
		{"negotiation", "", conformance.Failed, "does not exist"},
		{"stateless", "", conformance.Failed, "resultType"},
		{"responses", "", conformance.Failed, "no request was waiting"},
		{"stdout", "", conformance.Failed, "Listening"},
	} {
		t.Run(c.fault, func(t *testing.T) {
			t.Parallel()
			if c.check == "" {
				c.check = c.fault
			}
			faults, _ := run(t, c.fault)
			assert.Len(t, faults, 1)
			assert.Equal(t, c.status, faults[c.check].Status)
			assert.Contains(t, faults[c.check].Detail, c.detail)
		})
	}
	for kind, skips := range map[string]int{"polite": 0, "only-stateless": 2, "bare": 8} {
		t.Run(kind, func(t *testing.T) {
			faults, skipped := run(t, kind)
			assert.Empty(t, faults)
			assert.Len(t, skipped, skips)
		})
	}
	t.Run("no process is left", func(t *testing.T) {
		if _, err := os.Stat("/proc/self"); err != nil {
			t.Skip("needs /proc")
		}
		log := filepath.Join(t.TempDir(), "children")
		faults, _ := run(t, "child", log)
		assert.Empty(t, faults)
		children, err := os.ReadFile(log)
		require.NoError(t, err)
		for pid := range strings.FieldsSeq(string(children)) {
			command, _ := os.ReadFile("/proc/" + pid + "/cmdline")
			assert.NotContains(t, string(command), "silent")
		}
	})
}

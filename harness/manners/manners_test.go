package manners_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/manners"
	"github.com/retake-harness/retake/internal/toolbox"
)

func TestEachCheckFindsItsFaultAndNoOther(t *testing.T) {
	rude := filepath.Join(toolbox.Build(t, "./harness/testdata/rude"), "rude")
	run := func(t *testing.T, args ...string) (faults, skipped map[string]manners.Finding) {
		findings, err := manners.Check(t.Context(), manners.Options{Command: append([]string{rude}, args...), Timeout: 3 * time.Second})
		require.NoError(t, err)
		faults, skipped = map[string]manners.Finding{}, map[string]manners.Finding{}
		for _, finding := range findings {
			if finding.Status == manners.Skipped {
				skipped[finding.Check] = finding
			} else if finding.Status != manners.Passed {
				faults[finding.Check] = finding
			}
		}
		return faults, skipped
	}
	for _, c := range []struct {
		fault, check string // check is the fault's name, unless given
		status       manners.Status
		detail       string
	}{
		{"handshake", "", manners.Failed, "serverInfo.name"},
		{"crash", "handshake", manners.Failed, `exit status 3, stderr "no config`},
		{"silent", "handshake", manners.Failed, "timed out after 3s"},
		{"ping", "", manners.Failed, "pong"},
		{"ids", "", manners.Failed, `"id":7`},
		{"unknown-method", "", manners.Failed, "it answered"},
		{"error-code", "", manners.Warned, "-32603"},
		{"notification", "", manners.Failed, `"id":null`},
		{"cancel-unknown", "", manners.Warned, "exit status 1"},
		{"lists", "", manners.Failed, "not an array"},
		{"pagination", "", manners.Warned, "never gave out"},
		{"endless", "pagination", manners.Warned, "repeats a cursor"},
		{"tool-schemas", "", manners.Failed, `inputSchema of "echo"`},
		{"tool-names", "", manners.Warned, "echo it"},
		{"unknown-tool", "", manners.Warned, "isError"},
		{"bad-arguments", "", manners.Failed, `succeeded without ["text"]`},
		{"tool-results", "", manners.Failed, "/hour"},
		{"malformed-line", "", manners.Warned, "exit status 1"},
		{"exit", "", manners.Warned, "still running"},
		{"negotiation", "", manners.Failed, "does not exist"},
		{"stateless", "", manners.Failed, "resultType"},
		{"responses", "", manners.Failed, "no request was waiting"},
		{"stdout", "", manners.Failed, "Listening"},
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

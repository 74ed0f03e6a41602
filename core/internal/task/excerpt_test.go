package task

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestKeepFailures(t *testing.T) {
	for name, tt := range map[string]struct{ passing, failure string }{
		"go":              {"--- PASS: TestError%d (0.00s)", "    sum_test.go:9: got 3, want 4\n--- FAIL: TestSum (0.00s)"},
		"TAP":             {"ok %d - reports an error", "not ok 300 - adds\n  actual: 3"},
		"pytest":          {"tests/test_errors.py::test_%d PASSED      [ 50%%]", "tests/test_sum.py::test_sum FAILED      [ 50%]"},
		"cargo":           {"test error::case_%d ... ok", "test sum::adds ... FAILED"},
		"no telling word": {"case %d is fine", "mismatch in the sum"},
		"among noise":     {"log: error %d was handled", "AssertionError: 3 != 4"},
	} {
		t.Run(name, func(t *testing.T) {
			var lines []string
			for i := range 2000 {
				if lines = append(lines, fmt.Sprintf(tt.passing, i)); i == 1000 {
					lines = append(lines, tt.failure)
				}
			}
			shown := keepFailures(strings.Join(append(lines, "2000 ran, 1 did not"), "\n"), true)
			assert.Contains(t, shown, tt.failure)
			assert.Contains(t, shown, "2000 ran, 1 did not")
			assert.Less(t, len(shown), excerptBytes+500)
		})
	}
}

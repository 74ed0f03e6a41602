//go:build mutate

// Package mutate_test tests the scenarios, by breaking the core that they watch.
package mutate_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/reports"
)

func run(t *testing.T, scenarios string) []*reports.Scenario {
	t.Helper()
	report, err := harness.Run(t.Context(), harness.Options{Paths: []string{"../../scenarios"}, Run: regexp.MustCompile("^(" + scenarios + ")")})
	require.NoError(t, err)
	return report.Scenarios
}

// overlay makes go build, and so the suite's build step, see a mutated copy of one file.
func overlay(t *testing.T, m mutation) {
	path, text := readSource(t).apply(t, m)
	dir := t.TempDir()
	mutated, list := filepath.Join(dir, filepath.Base(path)), filepath.Join(dir, "overlay.json")
	replacements, err := json.Marshal(map[string]map[string]string{"Replace": {path: mutated}})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(mutated, []byte(text), 0o600))
	require.NoError(t, os.WriteFile(list, replacements, 0o600))
	t.Setenv("GOFLAGS", os.Getenv("GOFLAGS")+" -ldflags=-w '-overlay="+list+"'")
}

func TestTheScenariosCatchEveryMutation(t *testing.T) {
	var all []string
	for _, m := range mutations {
		all = append(all, m.scenarios)
	}
	for _, result := range run(t, strings.Join(all, "|")) {
		require.NotEqual(t, reports.Failed, result.Status, "it fails without any mutation:\n%s", result.Explain())
	}
	for _, m := range mutations {
		t.Run(m.name, func(t *testing.T) {
			overlay(t, m)
			results := run(t, m.scenarios)
			for _, result := range results {
				if result.Status == reports.Failed {
					require.NotEmpty(t, result.Steps, "the mutation must compile:\n%s", result.Explain())
					t.Logf("caught by %s:%d: %s", result.Name, result.Failure.Line, result.Failure.Message)
					return
				}
			}
			if !slices.ContainsFunc(results, func(r *reports.Scenario) bool { return r.Status == reports.Passed }) {
				t.Skip("its scenarios are skipped here: ", results[0].SkipReason)
			}
			t.Errorf("survived %s; add a check that catches it", m.scenarios)
		})
	}
}

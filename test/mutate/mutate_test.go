//go:build mutate

// Package mutate_test tests the tests, by breaking the code that they watch.
package mutate_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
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
	overlayFile(t, path, text)
}

func overlayFile(t *testing.T, path, text string) {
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
	for _, m := range coreMutations {
		all = append(all, m.catchers)
	}
	for _, result := range run(t, strings.Join(all, "|")) {
		require.NotEqual(t, reports.Failed, result.Status, "it fails without any mutation:\n%s", result.Explain())
	}
	for _, m := range coreMutations {
		t.Run(m.name, func(t *testing.T) {
			overlay(t, m)
			results := run(t, m.catchers)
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
			t.Errorf("survived %s; add a check that catches it", m.catchers)
		})
	}
}

var failedTest = regexp.MustCompile(`--- FAIL: (\S+)`)

func TestTheHarnessTestsCatchEveryMutation(t *testing.T) {
	goTest := func(t *testing.T, tests string) string {
		cmd := exec.CommandContext(t.Context(), "go", "test", "-failfast", "-vet=off", "-run", tests, "./harness")
		cmd.Dir = testenv.Root(t)
		output, _ := cmd.CombinedOutput() // it says which test failed, if any
		return string(output)
	}
	var all []string
	for _, m := range harnessMutations {
		all = append(all, m.catchers)
	}
	require.Regexp(t, "^ok", goTest(t, strings.Join(all, "|")), "they fail without any mutation")
	for _, m := range harnessMutations {
		t.Run(m.name, func(t *testing.T) {
			overlay(t, m)
			output := goTest(t, m.catchers)
			failed := failedTest.FindAllStringSubmatch(output, -1)
			require.NotEmpty(t, failed, "it survived %s, or does not compile:\n%s", m.catchers, output)
			t.Log("caught by", failed[len(failed)-1][1])
		})
	}
}

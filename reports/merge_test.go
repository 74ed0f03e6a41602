package reports_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/reports"
)

func load(t *testing.T, content string) (*reports.Report, error) {
	path := filepath.Join(t.TempDir(), "r.json")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	return reports.Load(path)
}

func TestLoad(t *testing.T) {
	r := pageSample()
	saved := render(t, r.WriteJSON)
	for _, content := range []string{saved, "\xef\xbb\xbf" + strings.ReplaceAll(saved, "\n", "\r\n")} {
		loaded, err := load(t, content)
		require.NoError(t, err)
		assert.Equal(t, []any{r.Summary, r.Coverage, r.Scenarios}, []any{loaded.Summary, loaded.Coverage, loaded.Scenarios})
	}
	const head = `{"version": 1, "scenarios": `
	for content, says := range map[string]string{
		"":                                  "r.json:1: not a report.json",
		"{\n\"version\": 1,\n,":             "r.json:3: not a report.json",
		head + "\n7}":                       "r.json:2: not a report.json as retake writes it: unexpected number at .scenarios",
		`{"version": 2, "scenarios": "?"}`:  "format version 2",
		`{"name": "package"}`:               `needs "version"`,
		`{"version": 1}`:                    `"scenarios"`,
		head + `[null]}`:                    "scenario 1 needs",
		head + `[], "shard": "3/2"}`:        `"3/2" is not I/N`,
		head + `[{"name":"a","file":"a"}]}`: `has the status ""`,
		head + `[{"name":"a","file":"a","status":"failed"}]}`: `must have a "failure"`,
	} {
		_, err := load(t, content)
		assert.ErrorContains(t, err, says)
	}
}

func part(shard string, scenarios ...*reports.Scenario) reports.Part {
	r := run(scenarios...)
	r.Shard = shard
	return reports.Part{Path: "r" + shard, Report: r}
}

func TestMergeAddsUpLiveShards(t *testing.T) {
	a, b := part("2/2", trials("b", 1, 2)...), part("1/2", trials("a", 3, 3)...)
	a.CostCap, b.CostCap = new(pricing.Dollar), new(2*pricing.Dollar)
	a.DurationMs, b.DurationMs = 900, 400
	a.CapReached = true
	a.Coverage = []reports.CoverageGroup{{Name: "rules", Items: []reports.CoverageItem{{Name: "x"}, {Name: "y"}}}}
	b.Coverage = []reports.CoverageGroup{{Name: "rules", Optional: true, Items: []reports.CoverageItem{{Name: "y", Scenarios: []string{"a"}}, {Name: "z"}}}}
	merged, err := reports.Merge([]reports.Part{a, b})
	require.NoError(t, err)
	assert.Equal(t, []any{3 * pricing.Dollar, true, 900.0, 50 * pricing.Cent}, []any{*merged.CostCap, merged.CapReached, merged.DurationMs, merged.Summary.Cost})
	assert.Equal(t, []any{0.8, "a"}, []any{merged.Live.Overall.PassRate, merged.Live.Scenarios[0].Name})
	assert.Equal(t, []string{"rules: x", "rules: z"}, merged.Holes())
}

func TestMergeTellsTheToolsOfTwoServersApart(t *testing.T) {
	a, b := part("1/2", scenario("a", reports.Passed, 0)), part("2/2", scenario("b", reports.Passed, 0))
	tools := func(items ...reports.CoverageItem) []reports.CoverageGroup {
		return []reports.CoverageGroup{{Name: "tools", Items: reports.UniteItems(items)}}
	}
	type item = reports.CoverageItem
	a.Coverage = tools(item{Name: "find", Server: "x", Scenarios: []string{"a"}}, item{Name: "get", Server: "x"}, item{Name: "get", Server: "y"})
	b.Coverage = tools(item{Name: "find", Server: "y"}, item{Name: "get", Server: "y", Scenarios: []string{"b"}}, item{Name: "put", Server: "y"})
	merged, err := reports.Merge([]reports.Part{a, b})
	require.NoError(t, err)
	assert.Equal(t, []string{"tools: find (y)", "tools: get (x)", "tools: put"}, merged.Holes())
}

func TestMergeRefusesWhatIsNotOneRun(t *testing.T) {
	a, b := scenario("a", reports.Passed, 0), scenario("b", reports.Passed, 0)
	for says, parts := range map[string][]reports.Part{
		"shard 2/3 is missing":     {part("1/3", a), part("3/3", b)},
		"shard 1/2 is there twice": {part("1/2", a), part("1/2", b)},
		"r2/3 is shard 2/3":        {part("1/2", a), part("2/3", b)},
		"r is a whole run":         {part("1/1", a), part("", b)},
		`a.txtar" is in both`:      {part("1/2", a), part("2/2", a, b)},
		`is of mode "live"`:        {part("1/2", a), part("2/2", trials("b", 1, 1)...)},
		"hold no scenario":         {part("1/1")},
	} {
		_, err := reports.Merge(parts)
		assert.ErrorContains(t, err, says)
	}
}

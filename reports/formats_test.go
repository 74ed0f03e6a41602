package reports_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/reports"
)

// prose returns what a CommonMark renderer would not show as code. As in GitHub's tables, a bare pipe ends a cell first.
func prose(markdown string) string {
	var out strings.Builder
	ticks, fence := regexp.MustCompile("`+"), ""
	for line := range strings.SplitSeq(markdown, "\n") {
		trimmed := strings.TrimSpace(line)
		if fence != "" {
			if strings.HasPrefix(trimmed, fence) && strings.Trim(trimmed, "`") == "" {
				fence = ""
			}
			continue
		}
		if strings.HasPrefix(line, "```") {
			fence = ticks.FindString(line)
			continue
		}
		cells := []string{line}
		if strings.HasPrefix(line, "|") {
			cells = strings.Split(strings.NewReplacer(`\\`, "", `\|`, "/").Replace(line), "|")
		}
		for _, text := range cells {
			runs := ticks.FindAllStringIndex(text, -1)
			from := 0
			for open := 0; open < len(runs); open++ {
				for end := open + 1; end < len(runs); end++ {
					if runs[end][1]-runs[end][0] == runs[open][1]-runs[open][0] {
						out.WriteString(text[from:runs[open][0]])
						from, open = runs[end][1], end
						break
					}
				}
			}
			out.WriteString(text[from:] + "\n")
		}
	}
	return out.String()
}

type junit struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Cases    []struct {
		Name    string `xml:"name,attr"`
		Failure string `xml:"failure"`
	} `xml:"testsuite>testcase"`
}

func checkTextStaysText(t require.TestingT, text string) {
	r := hostileReport(text)
	shown, markdown, cases := terminal(r), render(t, r.WriteMarkdown), render(t, r.WriteJUnit)
	for _, output := range []string{shown, markdown, cases} {
		require.True(t, utf8.ValidString(output))
		require.NotRegexp(t, `[\x00-\x08\x0b-\x1f\x7f-\x{9f}\x{202e}\x{2028}]`, output)
	}
	require.NotRegexp(t, `(?m)^\s*::|##\[|^9 passed`, shown)
	require.True(t, strings.HasSuffix(shown, "\n1 passed, 1 failed, 1 skipped\n"))
	require.NotContains(t, prose(markdown), "EVIL")
	require.Contains(t, prose(markdown), "### Skipped", "every code block is closed")

	var parsed junit
	require.NoError(t, xml.Unmarshal([]byte(cases), &parsed))
	require.Equal(t, []int{6, 4, 6}, []int{parsed.Tests, parsed.Failures, len(parsed.Cases)}, "three scenarios and three gates")
	require.Equal(t, strings.ReplaceAll(r.Scenarios[0].Explain(), "\uffff", "\ufffd"), parsed.Cases[0].Failure)
	require.True(t, json.Valid([]byte(render(t, r.WriteJSON))))
	require.NotContains(t, render(t, r.WriteHTML), "<img")
}

func TestTextStaysText(t *testing.T) {
	checkTextStaysText(t, hostile)
	pieces := append(strings.Fields(hostile), "\n", "\r", " ", "\t", "`", `\`, "|", "::", strings.Repeat("x", 190))
	rapid.Check(t, func(t *rapid.T) {
		checkTextStaysText(t, "n"+strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), ""))
	})
}

func TestMarkdownIsBounded(t *testing.T) {
	worst := strings.Repeat("`", 2000)
	var now, before []*reports.Scenario
	var groups []reports.CoverageGroup
	for i := range 100 {
		name := func(kind string) string { return fmt.Sprint(worst, kind, i) }
		skipped := scenario(name("skipped"), reports.Skipped, 0)
		skipped.SkipReason = skipped.Name
		now = append(now, trials(name("new"), 0, 1)[0], skipped, scenario(name("known"), reports.Failed, 0),
			scenario(name("fixed"), reports.Passed, 0), scenario(name("costly"), reports.Passed, 2))
		before = append(before, scenario(name("gone"), reports.Passed, 0), scenario(name("skipped"), reports.Passed, 0),
			scenario(name("known"), reports.Failed, 0), scenario(name("fixed"), reports.Failed, 0),
			scenario(name("costly"), reports.Passed, 1))
		groups = append(groups, reports.CoverageGroup{Name: name("group"), Items: []reports.CoverageItem{{Name: worst}}})
	}
	r := run(now...)
	r.Coverage = groups
	r.Policy = reports.Policy{RequireCoverage: true, NewFailuresOnly: true, MaxCostIncrease: new(0.0)}
	r.Compare(run(before...).AsBaseline())
	markdown := render(t, r.WriteMarkdown)
	assert.Less(t, len(markdown), 512<<10)
	assert.Contains(t, markdown, "… and 70 more, in `report.html`.")
}

func TestAFailedWriteKeepsTheEarlierReports(t *testing.T) {
	dir := t.TempDir()
	files := func() map[string]string {
		entries, err := os.ReadDir(dir)
		require.NoError(t, err)
		contents := map[string]string{}
		for _, entry := range entries {
			content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			require.NoError(t, err)
			contents[entry.Name()] = string(content)
		}
		return contents
	}
	require.NoError(t, pageSample().Write(dir))
	earlier := files()
	require.Len(t, earlier, 4)
	broken := liveSample()
	broken.Scenarios[9].DurationMs = math.NaN() // which JSON cannot hold
	require.Error(t, broken.Write(dir))
	assert.Equal(t, earlier, files())
}

func TestTheTerminalStopsRepeatingASkip(t *testing.T) {
	var out strings.Builder
	terminal := &reports.Terminal{Out: &out}
	for range 50 {
		terminal.Scenario(&reports.Scenario{Name: "a", Status: reports.Skipped, SkipReason: "no build"})
	}
	terminal.Scenario(&reports.Scenario{Name: "b", Status: reports.Skipped, SkipReason: "no git"})
	assert.Equal(t, 10, strings.Count(out.String(), "no build"))
	assert.Contains(t, out.String(), "in the report)\nSKIP b (no git)")
}

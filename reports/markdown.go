package reports

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/retake-harness/retake/internal/clip"
)

// These keep report.md under half of the 1 MiB that GitHub accepts as a job summary.
const (
	maxRows         = 30
	maxSpanBytes    = 200
	maxFailureBytes = 6000
	failuresBudget  = 150 << 10
)

// markdown builds report.md. Text that is not ours enters it only through span, cell and block.
type markdown struct{ strings.Builder }

// WriteMarkdown renders the report for a CI job summary.
func (r *Report) WriteMarkdown(w io.Writer) error {
	var m markdown
	verdict := "✅ Retake passed"
	if !r.OK() {
		verdict = "❌ Retake failed"
	}
	m.printf("## %s\n\n**%s** · %s\n\nMode: %s", verdict, r.Summary.counts(), r.totals(), span(r.Mode))
	if r.Network != "" {
		m.printf(" · Network: %s", span(string(r.Network)))
	}
	if r.Shard != "" {
		m.printf(" · Shard: %s", span(r.Shard))
	}
	if len(r.Summary.Cassettes) > 0 {
		m.printf(" · Cassettes: %s", span(r.Summary.provenance()))
	}
	m.printf("\n")
	m.gates(r.Gates())
	m.failures(r)
	m.baseline(r.Baseline)
	m.live(r.Live)
	m.coverage(r.Coverage)
	m.skipped(r.Scenarios)
	_, err := io.WriteString(w, m.String())
	return err
}

func (m *markdown) printf(format string, args ...any) { fmt.Fprintf(m, format, args...) }

// rows writes the first of n rows, and says how many it left out.
func (m *markdown) rows(n int, row func(i int) string) {
	for i := range min(n, maxRows) {
		m.printf("%s\n", row(i))
	}
	m.more(n - maxRows)
}

func (m *markdown) more(n int) {
	if n > 0 {
		m.printf("\n… and %d more, in `report.html`.\n", n)
	}
}

func (m *markdown) list(entries []string) {
	m.rows(len(entries), func(i int) string { return "- " + span(entries[i]) })
}

func (m *markdown) gates(gates []Gate) {
	for _, gate := range gates {
		outcome := "passed"
		if !gate.Passed {
			outcome = "failed"
		}
		m.printf("\n**Gate %s, %s:** %s.\n", outcome, gate.Name, gate.Message)
		m.list(gate.Causes)
	}
}

func (m *markdown) failures(r *Report) {
	if r.Summary.Failed == 0 {
		return
	}
	m.printf("\n### Failures\n")
	shown := 0
	limit := m.Len() + failuresBudget
	for _, s := range r.Scenarios {
		if s.Status == Failed && shown < maxRows && m.Len() < limit {
			m.printf("\n#### %s\n\n%s\n", span(s.Name), block(clip.Middle(s.Explain(), maxFailureBytes)))
			shown++
		}
	}
	m.more(r.Summary.Failed - shown)
}

func (m *markdown) baseline(c *Comparison) {
	if c == nil {
		return
	}
	began := c.StartedAt.UTC().Format("2006-01-02 15:04 UTC")
	m.printf("\n### Since the baseline\n\nAgainst the run of %s: %s.\n", began, c.describe())
	for _, list := range c.lists() {
		if len(list.entries) > 0 {
			m.printf("\n**%d %s**\n", len(list.entries), list.label)
			m.list(list.entries)
		}
	}
}

func (m *markdown) live(live *Live) {
	if live == nil {
		return
	}
	row := func(name string, s Statistics) string {
		return fmt.Sprintf("| %s | %d/%d | %s | %s | %s | %s | %s |", name, s.Passed, s.Runs,
			s.rate(), s.interval(), dollars(s.CostPerPass), duration(s.MedianMs), duration(s.P95Ms))
	}
	m.printf("\n### Live runs\n\n")
	m.printf("| Scenario | Passed | Rate | 95%% interval | Cost per pass | Median | p95 |\n")
	m.printf("|---|--:|--:|--:|--:|--:|--:|\n")
	m.printf("%s\n", row("**Overall**", live.Overall))
	for _, model := range live.Models {
		m.printf("%s\n", row("Model "+cell(model.Name), model))
	}
	m.rows(len(live.Scenarios), func(i int) string { return row(cell(live.Scenarios[i].Name), live.Scenarios[i]) })
}

func (m *markdown) coverage(groups []CoverageGroup) {
	if len(groups) == 0 {
		return
	}
	m.printf("\n### Coverage\n\n| Group | Covered | Not covered |\n|---|--:|---|\n")
	m.rows(len(groups), func(i int) string {
		holes := ""
		if names := groups[i].holes(); len(names) > 0 {
			holes = cell(firstFew(names, 8))
		}
		return fmt.Sprintf("| %s | %s | %s |", cell(groups[i].Name), groups[i].score(), holes)
	})
}

func (m *markdown) skipped(scenarios []*Scenario) {
	var reasons []string
	counts := map[string]int{}
	for _, s := range scenarios {
		if s.Status == Skipped {
			reason := cmp.Or(s.SkipReason, "no reason given")
			counts[reason]++
			if counts[reason] == 1 {
				reasons = append(reasons, reason)
			}
		}
	}
	if len(reasons) > 0 {
		m.printf("\n### Skipped\n\n")
		m.rows(len(reasons), func(i int) string {
			return "- " + plural(counts[reasons[i]], "scenario") + ": " + span(reasons[i])
		})
	}
}

// span makes text a code span, in which markup, links and mentions mean nothing.
func span(text string) string {
	text = clip.Head(oneLine(text), maxSpanBytes)
	ticks := fence(text, 1)
	if len(ticks) > 1 || text == "" {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

// cell is [span] within a table. Renderers disagree on a backslash before a pipe, so that one is spelled out.
func cell(text string) string {
	return strings.ReplaceAll(span(strings.ReplaceAll(text, `\|`, `\x5c|`)), "|", `\|`)
}

// block makes lines that are already [visible] a code block.
func block(text string) string {
	ticks := fence(text, 3)
	return ticks + "text\n" + strings.TrimRight(text, "\n") + "\n" + ticks
}

// fence returns a run of backticks that is longer than any in text.
func fence(text string, atLeast int) string {
	run := 0
	for i := range len(text) {
		if text[i] == '`' {
			run++
		} else {
			run = 0
		}
		atLeast = max(atLeast, run+1)
	}
	return strings.Repeat("`", atLeast)
}

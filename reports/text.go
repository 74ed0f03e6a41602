package reports

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/retake-harness/retake/internal/clip"
)

// visible spells out the characters that would drive a terminal or reorder the text around them.
func visible(text string) string {
	text = clip.Printable(text)
	var b strings.Builder
	for _, r := range text {
		if r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// oneLine is [visible] for text that may not begin a line of its own.
func oneLine(text string) string { return strings.ReplaceAll(visible(text), "\n", `\n`) }

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func dollars(amount *USD) string {
	if amount == nil {
		return "unknown"
	}
	return amount.Dollars(6)
}

func duration(ms float64) string {
	if ms < 1000 {
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.2f s", ms/1000)
}

// firstFew keeps limit of the names, and says how many more there are.
func firstFew(names []string, limit int) string {
	if len(names) <= limit {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:limit], ", "), len(names)-limit)
}

func (s Summary) counts() string {
	return fmt.Sprintf("%d passed, %d failed, %d skipped", s.Passed, s.Failed, s.Skipped)
}

func (s Summary) provenance() string {
	var kinds []string
	for _, kind := range slices.Sorted(maps.Keys(s.Cassettes)) {
		kinds = append(kinds, fmt.Sprintf("%d %s", s.Cassettes[kind], kind))
	}
	return strings.Join(kinds, ", ")
}

func (s Spend) describeCost() string {
	switch {
	case s.Unpriced == 0:
		return s.Cost.Dollars(6)
	case s.Cost == 0:
		return "cost unknown for " + plural(s.Unpriced, "request")
	}
	return fmt.Sprintf("at least %s (cost unknown for %s)", s.Cost.Dollars(6), plural(s.Unpriced, "request"))
}

func (r *Report) totals() string {
	sum := r.Summary
	checks := plural(sum.Checks, "check")
	if sum.Graded > 0 {
		checks += fmt.Sprintf(" (%d model-graded)", sum.Graded)
	}
	text := fmt.Sprintf("%s in %.2f s; %d tokens metered, %s",
		checks, r.DurationMs/1000, sum.Tokens.Total(), sum.describeCost())
	if r.CostCap != nil {
		text += " of a cap of $" + r.CostCap.String()
	}
	return text
}

// digest is the run in a few lines of plain text, which are not yet safe to show.
func (r *Report) digest() []string {
	const named = 10
	lines := []string{r.totals(), "Network: " + r.DescribeNetwork()}
	if len(r.Summary.Cassettes) > 0 {
		lines = append(lines, "Cassettes: "+r.Summary.provenance())
	}
	var scores, holes []string
	for _, group := range r.Coverage {
		scores = append(scores, group.Name+" "+group.score())
		// Where coverage is required, its gate names every hole.
		namedByGate := r.Policy.RequireCoverage && !group.Optional
		if names := group.holes(); len(names) > 0 && !namedByGate {
			holes = append(holes, fmt.Sprintf("  %s not covered: %s", group.Name, firstFew(names, named)))
		}
	}
	if len(scores) > 0 {
		lines = append(lines, "Coverage: "+strings.Join(scores, ", "))
		lines = append(lines, holes...)
	}
	if r.Live != nil {
		lines = append(lines, "Live: "+r.Live.Overall.describe())
		for _, s := range slices.Concat(r.Live.Models, r.Live.Scenarios) {
			lines = append(lines, "  "+s.Name+": "+s.describe())
		}
	}
	if c := r.Baseline; c != nil {
		lines = append(lines, "Baseline: "+c.describe())
		for _, list := range c.lists() {
			if len(list.entries) > 0 {
				lines = append(lines, "  "+list.label+": "+firstFew(list.entries, named))
			}
		}
	}
	return lines
}

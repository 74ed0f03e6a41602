package reports

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/retake-harness/retake/internal/clip"
)

// A Terminal prints scenarios as they finish, and a summary at the end.
// It is safe for concurrent use.
type Terminal struct {
	Out         io.Writer
	Interactive bool // keep a progress line at the bottom
	Color       bool

	mu                  sync.Mutex
	total, done, failed int
}

const (
	red, green, yellow, dim = "31", "32", "33", "2"
	clearLine               = "\r\x1b[K"
)

// Start announces that so many more scenarios will run.
func (t *Terminal) Start(total int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.total += total
	fmt.Fprint(t.Out, t.progress())
}

func (t *Terminal) progress() string {
	if !t.Interactive || t.done >= t.total {
		return ""
	}
	const width = 24
	filled := width * t.done / t.total
	return fmt.Sprintf("%s%s %d/%d, %d failed", strings.Repeat("█", filled), strings.Repeat("░", width-filled), t.done, t.total, t.failed)
}

// Scenario prints one finished scenario.
func (t *Terminal) Scenario(s *Scenario) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var b strings.Builder
	if t.Interactive {
		b.WriteString(clearLine)
	}
	label, note := t.paint(green, "PASS"), fmt.Sprintf("%.0f ms", s.DurationMs)
	switch s.Status {
	case Failed:
		label = t.paint(red, "FAIL")
		t.failed++
	case Skipped:
		label, note = t.paint(yellow, "SKIP"), s.SkipReason
	}
	fmt.Fprintf(&b, "%s %s %s\n", label, clip.Printable(s.Name), t.paint(dim, "("+clip.Printable(note)+")"))
	for _, file := range s.Updated {
		fmt.Fprintf(&b, "     wrote %s\n", clip.Printable(file))
	}
	if s.Failure != nil {
		b.WriteString(indent(s.Explain(), "     ") + "\n")
	}
	t.done++
	fmt.Fprint(t.Out, b.String()+t.progress())
}

// Summary prints the totals, with the counts alone on the last line.
func (t *Terminal) Summary(r *Report) {
	sum := r.Summary
	fmt.Fprintf(t.Out, "%d checks in %.2f s; %d tokens metered, %s", sum.Checks, r.DurationMs/1000, sum.Tokens.Total(), sum.Cost.Dollars(6))
	if sum.Unpriced > 0 {
		fmt.Fprintf(t.Out, " (and %d requests of unknown price)", sum.Unpriced)
	}
	fmt.Fprintln(t.Out)
	var kinds []string
	for _, kind := range slices.Sorted(maps.Keys(sum.Cassettes)) {
		kinds = append(kinds, fmt.Sprintf("%d %s", sum.Cassettes[kind], kind))
	}
	if len(kinds) > 0 {
		fmt.Fprintln(t.Out, "Cassettes:", clip.Printable(strings.Join(kinds, ", ")))
	}
	color := green
	for _, s := range r.Scenarios {
		if s.Status == Failed {
			color = red
			fmt.Fprintf(t.Out, "%s %s\n", t.paint(red, "FAIL"), clip.Printable(s.position()))
		}
	}
	fmt.Fprintln(t.Out, t.paint(color, fmt.Sprintf("%d passed, %d failed, %d skipped", sum.Passed, sum.Failed, sum.Skipped)))
}

func (t *Terminal) paint(color, text string) string {
	if !t.Color {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[0m"
}

// Explain describes a failed scenario as plain text. It is empty for any other.
func (s *Scenario) Explain() string {
	f := s.Failure
	if f == nil {
		return ""
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s\n", s.position(), f.Message)
	if f.Step != "" {
		fmt.Fprintf(&b, "  > %s\n", f.Step)
	}
	for _, part := range [][2]string{{"expected:", f.Expected}, {"actual:  ", f.Actual}, {"diff:", f.Diff}} {
		writePart(&b, part[0], part[1])
	}
	for _, problem := range f.Problems {
		b.WriteString(indent(problem, "  "))
	}
	writePart(&b, "stderr:  ", f.Stderr)
	return clip.Printable(b.String())
}

func (s *Scenario) position() string {
	if s.Failure.Line == 0 {
		return s.File
	}
	return s.File + ":" + strconv.Itoa(s.Failure.Line)
}

func writePart(b *strings.Builder, label, text string) {
	switch text = strings.TrimRight(text, "\n"); {
	case strings.Contains(text, "\n"):
		fmt.Fprintf(b, "  %s\n%s", strings.TrimSpace(label), indent(text, "    "))
	case text != "":
		fmt.Fprintf(b, "  %s %s\n", label, text)
	}
}

func indent(text, prefix string) string {
	return prefix + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n"+prefix) + "\n"
}

package reports

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// A Terminal prints the scenarios that need attention as they finish, and a summary at the end.
// It is safe for concurrent use.
type Terminal struct {
	Out         io.Writer
	Interactive bool // keep a progress line at the bottom
	Color       bool // use ANSI colours
	Verbose     bool // print every scenario, with its steps

	mu                  sync.Mutex
	total, done, failed int
	skipped             map[string]int // by reason
}

const (
	red, green, yellow, dim = "31", "32", "33", "2"
	clearLine               = "\r\x1b[K"
)

// maxSameSkips keeps the scenarios that a failed build skips from scrolling that failure away.
const maxSameSkips = 10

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
	bar := strings.Repeat("█", filled) + strings.Repeat("░", width-filled)
	return fmt.Sprintf("%s %d/%d, %d failed", bar, t.done, t.total, t.failed)
}

// Scenario prints one finished scenario.
func (t *Terminal) Scenario(s *Scenario) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var b strings.Builder
	if t.Interactive {
		b.WriteString(clearLine)
	}
	t.done++
	label := t.paint(green, "PASS")
	note := fmt.Sprintf("%.0f ms", s.DurationMs)
	switch s.Status {
	case Passed:
		if !t.Verbose && len(s.Updated) == 0 {
			t.print(b.String() + t.progress())
			return
		}
	case Failed:
		label = t.paint(red, "FAIL")
		t.failed++
	case Skipped:
		if t.skipped == nil {
			t.skipped = map[string]int{}
		}
		label = t.paint(yellow, "SKIP")
		note = s.SkipReason
		t.skipped[s.SkipReason]++
		switch count := t.skipped[s.SkipReason]; {
		case count == maxSameSkips:
			note += "; any more for this reason are in the report"
		case count > maxSameSkips:
			t.print(b.String() + t.progress())
			return
		}
	}
	fmt.Fprintf(&b, "%s %s %s\n", label, oneLine(s.Name), t.paint(dim, "("+oneLine(note)+")"))
	if t.Verbose && len(s.Steps) > 0 {
		b.WriteString(indent(s.Trace(), "     "))
	}
	for _, file := range s.Updated {
		fmt.Fprintf(&b, "     wrote %s\n", oneLine(file))
	}
	for _, secret := range s.Replaced {
		fmt.Fprintf(&b, "     replaced %s\n", oneLine(secret))
	}
	for _, part := range s.Varying {
		fmt.Fprintf(&b, "     may vary: %s\n", oneLine(part))
	}
	if s.Failure != nil {
		b.WriteString(indent(s.Explain(), "     ") + "\n")
	}
	t.print(b.String() + t.progress())
}

// Summary prints the totals and whatever failed the run, with the counts alone on the last line.
func (t *Terminal) Summary(r *Report) {
	var b strings.Builder
	for _, line := range r.digest() {
		b.WriteString(oneLine(line) + "\n")
	}
	for _, s := range r.Scenarios {
		if s.Status == Failed {
			fmt.Fprintf(&b, "%s %s\n", t.paint(red, "FAIL"), oneLine(s.position()+s.variant()))
		}
	}
	for _, gate := range r.Gates() {
		label := t.paint(green, "GATE PASSED")
		if !gate.Passed {
			label = t.paint(red, "GATE FAILED")
		}
		fmt.Fprintf(&b, "%s %s: %s\n", label, gate.Name, gate.Message)
		for _, cause := range gate.Causes {
			fmt.Fprintf(&b, "  %s\n", oneLine(cause))
		}
	}
	color := green
	if !r.OK() {
		color = red
	}
	t.print(b.String() + t.paint(color, r.Summary.counts()) + "\n")
}

// logCommand matches what CI runners take for a command when they find it in a job's output.
var logCommand = lazyregexp.New(`(?m)^[\s\pZ]*::|##(vso)?\[`)

// print spells out the last character of each marker that would begin such a command.
func (t *Terminal) print(text string) {
	if strings.Contains(text, "::") || strings.Contains(text, "##") {
		text = logCommand().ReplaceAllStringFunc(text, func(marker string) string {
			last := len(marker) - 1
			return fmt.Sprintf(`%s\x%02x`, marker[:last], marker[last])
		})
	}
	fmt.Fprint(t.Out, text)
}

func (t *Terminal) paint(color, text string) string {
	if !t.Color {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[0m"
}

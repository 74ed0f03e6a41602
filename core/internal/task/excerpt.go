package task

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/retake-harness/retake/internal/clip"
)

// All of a command's output is sent again with every later request, so long output is cut.
const (
	wholeOutputBytes = 4000
	excerptBytes     = 6000
	maxLineBytes     = 400
)

// An excerpt is a choice of lines within a budget of bytes.
type excerpt struct {
	lines  []string
	kept   []bool
	budget int
}

func newExcerpt(output string, budget int) *excerpt {
	lines := strings.Split(output, "\n")
	return &excerpt{lines, make([]bool, len(lines)), budget}
}

// keep adds the lines from first to last, as far as they exist and fit, and reports whether all did.
func (e *excerpt) keep(first, last int) bool {
	for i := max(first, 0); i <= min(last, len(e.lines)-1); i++ {
		if e.kept[i] {
			continue
		}
		size := min(len(e.lines[i]), maxLineBytes) + 1
		if size > e.budget {
			return false
		}
		e.kept[i] = true
		e.budget -= size
	}
	return true
}

func (e *excerpt) String() string {
	var shown []string
	for i := 0; i < len(e.lines); i++ {
		if e.kept[i] {
			shown = append(shown, clip.Middle(e.lines[i], maxLineBytes))
			continue
		}
		first := i
		for i+1 < len(e.lines) && !e.kept[i+1] {
			i++
		}
		shown = append(shown, fmt.Sprintf("[lines %d-%d left out]", first+1, i+1))
	}
	return strings.Join(shown, "\n")
}

// keepStart cuts content, such as a diff, to its start and its last lines.
func keepStart(output string) string {
	if len(output) <= maxListingBytes {
		return output
	}
	e := newExcerpt(output, maxListingBytes)
	e.keep(len(e.lines)-3, len(e.lines))
	e.keep(0, len(e.lines))
	return e.String()
}

var (
	failureWords = []string{
		"fail", "error", "panic", "not ok", "exception", "traceback", "assert", "expected", "fatal", "✗", "✕", "✖",
	}
	passingStart = []string{"ok ", "ok\t", "pass", "--- pass", "=== ", "✓", "✔", "√"}
	passingEnd   = []string{" ok", "passed"}
)

// keepFailures cuts a test's or a build's output to its summary, its failures with the lines
// around them, and the lines unlike their neighbours, in that order of importance.
func keepFailures(output string, failed bool) string {
	if len(output) <= wholeOutputBytes {
		return output
	}
	e := newExcerpt(output, excerptBytes)
	last := len(e.lines) - 1
	e.keep(last-3, last)
	e.keep(0, 1)
	shapes := make([]string, len(e.lines))
	common := map[string]int{} // how many lines have each shape
	for i, line := range e.lines {
		shapes[i] = shape(line)
		common[shapes[i]]++
	}
	const many = 20
	// Failures of a rare kind come before those that fill the output, and all get some context before any gets more.
	for _, pass := range []struct{ maxAlike, before, after int }{{many, 0, 1}, {len(e.lines), 0, 0}, {many, 2, 4}} {
		for i, line := range e.lines {
			// A run that passed may be full of lines that only look like failures.
			worthKeeping := (failed || pass.maxAlike == many) && common[shapes[i]] <= pass.maxAlike
			if !worthKeeping || !isFailure(line) {
				continue
			}
			if !e.keep(i-pass.before, i+pass.after) {
				break
			}
		}
	}
	for i := range e.lines {
		if common[shapes[i]] <= many && !e.keep(i, i) {
			break
		}
	}
	return e.String()
}

func isFailure(line string) bool {
	line = strings.ToLower(strings.TrimSpace(line[:min(len(line), maxLineBytes)]))
	with := func(test func(string, string) bool, parts []string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return test(line, part) })
	}
	if !with(strings.Contains, failureWords) {
		return false
	}
	// The name of a test that passed may hold such a word too.
	passed := with(strings.HasPrefix, passingStart) || with(strings.HasSuffix, passingEnd)
	return !passed && !strings.Contains(line, " passed  ")
}

// shape is a line's first word, without digits, and whether it tells of a failure.
func shape(line string) string {
	words := strings.FieldsFunc(line[:min(len(line), 40)], func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) == 0 {
		return ""
	}
	return fmt.Sprint(words[0], isFailure(line))
}

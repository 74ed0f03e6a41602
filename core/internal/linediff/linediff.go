// Package linediff compares and merges texts by their lines.
package linediff

import (
	"bytes"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// An edit replaces the old lines from start to end with others.
type edit struct {
	start, end int
	lines      [][]byte
}

func split(text []byte) [][]byte { return slices.Collect(bytes.Lines(text)) }

// edits returns the fewest changes of lines that turn before into after, in order.
func edits(before, after [][]byte) (found []edit) {
	from, to := 0, 0
	for _, m := range append(matches(before, after), match{len(before), len(after)}) {
		if m.before > from || m.after > to {
			found = append(found, edit{from, m.before, after[to:m.after]})
		}
		from, to = m.before+1, m.after+1
	}
	return found
}

// A match is the numbers of one line on both sides.
type match struct{ before, after int }

func matches(before, after [][]byte) (found []match) {
	head := 0
	for head < min(len(before), len(after)) && bytes.Equal(before[head], after[head]) {
		found = append(found, match{head, head})
		head++
	}
	tail := 0
	for tail < min(len(before), len(after))-head && bytes.Equal(before[len(before)-1-tail], after[len(after)-1-tail]) {
		tail++
	}
	for _, m := range longestCommon(before[head:len(before)-tail], after[head:len(after)-tail]) {
		found = append(found, match{head + m.before, head + m.after})
	}
	for ; tail > 0; tail-- {
		found = append(found, match{len(before) - tail, len(after) - tail})
	}
	return found
}

// searchTimeout bounds the search in two long texts with little order in common. The diff is then longer, but
// right.
const searchTimeout = 3 * time.Second

// longestCommon hands the library each line as one character. It leaves out the lines that only one side has,
// which cannot match and would slow the search.
func longestCommon(before, after [][]byte) (found []match) {
	const firstCharacter = 0xe000 // above the surrogates, which are no characters
	characters, inBefore := map[string]rune{}, map[string]bool{}
	for _, line := range before {
		inBefore[string(line)] = true
	}
	for _, line := range after {
		next := firstCharacter + rune(len(characters))
		if _, known := characters[string(line)]; !known && inBefore[string(line)] && next <= utf8.MaxRune {
			characters[string(line)] = next
		}
	}
	encode := func(lines [][]byte) (text []rune, numbers []int) {
		for number, line := range lines {
			if character, shared := characters[string(line)]; shared {
				text = append(text, character)
				numbers = append(numbers, number)
			}
		}
		return text, numbers
	}
	oldText, oldNumbers := encode(before)
	newText, newNumbers := encode(after)
	for _, piece := range compare(oldText, newText) {
		count := utf8.RuneCountInString(piece.Text)
		if piece.Type == diffmatchpatch.DiffEqual {
			for i := range count {
				found = append(found, match{oldNumbers[i], newNumbers[i]})
			}
		}
		if piece.Type != diffmatchpatch.DiffInsert {
			oldNumbers = oldNumbers[count:]
		}
		if piece.Type != diffmatchpatch.DiffDelete {
			newNumbers = newNumbers[count:]
		}
	}
	return found
}

func compare(before, after []rune) []diffmatchpatch.Diff {
	// Without a timeout of its own, the library takes no short cut that would lengthen the diff.
	differ := &diffmatchpatch.DiffMatchPatch{}
	if min(len(before), len(after)) < 2 || slices.Equal(before, after) {
		return differ.DiffMainRunes(before, after, false)
	}
	return differ.DiffBisect(string(before), string(after), time.Now().Add(searchTimeout))
}

// A Diff is the hunks of a unified diff, without a header, and the lines that they add and remove.
type Diff struct {
	Hunks          []byte
	Added, Removed int
}

// Compare returns the diff from before to after.
func Compare(before, after []byte) Diff {
	const context = 3
	old := split(before)
	var d Diff
	for remaining := edits(old, split(after)); len(remaining) > 0; {
		count := 1
		for count < len(remaining) && remaining[count].start-remaining[count-1].end <= 2*context {
			count++
		}
		start, end := max(0, remaining[0].start-context), min(len(old), remaining[count-1].end+context)
		d.addHunk(old, start, end, remaining[:count])
		remaining = remaining[count:]
	}
	return d
}

func (d *Diff) addHunk(old [][]byte, start, end int, hunk []edit) {
	shift := d.Added - d.Removed
	var body []byte
	add := func(mark byte, lines [][]byte) {
		for _, line := range lines {
			body = append(append(body, mark), line...)
			if !bytes.HasSuffix(line, []byte("\n")) {
				body = append(body, "\n\\ No newline at end of file\n"...)
			}
		}
	}
	at := start
	for _, e := range hunk {
		add(' ', old[at:e.start])
		add('-', old[e.start:e.end])
		add('+', e.lines)
		d.Removed += e.end - e.start
		d.Added += len(e.lines)
		at = e.end
	}
	add(' ', old[at:end])
	oldSpan := span(start, end)
	newSpan := span(start+shift, end+d.Added-d.Removed)
	d.Hunks = fmt.Appendf(d.Hunks, "@@ -%s +%s @@\n%s", oldSpan, newSpan, body)
}

// span formats a range of lines for a hunk's heading. An empty one is named by the line before it.
func span(start, end int) string {
	switch end - start {
	case 0:
		return fmt.Sprintf("%d,0", start)
	case 1:
		return fmt.Sprint(end)
	}
	return fmt.Sprintf("%d,%d", start+1, end-start)
}

// Similarity is the share of the larger text, in percent, that lies in lines which both have.
func Similarity(a, b []byte) int {
	counts := map[string]int{}
	for line := range bytes.Lines(a) {
		counts[string(line)]++
	}
	shared := 0
	for line := range bytes.Lines(b) {
		if counts[string(line)] > 0 {
			counts[string(line)]--
			shared += len(line)
		}
	}
	return 100 * shared / max(len(a), len(b), 1)
}

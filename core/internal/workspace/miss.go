package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/retake-harness/retake/internal/clip"
)

var errNotFound = errors.New("old_string not found")

// explainMiss names the three lines of text that are most like the first of old, by the words they share.
func explainMiss(text, old string) error {
	lines, wanted := strings.Split(text, "\n"), strings.Split(old, "\n")
	type candidate struct {
		number int
		score  float64
	}
	first := max(0, slices.IndexFunc(wanted, func(line string) bool { return len(words(line)) > 0 }))
	sought := words(wanted[first])
	var closest []candidate
	for i, line := range lines {
		present := words(line)
		shared := 0
		for _, word := range present {
			if _, ok := slices.BinarySearch(sought, word); ok {
				shared++
			}
		}
		if shared > 0 {
			closest = append(closest, candidate{i + 1, float64(shared) / float64(len(sought)+len(present))})
			slices.SortStableFunc(closest, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
			closest = closest[:min(3, len(closest))]
		}
	}
	if len(closest) == 0 {
		return fmt.Errorf("%w, and no line is like it; read the file again", errNotFound)
	}
	var hints strings.Builder
	for _, c := range closest {
		fmt.Fprintf(&hints, "\nline %d: %s", c.number, clip.Head(lines[c.number-1], 200))
	}
	return fmt.Errorf("%w. Closest matches:%s", errNotFound, hints.String())
}

// words returns the set of a line's lower-cased words, sorted.
func words(line string) []string {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	list := strings.FieldsFunc(strings.ToLower(line), separates)
	slices.Sort(list)
	return slices.Compact(list)
}

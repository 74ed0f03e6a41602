package redact

import (
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// A pattern is compiled on first use, and run only on text that holds one of its hints.
type pattern struct {
	hints    []string
	regexp   func() *regexp.Regexp
	atLabel  func() *regexp.Regexp // if set, the same near the start of a text; every match then begins with a [label]
	replace  string
	spared   func() *regexp.Regexp // if set, the matches that stay
	assigned bool                  // a hint counts only in a name that is assigned to
}

func newPattern(expr, replace string, hints ...string) pattern {
	return pattern{hints: hints, regexp: lazyregexp.New(expr), replace: replace}
}

func (p pattern) except(expr string) pattern {
	p.spared = lazyregexp.New(expr)
	return p
}

// hinted reports whether text holds one of the pattern's hints.
func (p pattern) hinted(text string) bool {
	return slices.ContainsFunc(p.hints, func(hint string) bool { return strings.Contains(text, hint) })
}

// matches returns the offsets of each match that is not spared, and of its groups.
func (p pattern) matches(text string) [][]int {
	return p.unspared(text, p.regexp().FindAllStringSubmatchIndex(text, -1))
}

func (p pattern) unspared(text string, matches [][]int) [][]int {
	return slices.DeleteFunc(matches, func(match []int) bool {
		return p.spared != nil && p.spared().MatchString(text[match[0]:match[1]])
	})
}

func (p pattern) mask(text string) string { return p.maskAt(text, p.matches(text)) }

func (p pattern) maskAt(text string, matches [][]int) string {
	var masked []byte
	copied := 0
	for _, match := range matches {
		masked = append(masked, text[copied:match[0]]...)
		masked = p.regexp().ExpandString(masked, p.replace, text, match)
		copied = match[1]
	}
	return string(masked) + text[copied:]
}

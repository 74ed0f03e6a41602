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
	if p.assigned {
		return len(assignedNames(text)) > 0
	}
	return slices.ContainsFunc(p.hints, func(hint string) bool { return strings.Contains(text, hint) })
}

// matches returns the offsets of each match that is not spared, and of its groups.
func (p pattern) matches(text string) (found [][]int) {
	if p.atLabel != nil {
		found = p.matchesAtLabels(text)
	} else {
		found = p.regexp().FindAllStringSubmatchIndex(text, -1)
	}
	return slices.DeleteFunc(found, func(match []int) bool {
		return p.spared != nil && p.spared().MatchString(text[match[0]:match[1]])
	})
}

// matchesAtLabels finds all that a search of the whole text would, many times faster.
func (p pattern) matchesAtLabels(text string) (found [][]int) {
	end := 0
	for _, hint := range assignedNames(lowerASCII(text)) {
		if hint < end {
			continue
		}
		from := max(end, hint-longestLead)
		if match := p.atLabel().FindStringSubmatchIndex(text[from:]); match != nil {
			start, value := from+match[2], from+match[3]
			end = from + match[1]
			found = append(found, []int{start, end, start, value})
		}
	}
	return found
}

// lowerASCII leaves every byte at its offset, as [strings.ToLower] does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

func (p pattern) mask(text string) string {
	var masked []byte
	copied := 0
	for _, match := range p.matches(text) {
		masked = append(masked, text[copied:match[0]]...)
		masked = p.regexp().ExpandString(masked, p.replace, text, match)
		copied = match[1]
	}
	return string(masked) + text[copied:]
}

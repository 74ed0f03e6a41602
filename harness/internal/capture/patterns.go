package capture

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// patternsOf returns regular expressions that all the texts match, and that spell out what they have in common:
// one for the whole of a short text, and else one for each line.
func patternsOf(texts []string) []string {
	const fewLines = 4
	lines := transform(texts, func(text string) []string { return strings.Split(text, "\n") })
	aligned := allEqual(transform(lines, func(own []string) int { return len(own) }))
	sets := transform(lines, setOf)
	inOrder := aligned
	var whole, each []string
	for i, line := range lines[0] {
		pattern, telling := quote(line), strings.TrimSpace(line) != ""
		shared := all(sets, func(set map[string]bool) bool { return set[line] })
		switch at := func(own []string) string { return own[i] }; {
		case shared:
			inOrder = inOrder && allEqual(transform(lines, at))
		case aligned:
			pattern, telling = linePattern(transform(lines, at))
		default:
			continue
		}
		whole = append(whole, pattern)
		if telling {
			each = append(each, "^"+pattern+"$")
		}
	}
	if inOrder && len(each) > 0 && len(whole) <= fewLines {
		return []string{`\A` + strings.Join(whole, `\n`) + `\z`}
	}
	return each
}

func setOf(items []string) map[string]bool {
	set := map[string]bool{}
	for _, item := range items {
		set[item] = true
	}
	return set
}

var (
	// A word varies as a whole, since the digits that two times or ids share are shared by chance.
	token = regexp.MustCompile(`\s+|[^\s,;"'()\[\]{}<>=]+|.`)
	clock = regexp.MustCompile(`\d:\d\d`)
	// calendar matches the words that change with a clock, though too slowly to be seen.
	calendar = regexp.MustCompile(`(?i)^(\d[\d/.-]*(st|nd|rd|th)?|[ap]m|utc|gmt\S*|(?-i:[A-Z]{2,3}T)|` +
		`(mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})$`)
	anyWords = regexp.MustCompile(`\\S\+( +\\S\+)+`)
)

// linePattern returns one that all the lines match, and whether it has any word of theirs.
func linePattern(lines []string) (pattern string, telling bool) {
	words := transform(lines, func(line string) []string { return token.FindAllString(line, -1) })
	counts := transform(words, func(own []string) int { return len(own) })
	fromStart := func(i int) []string { return transform(words, func(own []string) string { return own[i] }) }
	fromEnd := func(i int) []string {
		return transform(words, func(own []string) string { return own[len(own)-1-i] })
	}
	spell := func(parts []string) string {
		text := strings.Join(parts, "")
		telling = telling || strings.ContainsFunc(text, unicode.IsLetter)
		return quote(text)
	}
	alike, ticks := allEqual(counts), false
	for i := 0; alike && i < counts[0]; i++ {
		if variants := fromStart(i); !allEqual(variants) {
			alike = all(variants, func(word string) bool { return strings.TrimSpace(word) != "" })
			ticks = ticks || clock.MatchString(variants[0])
		}
	}
	if alike {
		for i, word := range words[0] {
			if allEqual(fromStart(i)) && (!ticks || !calendar.MatchString(word)) {
				pattern += spell(words[0][i : i+1])
			} else {
				pattern += `\S+`
			}
		}
		return anyWords.ReplaceAllLiteralString(pattern, ".+"), telling
	}
	head, tail := 0, 0
	for head < slices.Min(counts) && allEqual(fromStart(head)) {
		head++
	}
	for head+tail < slices.Min(counts) && allEqual(fromEnd(tail)) {
		tail++
	}
	pattern = spell(words[0][:head]) + ".*" + spell(words[0][counts[0]-tail:])
	return pattern, telling
}

// quote returns a regular expression for text that fits a line.
func quote(text string) string { return escapeControls(regexp.QuoteMeta(text), `\x{%x}`) }

func escapeControls(text, format string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case r == '\n':
			escaped.WriteString(`\n`)
		case r == '\r':
			escaped.WriteString(`\r`)
		case unicode.IsControl(r):
			fmt.Fprintf(&escaped, format, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

package capture

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// patternsOf returns regular expressions that all the texts match, and that spell out what they have in common:
// one for each few lines if those keep their order, and else one for each line.
// They are telling if they hold a word, and not only shapes.
func patternsOf(texts []string) (patterns []string, telling bool) {
	lines := transform(texts, func(text string) []string { return strings.Split(text, "\n") })
	aligned := allEqual(transform(lines, func(own []string) int { return len(own) }))
	sets := transform(lines, setOf)
	inOrder := aligned
	var whole, each []string
	for i, line := range lines[0] {
		pattern, holds := quote(line), kept{words: strings.TrimSpace(line) != ""}
		shared := all(sets, func(set map[string]bool) bool { return set[line] })
		switch at := func(own []string) string { return own[i] }; {
		case shared:
			inOrder = inOrder && allEqual(transform(lines, at))
		case aligned:
			pattern, holds = linePattern(transform(lines, at))
		default:
			continue
		}
		whole = append(whole, pattern)
		telling = telling || holds.words
		if holds.words || holds.shapes {
			each = append(each, "^"+pattern+"$")
		}
	}
	if inOrder && len(each) > 0 {
		return inTheirPlaces(whole), telling
	}
	return each, telling
}

// inTheirPlaces joins the patterns of a text's lines, a few at a time, each after as many lines as precede it.
func inTheirPlaces(lines []string) (patterns []string) {
	const fewLines, mostPatterns, longestRepeat = 4, 50, 1000
	skip := func(count int) string { return fmt.Sprintf(`(.*\n){%d}`, count) }
	size := max(fewLines, len(lines)/mostPatterns)
	for start := 0; start < len(lines); start += size {
		pattern := `\A` + strings.Repeat(skip(longestRepeat), start/longestRepeat)
		if start%longestRepeat > 0 {
			pattern += skip(start % longestRepeat)
		}
		if end := start + size; end < len(lines) {
			pattern += strings.Join(lines[start:end], `\n`) + `\n`
		} else {
			pattern += strings.Join(lines[start:], `\n`) + `\z`
		}
		patterns = append(patterns, pattern)
	}
	return patterns
}

func setOf(items []string) map[string]bool {
	set := map[string]bool{}
	for _, item := range items {
		set[item] = true
	}
	return set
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

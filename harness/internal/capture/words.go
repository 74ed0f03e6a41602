package capture

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// A word varies as a whole, since the digits that two times or ids share are shared by chance.
	// A secret's placeholder stands for a part of one.
	token    = regexp.MustCompile(`\s+|(?:\$\{retake\.[^\s}]+\}|[^\s,;"'()\[\]{}<>=])+|.`)
	anyWords = regexp.MustCompile(`\\S\+( +\+?\\S\+)+`)
)

// A speller makes the pattern of one line, from the words of each of its variants.
type speller struct {
	drifting map[string]bool // see [driftingWords]
	kept
}

// kept says how much of the texts a pattern holds.
type kept struct{ words, shapes bool }

// linePattern returns one that all the lines match.
func linePattern(lines []string) (string, kept) {
	variants := transform(lines, func(line string) []string { return token.FindAllString(line, -1) })
	steady := steadyWords(variants)
	s := speller{drifting: driftingWords(variants[0], steady)}
	var pattern strings.Builder
	for _, span := range s.split(variants, steady) {
		pattern.WriteString(s.span(span))
	}
	return anyWords.ReplaceAllLiteralString(pattern.String(), ".+"), s.kept
}

// steadyWords returns those that each variant has equally often.
func steadyWords(variants [][]string) map[string]bool {
	counts := transform(variants, func(words []string) map[string]int {
		count := map[string]int{}
		for _, word := range words {
			count[word]++
		}
		return count
	})
	steady := map[string]bool{}
	for word, n := range counts[0] {
		steady[word] = all(counts, func(count map[string]int) bool { return count[word] == n })
	}
	return steady
}

// split cuts variants that do not line up before each steady word, if those come in one order.
func (s *speller) split(variants [][]string, steady map[string]bool) (spans [][][]string) {
	if lineUp(variants) {
		return [][][]string{variants}
	}
	var orders []string
	pieces := transform(variants, func(words []string) (own [][]string) {
		var order []string
		start := 0
		for i, word := range words {
			if steady[word] && hasLetter(word) && !s.drifting[word] {
				own, order, start = append(own, words[start:i]), append(order, word), i
			}
		}
		orders = append(orders, strings.Join(order, " "))
		return append(own, words[start:])
	})
	if !allEqual(orders) {
		return [][][]string{variants}
	}
	for i := range pieces[0] {
		spans = append(spans, column(pieces, i))
	}
	return spans
}

// span spells variants that line up word by word, and of others only what they begin and end with.
func (s *speller) span(variants [][]string) string {
	if lineUp(variants) {
		return s.spell(variants)
	}
	fewest := slices.Min(transform(variants, func(words []string) int { return len(words) }))
	ends := func(n int) [][]string {
		return transform(variants, func(words []string) []string { return words[len(words)-n:] })
	}
	head, tail := 0, 0
	for head < fewest && agree(column(variants, head)) {
		head++
	}
	for head+tail < fewest && agree(column(ends(tail+1), 0)) {
		tail++
	}
	return s.spell(transform(variants, func(words []string) []string { return words[:head] })) + ".*" +
		s.spell(ends(tail))
}

// agree reports whether words are surely in the same place: they are equal, or have one shape.
func agree(words []string) bool {
	return allEqual(words) || sharedShape(words) != ""
}

// spell takes variants that line up.
func (s *speller) spell(variants [][]string) string {
	var pattern strings.Builder
	words := variants[0]
	for i, word := range words {
		switch own := column(variants, i); {
		case strings.Trim(word, " ") == "" && i+1 < len(words) && s.drifting[words[i+1]]:
			pattern.WriteString(" +") // a day of one digit may be padded
		case allEqual(own) && !s.drifting[word]:
			s.words = s.words || hasLetter(word)
			pattern.WriteString(quote(word))
		default:
			shape := shapeOf(own)
			s.shapes = s.shapes || shape != anyWord
			pattern.WriteString(shape)
		}
	}
	return pattern.String()
}

// lineUp reports whether the variants have as many words, and the same space between them.
func lineUp(variants [][]string) bool {
	if !all(variants, func(words []string) bool { return len(words) == len(variants[0]) }) {
		return false
	}
	for i := range variants[0] {
		own := column(variants, i)
		if !allEqual(own) && !all(own, func(word string) bool { return strings.TrimSpace(word) != "" }) {
			return false
		}
	}
	return true
}

func column[T any](rows [][]T, i int) []T { return transform(rows, func(row []T) T { return row[i] }) }

func hasLetter(word string) bool { return strings.ContainsFunc(word, unicode.IsLetter) }

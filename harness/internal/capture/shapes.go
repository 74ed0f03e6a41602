package capture

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// anyWord is the pattern of a word without a shape.
const anyWord = `\S+`

// A shape is a kind of word. Its pattern allows more than a few samples show, since another run may have a sign,
// a fraction, a unit, a zone or a length that they lack.
type shape struct {
	sample  *regexp.Regexp
	pattern string
}

func newShape(sample, pattern string) shape {
	return shape{regexp.MustCompile(`^(?:` + sample + `)$`), pattern}
}

const (
	uuidPattern      = `[[:xdigit:]-]{36}`
	datePattern      = `\d{4}-\d\d-\d\d`
	timestampPattern = datePattern + `T\d\d:\d\d[\d:.+Z-]*`
	uuidSample       = `[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}`
)

// shapes go from the narrowest to the widest.
var shapes = []shape{
	newShape(uuidSample, uuidPattern),
	newShape(timestampPattern, timestampPattern),
	newShape(datePattern, datePattern),
	newShape(`\d\d?:\d\d(:\d\d\S*|[AaPp][Mm])?`, `\d+:\d\d\S*`),
	newShape(`[-+]?\d+(\.\d+)?(e[-+]\d+)?`, `[-+]?\d[\d.,e+-]*`),
	newShape(`(?i:true|false)`, `(?i:true|false)`),
	newShape(`[[:xdigit:]]{6,}`, `[[:xdigit:]]+`),
	newShape(`(\d+(\.\d+)?([nµum]?s|[mh]|[kKMG]i?B))+`, `\d\S*`),
}

var (
	// part matches what is unmistakable even within a path, an address or a row of a table.
	part        = regexp.MustCompile(uuidSample + `|` + timestampPattern + `|` + datePattern + `|\b[[:xdigit:]]{10,}\b`)
	label       = regexp.MustCompile(`^[A-Za-z]*[_:#$-]`)
	punctuation = regexp.MustCompile(`[.:!?%]$`)
)

// shapeOf returns a pattern for the variants of one word.
func shapeOf(variants []string) string {
	if pattern := sharedShape(variants); pattern != "" {
		return pattern
	}
	ending := sharedPart(punctuation, variants)
	for _, start := range []string{"", sharedPart(label, variants)} {
		cores := transform(variants, func(word string) string {
			return strings.TrimSuffix(strings.TrimPrefix(word, start), ending)
		})
		if pattern := sharedShape(cores); pattern != "" {
			return quote(start) + pattern + quote(ending)
		}
	}
	if pattern := patternAroundParts(variants); pattern != "" {
		return pattern
	}
	const longID = 16
	if lengths := lengthsOf(variants); allEqual(lengths) && lengths[0] >= longID && all(variants, idText.MatchString) {
		return `\S{12,}` // samples do not show the whole of its alphabet
	}
	return anyWord
}

// patternAroundParts spells what the variants have between their ids and dates. It is "" unless they have as many.
func patternAroundParts(variants []string) string {
	parts := transform(variants, func(word string) []string { return part.FindAllString(word, -1) })
	if len(parts[0]) == 0 || !allEqual(transform(parts, func(own []string) int { return len(own) })) {
		return ""
	}
	between := transform(variants, func(word string) []string { return part.Split(word, -1) })
	spell := func(texts []string, otherwise string) string {
		if allEqual(texts) {
			return quote(texts[0])
		}
		return otherwise
	}
	pieces := []string{spell(column(between, 0), `\S*`)}
	for i := range parts[0] {
		own := column(parts, i)
		pieces = append(pieces, spell(own, cmp.Or(sharedShape(own), anyWord)), spell(column(between, i+1), `\S*`))
	}
	return strings.Join(pieces, "")
}

func sharedShape(words []string) string {
	if i := slices.IndexFunc(shapes, func(s shape) bool { return all(words, s.sample.MatchString) }); i >= 0 {
		return shapes[i].pattern
	}
	return ""
}

func sharedPart(kind *regexp.Regexp, words []string) string {
	if found := transform(words, kind.FindString); allEqual(found) {
		return found[0]
	}
	return ""
}

func lengthsOf(words []string) []int {
	return transform(words, func(word string) int { return len(word) })
}

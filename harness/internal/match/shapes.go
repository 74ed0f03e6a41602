package match

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// A shape is a kind of value that two texts both have at the place where they first differ.
type shape struct {
	kind    string
	pattern string
	start   int // the same in both
}

const (
	isoMinute   = `\d{4}-\d\d-\d\d[T ]\d\d:\d\d`
	namedMinute = `(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?(?:\d\d? [A-Z][a-z]{2} \d{4}|[A-Z][a-z]{2} +\d\d?) \d\d:\d\d`
	seconds     = `(?::\d\d(?:[.,]\d+)?)?`
)

// fixedShapes are known by their form alone. One that contains another comes before it.
var fixedShapes = []struct {
	kind    string
	pattern *regexp.Regexp
}{
	{kindTime, regexp.MustCompile(isoMinute + seconds + `(?:Z|[+-]\d\d:?\d\d)?`)},
	{kindTime, regexp.MustCompile(namedMinute + seconds)},
	{kindTime, regexp.MustCompile(`\d{8}T\d{6}Z?`)},
	{kindTime, regexp.MustCompile(`\d\d?:\d\d:\d\d(?:\.\d+)?`)},
	{kindID, regexp.MustCompile(`[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}`)},
}

// shapeAt returns the narrowest shape that explains why a and b differ at an offset, before which they are equal.
// A difference in words has none.
func shapeAt(a, b string, at int) (shape, bool) {
	for _, fixed := range fixedShapes {
		startA, inA := matchAround(fixed.pattern, a, at)
		startB, inB := matchAround(fixed.pattern, b, at)
		if inA && inB && startA == startB {
			return shape{fixed.kind, fixed.pattern.String(), startA}, true
		}
	}
	start := runStart(a, at, isAlphanumeric)
	wordA, wordB := runFrom(a, start, isAlphanumeric), runFrom(b, start, isAlphanumeric)
	both, sameSize := wordA+wordB, len(wordA) == len(wordB)
	const shortestHex, shortestRandom = 4, 6
	if sameSize && len(wordA) >= shortestHex && consistsOf(both, isHex) && !consistsOf(both, isDigit) {
		return shape{kindID, fmt.Sprintf(`[0-9A-Fa-f]{%d}`, len(wordA)), start}, true
	}
	// By chance, the start of a long id may look like a number or a shorter id, or be the same dash in both.
	longStart := start
	if runStart(a, start, isBase64URL) == start-1 {
		longStart--
	}
	longA, longB := withoutCommonEnd(runFrom(a, longStart, isBase64URL), runFrom(b, longStart, isBase64URL))
	if differThroughout(longA, longB) && looksRandom(longA, longB) {
		return shape{kindID, fmt.Sprintf(`[\w-]{%d}`, len(longA)), longStart}, true
	}
	if numberStart, ok := numberAt(a, b, at); ok {
		return numberShape(a[numberStart:], b[numberStart:], numberStart), true
	}
	// An id without - or _ may have them next time, so the narrowest alphabet that it gets is base64url's.
	for _, alphabet := range []struct {
		holds func(byte) bool
		class string
	}{{isAlphanumeric, `[\w-]`}, {isBase64URL, `[\w-]`}, {isBase64, `[\w+/=-]`}} {
		idA, idB := withoutCommonEnd(runFrom(a, start, alphabet.holds), runFrom(b, start, alphabet.holds))
		fits := len(idA) == len(idB) && len(idA) >= shortestRandom
		if fits && nextByte(a, start+len(idA)) == nextByte(b, start+len(idB)) && looksRandom(idA, idB) {
			return shape{kindID, fmt.Sprintf(`%s{%d}`, alphabet.class, len(idA)), start}, true
		}
	}
	return shape{}, false
}

// matchAround returns the start of a match that holds the offset, or ends there.
func matchAround(pattern *regexp.Regexp, text string, at int) (start int, found bool) {
	const longest = 48
	from := max(0, at-longest)
	for _, match := range pattern.FindAllStringIndex(text[from:min(len(text), at+longest)], -1) {
		if from+match[0] <= at && at <= from+match[1] {
			return from + match[0], true
		}
	}
	return 0, false
}

// numberAt reports whether both texts have a number at the offset, with the same letters around it if any, as in 12ms.
func numberAt(a, b string, at int) (start int, ok bool) {
	start = runStart(a, at, isDigit)
	if start >= 2 && a[start-1] == '.' && isDigit(a[start-2]) {
		start = runStart(a, start-1, isDigit) // the difference is in its fraction
	}
	numberA, numberB := number.FindString(a[start:]), number.FindString(b[start:])
	unitA := runFrom(a, start+len(numberA), isAlphanumeric)
	unitB := runFrom(b, start+len(numberB), isAlphanumeric)
	return start, numberA != "" && numberB != "" && numberA != numberB && unitA == unitB
}

// numberShape keeps the number of digits of a Unix time, since that tells seconds from milliseconds.
func numberShape(a, b string, start int) shape {
	const shortestTime, sameAge, fraction = 10, 4, `(?:\.\d+)?`
	wholeA, wholeB := runFrom(a, 0, isDigit), runFrom(b, 0, isDigit)
	if len(wholeA) >= shortestTime && len(wholeA) == len(wholeB) && wholeA[:sameAge] == wholeB[:sameAge] {
		return shape{kindNumber, fmt.Sprintf(`\d{%d}`, len(wholeA)) + fraction, start}
	}
	return shape{kindNumber, `\d+` + fraction, start}
}

var number = regexp.MustCompile(`^\d+(?:\.\d+)?`)

// withoutCommonEnd drops the words that two runs both end in, with the punctuation before them.
// Punctuation alone stays, since two ids may end in it by chance.
func withoutCommonEnd(a, b string) (string, string) {
	for {
		cut := strings.LastIndexAny(a, "-_/")
		rest, common := strings.CutSuffix(b, a[max(cut, 0):])
		if cut <= 0 || cut == len(a)-1 || !common {
			return a, b
		}
		a, b = a[:cut], rest
	}
}

// differThroughout reports whether two long texts of one size have other letters in most places.
func differThroughout(a, b string) bool {
	const shortest = 12
	if len(a) != len(b) || len(a) < shortest {
		return false
	}
	letters := 0
	for i := range len(a) {
		if a[i] != b[i] && (!isDigit(a[i]) || !isDigit(b[i])) {
			letters++
		}
	}
	return 2*letters > len(a)
}

// looksRandom tells ids from words: they have digits, capitals among small letters, or no end.
func looksRandom(ids ...string) bool {
	const longestWord = 15
	return slices.ContainsFunc(ids, func(id string) bool {
		inner := id[1:]
		mixedCase := inner != strings.ToLower(inner) && inner != strings.ToUpper(inner)
		return strings.ContainsAny(id, "0123456789") || mixedCase || len(id) > longestWord && consistsOf(id, isAlphanumeric)
	})
}

func isHex(c byte) bool       { return isDigit(c) || 'a' <= c|' ' && c|' ' <= 'f' }
func isBase64URL(c byte) bool { return isAlphanumeric(c) || c == '-' || c == '_' }
func isBase64(c byte) bool    { return isBase64URL(c) || c == '+' || c == '/' || c == '=' }

func runStart(text string, at int, holds func(byte) bool) int {
	for at > 0 && holds(text[at-1]) {
		at--
	}
	return at
}

func runFrom(text string, start int, holds func(byte) bool) string {
	end := start
	for end < len(text) && holds(text[end]) {
		end++
	}
	return text[start:end]
}

func consistsOf(text string, holds func(byte) bool) bool { return runFrom(text, 0, holds) == text }

func nextByte(text string, at int) string { return text[at:min(at+1, len(text))] }

// ruleFor returns the rule for a shape in a leaf. It holds only after the few words that precede it there.
func (r Rules) ruleFor(s shape, in leaf) cassette.Varying {
	const contextBytes = 24
	// What varies itself cannot be a part of the context.
	before := in.value[:s.start]
	for _, fact := range r.Facts.all() {
		before = replaceWord(before, fact.Was, marker(fact.Kind))
	}
	context := before[strings.LastIndexByte(before, '\n')+1:]
	if end := strings.LastIndex(context, markerEnd); end >= 0 {
		context = context[end+len(markerEnd):]
	}
	for len(context) > contextBytes {
		_, size := utf8.DecodeRuneInString(context)
		context = context[size:]
	}
	if !utf8.ValidString(context) {
		context = ""
	}
	pattern := regexp.QuoteMeta(context) + "(" + s.pattern + ")"
	if len(context) == s.start {
		pattern = "^" + pattern
	}
	return cassette.Varying{Kind: s.kind, At: place(in.path), Pattern: pattern}
}

// coarseTime matches a time to the minute, as ls prints it.
var coarseTime = regexp.MustCompile(`(` + isoMinute + `|` + namedMinute + `)(?:[^:]|$)`)

// coarseTimes returns a rule for each time of today in a leaf that has no seconds.
func (r Rules) coarseTimes(in leaf) []cassette.Varying {
	if !strings.Contains(in.value, ":") {
		return nil
	}
	var rules []cassette.Varying
	today := slices.Concat(r.Facts.today(time.DateOnly), r.Facts.today("Jan _2 "), r.Facts.today("Jan 2 "))
	for _, match := range coarseTime.FindAllStringSubmatchIndex(in.value, -1) {
		text := in.value[match[2]:match[3]]
		if slices.ContainsFunc(today, func(day string) bool { return strings.Contains(text, day) }) {
			rules = append(rules, r.ruleFor(shape{kindTime, isoMinute + `|` + namedMinute, match[2]}, in))
		}
	}
	return rules
}

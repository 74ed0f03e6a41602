package match

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// The kinds of value that can vary. Any other kind of [cassette.Varying] is a [Facts] name, or date.
const (
	kindID     = "id"
	kindTime   = "time"
	kindNumber = "number"
)

// learned is a cassette's list of what varies, ready to be applied. It never changes; learning makes another.
type learned struct {
	places map[string][]valueRule // by [place]
	facts  []factRule
	count  int // of the items in the list
}

// A valueRule hides the values of one shape that follow one text.
type valueRule struct {
	cassette.Varying
	index   int // in the cassette's list
	pattern *regexp.Regexp
}

// A value is a text that a rule has hidden.
type value struct {
	rule *valueRule
	text string
}

// With returns the rules with what a cassette says varies, in place of any other cassette's.
func (r Rules) With(varying []cassette.Varying) (Rules, error) {
	r.learned = learned{}
	return r.withMore(varying)
}

// withMore is [Rules.With] for a list that begins with what the rules have already.
func (r Rules) withMore(varying []cassette.Varying) (Rules, error) {
	r.memo = &memo{}
	known := r.learned
	r.learned = learned{places: map[string][]valueRule{}, facts: slices.Clone(known.facts), count: len(varying)}
	for at, rules := range known.places {
		r.learned.places[at] = slices.Clip(rules)
	}
	for i := known.count; i < len(varying); i++ {
		v := varying[i]
		if v.Pattern == "" {
			if v.Was == "" {
				return r, fmt.Errorf(`item %d of varying needs "was", or "at" and "pattern"`, i+1)
			}
			r.learned.facts = append(r.learned.facts, r.Facts.rule(v))
			continue
		}
		pattern, err := regexp.Compile(v.Pattern)
		if err != nil || pattern.NumSubexp() != 1 {
			return r, fmt.Errorf("the pattern in item %d of varying must be a regular expression with one (group)", i+1)
		}
		rule := valueRule{Varying: v, index: i, pattern: pattern}
		r.learned.places[v.At] = append(r.learned.places[v.At], rule)
	}
	return r, nil
}

// place returns a leaf's path with # for each index, since a conversation's messages move down as it grows.
func place(path string) string {
	if !strings.ContainsAny(path, "0123456789") {
		return path
	}
	steps := strings.Split(path, ".")
	for i, step := range steps {
		if step != "" && strings.Trim(step, "0123456789") == "" {
			steps[i] = "#"
		}
	}
	return strings.Join(steps, ".")
}

// marker stands in a leaf for what was hidden.
func marker(kind string) string { return markerStart + kind + markerEnd }

const markerStart, markerEnd = "‹", "›"

// hide puts markers in the place of all that varies in the leaves, and returns the values in order.
func (l learned) hide(leaves []leaf) (values []value) {
	if len(l.places) == 0 && len(l.facts) == 0 {
		return nil
	}
	for i := range leaves {
		text := l.hideValues(leaves[i], &values)
		// The facts come last, since a time may hold the date.
		for _, fact := range l.facts {
			text = fact.hide(text)
		}
		leaves[i].value = text
	}
	return values
}

// hideValues returns a leaf's text without its values, which it appends to found.
func (l learned) hideValues(in leaf, found *[]value) string {
	if len(l.places) == 0 {
		return in.value
	}
	text := in.value
	rules := l.places[place(in.path)]
	for i := range rules {
		text = rules[i].hide(text, found)
	}
	return text
}

func (r *valueRule) hide(text string, found *[]value) string {
	var hidden strings.Builder
	copied := 0
	for _, match := range r.pattern.FindAllStringSubmatchIndex(text, -1) {
		start, end := match[2], match[3]
		if start < 0 {
			continue
		}
		// A part of a longer word is no value, though a number may have a unit.
		cutsBefore := start == match[0] && splitsWord(text, start)
		cutsAfter := r.Kind == kindID && splitsWord(text, end)
		if cutsBefore || cutsAfter {
			continue
		}
		*found = append(*found, value{r, strings.Clone(text[start:end])}) // the clone lets go of the request
		hidden.WriteString(text[copied:start] + marker(r.Kind))
		copied = end
	}
	return hidden.String() + text[copied:]
}

// splitsWord reports whether there is a letter or a digit on both sides of an offset.
func splitsWord(text string, at int) bool {
	return 0 < at && at < len(text) && isAlphanumeric(text[at-1]) && isAlphanumeric(text[at])
}

func isAlphanumeric(c byte) bool { return isDigit(c) || 'a' <= c|' ' && c|' ' <= 'z' }

// Describe says in a line for each place and fact what a cassette lets vary.
func Describe(varying []cassette.Varying) []string {
	var lines []string
	for _, v := range varying {
		line := fmt.Sprintf("the %s, which was %s", v.Kind, v.Was)
		if v.Pattern != "" {
			line = fmt.Sprintf("%ss at %s", v.Kind, v.At)
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

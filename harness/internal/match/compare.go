package match

import (
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/secret"
)

// A comparison holds a recorded request's leaves against a sent one's.
type comparison struct {
	// loose is for a cassette that is not strict. It lacks headers, and holds masks or
	// plain values where the sent request has the placeholder of a variable.
	loose   bool
	lenient bool              // see [Rules.AnyCredential]
	bound   map[string]string // what the recorded placeholders stood for
}

// A difference is where two requests first part. Its zero value means that they match.
type difference struct {
	found                bool
	path, recorded, sent string
}

const absent = "(absent)"

// headers returns the first difference in the headers. A loose comparison looks only at those that were recorded.
func (c *comparison) headers(recorded, sent []leaf) difference {
	if c.loose {
		sent = slices.DeleteFunc(slices.Clone(sent), func(l leaf) bool { return !hasPath(recorded, l.path) })
		// Other tools put a mask of their own in a credential's place, so all that it says is that there was one.
		recorded = slices.Clone(recorded)
		for i, l := range recorded {
			at := slices.IndexFunc(sent, func(other leaf) bool { return other.path == l.path })
			if at >= 0 && secret.IsCredentialHeader(strings.TrimPrefix(l.path, headerPrefix)) {
				recorded[i] = sent[at]
			}
		}
	}
	return c.leaves(recorded, sent)
}

func (l leaf) hasPlaceholder() bool { return secret.HasPlaceholder(l.value) }

func hasPath(leaves []leaf, path string) bool {
	return slices.ContainsFunc(leaves, func(l leaf) bool { return l.path == path })
}

// leaves returns the first difference between two lists in the order of [Rules.flatten].
func (c *comparison) leaves(recorded, sent []leaf) difference {
	for i := range max(len(recorded), len(sent)) {
		inSent, inRecorded := i < len(sent), i < len(recorded)
		switch {
		case inSent && inRecorded && recorded[i].path == sent[i].path:
			if !c.same(recorded[i].value, sent[i].value) {
				return difference{true, sent[i].path, recorded[i].value, sent[i].value}
			}
		case inSent && !hasPath(recorded[i:], sent[i].path):
			return difference{true, sent[i].path, absent, sent[i].value}
		default:
			return difference{true, recorded[i].path, recorded[i].value, absent}
		}
	}
	return difference{}
}

// same compares two values, either of which may hold placeholders for secrets.
func (c *comparison) same(recorded, sent string) bool {
	if recorded == sent {
		return true
	}
	if parts := align(recorded, sent); parts != nil && c.fit(parts) {
		return true
	}
	if !c.loose {
		return false
	}
	parts := align(sent, recorded) // the recording may hold the plain value
	return parts != nil && c.fit(parts)
}

// fit reports whether every placeholder may stand for its text. Only then does it bind them.
func (c *comparison) fit(parts []aligned) bool {
	for _, p := range parts {
		if !secret.Fits(p.placeholder, p.text, c.loose || c.lenient) {
			return false
		}
	}
	for _, p := range parts {
		if !c.loose && !secret.HasPlaceholder(p.text) {
			if c.bound == nil {
				c.bound = map[string]string{}
			}
			c.bound[p.placeholder] = p.text
		}
	}
	return true
}

// An aligned is a placeholder, and the text that stands in its place in another value.
type aligned struct{ placeholder, text string }

// secretText is what a placeholder may stand for within a longer text, where it must not swallow its neighbours.
var secretText = regexp.MustCompile(`^[^\s"&]+$`)

// align returns what stands in text at each placeholder of pattern. It is nil if there is none, or the rest differs.
func align(pattern, text string) []aligned {
	if !secret.HasPlaceholder(pattern) {
		return nil
	}
	placeholders := secret.Placeholder.FindAllString(pattern, -1)
	literals := secret.Placeholder.Split(pattern, -1)
	rest, begins := strings.CutPrefix(text, literals[0])
	rest, ends := strings.CutSuffix(rest, literals[len(literals)-1])
	if !begins || !ends {
		return nil
	}
	// A placeholder that is the whole value, quotes aside, has no neighbours to swallow.
	whole := len(placeholders) == 1 && strings.Trim(literals[0]+literals[1], `"`) == ""
	var parts []aligned
	for i, placeholder := range placeholders {
		part, found := rest, true
		if i < len(placeholders)-1 {
			part, rest, found = cutPart(rest, literals[i+1])
		}
		if !found || !whole && !secretText.MatchString(part) {
			return nil
		}
		parts = append(parts, aligned{placeholder, part})
	}
	return parts
}

// cutPart cuts text at a separator, which a placeholder at its start may hold too.
func cutPart(text, separator string) (part, rest string, found bool) {
	skip := 0
	if at := secret.Placeholder.FindStringIndex(text); at != nil && at[0] == 0 {
		skip = at[1]
	}
	part, rest, found = strings.Cut(text[skip:], separator)
	return text[:skip] + part, rest, found
}

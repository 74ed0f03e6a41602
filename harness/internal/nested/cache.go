package nested

import (
	"iter"
	"sync/atomic"

	"github.com/retake-harness/retake/harness/internal/repeat"
)

// A Cache spares the work on the long strings that a text shares with an earlier one,
// as each request of a conversation does. It is safe for concurrent use, and its zero value is ready.
type Cache struct {
	strings repeat.Table[*Value] // with their quotes
}

// A Memo lets a caller note what it has not found in a long string, for the next text that has it.
// It holds for the string's text and the values within, but not for its name, which may differ.
type Memo struct {
	Harmless atomic.Bool  // it has no secret
	Lacks    atomic.Int64 // the number of a search that had no hit in it, decoded or raw
}

const shortestCached = 200

// Parse is the package's [Parse]. The long quoted strings get a [Memo].
func (c *Cache) Parse(text, contentType string) *Value {
	return parse(&Value{Text: text, cache: &c.strings}, contentType)
}

// findString returns where the string that opens at s.at closes, or -1. If it is in the cache, it returns its value.
func (s *scanner) findString(quote byte) (end int, known *Value) {
	if s.cache == nil || s.inTag {
		return s.closingQuote(s.at+1, quote), nil
	}
	if cached := s.cache.Leading(s.Text[s.at:], shortestCached); cached != nil {
		return s.at + len(cached.Text) - 1, cached.Value
	}
	end = s.closingQuote(s.at+1, quote)
	if end-s.at <= shortestCached {
		return end, nil
	}
	return end, s.cache.Find(s.Text[s.at:end+1], shortestCached, parseString).Value
}

func parseString(quoted string) *Value {
	outer := Value{Text: quoted}
	outer.add(Value{Memo: &Memo{}}, 1, len(quoted)-1, backslashes)
	return outer.children[0]
}

// addString is [Value.add] for a quoted string, whose value may be known.
func (v *Value) addString(child Value, start, end int, known *Value) {
	if known == nil {
		v.add(child, start, end, backslashes)
		return
	}
	shared := *known // and so are its children, whose offsets are within this string
	shared.Kind, shared.Name, shared.Group = child.Kind, child.Name, child.Group
	shared.start, shared.end = start, end
	v.children = append(v.children, &shared)
}

// Children returns the values that v holds directly. The caller must not change the result.
func (v *Value) Children() []*Value { return v.children }

// Raw returns one of v's children as v's text has it.
func (v *Value) Raw(child *Value) string { return v.Text[child.start:child.end] }

// Around yields the stretches of v's text, with their offsets, that lie around the children which skip reports.
func (v *Value) Around(skip func(*Value) bool) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		at := 0
		for _, child := range v.children {
			if child.start < at || !skip(child) {
				continue
			}
			if !yield(at, v.Text[at:child.start]) {
				return
			}
			at = child.end
		}
		yield(at, v.Text[at:])
	}
}

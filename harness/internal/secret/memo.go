package secret

import (
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/nested"
)

// A conversation sends its long strings again with each request. What was not in one the last time is not looked
// for again; anything that was found, is.

// searches numbers the lists of values that requests have been searched for.
type searches struct {
	latest []string
	number int64
}

// numberOf returns the same number for as long as the values stay the same, and then a new one. It returns 0 if a
// value has a quote, since that one could lie partly within a string.
func (s *searches) numberOf(values []string) int64 {
	if slices.ContainsFunc(values, func(value string) bool { return strings.ContainsAny(value, `"'`) }) {
		return 0
	}
	if s.number == 0 || !slices.Equal(s.latest, values) {
		s.latest = values
		s.number++
	}
	return s.number
}

// noteMisses marks each long string of a text in which the search has no hit, in any form.
func (r *replacer) noteMisses(root *nested.Value) {
	if r.number == 0 {
		return
	}
	for _, child := range root.Children() {
		if child.Memo != nil && !r.misses(child) && !r.search.hits(root.Raw(child)) && !r.hitsWithin(child) {
			child.Memo.Lacks.Store(r.number)
		}
	}
}

func (r *replacer) hitsWithin(outer *nested.Value) bool {
	for v := range outer.All() {
		if r.search.hits(v.Text) {
			return true
		}
	}
	return false
}

// misses reports whether the search is known to have no hit in v.
func (r *replacer) misses(v *nested.Value) bool {
	return r.number != 0 && v.Memo != nil && v.Memo.Lacks.Load() == r.number
}

func (s search) hits(text string) bool {
	for range s.in(text) {
		return true
	}
	return false
}

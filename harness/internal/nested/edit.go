package nested

import (
	"cmp"
	"slices"
	"strings"
)

// An Edit replaces a stretch of a value's text.
type Edit struct {
	Start, End int
	Text       string
	// Mirror makes a URL escape Text only if it escaped the stretch, so that the opposite edit gives the same bytes.
	Mirror bool
}

// Rewrite returns v's text with the edits that edit asks for in each value, each encoded as its place demands.
// All else stays byte for byte. Of edits that overlap, the first wins, then the longest, then the innermost.
func (v *Value) Rewrite(edit func(*Value) []Edit) string {
	return v.RewriteExcept(func(*Value) bool { return false }, edit)
}

// RewriteExcept is [Value.Rewrite] without a look at the inner values that skip reports, or at those within them.
func (v *Value) RewriteExcept(skip func(*Value) bool, edit func(*Value) []Edit) string {
	return apply(v.Text, v.edits(skip, edit))
}

// edits gathers the edits of v and of all within it, as edits of v's text that are in order and do not overlap.
func (v *Value) edits(skip func(*Value) bool, edit func(*Value) []Edit) []Edit {
	var sure, guessed []Edit
	for _, child := range v.children {
		if skip(child) {
			continue
		}
		inner := child.edits(skip, edit)
		if len(inner) == 0 {
			continue
		}
		outer := child.codec.encode(v.Text[child.start:child.end], child.Text, inner)
		for i := range outer {
			outer[i].Start += child.start
			outer[i].End += child.start
		}
		if child.Kind == Decoded {
			guessed = append(guessed, outer...)
		} else {
			sure = append(sure, outer...)
		}
	}
	// The sort is stable, so this order decides between edits of the same stretch.
	all := append(append(sure, edit(v)...), guessed...)
	slices.SortStableFunc(all, func(a, b Edit) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	kept := all[:0]
	done := 0
	for _, e := range all {
		if e.Start >= done {
			kept = append(kept, e)
			done = e.End
		}
	}
	return kept
}

// apply makes edits that are in order and do not overlap.
func apply(text string, edits []Edit) string {
	if len(edits) == 0 {
		return text
	}
	var b strings.Builder
	b.Grow(len(text))
	done := 0
	for _, e := range edits {
		b.WriteString(text[done:e.Start])
		b.WriteString(e.Text)
		done = e.End
	}
	b.WriteString(text[done:])
	return b.String()
}

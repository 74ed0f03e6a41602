package secret

import (
	"slices"
	"strings"
	"sync"

	"github.com/retake-harness/retake/harness/internal/nested"
)

// A reach is where a value can be told from ordinary text.
type reach int

const (
	anywhere reach = iota
	asWord         // where no letter or digit adjoins it
	asField        // as the whole value of a field that is named like a credential
)

// A swap replaces one form of a secret with another.
type swap struct {
	from, to string
	reach    reach
	secret   *secret
}

// swapReal is for a value that must not get out, and so errs on the side of replacing.
func swapReal(known *secret, to string) swap {
	const longWord = 9 // "postgres" and "password" are shorter
	switch {
	case known.origin == fromRun || isDistinctive(known.real):
		return swap{known.real, to, anywhere, known}
	case known.isVariable() && len(known.real) >= longWord:
		return swap{known.real, to, asWord, known}
	}
	return swap{known.real, to, asField, known}
}

// swapSeen is for a stand-in, which the suite may have chosen badly, and so errs on the side of leaving.
func swapSeen(known *secret, to string) swap {
	switch {
	case known.seen == known.real:
		return swapReal(known, to)
	case !isDistinctive(known.seen) && known.origin != fromUpstream:
		return swap{known.seen, to, asField, known}
	case len(known.seen) < longValue:
		return swap{known.seen, to, asWord, known}
	}
	return swap{known.seen, to, anywhere, known}
}

// A swapSet is some swaps, ready to be searched for. It never changes.
type swapSet struct {
	swaps  []swap
	search search // for each swap's from
	leaks  func() leakCheck
}

func newSwapSet(swaps []swap) *swapSet {
	swaps = slices.DeleteFunc(swaps, func(w swap) bool { return w.from == "" })
	values := make([]string, len(swaps))
	for i, w := range swaps {
		values[i] = w.from
	}
	return &swapSet{swaps, newSearch(values), sync.OnceValue(func() leakCheck { return newLeakCheck(swaps) })}
}

// A replacer makes a set of swaps at once.
type replacer struct {
	*swapSet
	scrubber *Scrubber
	number   int64            // of the search, if its misses are noted; see [searches]
	mirror   bool             // see [nested.Edit]
	hits     map[*secret]bool // the secrets that it has replaced so far
}

// newReplacer gathers the swaps that plan gives for each secret, and any more. Of equal ones, the newest secret's
// wins. A plan's swaps are kept under its name until the secrets change. It needs the lock.
func (s *Scrubber) newReplacer(name string, mirror bool, plan func(*secret) []swap, more ...swap) *replacer {
	set := s.planned[name]
	if set == nil {
		var swaps []swap
		for _, known := range slices.Backward(s.secrets) {
			swaps = append(swaps, plan(known)...)
		}
		if s.planned == nil {
			s.planned = map[string]*swapSet{}
		}
		set = newSwapSet(swaps)
		s.planned[name] = set
	}
	if len(more) > 0 {
		set = newSwapSet(slices.Concat(set.swaps, more))
	}
	return &replacer{swapSet: set, scrubber: s, mirror: mirror, hits: map[*secret]bool{}}
}

// rewrite returns a part's text after the swaps.
func (r *replacer) rewrite(p *part) string {
	if len(r.swaps) == 0 || p.text == "" {
		return p.text
	}
	root := p.parse()
	var across map[*nested.Value][]nested.Edit
	skip := r.misses
	if p.stream {
		across = r.acrossEvents(root)
		skip = func(*nested.Value) bool { return false } // a string may hold a piece of a secret
	}
	r.noteMisses(root)
	return root.RewriteExcept(skip, func(v *nested.Value) []nested.Edit {
		edits := across[v]
		inCredential := v == root && p.credential
		for offset, text := range v.Around(skip) {
			for i, at := range r.search.in(text) {
				w, at := r.swaps[i], offset+at
				if r.reaches(w, v, at, inCredential) {
					edits = append(edits, nested.Edit{Start: at, End: at + len(w.from), Text: w.to, Mirror: r.mirror})
					r.hits[w.secret] = true
				}
			}
		}
		return edits
	})
}

// reaches reports whether a swap applies where its text stands in a value.
func (r *replacer) reaches(w swap, v *nested.Value, at int, inCredential bool) bool {
	before, after := v.Text[:at], v.Text[at+len(w.from):]
	switch w.reach {
	case anywhere:
		return true
	case asWord:
		const alphanumeric = digits + lower + upper
		return strings.TrimRight(before, alphanumeric) == before && strings.TrimLeft(after, alphanumeric) == after
	}
	// What remains is asField, where the text must end the value.
	if after != "" {
		return false
	}
	space := strings.IndexByte(before, ' ')
	whole := space == len(before)-1 // alone, or after a scheme such as Bearer
	decoded := v.Kind == nested.Plain && v.Depth > 0
	basic := decoded && space < 0 && strings.HasSuffix(before, ":") // the password of USER:PASSWORD
	return basic || whole && (inCredential || r.scrubber.classify(v) != ordinary)
}

// acrossEvents finds the secrets that a stream sends a piece at a time, in fields of one name.
// The first piece gets the whole replacement.
func (r *replacer) acrossEvents(root *nested.Value) map[*nested.Value][]nested.Edit {
	fields := map[string][]*nested.Value{}
	for v := range root.All() {
		if v.Depth == 1 && v.Kind == nested.Field {
			fields[v.Name] = append(fields[v.Name], v)
		}
	}
	edits := map[*nested.Value][]nested.Edit{}
	for _, pieces := range fields {
		var joined strings.Builder
		for _, piece := range pieces {
			joined.WriteString(piece.Text)
		}
		for i, at := range r.search.in(joined.String()) {
			w := r.swaps[i]
			isRealSecret := w.from == w.secret.real && w.secret.origin != fromRun
			if w.reach == anywhere && isRealSecret {
				spread(edits, pieces, nested.Edit{Start: at, End: at + len(w.from), Text: w.to})
				r.hits[w.secret] = true
			}
		}
	}
	return edits
}

// spread shares an edit of the joined pieces among them.
func spread(edits map[*nested.Value][]nested.Edit, pieces []*nested.Value, edit nested.Edit) {
	for _, piece := range pieces {
		size := len(piece.Text)
		if edit.Start < size && edit.End > 0 {
			share := nested.Edit{Start: max(edit.Start, 0), End: min(edit.End, size), Text: edit.Text}
			edits[piece] = append(edits[piece], share)
			edit.Text = ""
		}
		edit.Start -= size
		edit.End -= size
	}
}

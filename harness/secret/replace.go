package secret

import (
	"slices"
	"strings"
	"unicode"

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
	if known.origin == fromRun || isDistinctive(known.real) {
		return swap{known.real, to, anywhere, known}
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

// A replacer makes a set of swaps at once.
type replacer struct {
	scrubber *Scrubber
	swaps    []swap
	mirror   bool // see [nested.Edit]
	hits     []*secret
}

// newReplacer gathers the swaps that plan gives for each secret. Of equal ones, the newest wins.
func (s *Scrubber) newReplacer(mirror bool, plan func(*secret) []swap) *replacer {
	r := &replacer{scrubber: s, mirror: mirror}
	for _, known := range slices.Backward(s.secrets) {
		r.swaps = append(r.swaps, plan(known)...)
	}
	r.swaps = slices.DeleteFunc(r.swaps, func(w swap) bool { return w.from == "" })
	return r
}

// rewrite returns a part's text after the swaps.
func (r *replacer) rewrite(p *part) string {
	if len(r.swaps) == 0 || p.text == "" {
		return p.text
	}
	root := p.parse()
	var across map[*nested.Value][]nested.Edit
	if p.stream {
		across = r.acrossEvents(root)
	}
	return root.Rewrite(func(v *nested.Value) []nested.Edit {
		return append(r.edits(v, v == root && p.credential), across[v]...)
	})
}

func (r *replacer) edits(v *nested.Value, inCredential bool) []nested.Edit {
	var edits []nested.Edit
	for _, w := range r.swaps {
		if len(v.Text) < len(w.from) {
			continue
		}
		for _, at := range r.places(w, v, inCredential) {
			edits = append(edits, nested.Edit{Start: at, End: at + len(w.from), Text: w.to, Mirror: r.mirror})
			r.hit(w.secret)
		}
	}
	return edits
}

func (r *replacer) hit(known *secret) {
	if !slices.Contains(r.hits, known) {
		r.hits = append(r.hits, known)
	}
}

// places returns where in a value a swap applies.
func (r *replacer) places(w swap, v *nested.Value, inCredential bool) []int {
	if w.reach != asField {
		return occurrences(v.Text, w.from, w.reach == asWord)
	}
	before, ends := strings.CutSuffix(v.Text, w.from)
	if !ends {
		return nil
	}
	space := strings.IndexByte(before, ' ')
	whole := space == len(before)-1 // alone, or after a scheme such as Bearer
	basic := v.Kind == nested.Plain && v.Depth > 0 && space < 0 && strings.HasSuffix(before, ":")
	if basic || whole && (inCredential || r.scrubber.classify(v) != ordinary) {
		return []int{len(before)}
	}
	return nil
}

func occurrences(text, value string, wholeWord bool) []int {
	adjoins := func(at int) bool {
		return at >= 0 && at < len(text) && (unicode.IsLetter(rune(text[at])) || unicode.IsDigit(rune(text[at])))
	}
	var found []int
	for at := 0; ; at += len(value) {
		i := strings.Index(text[at:], value)
		if i < 0 {
			return found
		}
		at += i
		if !wholeWord || !adjoins(at-1) && !adjoins(at+len(value)) {
			found = append(found, at)
		}
	}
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
		for _, w := range r.swaps {
			if w.reach != anywhere || w.from != w.secret.real || w.secret.origin == fromRun {
				continue
			}
			for _, at := range occurrences(joined.String(), w.from, false) {
				spread(edits, pieces, nested.Edit{Start: at, End: at + len(w.from), Text: w.to})
				r.hit(w.secret)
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

package linediff

import (
	"bytes"
	"cmp"
	"slices"
)

// Merge returns base with the changes of both ours and theirs. It reports false
// if they change the same lines in different ways, or add lines at the same place.
func Merge(base, ours, theirs []byte) ([]byte, bool) {
	// A last line gains its ending when another is added after it, which is no change of its own.
	texts := [][]byte{base, ours, theirs}
	var ended [3]bool
	for i, text := range texts {
		ended[i] = len(text) == 0 || bytes.HasSuffix(text, []byte("\n"))
		if !ended[i] {
			texts[i] = append(slices.Clip(text), '\n')
		}
	}
	old := split(texts[0])
	all := slices.Concat(edits(old, split(texts[1])), edits(old, split(texts[2])))
	slices.SortStableFunc(all, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	all = slices.CompactFunc(all, edit.equal)
	var merged [][]byte
	at := 0
	for i, e := range all {
		if e.start < at || i > 0 && all[i-1].start == e.end {
			return nil, false
		}
		merged = append(append(merged, old[at:e.start]...), e.lines...)
		at = e.end
	}
	text := bytes.Join(append(merged, old[at:]...), nil)
	endsInNewline := ended[1]
	if ended[1] == ended[0] {
		endsInNewline = ended[2]
	}
	if !endsInNewline {
		text = bytes.TrimSuffix(text, []byte("\n"))
	}
	return text, true
}

func (e edit) equal(other edit) bool {
	return e.start == other.start && e.end == other.end && slices.EqualFunc(e.lines, other.lines, bytes.Equal)
}

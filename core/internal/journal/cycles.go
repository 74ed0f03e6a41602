package journal

import (
	"errors"

	"github.com/retake-harness/retake/core/internal/workspace"
)

// takeBackChain tries h, which may be nil, and then each file that waits for the place that the one before has left.
// A pass for each of those would take time by the square of their number.
func (r *reversal) takeBackChain(h *history) {
	for ; h != nil && !r.isBack(h); h = r.waiting[h.path] {
		r.why[h] = r.takeBack(h)
		if r.isBlocked(h) {
			r.waiting[h.origin] = h
		}
		if !r.isBack(h) {
			return
		}
	}
}

func (r *reversal) isBack(h *history) bool {
	err, tried := r.why[h]
	return tried && err == nil
}

func (r *reversal) isBlocked(h *history) bool { return errors.Is(r.why[h], errOccupied) }

var errOccupied = errors.New("another file has taken its earlier place")

// breakCycles sets aside one file of each ring in which every file waits for the next, and reports whether there
// was any. Files that wait for something else, such as a new file of the user's, stay where they are.
func (r *reversal) breakCycles() (broke bool) {
	reachedFrom := map[*history]*history{}
	for _, start := range r.pending {
		h := start
		for ; r.isBlocked(h) && reachedFrom[h] == nil; h = r.blocker(h) {
			reachedFrom[h] = start
		}
		if reachedFrom[h] == start && r.setAside(h) {
			broke = true
		}
	}
	return broke
}

// blocker returns a file that has yet to move back, and lies at, above or below the earlier place of h. It may be nil.
func (r *reversal) blocker(h *history) *history {
	if there := r.displaced[h.origin]; there != nil {
		return there
	}
	for _, other := range r.pending {
		overlaps := covers(h.origin, other.path) || covers(other.path, h.origin)
		if overlaps && r.displaced[other.path] == other {
			return other
		}
	}
	return nil
}

// setAside moves a file to a temporary name, and reports whether it could.
func (r *reversal) setAside(h *history) bool {
	left, temporary := h.path, workspace.TempBeside(".")
	if r.rename(left, temporary) != nil {
		return false
	}
	delete(r.displaced, left)
	h.path, r.displaced[temporary], r.aside[h] = temporary, h, left
	return true
}

// returnFromAside keeps a file that made way in vain from staying under its temporary name. If the place that it
// left has been taken, it goes beside its earlier one.
func (r *reversal) returnFromAside(h *history) {
	left, ok := r.aside[h]
	if !ok {
		return
	}
	for _, place := range []string{left, h.origin + ".recovered"} {
		if r.look(place) == nil && r.rename(h.path, place) == nil {
			h.path = place
			return
		}
	}
}

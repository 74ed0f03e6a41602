package journal

import (
	"cmp"
	"maps"
	"slices"
)

// A history is what some steps did to one file, wherever they took it.
type history struct {
	origin, path string   // where it was, and where it is or was last
	moved        *Version // as it was when it first moved, if it did
	stretches    []stretch
	ignored      string // if every step was to an ignored path, the last one's cover
}

// A stretch is a run of steps with no change by anyone else between them.
type stretch struct {
	before, after *Version
	modeOnly      bool
	mixed, lost   bool // as in its last step's [ending]
	vanished      bool // it is mixed because someone else removed the file
}

func (h *history) first() *Version {
	if len(h.stretches) == 0 {
		return h.moved
	}
	return h.stretches[0].before
}

func (h *history) final() *Version {
	if len(h.stretches) == 0 {
		return h.moved
	}
	return h.stretches[len(h.stretches)-1].after
}

// created reports whether the steps made the file, which then has no other place to go back to.
func (h *history) created() bool { return len(h.stretches) > 0 && h.first() == nil }

func (h *history) isMoved() bool { return h.origin != h.path }

// add appends a stretch, or extends the last if nobody else came between. One that changes nothing is dropped.
func (h *history) add(next stretch) {
	if n := len(h.stretches); n > 0 {
		if previous := h.stretches[n-1]; !previous.mixed && !previous.lost && previous.after.equal(next.before) {
			h.stretches = h.stretches[:n-1]
			next = previous.followedBy(next)
		}
	}
	sameMode := next.before != nil && next.after != nil && next.before.Mode == next.after.Mode
	unchanged := next.before.equal(next.after) || next.modeOnly && sameMode
	if !unchanged {
		h.stretches = append(h.stretches, next)
	}
}

// followedBy joins two stretches. One that left the content alone has it from the other.
func (s stretch) followedBy(next stretch) stretch {
	joined := stretch{
		before:   s.before,
		after:    next.after,
		modeOnly: s.modeOnly && next.modeOnly,
		mixed:    next.mixed,
		lost:     next.lost,
		vanished: next.vanished,
	}
	if s.modeOnly && s.before != nil && next.before != nil {
		joined.before = next.before.withMode(s.before.Mode)
	}
	if next.modeOnly && s.after != nil && next.after != nil && next.after.Digest == "" {
		joined.after = new(*next.after)
		joined.after.Digest = s.after.Digest
	}
	return joined
}

// A fold turns steps into histories.
type fold struct {
	present map[string]*history // by where the file is
	gone    map[string]*history // by where it was at first
}

// histories returns what the steps come to, by path. A step with the given mark wipes out its file's history.
func histories(steps []*step, reset mark) []*history {
	f := fold{map[string]*history{}, map[string]*history{}}
	for _, s := range steps {
		switch target := string(s.Path); {
		case s.Mark == reset && f.present[target] != nil:
			delete(f.present, target)
		case s.Mark == reset:
			delete(f.gone, target)
		case s.Mark != "" || !s.ended || s.outcome.Failed:
		case s.To != "":
			f.move(s)
		default:
			end := s.outcome
			f.change(target, s, stretch{before: s.Before, after: end.After, modeOnly: s.ModeOnly, mixed: end.Mixed, lost: end.Lost})
		}
	}
	all := slices.AppendSeq(slices.Collect(maps.Values(f.gone)), maps.Values(f.present))
	all = slices.DeleteFunc(all, func(h *history) bool { return len(h.stretches) == 0 && !h.isMoved() })
	slices.SortStableFunc(all, func(a, b *history) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.origin, b.origin))
	})
	return all
}

// take removes and returns the history of the file at target, which may be a new one.
func (f fold) take(target string, s *step) *history {
	h := f.present[target]
	delete(f.present, target)
	if h == nil {
		return &history{origin: target, path: target, ignored: string(s.Ignored)}
	}
	if h.ignored != "" {
		h.ignored = string(s.Ignored)
	}
	return h
}

func (f fold) change(target string, s *step, next stretch) {
	if next.before.isFile() && next.after.isDir() {
		// The file is gone, and a folder does not go back to where that came from.
		f.change(target, s, stretch{before: next.before, mixed: next.mixed})
		next.before = nil
	}
	h := f.take(target, s)
	h.add(next)
	f.place(h, next.after != nil)
}

func (f fold) move(s *step) {
	from, to := string(s.Path), string(s.To)
	if s.Before != nil {
		replaced := f.take(to, s)
		replaced.add(stretch{before: s.Before})
		f.place(replaced, false)
	} else if stale := f.present[to]; stale != nil {
		// Someone else has removed the file that the steps left there, so it is gone from wherever it was.
		delete(f.present, to)
		vanished := !stale.created()
		stale.add(stretch{before: stale.final(), mixed: vanished, vanished: vanished})
		f.place(stale, false)
	}
	h := f.take(from, s)
	if folder := h.splitOffFolder(); folder != nil {
		f.place(folder, false)
	}
	if n := len(h.stretches); n > 0 && s.Moved.Digest != "" && s.Moved.sameFile(h.final()) {
		h.stretches[n-1].after = s.Moved // it was read only when it moved
	}
	h.path = to
	if h.created() {
		h.origin = to
	} else if h.moved == nil {
		h.moved = s.Moved
	}
	f.place(h, true)
}

// splitOffFolder removes and returns the history of the folder whose place the file has taken, if any. That does
// not move with the file.
func (h *history) splitOffFolder() *history {
	for i, s := range slices.Backward(h.stretches) {
		if s.before.isDir() {
			folder := *h
			folder.stretches = append(slices.Clone(h.stretches[:i]), stretch{before: s.before})
			h.stretches = h.stretches[i:]
			h.stretches[0].before = nil
			return &folder
		}
	}
	return nil
}

// place puts a history among the present or the gone. A new file in the place of a deleted one continues its
// history, as editors save by doing just that.
func (f fold) place(h *history, exists bool) {
	if !exists {
		h.path = h.origin
		if earlier := f.gone[h.origin]; earlier != nil {
			h = earlier.continuedBy(h)
		}
		delete(f.gone, h.origin)
		if successor := f.present[h.origin]; successor != nil && successor.created() {
			f.present[h.origin] = h.continuedBy(successor)
		} else if len(h.stretches) > 0 {
			f.gone[h.origin] = h
		}
		return
	}
	if predecessor := f.gone[h.path]; predecessor != nil && !h.isMoved() {
		delete(f.gone, h.path)
		h = predecessor.continuedBy(h)
	}
	f.present[h.path] = h
}

func (h *history) continuedBy(later *history) *history {
	for _, next := range later.stretches {
		h.add(next)
	}
	if later.ignored == "" {
		h.ignored = ""
	}
	return h
}

// lastRunEnd returns how many steps precede the undoing, if any, that has followed the last run.
func (j *Journal) lastRunEnd() int {
	end := len(j.steps)
	for i, s := range slices.Backward(j.steps) {
		switch s.Mark {
		case runMark:
			return end
		case undoMark, redoMark:
			end = i
		}
	}
	return end
}

// worthNaming leaves out the folders that only came or went with their files, as git does.
func (h *history) worthNaming() bool {
	first, final := h.first(), h.final()
	if first.isFile() || final.isFile() {
		return true
	}
	stayed := first != nil && final != nil
	return stayed || len(h.stretches) != 1 || h.stretches[0].lost
}

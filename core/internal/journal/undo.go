package journal

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/workspace"
)

// An UndoResult is what an undo or a redo did.
type UndoResult struct {
	Restored  []string
	Ignored   int // new build output that was removed, or brought back, beyond what Restored names
	Conflicts []Conflict
}

// A Conflict is a file that was left as it is.
type Conflict struct {
	Path   string   `json:"path"`
	Reason string   `json:"reason"`
	Saved  []string `json:"saved,omitempty"` // copies of its earlier contents, the oldest first
}

// Undo takes the task's changes to a file or folder out again, and keeps everyone else's. "." means all.
func (j *Journal) Undo(only string) (UndoResult, error) {
	if _, err := narrow(histories(j.steps[:j.lastRunEnd()], undoneMark), only); err != nil {
		return UndoResult{}, err
	}
	changes, _ := narrow(histories(j.steps, undoneMark), only) // it may have been undone already
	return j.reverse(changes, undoMark, undoneMark)
}

// Redo undoes the undoing that has followed the task's last run.
func (j *Journal) Redo(only string) (UndoResult, error) {
	undoing := j.steps[j.lastRunEnd():]
	if len(undoing) == 0 {
		return UndoResult{}, errors.New("the task has not been undone since it last ran, so there is nothing to redo")
	}
	changes, err := narrow(histories(undoing, redoneMark), only)
	if err != nil {
		return UndoResult{}, err
	}
	return j.reverse(changes, redoMark, redoneMark)
}

// narrow keeps the histories that begin or end at a path, or below it.
func narrow(all []*history, only string) ([]*history, error) {
	if only == "." {
		return all, nil
	}
	kept := slices.DeleteFunc(all, func(h *history) bool { return !covers(only, h.path) && !covers(only, h.origin) })
	if len(kept) == 0 {
		return nil, fmt.Errorf("the task changed nothing at %s; give a path as filesChanged has it", only)
	}
	return kept, nil
}

// covers reports whether target is the folder, or lies below it.
func covers(folder, target string) bool {
	return folder == "." || target == folder || strings.HasPrefix(target, folder+"/")
}

// A reversal takes histories back, a file at a time.
type reversal struct {
	*Journal
	done      mark
	pending   []*history
	why       map[*history]error  // what kept each from being taken back at its last try; nil once it has been
	displaced map[string]*history // the files that have yet to move back, by where they are
	waiting   map[string]*history // the files that have found their earlier place taken, by that place
	aside     map[*history]string // the files that have made way for others, with where they were
	result    UndoResult
	// unsavedSizes are those of the files that went without being saved. A new file of such a size may be a copy.
	unsavedSizes map[int64]bool
}

// reverse takes histories back. batch marks the start of that in the log, and done each file that is finished. What
// cannot be taken back is a conflict, not an error.
func (j *Journal) reverse(changes []*history, batch, done mark) (UndoResult, error) {
	r := &reversal{Journal: j, done: done, pending: changes, why: map[*history]error{}}
	r.result = UndoResult{Restored: []string{}, Conflicts: []Conflict{}}
	r.leaveUsedRepositories()
	if len(r.pending) == 0 {
		return r.result, nil
	}
	if err := j.record(record{Step: &step{Mark: batch}}); err != nil {
		return r.result, fmt.Errorf("nothing was changed, since that could not be recorded: %w", err)
	}
	j.store.flushes = flushesPerCall
	r.unsavedSizes = map[int64]bool{}
	r.displaced, r.waiting, r.aside = map[string]*history{}, map[string]*history{}, map[*history]string{}
	for _, h := range r.pending {
		if h.isMoved() {
			r.displaced[h.path] = h
		}
		if first := h.first(); first.isFile() && h.final() == nil && !j.store.has(first.Digest) {
			r.unsavedSizes[first.Size] = true
		}
	}
	// What a folder holds goes before the folder. A file may still have to wait for another to make way.
	slices.Reverse(r.pending)
	for {
		if r.pass() {
			continue
		}
		if !r.breakCycles() {
			break
		}
	}
	for _, h := range r.pending {
		r.returnFromAside(h)
		r.reportConflict(h)
	}
	slices.Sort(r.result.Restored)
	r.result.Restored = slices.Compact(r.result.Restored)
	slices.SortFunc(r.result.Conflicts, func(a, b Conflict) int { return strings.Compare(a.Path, b.Path) })
	return r.result, j.problem
}

// pass takes back what it can, and reports whether that was anything.
func (r *reversal) pass() bool {
	count := len(r.pending)
	for _, h := range r.pending {
		r.takeBackChain(h)
	}
	r.pending = slices.DeleteFunc(r.pending, r.isBack)
	return len(r.pending) < count
}

// takeBack restores one file under its locks, and adds it to the result.
func (r *reversal) takeBack(h *history) error {
	if h.isMoved() && r.displaced[h.path] != h {
		return errDeleted // what is there now has been put back, and is another file
	}
	if r.displaced[h.origin] != nil && r.look(h.origin) != nil {
		return errOccupied
	}
	for _, target := range []string{h.path, h.origin} {
		revoke := r.permitParents(target)
		defer revoke()
		if r.behindLink(target) {
			return errOccupied
		}
		if err := r.lock(target); err != nil {
			return err
		}
		defer r.unlock(target)
	}
	if err := r.restore(h); err != nil {
		return err
	}
	delete(r.displaced, h.path)
	delete(r.displaced, h.origin) // a file that should have been in the way is gone
	r.recordOutcome(record{Step: &step{Mark: r.done, Path: name(h.origin)}})
	madeByTask := h.created()
	if r.done == redoneMark {
		madeByTask = h.final() == nil // the undo has removed it
	}
	switch {
	case !h.worthNaming():
	case h.ignored != "" && madeByTask:
		r.result.Ignored++
	case h.isMoved() && !workspace.IsTemp(h.path):
		r.result.Restored = append(r.result.Restored, h.path, h.origin)
	default:
		r.result.Restored = append(r.result.Restored, h.origin)
	}
	return nil
}

func (r *reversal) reportConflict(h *history) {
	err := r.why[h]
	// A folder that the task made may hold someone else's files by now. The task's own are named themselves.
	if h.created() && h.final().isDir() && len(h.stretches) == 1 {
		return
	}
	conflict := Conflict{Path: h.origin, Reason: workspace.Cause(err).Error()}
	if h.isMoved() {
		conflict.Reason += "; it was last at " + h.path
	}
	for _, s := range h.stretches {
		if s.before.isFile() && r.store.has(s.before.Digest) {
			conflict.Saved = append(conflict.Saved, r.store.path(s.before.Digest))
		}
	}
	r.result.Conflicts = append(r.result.Conflicts, conflict)
}

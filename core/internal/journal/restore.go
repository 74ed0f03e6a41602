package journal

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// restore gives a file its earlier place, content and mode. What is there now is saved first, so that this can be
// undone too.
func (r *reversal) restore(h *history) error {
	at, moveBack := h.path, h.isMoved()
	back := r.look(h.origin)
	if moveBack && r.look(at) == nil && back.isFile() && back.Inode == h.moved.Inode {
		// Someone has moved it back already, which the history must follow.
		r.recordPastMove(&step{Path: name(at), To: name(h.origin), Moved: back})
		at = h.origin
		moveBack = false
	}
	now := r.look(at)
	if moveBack && !now.isFile() {
		return errDeleted
	}
	if slices.ContainsFunc(h.stretches, func(s stretch) bool { return !s.modeOnly }) {
		var err error
		if now, err = r.save(at); err != nil {
			return fmt.Errorf("what is there now could not be saved: %w", err)
		}
	}
	wanted, err := r.without(h, now)
	if err == nil {
		err = r.checkContent(now, wanted)
	}
	if err == nil && moveBack {
		err = r.moveBack(h, now)
	}
	if err != nil {
		return err
	}
	if wanted.equal(now) {
		if wanted != now {
			r.restoreOwner(h.origin, wanted)
		}
		return nil
	}
	if wanted.sameContent(now) && now.isFile() {
		return r.chmod(h.origin, now, wanted)
	}
	return r.putBack(h, now, wanted)
}

// checkContent sees to it that the wanted version can be had, before anything is changed for it.
func (r *reversal) checkContent(now, wanted *Version) (err error) {
	switch {
	case wanted == nil && now.isFile() && r.unsavedSizes[now.Size]:
		return errors.New("it may be the only copy of a file whose content was not saved")
	case !wanted.isFile() || wanted.sameContent(now):
	case wanted.merged != nil:
		_, err = r.store.put(bytes.NewReader(wanted.merged))
	case !r.store.has(wanted.Digest):
		err = errUnsaved
	}
	return err
}

func (r *reversal) moveBack(h *history, now *Version) error {
	if r.look(h.origin) != nil {
		return errOccupied
	}
	if err := r.makeParents(h.origin); err != nil {
		return errOccupied
	}
	if err := r.rename(h.path, h.origin); err != nil {
		return err
	}
	if moved := r.look(h.origin); moved != nil {
		now.changed = moved.changed
	}
	return nil
}

func (r *reversal) putBack(h *history, now, wanted *Version) error {
	if wanted != nil {
		if err := r.makeParents(h.origin); err != nil {
			return errOccupied
		}
	}
	if now.isDir() && !wanted.isDir() && !r.files.IsEmpty(h.origin) {
		return errOccupied
	}
	return r.putAs(h.origin, h.ignored, now, wanted)
}

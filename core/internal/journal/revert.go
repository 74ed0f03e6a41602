package journal

import (
	"errors"
	"io"

	"github.com/retake-harness/retake/core/internal/linediff"
	"github.com/retake-harness/retake/core/internal/workspace"
)

var (
	errSameLines = errors.New("the lines that the task changed have been changed since")
	errMixed     = errors.New("someone else changed it while the task was writing it")
	errDeleted   = errors.New("it has been moved or deleted since")
	errLost      = errors.New("it was an ignored folder, whose content was not saved")
)

// without works out what a file would be without a history's changes, but with everyone else's.
func (j *Journal) without(h *history, now *Version) (_ *Version, err error) {
	for i := len(h.stretches) - 1; i >= 0 && err == nil; i-- {
		now, err = j.revert(h.stretches[i], now)
	}
	return now, err
}

// revert returns now without one stretch's change, or why that cannot be had. It changes no file.
func (j *Journal) revert(s stretch, now *Version) (*Version, error) {
	switch {
	case s.lost:
		return nil, errLost
	case now.isDir() && s.before.isDir() && s.after == nil && !s.mixed:
		return s.before, nil // it has just been made for its files
	case now.equal(s.before):
		return now, nil
	case s.vanished:
		return nil, errDeleted
	case s.mixed:
		return nil, errMixed
	case now == nil && s.after != nil:
		return nil, errDeleted
	case s.modeOnly && now.sameType(s.before):
		return revertMode(s, now, now), nil
	case now.equal(s.after):
		return s.before, nil
	case now.sameContent(s.after) && !now.sameType(s.before):
		return s.before, nil
	case now.sameContent(s.after):
		return revertMode(s, now, s.before), nil
	case now.sameContent(s.before) && s.after == nil:
		return now, nil
	case !now.isRegular() || !s.before.isRegular() || !s.after.isRegular():
		return nil, errChangedSince
	}
	return j.merge(s, now)
}

// revertMode returns content with the mode from before a stretch, unless someone has changed that since.
func revertMode(s stretch, now, content *Version) *Version {
	if now.Mode == s.after.Mode {
		return content.withMode(s.before.Mode)
	}
	return content.withMode(now.Mode)
}

// merge takes a stretch's lines out of a text that someone else has changed since. It is a three-way merge, whose
// base is what the stretch left.
func (j *Journal) merge(s stretch, now *Version) (*Version, error) {
	var texts [3][]byte
	for i, v := range []*Version{s.after, now, s.before} {
		var err error
		texts[i], err = j.content(v)
		if err != nil || workspace.IsBinary(texts[i]) {
			return nil, errChangedSince
		}
	}
	merged, clean := linediff.Merge(texts[0], texts[1], texts[2])
	if !clean {
		return nil, errSameLines
	}
	content := &Version{
		Digest: DigestOf(merged),
		Size:   int64(len(merged)),
		merged: append([]byte{}, merged...), // not nil, even if it is empty
	}
	return revertMode(s, now, content), nil
}

var errTooLarge = errors.New("too large to compare")

// content returns nothing for what is no file.
func (j *Journal) content(v *Version) ([]byte, error) {
	if !v.isFile() {
		return nil, nil
	}
	if v.Size > workspace.MaxFileBytes {
		return nil, errTooLarge
	}
	content, err := j.store.open(v)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

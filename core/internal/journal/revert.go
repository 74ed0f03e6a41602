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

func (j *Journal) revert(s stretch, now *Version) (*Version, error) {
	switch {
	case s.lost:
		return nil, errLost
	case now.isDir() && s.before.isDir() && s.after == nil && !s.mixed:
		return s.before, nil // it has just been made for its files
	case now.equal(s.before):
		return now, nil
	case s.mixed:
		return nil, errMixed
	case now == nil && s.after != nil:
		return nil, errDeleted
	case s.modeOnly && now != nil && s.before != nil && now.Mode.Type() == s.before.Mode.Type():
		return revertMode(s, now, now), nil
	case now.equal(s.after):
		return s.before, nil
	case now.sameContent(s.after) && (s.before == nil || s.before.Mode.Type() != now.Mode.Type()):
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

func (j *Journal) merge(s stretch, now *Version) (*Version, error) {
	var texts [3][]byte
	for i, v := range []*Version{s.after, now, s.before} {
		var err error
		if texts[i], err = j.content(v); err != nil || workspace.IsBinary(texts[i]) {
			return nil, errChangedSince
		}
	}
	merged, clean := linediff.Merge(texts[0], texts[1], texts[2])
	if !clean {
		return nil, errSameLines
	}
	return revertMode(s, now, &Version{Digest: DigestOf(merged), Size: int64(len(merged)), merged: append([]byte{}, merged...)}), nil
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

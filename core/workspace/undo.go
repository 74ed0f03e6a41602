package workspace

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
)

// A Conflict is a file that an undo left as it is.
type Conflict struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// Undo puts back every file that nobody has changed since the task did, and names the others.
func (j *Journal) Undo() (restored []string, conflicts []Conflict) {
	restored, conflicts = []string{}, []Conflict{}
	// In reverse order, a folder that the task made is empty by the time its turn comes.
	// A second pass serves the files whose parent was a file or a link until then.
	var again []string
	for _, target := range slices.Backward(slices.Sorted(maps.Keys(j.Entries))) {
		entry := j.Entries[target]
		if j.restore(target, entry) != nil {
			again = append(again, target)
		} else if entry.listed() {
			restored = append(restored, target)
		}
	}
	for _, target := range slices.Backward(again) {
		entry := j.Entries[target]
		switch err := j.restore(target, entry); {
		case !entry.listed():
		case err != nil:
			conflicts = append(conflicts, Conflict{target, cause(err).Error()})
		default:
			restored = append(restored, target)
		}
	}
	slices.Sort(restored)
	return restored, conflicts
}

var errChangedSince = errors.New("it was changed after the task")

func (j *Journal) restore(target string, entry *Entry) error {
	if err := j.files.guard.CheckPath(target, true); err != nil {
		return err
	}
	now := j.snapshot(target, false)
	switch {
	case entry.lostFolder():
		return errors.New("it was an ignored folder, whose content is not saved")
	case now.equal(entry.Before):
		return j.restoreFolder(target, entry, now)
	case !now.equal(entry.After) || j.behindLink(target):
		return errChangedSince
	case entry.Mixed:
		return errors.New("it may also hold changes that are not the task's")
	case !entry.Before.isFile():
		if err := j.files.root.Remove(target); err != nil {
			return err
		}
		return j.restoreFolder(target, entry, nil)
	}
	content, err := j.content(entry.Before)
	if err != nil {
		return err
	}
	isLink := entry.Before.Mode&fs.ModeSymlink != 0
	if now != nil && (isLink || now.Mode.IsDir()) {
		if err := j.files.root.Remove(target); err != nil {
			return err
		}
	}
	if isLink {
		return errors.Join(j.files.root.MkdirAll(path.Dir(target), 0o777), j.files.root.Symlink(string(content), target))
	}
	return j.files.swap(target, content, entry.Before.Mode)
}

// restoreFolder removes a folder that the task made, if it is empty, or brings back one that it removed.
func (j *Journal) restoreFolder(target string, entry *Entry, now *Version) error {
	switch root := j.files.root; {
	case now.isFile():
	case j.behindLink(target):
		return errChangedSince
	case entry.Before != nil:
		return errors.Join(root.MkdirAll(target, 0o777), root.Chmod(target, entry.Before.Mode))
	case now != nil && entry.After != nil:
		_ = root.Remove(target) // what it still holds is someone else's, or is named itself
	}
	return nil
}

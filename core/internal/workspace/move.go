package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
)

// Remove deletes a file, a link or a folder, and returns the paths in the workspace of all that it deleted. A folder
// with content is deleted only if recursive is set, and if the rules allow that for all of it.
func (w *Workspace) Remove(name string, recursive bool) (removed []string, err error) {
	entries, err := w.entriesOf(name)
	if err != nil {
		return nil, err
	}
	if len(entries) > 1 && !recursive {
		const format = "%s is a folder with %d entries; pass recursive: true to delete them all"
		return nil, fmt.Errorf(format, name, len(entries)-1)
	}
	err = w.observed(func(observer observe.Observer) error {
		for _, entry := range slices.Backward(entries) {
			if err := announce(observer, observe.Change{Path: entry}, w.root.Remove); err != nil {
				return err
			}
			removed = append(removed, entry)
		}
		return nil
	})
	if err != nil && len(removed) > 0 {
		err = fmt.Errorf("stopped after deleting %d of %d entries: %w", len(removed), len(entries), err)
	}
	return removed, err
}

// Move renames a file, a link or a folder to a path that is free, and makes that one's parents.
// It returns both paths in the workspace.
func (w *Workspace) Move(from, to string) (source, target string, err error) {
	entries, err := w.entriesOf(from)
	if err != nil {
		return "", "", err
	}
	source = entries[0]
	if target, err = w.resolveEntry(to); err != nil {
		return "", "", err
	}
	if _, err := w.root.Lstat(target); err == nil {
		return "", "", fmt.Errorf("%s exists; give the whole new path, and delete what is there first", to)
	}
	if rules.IsWithin(w.Abs(source), w.Abs(target)) {
		return "", "", fmt.Errorf("%s cannot be moved into itself", from)
	}
	for _, entry := range entries {
		if err := w.guard.CheckPath(target+entry[len(source):], true); err != nil {
			return "", "", err
		}
	}
	return source, target, w.observed(func(observer observe.Observer) error {
		if err := w.makeFolder(observer, path.Dir(target)); err != nil {
			return err
		}
		rename := func(source string) error { return w.RenameNew(source, target) }
		return announce(observer, observe.Change{Path: source, MoveTo: target}, rename)
	})
}

// resolveEntry is resolve for a write to a name itself, which may be that of a link.
func (w *Workspace) resolveEntry(name string) (string, error) {
	absolute := from(w.dir, name)
	if absolute == w.dir {
		return "", fmt.Errorf("%q is the working directory itself; name something in it", name)
	}
	folder, err := locate(w.dir, filepath.Dir(absolute))
	if _, outside := errors.AsType[*rules.Refusal](err); outside {
		return "", rules.PathOutside.Refuse("path escapes working directory: %s", name)
	}
	if err != nil {
		return "", err
	}
	target := path.Join(folder, filepath.Base(absolute))
	return target, w.guard.CheckPath(target, true)
}

// entriesOf lists what name is and holds, each folder before its content, if the rules let all of that be changed.
func (w *Workspace) entriesOf(name string) (entries []string, err error) {
	target, err := w.resolveEntry(name)
	if err != nil {
		return nil, err
	}
	info, err := w.root.Lstat(target)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, Cause(err))
	}
	if !info.IsDir() {
		return []string{target}, nil
	}
	err = fs.WalkDir(w.root.FS(), target, func(entry string, _ fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%s: %w", entry, Cause(err))
		}
		entries = append(entries, entry)
		return w.guard.CheckPath(entry, true)
	})
	return entries, err
}

func (w *Workspace) makeFolder(observer observe.Observer, target string) error {
	if w.isFolder(target) {
		return nil
	}
	if err := w.makeFolder(observer, path.Dir(target)); err != nil {
		return err
	}
	return announce(observer, observe.Change{Path: target}, func(target string) error {
		return w.root.Mkdir(target, 0o777)
	})
}

// observed has the recorder hear of the changes that work announces.
func (w *Workspace) observed(work func(observe.Observer) error) error {
	if w.recorder == nil {
		return work(observe.Nobody{})
	}
	var err error
	unrecorded := w.recorder.Observe(func(observer observe.Observer) { err = work(observer) })
	return errors.Join(err, unrecorded)
}

// announce makes a change with apply, once the observer has saved what that destroys.
func announce(observer observe.Observer, change observe.Change, apply func(target string) error) error {
	if _, err := observer.Before(change); err != nil {
		return err
	}
	defer observer.After([]string{change.Path}, false)
	if err := apply(change.Path); err != nil {
		return fmt.Errorf("%s: %w", change.Path, Cause(err))
	}
	return nil
}

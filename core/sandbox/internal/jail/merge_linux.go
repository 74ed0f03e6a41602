package jail

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/rules"
)

// An unprivileged overlay keeps its marks in these extended attributes.
const (
	opaqueMark = "user.overlay.opaque" // the folder replaces the one below
	originMark = "user.overlay.origin" // the file began as a copy of the one below
)

// A merge makes a layer's changes in the working directory, by the rules that a broker applies.
// Paths are relative to both.
type merge struct {
	upper, dir   string
	changes      *changes
	began, ended int64 // when the command ran, in nanoseconds

	deleted  []string
	modes    []folderMode // set last and from the inside out, since one may lock its folder
	refusals Refusals
	failures []error
}

type folderMode struct {
	target string
	mode   uint32
}

func (m *merge) run() error {
	m.folder(".")
	// A rename is a new file and a deletion. If any new file did not arrive, a deleted one may be the only copy.
	if len(m.refusals) > 0 || len(m.failures) > 0 {
		if len(m.deleted) > 0 {
			m.refusals.Add(rules.Conflict.Refuse("since a change was refused, the command's deletions were not made, such as %s", m.deleted[0]))
		}
		m.deleted = nil
	}
	for _, target := range m.deleted {
		m.note(m.remove(target))
	}
	for _, folder := range m.modes {
		m.note(m.at(folder.target, func(place string, old *unix.Stat_t) error {
			if !isDir(old) {
				return nil
			}
			return unix.Chmod(place, folder.mode)
		}))
	}
	if len(m.failures) > 0 {
		return fmt.Errorf("%d of the command's changes could not be made; the first: %w", len(m.failures), m.failures[0])
	}
	return nil
}

func (m *merge) note(err error) {
	if _, refused := errors.AsType[*rules.Refusal](err); refused {
		m.refusals.Add(err)
	} else if err != nil {
		m.failures = append(m.failures, err)
	}
}

func (m *merge) folder(inside string) {
	entries, err := os.ReadDir(filepath.Join(m.upper, inside))
	m.note(err)
	for _, entry := range entries {
		m.note(m.entry(path.Join(inside, entry.Name())))
	}
}

func (m *merge) entry(target string) error {
	source := filepath.Join(m.upper, target)
	var stat unix.Stat_t
	if err := unix.Lstat(source, &stat); err != nil {
		return err
	}
	if err := m.changes.guard.CheckPath(target, true); err != nil {
		return err
	}
	switch stat.Mode & unix.S_IFMT {
	case unix.S_IFCHR: // a whiteout
		m.deleted = append(m.deleted, target)
		return nil
	case unix.S_IFDIR:
		return m.mergeFolder(target, &stat)
	case unix.S_IFSOCK:
		return nil // nothing listens on it any more
	}
	return m.at(target, func(place string, old *unix.Stat_t) error {
		if err := m.makeWay(target, old); err != nil {
			return err
		}
		return install(source, place, &stat, old)
	})
}

// at calls act with a path that leads to target by no link, and what is there now, or nil.
func (m *merge) at(target string, act func(place string, old *unix.Stat_t) error) error {
	dir, name, err := openParent(filepath.Join(m.dir, target))
	if err != nil {
		return fmt.Errorf("%s: %w", target, err)
	}
	defer closeFD(dir)
	place := fmt.Sprintf("/proc/self/fd/%d/%s", dir, name)
	old := new(unix.Stat_t)
	if unix.Lstat(place, old) != nil {
		old = nil
	}
	if err := act(place, old); err != nil {
		if errno, failed := errors.AsType[unix.Errno](err); failed {
			return fmt.Errorf("%s: %w", target, errno)
		}
		return err
	}
	return nil
}

// makeWay checks and announces that what is at target is to go, and removes it if it is a folder.
func (m *merge) makeWay(target string, old *unix.Stat_t) error {
	if isDir(old) {
		return m.remove(target)
	}
	if old != nil && m.changedMeanwhile(old) {
		return rules.Conflict.Refuse("%s was changed from outside while the command ran, so the command's change to it was not made", target)
	}
	return m.changes.begin(target)
}

// changedMeanwhile looks past the command's end only at the content's time, since the merge itself changes link counts.
func (m *merge) changedMeanwhile(stat *unix.Stat_t) bool {
	changed := stat.Ctim.Nano()
	return m.began < changed && (changed <= m.ended || m.ended < stat.Mtim.Nano())
}

func isDir(stat *unix.Stat_t) bool { return stat != nil && stat.Mode&unix.S_IFMT == unix.S_IFDIR }

func (m *merge) mergeFolder(target string, stat *unix.Stat_t) error {
	source := filepath.Join(m.upper, target)
	if err := unix.Chmod(source, 0o700); err != nil {
		return err
	}
	return m.at(target, func(place string, old *unix.Stat_t) error {
		if !isDir(old) {
			if err := m.makeWay(target, old); err != nil {
				return err
			}
			_ = unix.Unlink(place) // a failure shows in the next step
			if err := unix.Mkdir(place, 0o700); err != nil {
				return err
			}
		} else if old.Mode&0o700 != 0o700 {
			_ = unix.Chmod(place, old.Mode|0o700) // the command must have done the same to change anything in it
		}
		if hasMark(source, opaqueMark) {
			m.deleteTheRest(target, place)
		}
		m.folder(target)
		if !isDir(old) || old.Mode != stat.Mode || old.Mode&0o700 != 0o700 {
			m.modes = append(m.modes, folderMode{target, permissions(int(stat.Mode))})
		}
		return nil
	})
}

// deleteTheRest marks what lies below target and not in the layer, whose folder took the place of that one.
func (m *merge) deleteTheRest(target, place string) {
	entries, _ := os.ReadDir(place)
	for _, entry := range entries {
		below := path.Join(target, entry.Name())
		if info, err := os.Lstat(filepath.Join(m.upper, below)); err != nil {
			m.deleted = append(m.deleted, below)
		} else if info.IsDir() && entry.IsDir() {
			m.deleteTheRest(below, filepath.Join(place, entry.Name()))
		}
	}
}

// remove deletes target and what it holds, as far as the rules allow.
func (m *merge) remove(target string) error {
	return m.at(target, func(place string, old *unix.Stat_t) error {
		if old == nil {
			return nil
		}
		if !isDir(old) {
			if err := m.makeWay(target, old); err != nil {
				return err
			}
			return unix.Unlink(place)
		}
		if err := m.changes.begin(target); err != nil {
			return err
		}
		_ = unix.Chmod(place, old.Mode|0o700) // the command must have done the same to empty it
		entries, err := os.ReadDir(place)
		for _, entry := range entries {
			err = errors.Join(err, m.remove(path.Join(target, entry.Name())))
		}
		if err != nil {
			return err
		}
		return unix.Rmdir(place)
	})
}

// install moves a file of the layer into place.
func install(source, place string, stat, old *unix.Stat_t) error {
	if stat.Mode&unix.S_IFMT != unix.S_IFREG {
		return installSpecial(source, place, stat)
	}
	// Only a file that we may read can be copied, or have its marks read.
	if err := unix.Chmod(source, 0o600); err != nil {
		return err
	}
	// A file that was written in place stays the same file, for programs that have it open.
	// One with other names does not, since those may lie in a store outside.
	alone := stat.Nlink == 1 && old != nil && old.Mode&unix.S_IFMT == unix.S_IFREG && old.Nlink == 1
	if alone && hasMark(source, originMark) && copyFile(place, 0, source, stat) == nil {
		return nil
	}
	_ = unix.Removexattr(source, originMark)
	mode := permissions(int(stat.Mode))
	err := unix.Rename(source, place)
	if errors.Is(err, unix.EXDEV) {
		return errors.Join(replaceWithCopy(place, source, stat), unix.Chmod(source, mode)) // it may have another name
	}
	if err != nil {
		return err
	}
	return unix.Chmod(place, mode)
}

func installSpecial(source, place string, stat *unix.Stat_t) error {
	if err := unix.Rename(source, place); !errors.Is(err, unix.EXDEV) {
		return err
	}
	_ = unix.Unlink(place) // a failure shows in the next step
	if target, err := os.Readlink(source); err == nil {
		return unix.Symlink(target, place)
	}
	return unix.Mknod(place, stat.Mode, 0)
}

func hasMark(path, mark string) bool {
	_, err := unix.Lgetxattr(path, mark, nil)
	return err == nil
}

package jail

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
)

// An unprivileged overlay keeps its marks in these extended attributes.
const (
	opaqueMark = "user.overlay.opaque" // the folder replaces the one below
	originMark = "user.overlay.origin" // the file began as a copy of the one below
)

// A merge makes a layer's changes in the working directory, by the rules that a broker applies. It makes
// all of them or none: a rename is a new file and a deletion there, and half of one would lose the file.
type merge struct {
	upper, dir string
	changes    *changes
	began      int64 // when the command did, in nanoseconds

	steps    []mergeStep // in the order in which to make them
	refusals Refusals
}

// A mergeStep brings one path, relative to both folders, from what it is to what the layer has.
type mergeStep struct {
	target   string
	old, new *unix.Stat_t // nil if there is nothing
}

// run plans the steps, checks and announces them all, and only then makes them. Refusals are left in m.refusals; an
// error means that the disk or the observer failed.
func (m *merge) run() error {
	if err := m.planFolder(".", true, false); err != nil {
		return err
	}
	for _, s := range m.steps {
		m.refusals.Add(m.check(s))
	}
	if len(m.refusals) > 0 {
		return nil
	}
	announced, err := m.announce()
	defer m.changes.observer.After(announced, false)
	m.refusals.Add(err)
	if len(m.refusals) > 0 {
		return nil
	}
	if err != nil {
		return err
	}
	return m.apply()
}

// planFolder lists the steps within a folder of the layer. hasLower says whether the working directory has
// that folder too, and opaque whether the layer's took its place.
func (m *merge) planFolder(inside string, hasLower, opaque bool) error {
	entries, err := os.ReadDir(filepath.Join(m.upper, inside))
	if err != nil {
		return err
	}
	if hasLower && opaque {
		lower, _ := os.ReadDir(filepath.Join(m.dir, inside))
		for _, entry := range lower {
			if target := path.Join(inside, entry.Name()); lstat(filepath.Join(m.upper, target)) == nil {
				m.planRemoval(target)
			}
		}
	}
	for _, entry := range entries {
		if err := m.planEntry(path.Join(inside, entry.Name()), hasLower, opaque); err != nil {
			return err
		}
	}
	return nil
}

func (m *merge) planEntry(target string, hasLower, opaque bool) error {
	source := filepath.Join(m.upper, target)
	s := mergeStep{target: target, new: lstat(source)}
	if hasLower {
		s.old = lstat(filepath.Join(m.dir, target))
	}
	kind := s.new.Mode & unix.S_IFMT
	// A character device is a whiteout, and nothing listens on a socket any more.
	isGone := kind == unix.S_IFCHR || kind == unix.S_IFSOCK
	if s.old != nil && (isGone || isDir(s.old) != isDir(s.new)) {
		m.planRemoval(target)
		s.old = nil
	}
	if !isGone {
		m.steps = append(m.steps, s)
	}
	if !isDir(s.new) {
		return nil
	}
	if err := unix.Chmod(source, 0o700); err != nil {
		return err
	}
	return m.planFolder(target, s.old != nil, opaque || hasMark(source, opaqueMark))
}

// planRemoval lists the removal of target, after that of all that it holds.
func (m *merge) planRemoval(target string) {
	old := lstat(filepath.Join(m.dir, target))
	if isDir(old) {
		entries, _ := os.ReadDir(filepath.Join(m.dir, target)) // what cannot be listed then fails to go
		for _, entry := range entries {
			m.planRemoval(path.Join(target, entry.Name()))
		}
	}
	m.steps = append(m.steps, mergeStep{target: target, old: old})
}

func (m *merge) check(s mergeStep) error {
	if err := m.changes.guard.CheckPath(s.target, true); err != nil {
		return err
	}
	if s.old != nil && !isDir(s.old) && s.old.Ctim.Nano() > m.began {
		return rules.Conflict.Refuse("%s was changed from outside while the command ran", s.target)
	}
	return nil
}

func (m *merge) announce() (announced []string, err error) {
	for _, s := range m.steps {
		bothFolders := isDir(s.old) && isDir(s.new)
		if bothFolders && s.old.Mode == s.new.Mode {
			continue
		}
		// The name of what is removed and made anew is not a new one.
		isNew := s.old == nil && lstat(filepath.Join(m.dir, s.target)) == nil
		told, err := m.changes.begin(observe.Change{Path: s.target, ModeOnly: bothFolders}, isNew)
		if err != nil {
			return announced, err
		}
		if told {
			announced = append(announced, s.target)
		}
	}
	return announced, nil
}

func (m *merge) apply() error {
	var failures []error
	// The command must have opened a locked folder to change what is in it. Modes are set last, from the inside out.
	for _, s := range m.steps {
		if isDir(s.old) && closedToOwner(s.old) {
			_ = m.chmod(s.target, s.old.Mode|0o700)
		}
	}
	for _, s := range m.steps {
		source := filepath.Join(m.upper, s.target)
		err := m.at(s.target, func(place string) error { return s.apply(source, place) })
		failures = append(failures, err)
		markTrail(m.changes.trail)
	}
	for _, s := range slices.Backward(m.steps) {
		if isDir(s.new) && (s.old == nil || s.old.Mode != s.new.Mode || closedToOwner(s.old)) {
			failures = append(failures, m.chmod(s.target, permissions(int(s.new.Mode))))
		}
	}
	if err := cmp.Or(failures...); err != nil {
		return fmt.Errorf("not all of the command's changes could be made: %w", err)
	}
	return nil
}

func closedToOwner(folder *unix.Stat_t) bool { return folder.Mode&0o700 != 0o700 }

func (m *merge) chmod(target string, mode uint32) error {
	return m.at(target, func(place string) error { return unix.Chmod(place, mode) })
}

// at calls act with a path that leads to target by no link.
func (m *merge) at(target string, act func(place string) error) error {
	dir, name, err := openParent(filepath.Join(m.dir, target))
	if err == nil {
		defer closeFD(dir)
		err = act(fmt.Sprintf("/proc/self/fd/%d/%s", dir, name))
	}
	if errno, failed := errors.AsType[unix.Errno](err); failed {
		return fmt.Errorf("%s: %w", target, errno)
	}
	return err
}

func (s mergeStep) apply(source, place string) error {
	switch {
	case s.new == nil:
		return os.Remove(place)
	case isDir(s.old):
		return nil
	case isDir(s.new):
		return unix.Mkdir(place, 0o700)
	case isRegular(s.new):
		return installFile(source, place, s.new, s.old)
	}
	return installSpecial(source, place, s.new)
}

// installFile moves a file of the layer into place.
func installFile(source, place string, stat, old *unix.Stat_t) error {
	// Only a file that we may read can be copied, or have its marks read.
	if err := unix.Chmod(source, 0o600); err != nil {
		return err
	}
	// A file that was written in place stays the same file, for programs that have it open.
	// One with other names does not, since those may lie in a store outside.
	alone := stat.Nlink == 1 && isRegular(old) && old.Nlink == 1
	if alone && hasMark(source, originMark) {
		if err := copyFile(place, 0, source, stat); err == nil {
			return nil
		}
	}
	_ = unix.Removexattr(source, originMark)
	mode := permissions(int(stat.Mode))
	err := unix.Rename(source, place)
	if errors.Is(err, unix.EXDEV) {
		copyErr := replaceWithCopy(place, source, stat)
		modeErr := unix.Chmod(source, mode) // it may have another name in the layer, which is still to come
		return errors.Join(copyErr, modeErr)
	}
	if err != nil {
		return err
	}
	return unix.Chmod(place, mode)
}

// installSpecial moves a link or a named pipe into place, or makes it anew on another disk.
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

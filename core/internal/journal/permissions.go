package journal

import (
	"errors"
	"io/fs"
	"os"
	"strings"
)

// A command can take the user's own permissions away from a file. These give them back for a moment.

// openEvenIfUnreadable opens the file that v describes, and keeps v true to it.
func (j *Journal) openEvenIfUnreadable(target string, v *Version) (*os.File, error) {
	file, err := j.files.OpenFile(target)
	if !errors.Is(err, fs.ErrPermission) {
		return file, err
	}
	if chmodErr := j.files.Root().Chmod(target, v.Mode|0o400); chmodErr != nil {
		return nil, err
	}
	file, err = j.files.OpenFile(target)
	_ = j.files.Root().Chmod(target, v.Mode) // it has just worked
	if now := j.look(target); now != nil {
		v.changed = now.changed
	}
	return file, err
}

// permitParents lets the folders above target be searched and changed, until revoke is called.
func (j *Journal) permitParents(target string) (revoke func()) {
	revoke = func() {}
	names := strings.Split(target, "/")
	for depth := 1; depth < len(names); depth++ {
		dir := strings.Join(names[:depth], "/")
		v := j.look(dir)
		if !v.isDir() || v.Mode&0o700 == 0o700 {
			continue
		}
		if err := j.files.Root().Chmod(dir, v.Mode|0o700); err != nil {
			continue
		}
		revokeOuter := revoke
		revoke = func() {
			_ = j.files.Root().Chmod(dir, v.Mode) // it has just worked
			revokeOuter()
		}
	}
	return revoke
}

// restoreOwner does what it may. Only root can give a file away, but any member of a group can give it to that.
func (j *Journal) restoreOwner(target string, v *Version) {
	if v == nil || v.Owner == nil {
		return
	}
	_ = j.files.Root().Lchown(target, -1, v.Owner.Group)
	_ = j.files.Root().Lchown(target, v.Owner.User, -1)
	if !v.isLink() {
		_ = j.files.Root().Chmod(target, v.Mode) // a change of owner clears the set-ID bits
	}
}

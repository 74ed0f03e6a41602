package jail

import (
	"encoding/binary"
	"errors"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/rules"
)

// newEntry checks a name that must not exist yet. One that does fails as it would anywhere,
// since programs try to make each parent of a folder, and expect EEXIST.
func (c *call) newEntry(path string) (entry, error) {
	e, err := c.holdParent(path)
	switch {
	case err != nil:
		return e, err
	case e.exists():
		return e, unix.EEXIST
	}
	return e, c.mayChange(e.path())
}

// oldEntry checks a name that must exist.
func (c *call) oldEntry(path string) (entry, error) {
	e, err := c.holdParent(path)
	switch {
	case err != nil:
		return e, err
	case !e.exists():
		return e, unix.ENOENT
	}
	return e, c.mayChange(e.path())
}

// oldFile checks a file whose content or attributes are to change.
func (c *call) oldFile(path string, flags int) (file, error) {
	open := 0
	if flags&unix.AT_SYMLINK_NOFOLLOW != 0 && flags&unix.AT_EMPTY_PATH == 0 {
		open = unix.O_NOFOLLOW
	}
	f, err := c.hold(path, open)
	if err == nil && filepath.IsAbs(f.path) && !strings.HasPrefix(f.path, "/memfd:") {
		err = c.mayChange(f.path)
	}
	return f, err
}

func (c *call) mkdir(path string, mode int) error {
	e, err := c.newEntry(path)
	if err != nil {
		return err
	}
	return unix.Mkdirat(e.dir.fd, e.name, c.masked(mode))
}

func (c *call) mknod(path string, mode int) error {
	kind := uint32(mode) & unix.S_IFMT
	if kind == unix.S_IFCHR || kind == unix.S_IFBLK {
		return unix.EPERM
	}
	e, err := c.newEntry(path)
	if err != nil {
		return err
	}
	return unix.Mknodat(e.dir.fd, e.name, kind|c.masked(mode), 0)
}

func (c *call) symlink(target, path string) error {
	e, err := c.newEntry(path)
	if err != nil {
		return err
	}
	return unix.Symlinkat(target, e.dir.fd, e.name)
}

// link treats its source as changed, since the new name could be used to write it.
func (c *call) link(from, to string, flags int) error {
	if flags&unix.AT_SYMLINK_FOLLOW == 0 {
		flags |= unix.AT_SYMLINK_NOFOLLOW
	}
	source, err := c.oldFile(from, flags)
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok && refusal.Rule == rules.WriteOutside {
		return unix.EXDEV // programs then copy
	}
	if err != nil {
		return err
	}
	e, err := c.newEntry(to)
	if err != nil {
		return err
	}
	return unix.Linkat(unix.AT_FDCWD, source.handle(), e.dir.fd, e.name, unix.AT_SYMLINK_FOLLOW)
}

func (c *call) unlink(path string, flags int) error {
	e, err := c.oldEntry(path)
	if err != nil {
		return err
	}
	return unix.Unlinkat(e.dir.fd, e.name, flags)
}

func (c *call) rename(from, to string, flags int) error {
	if flags&^unix.RENAME_NOREPLACE != 0 {
		return unix.EINVAL
	}
	source, err := c.oldEntry(from)
	if err != nil {
		return err
	}
	target, err := c.holdParent(to)
	if err == nil {
		err = c.mayChange(target.path())
	}
	if err == nil {
		err = c.mayMoveContent(source.path(), target.path())
	}
	if err != nil {
		return err
	}
	return unix.Renameat2(source.dir.fd, source.name, target.dir.fd, target.name, uint(flags))
}

func (c *call) truncate(path string, size int64) error {
	f, err := c.oldFile(path, 0)
	if err != nil {
		return err
	}
	return unix.Truncate(f.handle(), size)
}

func (c *call) chmod(path string, mode, flags int) error {
	f, err := c.oldFile(path, flags)
	if err != nil {
		return err
	}
	return unix.Chmod(f.handle(), permissions(mode))
}

func (c *call) setTimes() error {
	path, flags := c.descriptor(0), c.number(3)
	if c.args[1] != 0 {
		path = c.atOrSelf(0, flags)
	}
	var times []unix.Timespec // nil means now
	if c.args[2] != 0 {
		times = make([]unix.Timespec, 2)
		if _, err := binary.Decode(c.memory(2, binary.Size(times)), binary.NativeEndian, times); err != nil {
			return unix.EFAULT
		}
	}
	f, err := c.oldFile(path, flags)
	if err != nil {
		return err
	}
	return unix.UtimesNanoAt(unix.AT_FDCWD, f.handle(), times, 0)
}

package jail

import (
	"errors"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
)

// newEntry checks a name that must not exist yet. One that does fails as it would anywhere,
// since programs try to make each parent of a folder, and expect EEXIST.
func (c *call) newEntry(path string) (entry, error) {
	e, err := c.holdParent(path)
	if err != nil {
		return e, c.explainMissing(path, err)
	}
	switch err := e.lookUp(); {
	case err == nil:
		return e, unix.EEXIST
	case !errors.Is(err, unix.ENOENT):
		return e, err
	}
	return e, c.mayChangeEntry(e, ofNothing)
}

// oldFile checks a file whose content or attributes are to change, and returns the one to act on.
func (c *call) oldFile(path string, flags int, kind changeKind) (*file, error) {
	open := 0
	if flags&unix.AT_SYMLINK_NOFOLLOW != 0 && flags&unix.AT_EMPTY_PATH == 0 {
		open = unix.O_NOFOLLOW
	}
	f, err := c.hold(path, open)
	if err != nil || f.nameless() {
		return f, err
	}
	return c.toChange(f, kind)
}

func (c *call) mkdir(path string, mode int) error {
	e, err := c.newEntry(path)
	if err != nil {
		return err
	}
	c.adoptUmask()
	return unix.Mkdirat(e.dir.fd, e.spelled, permissions(mode))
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
	c.adoptUmask()
	return unix.Mknodat(e.dir.fd, e.spelled, kind|permissions(mode), 0)
}

func (c *call) symlink(target, path string) error {
	if target == "" && c.fault == nil {
		return unix.ENOENT
	}
	e, err := c.newEntry(path)
	if err != nil {
		return err
	}
	return unix.Symlinkat(target, e.dir.fd, e.spelled)
}

// link treats its source as changed, since the new name could be used to write it.
func (c *call) link(from, to string, flags int) error {
	if flags&unix.AT_SYMLINK_FOLLOW == 0 {
		flags |= unix.AT_SYMLINK_NOFOLLOW
	}
	source, err := c.oldFile(from, flags, ofAttributes)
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
	c.ownLinks[source.inode()] = append(c.ownLinks[source.inode()], source.path, e.path())
	err = unix.Linkat(unix.AT_FDCWD, source.handle(), e.dir.fd, e.spelled, unix.AT_SYMLINK_FOLLOW)
	if errors.Is(err, unix.EXDEV) && !source.unlinked && !source.nameless() {
		return c.moveAcrossMounts(move{From: source.path, To: e.spelledPath(), Link: true})
	}
	return err
}

func (c *call) unlink(path string, flags int) error {
	e, err := c.holdParent(path)
	if err == nil {
		err = e.lookUp()
	}
	if err == nil {
		err = c.mayChangeEntry(e, ofContent)
	}
	if err != nil {
		return err
	}
	return unix.Unlinkat(e.dir.fd, e.spelled, flags)
}

func (c *call) rename(from, to string, flags int) error {
	if flags&^(unix.RENAME_NOREPLACE|unix.RENAME_EXCHANGE) != 0 {
		return unix.EINVAL
	}
	source, err := c.holdParent(from)
	if err != nil {
		return err
	}
	target, err := c.holdParent(to)
	if err != nil {
		return c.explainMissing(to, err)
	}
	if err := c.mayRename(source, target, flags&unix.RENAME_EXCHANGE != 0); err != nil {
		return err
	}
	err = unix.Renameat2(source.dir.fd, source.spelled, target.dir.fd, target.spelled, uint(flags))
	if errors.Is(err, unix.EXDEV) {
		return c.moveAcrossMounts(move{From: source.spelledPath(), To: target.spelledPath(), Flags: uint(flags)})
	}
	return err
}

func (c *call) truncate(path string, size int64) error {
	f, err := c.oldFile(path, 0, ofContent)
	if err != nil {
		return err
	}
	return unix.Truncate(f.handle(), size)
}

func (c *call) chmod(path string, mode, flags int) error {
	f, err := c.oldFile(path, flags, ofAttributes)
	if err != nil {
		return err
	}
	if f.is(unix.S_IFLNK) {
		return unix.EOPNOTSUPP // older kernels would give the link a mode
	}
	return unix.Chmod(f.handle(), permissions(mode))
}

// setTimes serves utimensat, in which a null path means the descriptor itself.
func (c *call) setTimes() error {
	path, flags := c.descriptor(0), c.number(3)
	if c.args[1] != 0 {
		path = c.atOrSelf(0, flags)
	}
	var times []unix.Timespec // nil means now
	if c.args[2] != 0 {
		times = make([]unix.Timespec, 2)
		if err := c.decode(c.args[2], times); err != nil {
			return err
		}
	}
	f, err := c.oldFile(path, flags, ofAttributes)
	if err != nil {
		return err
	}
	return unix.UtimesNanoAt(unix.AT_FDCWD, f.handle(), times, 0)
}

package jail

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/atomicfile"
)

// toChange checks a change to f, and returns the file to make it on. If f has names that the command did
// not make, that is a copy in its place: pnpm and uv link their packages to a store that all projects share.
func (c *call) toChange(f *file, kind changeKind) (*file, error) {
	if !f.unlinked {
		if err := c.mayChange(f.path, kind); err != nil {
			return nil, err
		}
	} else if err := c.mayWrite(f.path); err != nil {
		return nil, err
	}
	// The change shows under each name that the command has given the file.
	ownNames, linkedHere := c.ownLinks[f.inode()]
	for _, name := range slices.Compact(slices.Sorted(slices.Values(ownNames))) {
		if name != f.path && f.inode().isAt(name) {
			if err := c.mayChange(name, kind); err != nil {
				return nil, err
			}
		}
	}
	otherNames := f.stat.Nlink > 1 || f.stat.Nlink == 1 && f.unlinked
	if !f.is(unix.S_IFREG) || !otherNames || linkedHere {
		return f, nil
	}
	if f.unlinked {
		const reason = "%s was deleted, and its file has another name that may lie outside"
		return nil, rules.WriteOutside.Refuse(reason, f.path)
	}
	e, err := c.holdParent(f.path)
	if err != nil {
		return nil, err
	}
	place := filepath.Join(e.dir.handle(), e.name)
	if err := replaceWithCopy(place, f.handle(), &f.stat); err != nil {
		return nil, err
	}
	return c.hold(place, unix.O_NOFOLLOW)
}

// replaceWithCopy puts a copy of the regular file source at path, in one step.
func replaceWithCopy(path, source string, stat *unix.Stat_t) error {
	draft, err := atomicfile.NewDraft(filepath.Dir(path), 0o600)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if err := copyFile(draft.Name(), 0, source, stat); err != nil {
		return err
	}
	return draft.Commit(path)
}

// copyFile gives the file at path the content, mode and times of source.
func copyFile(path string, flags int, source string, stat *unix.Stat_t) error {
	from, err := os.Open(source)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(path, flags|os.O_WRONLY|unix.O_NOFOLLOW, 0o600)
	if err != nil {
		return err
	}
	size, err := io.Copy(to, from)
	if err == nil {
		err = to.Truncate(size)
	}
	// Only an owner may set these, and only root may give a file away.
	_ = to.Chown(int(stat.Uid), int(stat.Gid))
	_ = unix.Fchmod(int(to.Fd()), permissions(int(stat.Mode)))
	_ = unix.UtimesNanoAt(unix.AT_FDCWD, path, []unix.Timespec{stat.Atim, stat.Mtim}, unix.AT_SYMLINK_NOFOLLOW)
	return errors.Join(err, to.Close())
}

package jail

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/rules"
)

// changes applies the rules to changes in the working directory, and announces those that pass.
type changes struct {
	guard     rules.Guard
	announce  func(path string) (more bool, err error)
	announced map[string]bool // the answer for each path
}

func newChanges(spec Spec, announce func(string) (bool, error)) *changes {
	return &changes{spec.Lifted.Guard(spec.Dir), announce, map[string]bool{}}
}

// begin checks a change to a relative path, and has the server save what is there first.
func (c *changes) begin(inside string) error {
	if err := c.guard.CheckPath(inside, true); err != nil {
		return err
	}
	_, err := c.wanted(inside)
	return err
}

// wanted announces a path and its parents, each once, and reports whether the server follows it.
func (c *changes) wanted(inside string) (bool, error) {
	if wanted, known := c.announced[inside]; known || inside == "." {
		return wanted || inside == ".", nil
	}
	wanted, err := c.wanted(path.Dir(inside))
	if !wanted {
		return false, err
	}
	if wanted, err = c.announce(inside); err == nil {
		c.announced[inside] = wanted
	}
	return wanted, err
}

// writable reports whether path lies in a folder that is the command's to change, by the rules for names or freely.
func (b *broker) writable(path string) bool {
	private := inAny(b.view.private, path) && !inAny(b.view.outside, path)
	return within(b.Dir, path) || inAny(b.Write, path) || private || b.claims.cover(path)
}

func (b *broker) granted(path string) bool { return b.writable(path) || inAny(b.Read, path) }

// mayRead checks a file that is no secret.
func (b *broker) mayRead(f *file) error {
	listed := f.is(unix.S_IFDIR) && within(b.List, f.path)
	if b.granted(f.path) || listed || within("/proc", f.path) {
		return nil
	}
	return ReadOutside(f.path)
}

// secretAt returns the secret that is or holds path.
func (b *broker) secretAt(path string) (Secret, bool) {
	i := slices.IndexFunc(b.Secrets, func(secret Secret) bool { return within(secret.Path, path) })
	if i < 0 {
		return Secret{}, false
	}
	return b.Secrets[i], true
}

// mayChange checks a change to what is at path.
func (c *call) mayChange(path string) error {
	if inside, ok := rules.Within(c.Dir, path); ok {
		return c.changes.begin(inside)
	}
	if !c.writable(path) {
		return WriteOutside(path)
	}
	return nil
}

// mayChangeEntry checks that a name may be made, replaced or removed, which is a change to its folder too.
func (c *call) mayChangeEntry(e entry) error {
	switch {
	case e.special():
		return nil
	case c.writable(e.dir.path) || c.claim(e):
		return c.mayChange(e.path())
	}
	return WriteOutside(e.path())
}

// mayMoveContent checks all that a rename of a folder takes along, at its old and its new place.
func (c *call) mayMoveContent(from, to entry) error {
	source, target := from.path(), to.path()
	if !within(c.Dir, source) && !within(c.Dir, target) {
		return nil
	}
	return filepath.WalkDir(source, func(path string, _ fs.DirEntry, err error) error {
		if err == nil {
			err = c.mayChange(path)
		}
		if err == nil {
			err = c.mayChange(target + path[len(source):])
		}
		return err
	})
}

package jail

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
)

// writable reports whether path lies in a folder that is the command's to change, by the rules for names or freely.
func (b *broker) writable(path string) bool {
	private := rules.WithinAny(b.view.private, path) && !rules.WithinAny(b.view.outside, path)
	return within(b.Dir, path) || rules.WithinAny(b.Write, path) || private || b.claims.cover(path)
}

func (b *broker) granted(path string) bool { return b.writable(path) || rules.WithinAny(b.Read, path) }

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
	secrets := b.guarded().Secrets
	i := slices.IndexFunc(secrets, func(secret Secret) bool { return within(secret.Path, path) })
	if i < 0 {
		return Secret{}, false
	}
	return secrets[i], true
}

// mayChange checks a change to what is at path, and announces it.
func (c *call) mayChange(path string, kind changeKind) error {
	inside, ok := rules.Within(c.Dir, path)
	if !ok {
		return c.mayWrite(path)
	}
	announced, err := c.changes.begin(observe.Change{Path: inside, ModeOnly: kind == ofAttributes}, kind == ofNothing)
	if announced && !c.Unobserved {
		c.announced = append(c.announced, inside)
	}
	return err
}

// A changeKind says what a change destroys.
type changeKind int

const (
	ofContent changeKind = iota
	ofAttributes
	ofNothing // the name is new
)

// mayWrite only checks.
func (b *broker) mayWrite(path string) error {
	if inside, ok := rules.Within(b.Dir, path); ok {
		return b.changes.guard.CheckPath(inside, true)
	}
	if !b.writable(path) {
		return WriteOutside(path)
	}
	return nil
}

// mayUseEntry checks that a name may be made, replaced or removed, which is a change to its folder too.
func (c *call) mayUseEntry(e entry) error {
	if c.writable(e.dir.path) || c.claim(e) {
		return c.mayWrite(e.path())
	}
	return WriteOutside(e.path())
}

// mayChangeEntry checks such a change, and announces it.
func (c *call) mayChangeEntry(e entry, kind changeKind) error {
	if e.special() {
		return nil
	}
	if err := c.mayUseEntry(e); err != nil {
		return err
	}
	return c.mayChange(e.path(), kind)
}

// eachMoved calls f with the old and the new place of all that a rename takes along.
func (c *call) eachMoved(from, to entry, f func(source, target string) error) error {
	source, target := from.path(), to.path()
	if !within(c.Dir, source) && !within(c.Dir, target) {
		return nil
	}
	return filepath.WalkDir(source, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return f(path, target+path[len(source):])
	})
}

// mayRename checks a rename, and announces it. Only one within the working directory keeps its files.
func (c *call) mayRename(source, target entry, exchange bool) error {
	if source.special() || target.special() {
		return nil
	}
	if err := cmp.Or(source.lookUp(), c.mayUseEntry(source)); err != nil {
		return err
	}
	if err := c.mayUseEntry(target); err != nil {
		return err
	}
	moved := 0
	check := func(from, to string) error {
		moved++
		return cmp.Or(c.mayWrite(from), c.mayWrite(to))
	}
	from, fromInside := rules.Within(c.Dir, source.path())
	to, toInside := rules.Within(c.Dir, target.path())
	if !fromInside || !toInside || exchange {
		check = func(from, to string) error {
			if err := c.mayChange(from, ofContent); err != nil {
				return err
			}
			return c.mayChange(to, ofContent)
		}
	}
	err := c.eachMoved(source, target, check)
	if err == nil && exchange {
		err = c.eachMoved(target, source, check)
	}
	if err != nil || moved == 0 {
		return err
	}
	announced, err := c.changes.beginMove(from, to, source.isDir(), target.lookUp() == nil)
	c.moved = announced
	return err
}

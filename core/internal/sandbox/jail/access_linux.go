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

// writable reports whether path lies in a folder that the command may change. It does not apply the rules for
// protected names.
func (b *broker) writable(path string) bool {
	private := rules.WithinAny(b.view.private, path) && !rules.WithinAny(b.view.outside, path)
	return rules.IsWithin(b.Dir, path) || rules.WithinAny(b.Write, path) || private || b.claims.cover(path)
}

func (b *broker) granted(path string) bool { return b.writable(path) || rules.WithinAny(b.Read, path) }

// mayRead checks a file that is no secret.
func (b *broker) mayRead(f *file) error {
	listed := f.is(unix.S_IFDIR) && rules.IsWithin(b.List, f.path)
	if b.granted(f.path) || listed || rules.IsWithin("/proc", f.path) {
		return nil
	}
	return ReadOutside(f.path)
}

// secretAt returns the secret that is or holds path.
func (b *broker) secretAt(path string) (Secret, bool) {
	secrets := b.guarded().Secrets
	i := slices.IndexFunc(secrets, func(secret Secret) bool { return rules.IsWithin(secret.Path, path) })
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
	change := observe.Change{Path: inside, ModeOnly: kind == ofAttributes}
	announced, err := c.changes.begin(change, kind == ofNothing)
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

// mayWrite checks a change to path, without announcing it.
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
	if !rules.IsWithin(c.Dir, source) && !rules.IsWithin(c.Dir, target) {
		return nil
	}
	return filepath.WalkDir(source, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return f(path, target+path[len(source):])
	})
}

// mayRename checks a rename, and announces it. A plain rename within the working directory is announced as a move.
// One that crosses its edge, or an exchange, is announced as a change of content at both ends.
func (c *call) mayRename(source, target entry, exchange bool) error {
	if source.special() || target.special() {
		return nil
	}
	// Both are evaluated, since the second may claim the name. A missing source is reported first.
	missing := source.lookUp()
	refused := c.mayUseEntry(source)
	if err := cmp.Or(missing, refused); err != nil {
		return err
	}
	if err := c.mayUseEntry(target); err != nil {
		return err
	}
	moved := 0
	check := func(from, to string) error {
		moved++
		if err := c.mayWrite(from); err != nil {
			return err
		}
		return c.mayWrite(to)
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
	isDir := source.isDir()
	replaces := target.lookUp() == nil
	c.moved, err = c.changes.beginMove(from, to, isDir, replaces)
	return err
}

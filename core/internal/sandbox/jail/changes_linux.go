package jail

import (
	"maps"
	"os"
	"path"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
)

// changes applies the rules to changes in the working directory, and tells the observer of those that pass.
// Its paths are relative to that directory.
type changes struct {
	guard    rules.Guard
	observer observe.Observer
	trail    *os.File // nil if nobody reads one

	// A build makes too many files to wait for the observer each time, and a new one destroys nothing.
	quiet map[string]bool // the folders in which a new entry is only listed in the trail
	fresh map[string]bool // the entries that were, and so hold nothing but the command's own work
}

func newChanges(spec Spec, observer observe.Observer, trail *os.File) *changes {
	return &changes{
		guard:    spec.Lifted.Guard(spec.Dir),
		observer: observer,
		trail:    trail,
		quiet:    map[string]bool{},
		fresh:    map[string]bool{},
	}
}

// openTrail returns the observer's trail, which stays locked until this process closes it or ends.
func openTrail(name string) (*os.File, error) {
	if name == "" {
		return nil, nil
	}
	trail, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	_ = unix.Flock(int(trail.Fd()), unix.LOCK_EX) // without it, a recovery only doubts more
	return trail, nil
}

// markTrail appends a NUL. The trail's modification time then says until when changes were the command's. A nil
// trail is ignored.
func markTrail(trail *os.File) { _, _ = trail.Write([]byte{0}) }

func closeTrail(trail *os.File) {
	markTrail(trail)
	_ = trail.Close()
}

// begin checks a change, and reports whether the observer has been told, and so must hear of its end.
func (c *changes) begin(change observe.Change, isNew bool) (announced bool, err error) {
	if err := c.guard.CheckPath(change.Path, true); err != nil {
		return false, err
	}
	if c.fresh[change.Path] && !isNew {
		return false, nil
	}
	if isNew && c.isQuiet(path.Dir(change.Path)) {
		if err := c.addToTrail(change.Path); err == nil {
			return false, nil
		}
	}
	quiet, err := c.observer.Before(change)
	if quiet {
		c.quiet[path.Dir(change.Path)] = true
	}
	return err == nil, err
}

func (c *changes) isQuiet(dir string) bool {
	return c.quiet[dir] || dir != "." && c.isQuiet(path.Dir(dir))
}

// addToTrail records a new entry. If that fails, the caller must announce the entry instead.
func (c *changes) addToTrail(target string) error {
	if c.trail != nil {
		if _, err := c.trail.WriteString(target + "\x00"); err != nil {
			return err
		}
	}
	c.fresh[target] = true
	return nil
}

// beginMove is begin for a rename, whose paths and content have been checked.
func (c *changes) beginMove(from, to string, isDir, replaces bool) (announced bool, err error) {
	// Moving the command's own new file destroys nothing, unless it lands on someone else's.
	if !isDir && c.fresh[from] {
		if c.fresh[to] {
			return false, nil
		}
		if !replaces && c.isQuiet(path.Dir(to)) {
			if err := c.addToTrail(to); err == nil {
				return false, nil
			}
		}
	}
	if isDir {
		maps.DeleteFunc(c.fresh, func(target string, _ bool) bool { return strings.HasPrefix(target, from+"/") })
	}
	delete(c.fresh, from)
	delete(c.fresh, to)
	_, err = c.observer.Before(observe.Change{Path: from, MoveTo: to})
	return err == nil, err
}

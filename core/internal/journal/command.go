package journal

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/workspace"
)

const trailFile = "trail"

// namedIgnored is how many changed files of one ignored folder are named and compared. The rest are counted.
const namedIgnored = 20

// A command is the journal as the observer of one running command.
type command struct {
	*Journal
	ignores   *workspace.Ignores
	trail     *os.File
	trailRead int64
	moves     []*step      // those of the rename that is under way
	compared  map[name]int // how many outcomes have been read in each ignored folder
}

// Observe records what a command does while run runs it, which must tell the observer of each change.
func (j *Journal) Observe(run func(observe.Observer)) error {
	trail, err := os.OpenFile(filepath.Join(j.opts.Folder, trailFile), os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
	if err == nil {
		err = j.record(record{TrailRead: new(int64)})
	}
	if err != nil {
		return unrecordable(err)
	}
	j.store.flushes = flushesPerCall
	c := j.newCommand(trail, 0)
	run(c)
	c.endAll(func(*Version) bool { return false })
	j.locks.releaseAll()
	removeTrail(trail)
	return nil
}

// unrecordable is the refusal to run a command whose changes could not be logged.
func unrecordable(err error) error {
	const reason = "the command was not run, since its changes could not be recorded for undo (%v)"
	return rules.Unsaved.Refuse(reason, workspace.Cause(err))
}

func (j *Journal) newCommand(trail *os.File, trailRead int64) *command {
	return &command{
		Journal:   j,
		ignores:   j.files.Ignores(),
		trail:     trail,
		trailRead: trailRead,
		compared:  map[name]int{},
	}
}

// ignored returns what a step for target has as its Ignored.
func (c *command) ignored(target string, isDir bool) name {
	return name(c.ignores.Covering(target, isDir))
}

func removeTrail(trail *os.File) {
	_ = trail.Close()
	_ = os.Remove(trail.Name())
}

// Trail returns the file in which the sandbox lists the new entries that it does not announce.
func (c *command) Trail() string { return c.trail.Name() }

// readTrail opens a step for each new entry that has not been announced.
func (c *command) readTrail() {
	if c.trail == nil {
		return
	}
	unread, _ := io.ReadAll(io.NewSectionReader(c.trail, c.trailRead, 1<<62))
	unread = unread[:bytes.LastIndexByte(unread, 0)+1] // a path without its NUL is still being written
	if len(unread) == 0 {
		return
	}
	var records []record
	listed := map[string]bool{"": true}
	for target := range strings.SplitSeq(string(unread), "\x00") {
		if !listed[target] && c.open[target] == nil {
			listed[target] = true
			s := &step{Path: name(target), Ignored: c.ignored(target, false)}
			records = append(records, record{Step: s})
		}
	}
	c.trailRead += int64(len(unread))
	c.recordOutcome(append(records, record{TrailRead: new(c.trailRead)})...)
}

// Before saves what a change would destroy, and logs its step. Any error is a refusal. The quiet folders are the
// ignored ones.
func (c *command) Before(change observe.Change) (quiet bool, err error) {
	c.readTrail()
	c.endMoves()
	if change.MoveTo != "" {
		return false, c.beforeMove(change.Path, change.MoveTo)
	}
	if c.open[change.Path] == nil || !change.ModeOnly {
		err = c.beforeChange(change.Path, change.ModeOnly)
	}
	return c.ignores.InFolder(change.Path), err
}

func (c *command) beforeChange(target string, modeOnly bool) error {
	isDir := c.look(target).isDir()
	s := &step{Path: name(target), ModeOnly: modeOnly, Ignored: c.ignored(target, isDir)}
	var err error
	if s.Before, err = c.prepare(target, s); err != nil {
		return asRefusal(target, err)
	}
	return asRefusal(target, c.begin(s))
}

// asRefusal turns any other failure into the refusal to change target.
func asRefusal(target string, err error) error {
	if _, refused := errors.AsType[*rules.Refusal](err); err != nil && !refused {
		return unsaved(target, err)
	}
	return err
}

// prepare takes target for a step, and saves what that step would destroy.
func (c *command) prepare(target string, s *step) (*Version, error) {
	// Builds have locks of their own, and keep those files open for as long as they run.
	if s.Ignored == "" {
		if err := c.lock(target); err != nil {
			return nil, err
		}
	}
	if earlier := c.open[target]; earlier != nil {
		c.recordOutcome(c.outcomeOf(earlier, false))
	}
	now, left := c.look(target), c.own[target]
	ownOutput := s.Ignored != "" && now.equal(left) && now.isFile() && now.Inode == left.Inode
	if s.ModeOnly || ownOutput {
		if now.sameContent(left) {
			now.Digest = left.Digest
		}
		return now, nil
	}
	return c.saveEarlier(target)
}

// After logs the outcomes of the paths' open steps, and lets other tasks write them.
func (c *command) After(paths []string, mixed bool) {
	c.endMoves()
	for _, target := range paths {
		if s := c.open[target]; s != nil {
			c.recordOutcome(c.outcomeOf(s, mixed))
		}
		c.unlock(target)
	}
}

// endAll ends every open step. doubtful says whether someone else may have made a version.
func (c *command) endAll(doubtful func(*Version) bool) {
	c.endMoves()
	c.readTrail()
	var records []record
	for _, s := range slices.SortedFunc(maps.Values(c.open), func(a, b *step) int { return a.number - b.number }) {
		r := c.outcomeOf(s, false)
		r.End.Mixed = doubtful(r.End.After) && !r.End.After.equal(s.Before)
		records = append(records, r)
	}
	c.recordOutcome(records...)
}

// outcomeOf returns the record that ends s, by what is in the tree now.
func (c *command) outcomeOf(s *step, mixed bool) record {
	end := &ending{Step: s.number, Mixed: mixed}
	if s.To != "" {
		still := c.look(string(s.Path))
		end.Failed = still.isFile() && still.Inode == s.Moved.Inode
		return record{End: end}
	}
	target := s.place()
	end.After = c.look(target)
	switch {
	case !end.After.isFile():
	case s.keptContent(end.After):
		end.After.Digest = s.Before.Digest
	case c.worthReading(s, target, end.After):
		// Without its content, the outcome is still known by its size and time.
		if saved, err := c.save(target); err == nil {
			end.After = saved
		}
	}
	return record{End: end}
}

// keptContent reports whether the file after s is known, without reading it, to hold what it held before.
func (s *step) keptContent(after *Version) bool {
	if s.ModeOnly && s.Before.isFile() && s.Before.Inode == after.Inode && s.Before.Size == after.Size {
		return true
	}
	return s.Ignored != "" && after.untouched(s.Before)
}

// worthReading reports whether an outcome will be shown or merged. Build output is only counted.
// Each yes for an ignored file uses up one of its folder's [namedIgnored].
func (c *command) worthReading(s *step, target string, after *Version) bool {
	if after.Size > workspace.MaxFileBytes || s.ModeOnly {
		return false
	}
	if s.Ignored == "" || target != string(s.Path) && c.ignores.Covering(target, false) == "" {
		return true
	}
	if s.Before == nil || s.Before.Digest == "" {
		return false
	}
	c.compared[s.Ignored]++
	return c.compared[s.Ignored] <= namedIgnored
}

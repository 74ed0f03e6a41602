package journal

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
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
		return rules.Unsaved.Refuse("the command was not run, since its changes could not be recorded for undo (%v)", workspace.Cause(err))
	}
	j.store.flushes = flushesPerCall
	c := j.newCommand(trail, 0)
	run(c)
	c.endAll(func(*Version) bool { return false })
	j.locks.releaseAll()
	removeTrail(trail)
	return nil
}

func (j *Journal) newCommand(trail *os.File, trailRead int64) *command {
	return &command{Journal: j, ignores: j.files.Ignores(), trail: trail, trailRead: trailRead, compared: map[name]int{}}
}

func removeTrail(trail *os.File) {
	_ = trail.Close()
	_ = os.Remove(trail.Name())
}

func (c *command) Trail() string { return c.trail.Name() }

// readTrail opens a step for each new entry that has not been announced.
func (c *command) readTrail() {
	if c.trail == nil {
		return
	}
	unread, _ := io.ReadAll(io.NewSectionReader(c.trail, c.trailRead, 1<<62))
	unread = unread[:bytes.LastIndexByte(unread, 0)+1]
	if len(unread) == 0 {
		return
	}
	var records []record
	listed := map[string]bool{"": true}
	for target := range strings.SplitSeq(string(unread), "\x00") {
		if !listed[target] && c.open[target] == nil {
			listed[target] = true
			records = append(records, record{Step: &step{Path: name(target), Ignored: name(c.ignores.Covering(target, false))}})
		}
	}
	c.trailRead += int64(len(unread))
	c.recordOutcome(append(records, record{TrailRead: new(c.trailRead)})...)
}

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
	s := &step{Path: name(target), ModeOnly: modeOnly, Ignored: name(c.ignores.Covering(target, c.look(target).isDir()))}
	var err error
	if s.Before, err = c.prepare(target, s); err == nil {
		err = c.begin(s)
	}
	if _, refused := errors.AsType[*rules.Refusal](err); err != nil && !refused {
		return unsaved(target, err)
	}
	return err
}

// prepare takes target for a step, and saves what that step would destroy.
func (c *command) prepare(target string, s *step) (*Version, error) {
	// Builds have locks of their own, and keep those files open for as long as they run.
	if s.Ignored == "" {
		if err := c.hold(target); err != nil {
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

// beforeMove logs a move for each file, so that nothing needs to be saved but what the rename replaces.
func (c *command) beforeMove(from, to string) error {
	if from == to {
		return nil
	}
	var steps []*step
	err := filepath.WalkDir(c.files.Abs(from), func(source string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		inside, _ := rules.Within(c.files.Dir(), source)
		made, err := c.stepsToMove(inside, to+inside[len(from):], inside == from)
		steps = append(steps, made...)
		return err
	})
	records := make([]record, len(steps))
	for i, s := range steps {
		records[i].Step = s
	}
	if err == nil {
		err = c.record(records...)
	}
	if _, refused := errors.AsType[*rules.Refusal](err); err != nil && !refused {
		return unsaved(from, err)
	}
	if err == nil {
		c.moves = steps
	}
	return err
}

func (c *command) stepsToMove(from, to string, isTop bool) (steps []*step, err error) {
	moved := c.look(from)
	arrival := &step{Path: name(to), Ignored: name(c.ignores.Covering(to, moved.isDir()))}
	// Below the top there is nothing to replace, since a rename takes the place of no folder with content.
	if isTop {
		if arrival.Before, err = c.prepare(to, arrival); err != nil {
			return nil, err
		}
	}
	departure := &step{Path: name(from), Before: moved, Ignored: name(c.ignores.Covering(from, moved.isDir()))}
	if !moved.isFile() {
		if earlier := c.open[from]; earlier != nil {
			c.recordOutcome(c.outcomeOf(earlier, false))
		}
		return []*step{departure, arrival}, nil
	}
	if isTop && departure.Ignored == "" {
		err = c.hold(from)
	}
	move := &step{Path: name(from), To: name(to), Moved: moved, Before: arrival.Before}
	if departure.Ignored != "" {
		move.Ignored = arrival.Ignored
	}
	return []*step{move}, err
}

// endMoves records how the last rename went. The sandbox makes one call at a time, so that is over.
func (c *command) endMoves() {
	if len(c.moves) == 0 {
		return
	}
	records := make([]record, len(c.moves))
	for i, s := range c.moves {
		records[i] = c.outcomeOf(s, false)
	}
	c.recordOutcome(records...)
	for _, s := range c.moves {
		for _, target := range []string{string(s.Path), string(s.To)} {
			if target != "" && c.open[target] == nil {
				c.release(target)
			}
		}
	}
	c.moves = nil
}

func (c *command) After(paths []string, mixed bool) {
	c.endMoves()
	for _, target := range paths {
		if s := c.open[target]; s != nil {
			c.recordOutcome(c.outcomeOf(s, mixed))
		}
		c.release(target)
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
	case s.ModeOnly && s.Before.isFile() && s.Before.Inode == end.After.Inode && s.Before.Size == end.After.Size, end.After.untouched(s.Before) && s.Ignored != "":
		end.After.Digest = s.Before.Digest
	case c.worthReading(s, target, end.After):
		// Without its content, the outcome is still known by its size and time.
		if saved, err := c.save(target); err == nil {
			end.After = saved
		}
	}
	return record{End: end}
}

// worthReading reports whether an outcome will be shown or merged. Build output is only counted.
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

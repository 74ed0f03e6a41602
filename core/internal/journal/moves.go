package journal

import (
	"io/fs"
	"path/filepath"

	"github.com/retake-harness/retake/core/internal/rules"
)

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
	if err != nil {
		return asRefusal(from, err)
	}
	records := make([]record, len(steps))
	for i, s := range steps {
		records[i].Step = s
	}
	if err := c.record(records...); err != nil {
		return asRefusal(from, err)
	}
	c.moves = steps
	return nil
}

// stepsToMove returns one move for a file. A folder is logged as gone from one place and made in the other.
func (c *command) stepsToMove(from, to string, isTop bool) (steps []*step, err error) {
	moved := c.look(from)
	arrival := &step{Path: name(to), Ignored: c.ignored(to, moved.isDir())}
	// Below the top there is nothing to replace, since a rename takes the place of no folder with content.
	if isTop {
		if arrival.Before, err = c.prepare(to, arrival); err != nil {
			return nil, err
		}
	}
	departure := &step{Path: name(from), Before: moved, Ignored: c.ignored(from, moved.isDir())}
	if !moved.isFile() {
		if earlier := c.open[from]; earlier != nil {
			c.recordOutcome(c.outcomeOf(earlier, false))
		}
		return []*step{departure, arrival}, nil
	}
	if isTop && departure.Ignored == "" {
		err = c.lock(from)
	}
	move := &step{Path: name(from), To: name(to), Moved: moved, Before: arrival.Before}
	if departure.Ignored != "" {
		move.Ignored = arrival.Ignored
		c.readOutput(move, arrival)
	}
	return []*step{move}, err
}

// readOutput saves the build output that a move takes to where it will be shown. So far it was only counted.
func (c *command) readOutput(move, arrival *step) {
	from := string(move.Path)
	isOutput := c.open[from] != nil || move.Moved.sameFile(c.own[from])
	if !isOutput || !c.worthReading(arrival, arrival.place(), move.Moved) {
		return
	}
	if saved, err := c.save(from); err == nil {
		move.Moved = saved
	}
}

// recordPastMove logs a move that is found to have been made.
func (j *Journal) recordPastMove(move *step) {
	j.recordOutcome(record{Step: move}, record{End: &ending{Step: len(j.steps)}})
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
				c.unlock(target)
			}
		}
	}
	c.moves = nil
}

package journal

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// recover ends the steps that a dead process left open, by what is in the tree now.
func (j *Journal) recover(trailRead int64) {
	j.recoverSnapshot()
	trailPath := filepath.Join(j.opts.Folder, trailFile)
	trail, _ := os.Open(trailPath) // nil unless a command was running
	var commandEnded time.Time
	if trail != nil {
		commandEnded = awaitCommand(trail)
	}
	c := j.newCommand(trail, trailRead)
	for _, s := range j.steps {
		switch {
		case s.ended || s.Mark != "":
		case s.Planned != nil:
			j.recoverPlanned(s)
		case s.To != "":
			c.moves = append(c.moves, s)
		}
	}
	// What has changed since the command ended is someone else's, and cannot be told from the command's.
	c.endAll(func(v *Version) bool { return v.isFile() && v.changed.After(commandEnded) })
	if trail != nil {
		removeTrail(trail)
	}
}

// awaitCommand returns when the sandbox last wrote to the trail, which is its last act once it has killed the command.
func awaitCommand(trail *os.File) time.Time {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(trail.Name())
	_, _ = lock.TryLockContext(ctx, 2*time.Millisecond) // failing that, more counts as doubtful
	defer lock.Close()
	info, err := trail.Stat()
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// recoverPlanned ends a step of the server's own. It was made if its temporary file is gone, and the target is no
// longer the file that it was.
func (j *Journal) recoverPlanned(s *step) {
	target, temp := string(s.Path), string(s.Planned.Temp)
	end := &ending{Step: s.number, After: s.Before}
	if j.look(temp) != nil {
		// It was never renamed into place. It is the evidence of that, so it stays until the log says so.
		defer func() { _ = j.files.Root().Remove(temp) }()
	} else if now, _ := j.save(target); now.sameContent(s.Planned.After) {
		end.After = now
	} else if !now.sameFile(s.Before) {
		end.After = s.Planned.After
	}
	j.recordOutcome(record{End: end})
}

// Package journal records what a task does to the user's files, so that it can be shown, undone and redone.
//
// It writes ahead: before a file is changed, its content is saved and the step is logged, and a change that
// cannot be is refused. When the step has ended, its outcome is logged too. So whenever a process dies, the
// next one finds all that it did. An undo is made of such steps as well, which is what lets it be undone.
package journal

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/retake-harness/retake/core/internal/workspace"
)

// Options say where a journal is kept.
type Options struct {
	Folder string // the task's own
	Shared string // for all tasks: the contents that they have in common, and the locks on files
	// SaveLimit bounds the earlier content that one run saves, in bytes. Zero means no limit.
	SaveLimit int64
}

// A Journal is the log of one task, and the contents that it names. It is not for concurrent use,
// and the caller must see to it that no other process has the same one open.
type Journal struct {
	files *workspace.Workspace
	opts  Options
	log   *log
	store *store
	locks *locks

	steps   []*step
	open    map[string]*step    // the steps that have not ended, by where their files are now
	own     map[string]*Version // the contents that this run has itself written, which are no loss
	saved   int64               // bytes of earlier content, in this run
	problem error               // the first outcome that could not be recorded

	ownEarlier map[string]*Version // own, of the runs before
	lastTree   tree                // the tree before the last command that no sandbox observed
}

// Open loads a task's journal, or begins one. It ends the steps that a process has left open by dying.
func Open(files *workspace.Workspace, opts Options) (*Journal, error) {
	j := &Journal{
		files: files,
		opts:  opts,
		open:  map[string]*step{},
		own:   map[string]*Version{},
		store: &store{own: filepath.Join(opts.Folder, "blobs"), shared: sharedContents(opts.Shared)},
	}
	var err error
	if err = errors.Join(os.MkdirAll(opts.Folder, 0o700), os.MkdirAll(opts.Shared, 0o700)); err != nil {
		return nil, err
	}
	if j.locks, err = openLocks(filepath.Join(opts.Shared, "locks")); err != nil {
		return nil, err
	}
	var trailRead int64
	var lastTemp name
	j.log, err = openLog(filepath.Join(opts.Folder, logFile), func(r record) error {
		if r.TrailRead != nil {
			trailRead = *r.TrailRead
		}
		lastTemp = cmp.Or(r.Temp, lastTemp)
		return j.apply(r)
	})
	if err != nil {
		j.locks.close()
		return nil, fmt.Errorf("open the task's journal: %w", err)
	}
	j.recover(trailRead)
	if lastTemp != "" {
		_ = files.Root().Remove(string(lastTemp)) // it is there only if the process died before its step began
	}
	j.ownEarlier, j.own = j.own, map[string]*Version{}
	return j, nil
}

// Close frees the journal's files.
func (j *Journal) Close() {
	j.log.close()
	j.locks.close()
}

// BeginRun has the journal record every later write through its workspace, as the task's own work.
func (j *Journal) BeginRun() error {
	j.files.RecordWith(j)
	return j.record(record{Step: &step{Mark: runMark}})
}

// EndRun drops the contents that were only stages of the task's own work.
// Its error says that some change may not be undone, since its outcome could not be recorded.
func (j *Journal) EndRun() error {
	j.readUnignored()
	j.store.keepOnly(j.needed())
	return j.problem
}

// record logs records, and only then takes them in.
func (j *Journal) record(records ...record) error {
	if err := j.log.append(records); err != nil {
		return err
	}
	for _, r := range records {
		_ = j.apply(r) // only a damaged log has a record that does not fit
	}
	return nil
}

// recordOutcome takes records in even if they cannot be logged, since what they tell of has happened.
func (j *Journal) recordOutcome(records ...record) {
	j.noteProblem(j.log.appendOrKeep(records))
	for _, r := range records {
		_ = j.apply(r)
	}
}

func (j *Journal) noteProblem(err error) {
	if j.problem == nil {
		j.problem = err
	}
}

// apply updates the journal's state in memory by one record, whether that is new or is being replayed.
func (j *Journal) apply(r record) error {
	switch {
	case r.Step != nil:
		s := r.Step
		s.number = len(j.steps)
		j.steps = append(j.steps, s)
		if s.Mark == "" && s.To == "" {
			j.open[string(s.Path)] = s
		}
	case r.End != nil:
		if r.End.Step < 0 || r.End.Step >= len(j.steps) {
			return fmt.Errorf("step %d ends before it begins", r.End.Step)
		}
		j.applyEnd(j.steps[r.End.Step], *r.End)
	}
	return nil
}

func (j *Journal) applyEnd(s *step, end ending) {
	s.ended = true
	s.outcome = end
	if s.To == "" {
		if j.open[s.place()] == s {
			delete(j.open, s.place())
		}
		wrote := !s.ModeOnly && !end.After.sameContent(s.Before)
		if !end.Mixed && (wrote || s.Before.equal(j.own[s.place()])) {
			j.own[s.place()] = end.After
		} else {
			delete(j.own, s.place())
		}
		return
	}
	if end.Failed {
		return
	}
	from, to := string(s.Path), string(s.To)
	moved := j.own[from]
	j.own[from] = nil
	j.own[to] = moved
	// A command may go on writing a file that it has renamed.
	if writing := j.open[from]; writing != nil {
		delete(j.open, from)
		j.open[to] = writing
		writing.movedTo = to
	}
}

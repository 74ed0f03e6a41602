package task

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/redact"
	"github.com/retake-harness/retake/internal/versioned"
)

// Format 1 kept the changes in the record, and had no status.
const formatVersion = 2

// A Record is all that is kept of a task, in a private folder of its own.
// It belongs to one caller, in any process, until it is closed.
type Record struct {
	Version int                    `json:"version"`
	ID      string                 `json:"id"`
	Dir     string                 `json:"workingDirectory"`
	Model   string                 `json:"model"`
	Effort  string                 `json:"reasoningEffort,omitempty"` // if one was asked for
	Verify  string                 `json:"verifyCommand,omitempty"`
	Outputs int                    `json:"outputs,omitempty"` // how many commands' outputs are kept
	Seen    map[string]seenContent `json:"seen"`              // by file
	History []transcript.Message   `json:"history"`
	Runs    []RunRecord            `json:"runs,omitempty"` // without those of releases that kept none

	LegacyChanges json.RawMessage `json:"changes,omitempty"` // only in format 1, until it is loaded

	store       Store
	lock        *flock.Flock
	journal     *journal.Journal // nil until it is asked for
	status      Status
	earlierCost *pricing.USD // of the runs before this one
}

func (r *Record) path(name string) string { return filepath.Join(r.store.folder(r.ID), name) }

func (r *Record) outputFile(number int) string { return r.path(fmt.Sprintf("output-%d.txt", number)) }

// load reads a record whose lock is held, and brings it to the current format.
func (r *Record) load() error {
	if err := versioned.Read(r.path(recordFile), formatVersion, r); err != nil {
		return err
	}
	if r.Seen == nil {
		r.Seen = map[string]seenContent{}
	}
	if r.Version != formatVersion {
		return r.migrate()
	}
	err := versioned.Read(r.path(statusFile), formatVersion, &r.status)
	if r.status.State == Running { // yet the lock was free
		r.status.State = Interrupted
	}
	if r.status.Asking {
		r.status.Cost = nil
	}
	return err
}

// migrate moves the changes of a record in format 1 into a journal, and gives it a status.
func (r *Record) migrate() error {
	info, err := os.Stat(r.path(recordFile))
	if err != nil {
		return err
	}
	if r.LegacyChanges != nil {
		if err := journal.Migrate(r.store.folder(r.ID), r.LegacyChanges); err != nil {
			return fmt.Errorf("bring task %s to the current format: %w", r.ID, err)
		}
	}
	r.status = Status{ID: r.ID, Dir: r.Dir, State: unknownState, Updated: info.ModTime().UTC(), Kept: true}
	for _, message := range r.History {
		if message.Role == transcript.RoleUser && r.status.Task == "" {
			r.status.Task = headline(message.Content)
		}
	}
	r.Version = formatVersion
	r.LegacyChanges = nil
	return cmp.Or(r.writeStatus(), r.save())
}

// headline returns how a prompt begins. It masks before the last cut, which could leave a key unrecognisable.
func headline(prompt string) string {
	oneLine := strings.Join(strings.Fields(clip.Head(prompt, 1000)), " ")
	return clip.Head(redact.Secrets(oneLine), 80)
}

// Close lets another caller open the record.
func (r *Record) Close() {
	if r.journal != nil {
		r.journal.Close()
	}
	_ = r.lock.Close()
}

// Journal returns the task's changes to files, which must be its working directory. Closing the record closes it.
func (r *Record) Journal(files *workspace.Workspace) (_ *journal.Journal, err error) {
	if r.journal == nil {
		opts := journal.Options{Folder: r.store.folder(r.ID), Shared: r.store.shared(), SaveLimit: r.store.SaveLimit}
		r.journal, err = journal.Open(files, opts)
	}
	return r.journal, err
}

// begin starts a run. If it fails, nothing may be changed.
func (r *Record) begin(files *workspace.Workspace, prompt string) (*journal.Journal, error) {
	r.Dir = files.Dir()
	r.earlierCost = r.status.Cost
	r.status.Dir = r.Dir
	r.status.Task = cmp.Or(r.status.Task, headline(prompt))
	r.status.State = Running
	r.status.Undone = false
	r.status.Changes = nil
	if !r.lock.Locked() { // a new record has no folder yet
		if err := errors.Join(os.MkdirAll(r.store.folder(r.ID), 0o700), r.lock.Lock()); err != nil {
			return nil, err
		}
	}
	r.status.Iterations = 0
	_ = os.Remove(r.path(cancelFile)) // these were the last run's
	_ = os.Remove(r.path(resultFile))
	if err := cmp.Or(r.saveStatus(), r.save()); err != nil {
		return nil, err
	}
	j, err := r.Journal(files)
	if err != nil {
		return nil, err
	}
	return j, j.BeginRun()
}

// NoteAsking stores that a request is under way, so that the cost is unknown if the process dies
// before the next is stored.
func (r *Record) NoteAsking() {
	r.status.Asking = true
	_ = r.saveStatus() // a failure shows when the turn is saved
}

// noteCost stores the cost of all runs, which is unknown if that of any one is.
func (r *Record) noteCost(ofThisRun *pricing.USD) error {
	r.status.Asking = false
	r.status.Cost = nil
	if r.earlierCost != nil && ofThisRun != nil {
		r.status.Cost = new(*r.earlierCost + *ofThisRun)
	}
	return r.saveStatus()
}

// end closes a run, and returns what the task has changed in all of them.
func (r *Record) end(state string, cost *pricing.USD) (journal.Changes, error) {
	unrecorded := r.journal.EndRun()
	changes := r.summarize()
	r.status.State = state
	return changes, cmp.Or(unrecorded, r.noteCost(cost))
}

// summarize puts what the journal holds into the status.
func (r *Record) summarize() journal.Changes {
	changes, _ := r.journal.Changes(".", 0) // only a narrower path can be wrong
	changed := Summarize(changes)
	r.status.Changes = &Totals{changed.Diffstat.Files, changed.Diffstat.Added, changed.Diffstat.Removed}
	r.status.Undone = r.journal.Undone()
	return changes
}

// discard removes a record that holds nothing worth keeping. It must still be closed.
func (r *Record) discard() { _ = os.RemoveAll(r.store.folder(r.ID)) }

// NoteUndoing brings the task's status up to date after an undo or a redo.
func (r *Record) NoteUndoing() {
	r.status.Undone = r.journal.Undone()
	_ = r.saveStatus() // only the list of tasks reads it
}

// Track runs write, and keeps what it does to files so that it can be shown and undone as a task.
// Nothing runs unless the record can be kept.
func (r *Record) Track(files *workspace.Workspace, title string, cost *pricing.USD, write func() error) error {
	if _, err := r.begin(files, title); err != nil {
		return err
	}
	err := write()
	state := Complete
	if err != nil {
		state = Failed
	}
	_, _ = r.end(string(state), cost) // the journal had the write before it was made
	return err
}

func (r *Record) save() error { return versioned.Write(r.path(recordFile), r) }

func (r *Record) saveStatus() error {
	r.status.Updated = time.Now().UTC()
	return r.writeStatus()
}

func (r *Record) writeStatus() error {
	r.status.Version = formatVersion
	return versioned.Write(r.path(statusFile), r.status)
}

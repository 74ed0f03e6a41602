package task

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/versioned"
)

// A task's folder holds these, beside its journal and the outputs of its commands.
const (
	recordFile = "task.json"
	statusFile = "status.json" // small, so that listing is quick
	lockFile   = "lock"
)

// A Store is the folder of all tasks.
type Store struct {
	Dir       string
	SaveLimit int64 // the bytes of earlier content that one run may save; zero means no limit
}

func (s Store) folder(id string) string { return filepath.Join(s.Dir, id) }
func (s Store) shared() string          { return filepath.Join(s.Dir, ".shared") }

// New starts the record of a task. Nothing is written until the task runs.
func (s Store) New() *Record {
	r := s.record(strings.ToLower(rand.Text()[:12]))
	r.status = Status{ID: r.ID, Cost: new(pricing.USD)}
	return r
}

func (s Store) record(id string) *Record {
	return &Record{Version: formatVersion, ID: id, Seen: map[string]seenContent{}, store: s, lock: s.lock(id)}
}

// lock returns a task's lock, not yet taken.
func (s Store) lock(id string) *flock.Flock { return flock.New(filepath.Join(s.folder(id), lockFile)) }

// readStatus returns a task's status as it was last stored. After an error, it has at least the id.
func (s Store) readStatus(id string) (Status, error) {
	status := Status{ID: id}
	err := versioned.Read(filepath.Join(s.folder(id), statusFile), formatVersion, &status)
	return status, err
}

var validID = lazyregexp.New(`^[a-z2-7]{12}$`)

// Find returns the id of the task that a user means, which the store's other methods take.
func (s Store) Find(given string) (id string, err error) {
	id = strings.ToLower(strings.TrimSpace(given))
	_, err = os.Stat(filepath.Join(s.folder(id), recordFile))
	if !validID().MatchString(id) || errors.Is(err, fs.ErrNotExist) {
		const format = "unknown taskId %q: pass one from a result of minimax_agent_task, or from minimax_tasks"
		return "", fmt.Errorf(format, given)
	}
	return id, nil
}

// Open loads the record of a task that is not running. The caller must close it.
func (s Store) Open(id string) (*Record, error) {
	id, err := s.Find(id)
	if err != nil {
		return nil, err
	}
	r := s.record(id)
	// A listing holds the lock for a moment too.
	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	_, err = r.lock.TryLockContext(ctx, 5*time.Millisecond)
	if ctx.Err() != nil && !r.lock.Locked() {
		return nil, fmt.Errorf("task %s is still running; minimax_tasks can wait for it or cancel it", r.ID)
	}
	if err != nil {
		return nil, err
	}
	if err := r.load(); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// The states of a task, beside the reasons for which a run ends.
const (
	Running      = "running"
	Interrupted  = "interrupted" // its process died
	Damaged      = "damaged"     // its record cannot be read
	notStarted   = "not_started" // its verifyCommand could not run
	unknownState = "unknown"     // format 1 did not say
)

// A Status is how a task stands.
type Status struct {
	Version    int          `json:"version,omitempty"`
	ID         string       `json:"taskId"`
	Dir        string       `json:"workingDirectory"`
	Task       string       `json:"task"` // how its first prompt begins
	State      string       `json:"state"`
	Iterations int          `json:"iterations,omitempty"` // of its last run
	Undone     bool         `json:"undone,omitempty"`
	Cost       *pricing.USD `json:"cost"`    // of all its runs; null if unknown
	Changes    *Totals      `json:"changes"` // null while it runs, or if its folder is gone
	Updated    time.Time    `json:"updated"`
	Kept       bool         `json:"kept,omitempty"`   // it is from before tasks expired, and does not
	Asking     bool         `json:"asking,omitempty"` // a request has been made that Cost lacks
}

// Totals count a task's changed files and lines.
type Totals struct {
	Files   int `json:"files"`
	Added   int `json:"added"`
	Removed int `json:"removed"`
}

// List returns every task, the latest first.
func (s Store) List() ([]Status, error) {
	ids, err := s.ids()
	statuses := make([]Status, 0, len(ids))
	for _, id := range ids {
		statuses = append(statuses, s.Status(id))
	}
	slices.SortStableFunc(statuses, func(a, b Status) int { return b.Updated.Compare(a.Updated) })
	return statuses, err
}

func (s Store) ids() (ids []string, err error) {
	entries, err := os.ReadDir(s.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if validID().MatchString(entry.Name()) {
			ids = append(ids, entry.Name())
		}
	}
	return ids, err
}

// Status says how a task stands.
func (s Store) Status(id string) Status {
	status := s.status(id)
	status.Version, status.Asking = 0, false // they are the file's, and no part of a listing
	return status
}

// status opens the whole record only if the task has not said how it ended.
func (s Store) status(id string) Status {
	status, err := s.readStatus(id)
	if err == nil && status.Changes != nil {
		return status
	}
	if s.isRunning(id) {
		status.State = Running
		return status
	}
	r, err := s.Open(id)
	if err != nil {
		status.State = Damaged
		return status
	}
	defer r.Close()
	if files, err := workspace.Open(r.Dir, ".", nil); err == nil {
		defer files.Close()
		if _, err := r.Journal(files); err == nil {
			r.summarize()
		}
	}
	_ = r.writeStatus() // or this is worked out again next time
	return r.status
}

func (s Store) isRunning(id string) bool {
	lock := s.lock(id)
	defer lock.Close()
	free, err := lock.TryRLock()
	return !free && err == nil
}

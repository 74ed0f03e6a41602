package task

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gofrs/flock"

	"github.com/retake-harness/retake/core/minimax"
	"github.com/retake-harness/retake/core/workspace"
	"github.com/retake-harness/retake/internal/versioned"
)

const formatVersion = 1

// A Record is all that is kept of a task, in a private folder of its own.
// It belongs to one caller, in any process, until it is closed.
type Record struct {
	Version int               `json:"version"`
	ID      string            `json:"id"`
	Dir     string            `json:"workingDirectory"`
	Model   string            `json:"model"`
	Verify  string            `json:"verifyCommand,omitempty"`
	Outputs int               `json:"outputs,omitempty"` // how many commands' outputs are kept
	Entries workspace.Entries `json:"changes"`
	History []minimax.Message `json:"history"`

	folder string
	lock   *flock.Flock
}

// NewRecord starts the record of a task in the given store. Nothing is written until the task runs.
func NewRecord(store string) *Record {
	return newRecord(store, strings.ToLower(rand.Text()[:12]))
}

func newRecord(store, id string) *Record {
	folder := filepath.Join(store, id)
	return &Record{
		Version: formatVersion, ID: id, Entries: workspace.Entries{},
		folder: folder, lock: flock.New(filepath.Join(folder, "lock")),
	}
}

var validID = regexp.MustCompile(`^[a-z2-7]{12}$`)

// OpenRecord loads the record of a task that is not running.
func OpenRecord(store, id string) (*Record, error) {
	r := newRecord(store, strings.ToLower(strings.TrimSpace(id)))
	if _, err := os.Stat(r.file()); !validID.MatchString(r.ID) || errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("unknown taskId %q: pass the one from a result of minimax_agent_task", id)
	}
	if locked, err := r.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("task %s is still running; wait for it or cancel it", r.ID)
	}
	if err := versioned.Read(r.file(), formatVersion, r); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Close lets another caller open the record.
func (r *Record) Close() { _ = r.lock.Close() }

// Journal returns the task's changes to files, which must be its working directory.
func (r *Record) Journal(files *workspace.Workspace) *workspace.Journal {
	return files.Track(filepath.Join(r.folder, "blobs"), r.Entries)
}

// Track runs write, and keeps what it does to files so that it can be shown and undone as a task.
// Nothing runs unless the record can be kept.
func (r *Record) Track(files *workspace.Workspace, write func() error) error {
	r.Dir = files.Dir()
	if err := r.save(); err != nil {
		return err
	}
	journal := r.Journal(files)
	if err := write(); err != nil {
		return err
	}
	journal.Settle()
	_ = r.save() // the write has happened, and only its undo is lost
	return nil
}

func (r *Record) file() string { return filepath.Join(r.folder, "task.json") }

func (r *Record) outputFile(number int) string {
	return filepath.Join(r.folder, fmt.Sprintf("output-%d.txt", number))
}

func (r *Record) save() error {
	if !r.lock.Locked() {
		if err := os.MkdirAll(r.folder, 0o700); err != nil {
			return err
		}
		if err := r.lock.Lock(); err != nil {
			return err
		}
	}
	return versioned.Write(r.file(), r)
}

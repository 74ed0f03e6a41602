package usage

import (
	"slices"
	"sync"
	"time"

	"github.com/retake-harness/retake/internal/jsonl"
	"github.com/retake-harness/retake/internal/pricing"
)

// Options say where the cost log and the session log are, and how they are kept.
type Options struct {
	CostLog       string
	SessionLog    string
	StateDir      string // empty for a process that pays for nothing, and so has no pending records
	Project       string // of a session that worked in no particular folder
	SessionTarget int    // how many calls a session aims for
	Prices        *pricing.Table
}

// recentRecords is how many records a [Book] remembers.
const recentRecords = 20

// A Book is one process's share of the cost log. It is safe for concurrent use.
type Book struct {
	opts      Options
	sessionID string
	pending   pendingStore

	mu        sync.Mutex
	bills     int // how many have been opened, which gives each its id
	totals    Totals
	recent    []Record
	unwritten []Record       // what the cost log has refused so far, tried again with each record
	projects  map[string]int // calls by working directory
	problem   string         // why a record is not in the log
}

// NewBook begins the session of this process. It first calls [Options.Settle].
// The session's id is started or, if a running process has that, the next free millisecond.
func NewBook(opts Options, started time.Time) *Book {
	b := &Book{opts: opts, projects: map[string]int{}}
	if opts.StateDir != "" {
		opts.Settle()
		b.pending, started = openPending(opts.pendingDir(), started)
	}
	b.sessionID = started.UTC().Format(TimeLayout)
	return b
}

// SessionID returns the id that the session's records carry.
func (b *Book) SessionID() string { return b.sessionID }

// Session returns the session's totals and its latest records.
func (b *Book) Session() (Totals, []Record) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.totals, slices.Clone(b.recent)
}

// Problem says why the cost log lacks a record of this session. It is empty if none is lacking.
func (b *Book) Problem() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.problem
}

// WorkedIn counts one call in a working directory. The most used one is the session's project.
func (b *Book) WorkedIn(directory string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.projects[directory]++
}

// flush appends the unwritten records to the cost log, in order. The caller holds the lock.
func (b *Book) flush() error {
	for ; len(b.unwritten) > 0; b.unwritten = b.unwritten[1:] {
		if err := jsonl.Append(b.opts.CostLog, b.unwritten[0]); err != nil {
			return err
		}
		b.pending.remove(b.unwritten[0])
	}
	b.problem = ""
	return nil
}

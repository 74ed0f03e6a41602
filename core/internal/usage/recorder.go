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
	Prices        func() *pricing.Table
}

// recentRecords is how many records a [Recorder] remembers.
const recentRecords = 20

// A Recorder is one process's share of the cost log. It is safe for concurrent use.
type Recorder struct {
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

// NewRecorder begins the session of this process. It first calls [Options.Settle].
// The session's id is started or, if a running process has that, the next free millisecond.
func NewRecorder(opts Options, started time.Time) *Recorder {
	b := &Recorder{opts: opts, projects: map[string]int{}}
	if opts.StateDir != "" {
		opts.Settle()
		b.pending, started = openPending(opts.pendingDir(), started)
	}
	b.sessionID = started.UTC().Format(TimeLayout)
	return b
}

// SessionID returns the id that the session's records carry.
func (r *Recorder) SessionID() string { return r.sessionID }

// Session returns the session's totals and its latest records.
func (r *Recorder) Session() (Totals, []Record) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.totals, slices.Clone(r.recent)
}

// Problem says why the cost log lacks a record of this session. It is empty if none is lacking.
func (r *Recorder) Problem() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.problem
}

// flush appends the unwritten records to the cost log, in order. The caller holds the lock.
func (r *Recorder) flush() error {
	for ; len(r.unwritten) > 0; r.unwritten = r.unwritten[1:] {
		if err := jsonl.Append(r.opts.CostLog, r.unwritten[0]); err != nil {
			return err
		}
		r.pending.remove(r.unwritten[0])
	}
	r.problem = ""
	return nil
}

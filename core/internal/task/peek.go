package task

import (
	"os"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/versioned"
)

// Peek returns a task's record as it was last stored, even while it runs. It is only for reading its fields.
func (s Store) Peek(id string) (*Record, error) {
	r := s.record(id)
	return r, versioned.Read(r.path(recordFile), formatVersion, r)
}

// Began says whether a task has asked a model anything, and when, without decoding its history. The time is zero if it
// was not kept. A record without a history is there only so that some other work can be undone.
func (s Store) Began(id string) (asked bool, when time.Time, err error) {
	data, err := os.ReadFile(s.record(id).path(recordFile))
	return gjson.GetBytes(data, "history.0").Exists(), gjson.GetBytes(data, "history.1.facts.time").Time(), err
}

// A PastRun is a run with its part of the history.
type PastRun struct {
	RunRecord // only FirstMessage, if its release kept no more
	Messages  []transcript.Message
}

// PastRuns splits the history into its runs.
func (r *Record) PastRuns() []PastRun {
	described := map[int]RunRecord{}
	for _, run := range r.Runs {
		described[run.FirstMessage] = run
	}
	var runs []PastRun
	for i, m := range r.History {
		run, begins := described[i]
		resumes := m.Role == transcript.RoleUser && strings.HasPrefix(m.Content, resuming)
		if begins || resumes || i == 0 {
			run.FirstMessage = i
			runs = append(runs, PastRun{RunRecord: run})
		}
		last := &runs[len(runs)-1]
		last.Messages = append(last.Messages, m)
	}
	return runs
}

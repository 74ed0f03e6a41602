package usage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"github.com/valyala/fastjson"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/jsonl"
	"github.com/retake-harness/retake/internal/pricing"
)

// A Session is one line of the session log.
type Session struct {
	Date            string       `json:"date"`
	SessionID       string       `json:"sessionId"`
	Project         string       `json:"project"`
	Calls           int          `json:"calls"`
	Cost            *pricing.USD `json:"cost"` // as in a [Sum]
	UnknownCost     int          `json:"unknownCostRequests,omitempty"`
	TargetMet       bool         `json:"targetMet"`
	Notes           string       `json:"notes"`
	Tokens          int64        `json:"tokensOffloaded"`
	EquivalentCalls float64      `json:"equivalentSonnetCalls"`
}

// Verdict says in a line how the session did against the target.
func (s Session) Verdict(target int) string {
	outcome := "missed"
	if s.TargetMet {
		outcome = "met"
	}
	return fmt.Sprintf("Recorded session %s: %s, so the target of %d was %s.",
		Printable(s.SessionID), Count(s.Calls, "call"), target, outcome)
}

// parseSession reports false for an object that is not a record of the session log.
func parseSession(object *fastjson.Value) (Session, bool) {
	text := func(key string) string { return string(object.GetStringBytes(key)) }
	s := Session{
		Date:            text("date"),
		SessionID:       cmp.Or(text("sessionId"), text("date")),
		Project:         cmp.Or(text("project"), "unknown"),
		Calls:           object.GetInt("calls"),
		UnknownCost:     object.GetInt("unknownCostRequests"),
		TargetMet:       object.GetBool("targetMet"),
		Notes:           text("notes"),
		Tokens:          object.GetInt64("tokensOffloaded"),
		EquivalentCalls: object.GetFloat64("equivalentSonnetCalls"),
	}
	s.Cost = knownCost(toUSD(object.GetFloat64("cost")), s.UnknownCost)
	return s, s.Date != "" && object.Exists("calls") && object.Exists("targetMet")
}

type sessionList []Session

// Add implements [jsonl.ObjectPart].
func (l *sessionList) Add(object *fastjson.Value) bool {
	session, ok := parseSession(object)
	if ok {
		*l = append(*l, session)
	}
	return ok
}

// History reads the session log. Where the TypeScript server recorded a session more than once, the last record counts.
func (o Options) History() (History, error) {
	var h History
	place := map[string]int{}
	merge := func(part *sessionList) {
		for _, session := range *part {
			if i, seen := place[session.SessionID]; seen {
				h.Sessions[i] = session
				continue
			}
			place[session.SessionID] = len(h.Sessions)
			h.Sessions = append(h.Sessions, session)
		}
	}
	var err error
	h.SkippedLines, err = jsonl.FoldFile(o.SessionLog, func() *sessionList { return new(sessionList) }, merge)
	if err != nil {
		return h, fmt.Errorf("the session log cannot be read: %w; fix that or set MINIMAX_USAGE_LOG", err)
	}
	return h, nil
}

// End records the session as it stands. Ending it again brings that one record up to date.
func (r *Recorder) End(notes string) (Session, error) {
	r.mu.Lock()
	totals := r.totals
	var project string
	for _, directory := range slices.Sorted(maps.Keys(r.projects)) {
		if r.projects[directory] > r.projects[project] {
			project = directory
		}
	}
	r.mu.Unlock()
	// The totals are in memory, so a cost log that cannot be read only leaves the average at its default.
	log, _ := readCostLog(r.opts.CostLog, filter{session: r.sessionID})
	session := Session{SessionID: r.sessionID, Project: project, Notes: notes}
	return r.opts.record(session, log.calls.average().Sum(totals))
}

// ErrNoSession means that the cost log holds no session at all.
var ErrNoSession = errors.New("the cost log has no session to record")

// EndSession is [Recorder.End] for another process's session, summed from the cost log.
// An empty id means the session of the log's last record.
func (o Options) EndSession(id, notes string) (Session, error) {
	o.Settle()
	log, err := readCostLog(o.CostLog, filter{session: id})
	switch {
	case err != nil:
		return Session{}, err
	case id == "" && log.lastSession == nil:
		return Session{}, ErrNoSession
	case id == "":
		return o.EndSession(string(log.lastSession), notes)
	case log.total().Requests == 0:
		const format = "%s has no record with the sessionId %q; leave the id out to end the latest session"
		return Session{}, fmt.Errorf(format, o.CostLog, id)
	}
	o.Project = string(log.lastProject) // the current folder may have nothing to do with the session
	return o.record(Session{SessionID: id, Notes: notes}, log.calls.average().Sum(log.total()))
}

// record completes s and makes it the session's one record.
// An earlier record supplies the notes and project that s lacks.
func (o Options) record(s Session, sum Sum) (Session, error) {
	s.Date = time.Now().UTC().Format(TimeLayout)
	s.Calls = sum.Calls
	s.TargetMet = sum.Calls >= o.SessionTarget
	s.Cost, s.UnknownCost = sum.Cost, sum.UnknownCost
	s.Tokens, s.EquivalentCalls = sum.Tokens.Total, sum.EquivalentCalls

	// A server's shutdown and the SessionEnd hook come at the same moment.
	// Without a state folder to lock in, a record is still better than none.
	_ = os.MkdirAll(o.StateDir, 0o700)
	if lock := flock.New(filepath.Join(o.StateDir, "sessions.lock")); lock.Lock() == nil {
		defer lock.Close()
	}
	history, err := o.History()
	if err != nil {
		return s, err
	}
	if i := slices.IndexFunc(history.Sessions, func(old Session) bool { return old.SessionID == s.SessionID }); i < 0 {
		s.Project = cmp.Or(s.Project, o.Project)
		err = jsonl.Append(o.SessionLog, s)
	} else {
		old := history.Sessions[i]
		s.Project = cmp.Or(s.Project, old.Project)
		s.Notes = cmp.Or(s.Notes, old.Notes)
		grew := s.Calls > old.Calls || s.Tokens > old.Tokens
		if !grew && s.Project == old.Project && s.Notes == old.Notes {
			return old, nil
		}
		err = replaceSession(o.SessionLog, s)
	}
	if err != nil {
		return s, fmt.Errorf("the session log cannot be written: %w; fix that or set MINIMAX_USAGE_LOG", err)
	}
	return s, nil
}

// replaceSession puts s in the place of its earlier records, and keeps every other line as it is.
func replaceSession(path string, s Session) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	record, err := jsonenc.Marshal(s)
	if err != nil {
		return err
	}
	record = append(record, '\n')
	var parser fastjson.Parser
	var updated []byte
	for line := range bytes.Lines(bytes.TrimPrefix(old, []byte("\xef\xbb\xbf"))) {
		if object, err := parser.ParseBytes(line); err == nil {
			if earlier, ok := parseSession(object); ok && earlier.SessionID == s.SessionID {
				line, record = record, nil // the first is replaced, and any others dropped
			}
		}
		updated = append(updated, line...)
	}
	return atomicfile.WriteThrough(path, updated, 0o600)
}

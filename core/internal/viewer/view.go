package viewer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/pricing"
)

// A view is all that the page is told.
type view struct {
	Session  trajectory.Session `json:"session"`
	Summary  trajectory.Summary `json:"summary"`
	Detail   string             `json:"detail"`
	Warnings []string           `json:"warnings"`
	Rows     []row              `json:"rows"`
}

// A row is an entry of the page's timeline: a message, or an event that brings none.
type row struct {
	ID          string `json:"id"` // its name in the page's address
	At          int64  `json:"at"`
	Untimed     bool   `json:"untimed,omitempty"` // At is only that of an earlier row, or 0
	Group       string `json:"group"`             // its filter and colour
	Title       string `json:"title"`
	Note        string `json:"note,omitempty"`
	Failure     string `json:"failure,omitempty"`
	FailedCalls int    `json:"failedCalls,omitempty"` // of a tool's result: its own call and those within it
	Turn        int    `json:"turn,omitempty"`

	Context int64        `json:"context,omitempty"` // the input tokens of a response
	Spent   int64        `json:"spent,omitempty"`   // the session's tokens up to here
	Cost    *pricing.USD `json:"cost,omitempty"`

	Passages []passage   `json:"passages,omitempty"` // the list shows the start of the first
	Facts    [][2]string `json:"facts,omitempty"`    // names and values, for its details
}

// A passage is a text of a row's. What was said has no label.
type passage struct {
	Label string `json:"label,omitempty"`
	Text  string `json:"text"`
}

func newView(t *trajectory.Trajectory) view {
	v := view{Session: t.Session, Summary: t.Summary, Detail: t.Privacy.Detail, Warnings: t.Warnings, Rows: []row{}}
	arguments := map[string]string{} // of the latest call with each id
	for _, e := range t.Events {
		id := strconv.FormatInt(e.Seq, 10)
		if e.Skipped > 0 {
			title := usage.Count(e.Skipped, "line") + " could not be read"
			v.Rows = append(v.Rows, row{ID: id + ".0", At: e.At, Untimed: true, Group: "host", Title: title})
		}
		for i, r := range rowsOf(e, arguments) {
			r.ID, r.At, r.Untimed = id, e.At, e.Untimed || e.At == 0
			if i > 0 {
				r.ID += "." + strconv.Itoa(i+1)
			}
			r.fact("Record", id)
			r.fact("Kind", e.Kind)
			r.fact("Turn id", e.TurnID)
			r.fact("Event id", e.ID)
			v.Rows = append(v.Rows, r)
		}
	}
	countEachFailureOnce(v.Rows)
	return v
}

// countEachFailureOnce leaves a turn's failure to its last response, if that failed, and not to its prompt as well.
func countEachFailureOnce(rows []row) {
	failedAtItsEnd := map[int]bool{}
	for _, r := range rows {
		if r.Group == "model" {
			failedAtItsEnd[r.Turn] = r.Failure != ""
		}
	}
	for i, r := range rows {
		if r.Group == "prompt" && r.Failure != "" && failedAtItsEnd[r.Turn] {
			rows[i].Note, rows[i].Failure = r.Failure, ""
		}
	}
}

// rowsOf returns a row for each message that an event brings, and one for the event if those do not say it all.
func rowsOf(e *trajectory.Event, arguments map[string]string) (rows []row) {
	for _, m := range e.Messages {
		if m.Turn == 0 {
			continue // a replaced history repeats messages that have their rows
		}
		rows = append(rows, messageRow(m, arguments[m.CallID]))
		for _, call := range m.Calls {
			if call.ID != "" {
				arguments[call.ID] = call.Arguments
			}
		}
	}
	if rows == nil || e.Omitted > 0 {
		rows = slices.Insert(rows, 0, eventRow(e))
	}
	return rows
}

var unanswered = map[string]string{
	trajectory.NoReply:    "Never answered",
	trajectory.Aborted:    "Answer cut short",
	trajectory.Errored:    "Answer failed",
	trajectory.Unfinished: "Turn not finished",
}

// messageRow takes the arguments of the call that m answers, if they are known.
func messageRow(m *trajectory.Message, arguments string) row {
	r := row{Turn: m.Turn, Note: usage.Count(m.Chars, "character"), Failure: unanswered[m.Unanswered]}
	tools := strings.Join(m.ToolNames, ", ")
	switch {
	case m.Role == trajectory.RoleUser && !m.Notice:
		r.Group, r.Title = "prompt", "Prompt"
		if r.Failure != "" && m.Ending != "" {
			r.Failure += ": " + m.Ending
		}
	case m.Role == trajectory.RoleAssistant:
		r.Group, r.Title = "model", "Answer"
		r.Context = m.Usage.Input
		r.Spent = m.TokensSoFar
		r.Cost = m.Cost
		r.Note = usage.Count(int(m.Tokens), "token")
		if m.Tokens == 0 {
			r.Note = "tokens unknown"
		}
		if m.ToolCalls > 0 {
			r.Title = "Calls " + cmp.Or(tools, usage.Count(m.ToolCalls, "tool"))
		}
		if m.StopReason == trajectory.Aborted || m.StopReason == trajectory.Errored {
			r.Failure = "Stopped: " + m.StopReason
		}
	case m.Role == trajectory.RoleToolResult:
		r.Group, r.Title = "tool", "Tool result"
		if tools != "" {
			r.Title = "Result of " + m.ToolNames[0]
		}
		if m.Children > 0 {
			r.Note = usage.Count(m.Children, "nested call")
		}
		r.Failure = toolFailure(m)
		r.FailedCalls = m.FailedChildren
		if m.Failed() {
			r.FailedCalls++
		}
	case m.Role == trajectory.RoleCompaction:
		r.Group, r.Title = "compaction", "Context compacted"
		r.Note = ""
		if m.TokensBefore > 0 {
			r.Note = "from " + usage.Count(int(m.TokensBefore), "token")
		}
	default:
		r.Group, r.Title = "host", "Notice from the host"
	}
	r.messagePassages(m, arguments)
	r.messageFacts(m)
	return r
}

// toolFailure names the calls within a tool's that failed, at a detail level that has names.
func toolFailure(m *trajectory.Message) string {
	nested := usage.Count(m.FailedChildren, "nested call") + " failed"
	if names := strings.Join(m.FailedChildNames, ", "); len(m.FailedChildNames) == m.FailedChildren {
		nested = names + " failed"
	} else if names != "" {
		nested += ": " + names
	}
	switch {
	case m.Failed() && m.FailedChildren > 0:
		return "Failed, and " + nested
	case m.Failed():
		return "Failed"
	case m.FailedChildren > 0:
		return nested
	}
	return ""
}

func (r *row) messagePassages(m *trajectory.Message, arguments string) {
	r.passage("", m.Preview)
	r.passage("Error", m.Error)
	for _, call := range m.Calls {
		r.passage("Arguments of "+call.Name, call.Arguments)
	}
	r.passage("Result", m.Result)
	r.passage("Called with", arguments)
	for _, call := range m.Nested {
		label := "Nested call of " + call.Name
		if call.Failed {
			label += ", which failed"
		}
		r.passage(label, cmp.Or(call.Arguments, "{}"))
	}
}

func (r *row) messageFacts(m *trajectory.Message) {
	r.fact("The turn ended", m.Ending)
	r.fact("Role", m.Role)
	r.fact("Model", m.Model)
	r.fact("Stop reason", m.StopReason)
	r.fact("Tools", strings.Join(m.ToolNames, ", "))
	r.figure("Tool calls", int64(m.ToolCalls))
	r.figure("Nested calls", int64(m.Children))
	r.figure("Of those, failed", int64(m.FailedChildren))
	r.figure("Milliseconds taken", m.Duration)
	r.figure("Input tokens", m.Usage.Input)
	r.figure("Of those, cached", m.Usage.Cached)
	r.figure("Output tokens", m.Usage.Output)
	if m.Cost != nil {
		r.fact("Cost", m.Cost.Dollars(6))
	} else if m.Role == trajectory.RoleAssistant {
		r.fact("Cost", "unknown")
	}
	r.figure("Tokens before", m.TokensBefore)
	r.figure("Characters", int64(m.Chars))
	r.figure("Images", int64(m.Images))
}

var titles = map[string]string{
	trajectory.KindCreated:      "Session created",
	trajectory.KindUpdated:      "Session updated",
	trajectory.KindDeleted:      "Session deleted",
	trajectory.KindSnapshot:     "Snapshot taken",
	trajectory.KindReplaced:     "History replaced",
	trajectory.KindRetracted:    "Turn retracted",
	trajectory.KindStateDeleted: "History cleared",
	trajectory.KindUploaded:     "File uploaded",
}

func eventRow(e *trajectory.Event) row {
	r := row{Group: "host", Title: cmp.Or(titles[e.Kind], e.Kind)}
	if s := e.Session; s != nil {
		r.Note = s.Status
		r.passage("Error", s.Error)
		r.passage("", s.Title)
		if s.Status == "error" || s.Status == "failed" || s.Status == "aborted" {
			r.Failure, r.Note = "Status: "+s.Status, ""
		}
		r.fact("Agent", s.Agent)
		r.fact("Workspace", s.Workspace)
	}
	if m := e.Display; m != nil {
		r.Group, r.Title = "transcript", "Transcript: "+cmp.Or(m.Kind, m.Role)
		r.passage("", m.Preview)
		r.Note = usage.Count(m.Chars, "character")
		if m.Kind == "compaction_failed" {
			r.Failure = "Failed"
		}
		r.fact("Tools", strings.Join(m.ToolNames, ", "))
		r.figure("Tool calls", int64(m.ToolCalls))
		r.figure("Tokens", m.Tokens)
		r.figure("Attachments", int64(m.Attachments))
	}
	if e.Removed != nil {
		r.Note = usage.Count(*e.Removed, "message") + " removed"
	}
	if e.Kind == trajectory.KindReplaced {
		r.Note = usage.Count(len(e.Messages), "message") + " kept"
	}
	if e.Omitted > 0 {
		r.passage("", "Not shown: "+usage.Count(e.Omitted, "message")+" that only this record holds.")
	}
	return r
}

func (r *row) passage(label, text string) {
	if text != "" {
		r.Passages = append(r.Passages, passage{label, text})
	}
}

func (r *row) fact(name, value string) {
	if value != "" {
		r.Facts = append(r.Facts, [2]string{name, value})
	}
}

func (r *row) figure(name string, value int64) {
	if value != 0 {
		r.fact(name, usage.Grouped(value))
	}
}

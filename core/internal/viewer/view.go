package viewer

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/trajectory"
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
	At      int64       `json:"at"`
	Group   string      `json:"group"` // its filter and colour
	Title   string      `json:"title"`
	Note    string      `json:"note,omitempty"`
	Text    string      `json:"text,omitempty"`
	Failure string      `json:"failure,omitempty"`
	Turn    int         `json:"turn,omitempty"`
	Context int64       `json:"context,omitempty"` // the input tokens of a response
	Spent   int64       `json:"spent,omitempty"`   // the session's tokens up to here
	Facts   [][2]string `json:"facts"`             // names and values, for its details
}

func newView(t *trajectory.Trajectory) view {
	v := view{Session: t.Session, Summary: t.Summary, Detail: t.Privacy.Detail, Warnings: t.Warnings, Rows: []row{}}
	for _, e := range t.Events {
		var rows []row
		for _, m := range e.Messages {
			if m.Turn > 0 { // a replaced history repeats messages that have their rows
				rows = append(rows, messageRow(m))
			}
		}
		if rows == nil {
			rows = []row{eventRow(e)}
		}
		for _, r := range rows {
			r.At = e.At
			r.fact("Record", strconv.FormatInt(e.Seq, 10))
			r.fact("Kind", e.Kind)
			r.fact("Turn id", e.TurnID)
			r.fact("Event id", e.ID)
			v.Rows = append(v.Rows, r)
		}
	}
	return v
}

var unanswered = map[string]string{
	trajectory.NoReply:    "Never answered",
	trajectory.Aborted:    "Answer cut short",
	trajectory.Errored:    "Answer failed",
	trajectory.Unfinished: "Turn not finished",
}

func messageRow(m *trajectory.Message) row {
	r := row{Turn: m.Turn, Text: m.Preview, Note: usage.Count(m.Chars, "character"), Failure: unanswered[m.Unanswered]}
	tools := strings.Join(m.ToolNames, ", ")
	switch {
	case m.Role == trajectory.RoleUser && !m.Notice:
		r.Group, r.Title = "prompt", "Prompt"
	case m.Role == trajectory.RoleAssistant:
		r.Group, r.Title = "model", "Answer"
		r.Context = m.Usage.Input
		r.Spent = m.TokensSoFar
		r.Note = usage.Count(int(m.Tokens), "token")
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
		if m.Failed() {
			r.Failure = "Failed"
		} else if m.FailedChildren > 0 {
			r.Failure = usage.Count(m.FailedChildren, "nested call") + " failed"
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
	r.messageFacts(m)
	return r
}

func (r *row) messageFacts(m *trajectory.Message) {
	r.fact("Error", m.Error)
	r.fact("Role", m.Role)
	r.fact("Model", m.Model)
	r.fact("Stop reason", m.StopReason)
	r.fact("Tools", strings.Join(m.ToolNames, ", "))
	r.figure("Tool calls", int64(m.ToolCalls))
	r.figure("Nested calls", int64(m.Children))
	r.figure("Input tokens", m.Usage.Input)
	r.figure("Of those, cached", m.Usage.Cached)
	r.figure("Output tokens", m.Usage.Output)
	if m.Cost != nil {
		r.fact("Cost", m.Cost.Dollars(6))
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
		r.Text, r.Note = s.Title, s.Status
		if s.Status == "error" || s.Status == "failed" || s.Status == "aborted" {
			r.Failure, r.Note = "Status: "+s.Status, ""
		}
		r.fact("Agent", s.Agent)
		r.fact("Workspace", s.Workspace)
	}
	if m := e.Display; m != nil {
		r.Group, r.Title = "transcript", "Transcript: "+cmp.Or(m.Kind, m.Role)
		r.Text = m.Preview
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
	return r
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

package sessions

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/pricing"
)

// MarkdownStart is how each export begins.
const MarkdownStart = "# Session "

// Markdown returns a whole session as a document. All that comes from the session stands in code spans and fences,
// so that none of it becomes a link, an image, a heading or HTML.
func Markdown(t *trajectory.Trajectory) string {
	d := &document{}
	d.header(t)
	turn := 0
	for _, e := range t.Events {
		if e.Skipped > 0 {
			d.paragraph("*Left out here: %s that could not be read.*", usage.Count(e.Skipped, "line"))
		}
		shown := false
		for _, m := range e.Messages {
			if m.Turn == 0 { // a replaced history repeats messages
				continue
			}
			if m.Turn != turn {
				turn = m.Turn
				d.paragraph("## Turn %d", turn)
			}
			d.message(e, m)
			shown = true
		}
		if !shown {
			d.event(e, t.Summary.Lifetime.Messages > 0)
		}
		if e.Omitted > 0 {
			d.paragraph("*Left out here: %s.*", usage.Count(e.Omitted, "message"))
		}
	}
	return strings.TrimSuffix(d.String(), "\n")
}

type document struct{ strings.Builder }

func (d *document) paragraph(format string, args ...any) { fmt.Fprintf(d, format+"\n\n", args...) }

var levelNotes = map[string]string{
	trajectory.Brief: "no text and no tool names",
	trajectory.Full:  "the start of each message, with paths and known kinds of secret masked; no tool arguments or results",
	trajectory.Local: "messages, tool arguments and results, with known kinds of secret masked",
}

func (d *document) header(t *trajectory.Trajectory) {
	s, total := t.Session, t.Summary.Lifetime
	d.paragraph(MarkdownStart+"%s", code(s.ID))
	fact := func(name, value string) {
		if value != "" {
			fmt.Fprintf(d, "- %s: %s\n", name, value)
		}
	}
	fact("Title", code(s.Title))
	fact("Source", s.Origin)
	fact("Agent", code(s.Agent))
	fact("Project", code(s.Workspace))
	fact("Status", code(s.Status))
	fact("Error", code(s.Error))
	fact("Began", cmp.Or(clock(cmp.Or(t.Summary.FirstAt, s.CreatedAt), time.DateTime), unknown))
	fact("Last active", clock(s.ActiveAt, time.DateTime))
	fact("Work", fmt.Sprintf("%s, %s, %s", usage.Count(total.Turns, "turn"),
		usage.Count(total.ToolCalls, "tool call"), usage.Count(total.Failures(), "failure")))
	tokens := unknown
	if total.TokensKnown() {
		tokens = tokensText(total.Tokens)
	}
	fact("Tokens", tokens)
	fact("Cost", costText(total))
	fact("Detail", fmt.Sprintf("%s (%s)", t.Privacy.Detail, levelNotes[t.Privacy.Detail]))
	fact("Warnings", code(strings.Join(t.Warnings, ", ")))
	d.WriteString("\n")
}

func (d *document) message(e *trajectory.Event, m *trajectory.Message) {
	var facts []string
	if !e.Untimed {
		facts = append(facts, clock(e.At, time.TimeOnly))
	}
	if m.Duration > 0 {
		facts = append(facts, (time.Duration(m.Duration) * time.Millisecond).String())
	}
	if m.Model != "" {
		facts = append(facts, code(m.Model))
	}
	if m.Tokens > 0 {
		facts = append(facts, tokensText(m.Usage))
	}
	if m.Cost != nil {
		facts = append(facts, dollars(*m.Cost, true))
	}
	if m.Images > 0 {
		facts = append(facts, usage.Count(m.Images, "image")+" left out")
	}
	d.paragraph("### %s", heading(m))
	if len(facts) > 0 {
		d.paragraph("%s", strings.Join(facts, " · "))
	}
	d.fence("", m.Preview)
	d.calls(m)
	d.fence("", m.Result)
	if m.Unanswered != "" {
		d.paragraph("**This turn has no answer:** %s", code(cmp.Or(m.Ending, m.Unanswered)))
	}
	d.fence("", m.Error)
}

func heading(m *trajectory.Message) string {
	switch {
	case m.Role == trajectory.RoleUser && !m.Notice:
		return "Prompt"
	case m.Role == trajectory.RoleAssistant:
		return "Model"
	case m.Role == trajectory.RoleCompaction:
		return "Context compacted"
	case m.Role != trajectory.RoleToolResult:
		return "Notice from the host"
	}
	text := "Result"
	if len(m.ToolNames) > 0 {
		text += " of " + code(m.ToolNames[0])
	}
	if m.Failed() {
		text += " (failed)"
	}
	return text
}

// calls writes the calls that a message makes or reports, in as much detail as it has.
func (d *document) calls(m *trajectory.Message) {
	for _, call := range m.Calls {
		d.paragraph("Calls %s", code(call.Name))
		d.fence("json", call.Arguments)
	}
	if m.ToolCalls > 0 && m.Calls == nil {
		called := cmp.Or(code(strings.Join(m.ToolNames, ", ")), usage.Count(m.ToolCalls, "tool"))
		if named := len(m.ToolNames); named > 0 && m.ToolCalls > named {
			called += fmt.Sprintf(" (%d calls)", m.ToolCalls)
		}
		d.paragraph("Calls %s", called)
	}
	for _, call := range m.Nested {
		if call.Failed {
			d.paragraph("Nested call of %s, which **failed**", code(call.Name))
		} else {
			d.paragraph("Nested call of %s", code(call.Name))
		}
		d.fence("json", call.Arguments)
	}
	if m.FailedChildren > 0 && m.Nested == nil {
		failed := "**" + usage.Count(m.FailedChildren, "nested call") + " failed** "
		d.paragraph("%s", strings.TrimSpace(failed+code(strings.Join(m.FailedChildNames, ", "))))
	}
}

// event writes a record of a ledger that brings no message. A transcript only repeats the history, if there is one.
func (d *document) event(e *trajectory.Event, hasHistory bool) {
	switch {
	case e.Display == nil:
		d.paragraph("%s · %s", clock(e.At, time.TimeOnly), code(e.Kind))
	case !hasHistory:
		d.paragraph("### Transcript: %s", code(e.Display.Role))
		d.fence("", e.Display.Preview)
	}
}

func tokensText(used pricing.Tokens) string {
	const format = "%s in (%s cached), %s out"
	return fmt.Sprintf(format, usage.Grouped(used.Input), usage.Grouped(used.Cached), usage.Grouped(used.Output))
}

func clock(ms int64, layout string) string {
	if ms == 0 {
		return ""
	}
	return time.UnixMilli(ms).UTC().Format(layout) + " UTC"
}

// fence writes text as a block that nothing in it can close.
func (d *document) fence(language, text string) {
	if text == "" {
		return
	}
	text = clip.Printable(strings.ReplaceAll(text, "\r\n", "\n"))
	marks := backticks(text, "```")
	d.paragraph("%s%s\n%s\n%[1]s", marks, language, strings.TrimRight(text, "\n"))
}

// code returns text as a span on one line, or "" if it is blank.
func code(text string) string {
	text = strings.TrimSpace(usage.Printable(text))
	if text == "" {
		return ""
	}
	marks := backticks(text, "`")
	if len(marks) > 1 {
		text = " " + text + " "
	}
	return marks + text + marks
}

// backticks lengthens marks until text has no such run.
func backticks(text, marks string) string {
	for strings.Contains(text, marks) {
		marks += "`"
	}
	return marks
}

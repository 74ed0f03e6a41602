package trajectory

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

const (
	previewChars = 500
	labelChars   = 128
	excerptBytes = 4 << 10 // more than a preview, so that a secret across its end is still recognised
)

// A span is the part of a user's message that they typed, in UTF-16 units.
// The rest is context from the host, which can quote files and tool output.
type span struct{ start, end int64 }

// of returns that part of text. A nil span is all of it.
func (s *span) of(text string) string {
	if s == nil {
		return text
	}
	units := utf16.Encode([]rune(text))
	end := min(s.end, int64(len(units)))
	return string(utf16.Decode(units[min(s.start, end):end]))
}

// hiddenTags enclose thinking, tool arguments or the host's context within a message's text.
var hiddenTags = []string{
	"think", "thinking", "mm:think", "minimax:tool_call", "tool_call", "system-reminder", "background-task-finished",
}

// spoken returns the start of what a user or the model said. Other roles speak for tools or the host.
func spoken(role, text string) string {
	if role != RoleUser && role != RoleAssistant {
		return ""
	}
	for _, tag := range hiddenTags {
		text = without(text, "<"+tag+">", "</"+tag+">")
	}
	return excerpt(strings.TrimSpace(text))
}

// without removes what lies between two tags. With the first missing, as when a prompt
// template supplied it, that is all before the second; with the second missing, all after the first.
func without(text, opening, closing string) string {
	if before, after, closed := strings.Cut(text, closing); closed && !strings.Contains(before, opening) {
		text = after
	}
	var kept strings.Builder
	for {
		before, inside, found := strings.Cut(text, opening)
		if !found && kept.Len() == 0 {
			return before
		}
		kept.WriteString(before)
		_, text, _ = strings.Cut(inside, closing)
		if text == "" {
			return kept.String()
		}
	}
}

// excerpt bounds the text that an event holds until it is censored. It drops a word
// that the cut would split, since half a secret has no shape to be known by.
func excerpt(text string) string {
	if len(text) <= excerptBytes {
		return text
	}
	head := text[:clip.Boundary(text, excerptBytes)]
	whole := strings.TrimRightFunc(head, func(r rune) bool { return r > ' ' && r < unicode.MaxASCII })
	if len(head)-len(whole) > excerptBytes/2 { // enough of it remains to be known
		return head + "…"
	}
	return whole + "…"
}

// A censor is the last step of every result: each string from a file passes through it.
type censor struct {
	full    bool
	secrets []string
	folders []redact.Folder
}

// clean masks secrets and paths, and only then keeps the first limit characters.
func (c censor) clean(text string, limit int) string {
	text = redact.Paths(redact.Secrets(excerpt(text), c.secrets...), c.folders...)
	for i := range text {
		if limit == 0 {
			return text[:i] + "…"
		}
		limit--
	}
	return text
}

// label cleans an id, a state or a name.
func (c censor) label(texts ...*string) {
	for _, text := range texts {
		*text = c.clean(*text, labelChars)
	}
}

// preview cleans what only the full level has.
func (c censor) preview(texts ...*string) {
	for _, text := range texts {
		if c.full {
			*text = c.clean(*text, previewChars)
		} else {
			*text = ""
		}
	}
}

func (c censor) session(s Session) Session {
	c.label(&s.ID, &s.Source)
	c.metadata(&s.Metadata)
	return s
}

func (c censor) metadata(m *Metadata) {
	c.label(&m.Agent, &m.Runtime, &m.Type, &m.Status)
	c.preview(&m.Title, &m.Workspace)
}

func (c censor) content(m *Content) {
	m.Role = cmp.Or(m.Role, "unknown")
	c.label(&m.Role)
	c.preview(&m.Preview)
	if c.full && m.ToolNames == nil {
		m.ToolNames = []string{}
	}
	for i := range m.ToolNames {
		c.label(&m.ToolNames[i])
	}
}

func (c censor) trajectory(t *Trajectory) {
	t.Session = c.session(t.Session)
	counts := map[string]int{}
	for kind, count := range t.Summary.EventCounts {
		counts[c.clean(kind, labelChars)] += count
	}
	t.Summary.EventCounts = counts
	for _, e := range t.Events {
		c.label(&e.ID, &e.Kind, &e.TurnID)
		if e.Session != nil {
			c.metadata(&e.Session.Metadata)
		}
		if e.Display != nil {
			c.content(&e.Display.Content)
			c.label(&e.Display.Kind)
		}
		for _, m := range e.Messages {
			c.content(&m.Content)
			c.label(&m.Model, &m.StopReason)
			c.preview(&m.Error)
		}
	}
}

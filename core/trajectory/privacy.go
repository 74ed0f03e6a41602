package trajectory

import (
	"cmp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

const (
	previewChars = 500
	labelChars   = 128
	localBytes   = 16 << 10 // of one text at the local level
	excerptBytes = 4 << 10  // more than a preview, so that a secret across its end is still recognised
)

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
	Privacy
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

// preview cleans what the brief level does not have.
func (c censor) preview(texts ...*string) {
	for _, text := range texts {
		switch {
		case c.AbsolutePaths:
			*text = clip.Middle(redact.Secrets(*text, c.secrets...), localBytes)
		case c.Previews:
			*text = c.clean(*text, previewChars)
		default:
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
	c.preview(&m.Title, &m.Workspace, &m.Error)
}

func (c censor) content(m *Content) {
	m.Role = cmp.Or(m.Role, "unknown")
	c.label(&m.Role)
	c.preview(&m.Preview)
	m.ToolNames = c.names(m.ToolNames)
}

// names cleans the names of tools. The brief level has no list, and any other has one.
func (c censor) names(names []string) []string {
	if !c.Previews {
		return nil
	}
	cleaned := make([]string, len(names))
	for i, name := range names {
		cleaned[i] = c.clean(name, labelChars)
	}
	return cleaned
}

func (c censor) message(m *Message) {
	if !c.ToolResults {
		m.Calls, m.Nested, m.CallID, m.Result = nil, nil, "", ""
	}
	if m.Failed() && m.Error == "" {
		m.Error, m.Result = m.Result, ""
	}
	c.content(&m.Content)
	c.label(&m.Model, &m.StopReason, &m.Ending, &m.CallID)
	c.preview(&m.Error, &m.Result)
	m.FailedChildNames = c.names(m.FailedChildNames)
	for _, calls := range [][]Call{m.Calls, m.Nested} {
		for i := range calls {
			c.label(&calls[i].ID, &calls[i].Name)
			c.preview(&calls[i].Arguments)
		}
	}
}

func (c censor) trajectory(t *Trajectory) {
	t.Privacy = c.Privacy
	c.preview(&t.FirstPrompt)
	t.Session = c.session(t.Session)
	counts := map[string]int{}
	for kind, count := range t.Summary.EventCounts {
		counts[c.clean(kind, labelChars)] += count
	}
	t.Summary.EventCounts = counts
	// Masking is most of the work of reading a long session with its text.
	var group sync.WaitGroup
	for events := range slices.Chunk(t.Events, len(t.Events)/runtime.GOMAXPROCS(0)+1) {
		group.Go(func() {
			for _, e := range events {
				c.event(e)
			}
		})
	}
	group.Wait()
}

func (c censor) event(e *Event) {
	c.label(&e.ID, &e.Kind, &e.TurnID)
	if e.Session != nil {
		c.metadata(&e.Session.Metadata)
	}
	if e.Display != nil {
		c.content(&e.Display.Content)
		c.label(&e.Display.Kind)
	}
	for _, m := range e.Messages {
		c.message(m)
	}
}

package agent

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// keptBytes is how much of an old result or argument survives compaction.
const keptBytes = 200

const droppedNotice = "\n[The rest was dropped to make room. Call the tool again if you need it.]"

// Compact returns the history at about half its size, or as near as it can. It shortens tool
// results, arguments and reasoning from the oldest on, and drops no message, so that every
// call keeps its result. What the user and the system said stays whole.
func Compact(history []transcript.Message) []transcript.Message {
	compacted := slices.Clone(history)
	excess := transcript.Size(history...) / 2
	for i := 0; i < len(compacted) && excess > 0; i++ {
		m := &compacted[i]
		switch {
		case m.Role == transcript.RoleTool && len(m.Content) > 2*keptBytes:
			m.Content = clip.Head(m.Content, keptBytes) + droppedNotice
		case m.Role == transcript.RoleAssistant:
			_, answer := minimax.SplitReasoning(m.Content)
			m.Content = clip.Head(answer, 10*keptBytes)
			m.Reasoning = ""
			m.ReasoningDetails = nil
			m.ToolCalls = slices.Clone(m.ToolCalls)
			for c := range m.ToolCalls {
				m.ToolCalls[c].Function.Arguments = shortenJSON(m.ToolCalls[c].Function.Arguments)
			}
		}
		saved := transcript.Size(history[i]) - transcript.Size(*m)
		m.Facts.Shortened = m.Facts.Shortened || saved > 0
		excess -= saved
	}
	return compacted
}

// These estimate how full a model's window is.
const (
	// denseBytesPerToken errs on the side of more tokens, as code and Chinese need.
	denseBytesPerToken = 3
	// smallestWindow is taken for a model that the price table lacks.
	smallestWindow = 204_800
)

// A measurement is how many tokens the API counted in the first messages of the history.
type measurement struct {
	tokens   int64
	messages int
}

// makeRoom shortens a history that would leave no room for the reply. What the model has yet to see stays whole.
func (r *run) makeRoom() {
	model, _ := r.Client.Prices().Lookup(r.Model)
	room := cmp.Or(model.ContextTokens, smallestWindow) - minimax.MaxOutputTokens
	unmeasured := transcript.Size(r.History[r.measured.messages:]...)
	if r.measured.tokens+int64(unmeasured/denseBytesPerToken) <= room {
		return
	}
	seen := len(r.History)
	for seen > 0 && r.History[seen-1].Role != transcript.RoleAssistant {
		seen--
	}
	shorter := append(Compact(r.History[:seen]), r.History[seen:]...)
	if WorthReplacing(r.History, shorter) {
		r.replaceHistory(shorter)
	}
}

// WorthReplacing reports whether a compaction gains enough to make up for the loss of the prompt cache.
func WorthReplacing(history, shorter []transcript.Message) bool {
	return 5*transcript.Size(shorter...) <= 4*transcript.Size(history...)
}

// compact shortens all of a history that has overflowed, and reports whether it could.
func (r *run) compact() bool {
	shorter := Compact(r.History)
	if transcript.Size(shorter...) >= transcript.Size(r.History...) {
		return false
	}
	r.replaceHistory(shorter)
	return true
}

func (r *run) replaceHistory(shorter []transcript.Message) {
	r.History = shorter
	r.measured = measurement{}
	r.compacted = true
	if r.Hooks.Compacted != nil {
		r.Hooks.Compacted()
	}
}

// shortenJSON cuts the strings within a JSON value, so that it still parses.
func shortenJSON(text string) string {
	var value any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if len(text) <= keptBytes || decoder.Decode(&value) != nil {
		return text
	}
	if shortened, err := jsonenc.Marshal(shorten(value)); err == nil && len(shortened) < len(text) {
		return string(shortened)
	}
	return text
}

func shorten(value any) any {
	switch v := value.(type) {
	case string:
		return clip.Head(v, keptBytes)
	case []any:
		for i := range v {
			v[i] = shorten(v[i])
		}
	case map[string]any:
		for name := range v {
			v[name] = shorten(v[name])
		}
	}
	return value
}

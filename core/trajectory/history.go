package trajectory

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/pricing"
)

const (
	maxKinds         = 50   // further kinds of event are counted as "other"
	maxEventMessages = 100  // a replaced history can have thousands
	maxMessages      = 2000 // in a result; past that, older events keep one each
)

// A history folds a session's events into totals, and keeps the newest of them.
// What grows with the session is a hash for each message.
type history struct {
	newest   []*Event // a ring
	summary  Summary
	metadata Metadata
	current  tally            // the history that the model is sent
	display  map[uint64]shown // a ledger's transcript, by message id
	lifetime lifetime
	seen     map[uint64]struct{}
	seed     maphash.Seed
	warnings warnings
}

type tally struct {
	messages, calls, results int
	tokens                   int64
}

func (t *tally) add(m *Message) {
	t.messages++
	t.calls += m.ToolCalls
	t.tokens += m.Tokens
	if m.Role == RoleToolResult {
		t.results++
	}
}

type shown struct {
	tokens     int64
	calls      int32
	compaction bool
}

func newHistory(keep int, prices *pricing.Table) *history {
	return &history{
		newest:   make([]*Event, 0, keep),
		summary:  Summary{EventCounts: map[string]int{}},
		display:  map[uint64]shown{},
		lifetime: lifetime{prices: prices},
		seen:     map[uint64]struct{}{},
		seed:     maphash.MakeSeed(),
	}
}

// firstSight reports whether m is new. A ledger's messages have no id, and are known by their figures.
func (h *history) firstSight(id string, m *Message) bool {
	type identity struct {
		id, role   string
		at, tokens int64
	}
	key := identity{id: id}
	if id == "" {
		key = identity{m.callID, m.Role, m.at, m.Tokens}
	}
	before := len(h.seen)
	h.seen[maphash.Comparable(h.seed, key)] = struct{}{}
	return len(h.seen) > before
}

// addMessageEvent adds a line of messages.jsonl or of a snapshot, unless an earlier file had it.
func (h *history) addMessageEvent(e *Event) {
	m := e.Messages[0]
	if !h.firstSight(e.ID, m) {
		return
	}
	e.Seq, e.At = int64(h.summary.Records+1), cmp.Or(e.At, h.summary.LastAt)
	h.lifetime.add(m, e.TurnID)
	// The transcript is in mcode's database, but follows from the messages.
	if m.Role == RoleAssistant || m.Role == RoleCompaction || m.Role == RoleUser && !m.Notice {
		h.summary.show(shown{m.Tokens, int32(m.ToolCalls), m.Role == RoleCompaction})
	}
	h.keep(e)
}

func (h *history) addLedgerEvent(e *Event) {
	switch e.Kind {
	case KindReplaced, KindRetracted:
		h.current = tally{}
	case KindDeleted:
		h.metadata = Metadata{}
		fallthrough
	case KindStateDeleted:
		h.current, h.display = tally{}, map[uint64]shown{}
	}
	if e.Session != nil {
		h.metadata = e.Session.Metadata
	}
	if m := e.Display; m != nil {
		h.display[maphash.String(h.seed, cmp.Or(m.id, e.ID))] = shown{m.Tokens, int32(m.ToolCalls), strings.HasPrefix(m.Kind, "compaction")}
	}
	for _, id := range e.removedIDs {
		delete(h.display, maphash.String(h.seed, id))
	}
	for _, m := range e.Messages {
		h.current.add(m)
		if h.firstSight("", m) || e.Kind == KindAppended {
			h.lifetime.add(m, e.TurnID)
		}
	}
	if e.Kind == KindRetracted {
		e.Messages, e.removedIDs = nil, nil
	}
	e.keepMessages(maxEventMessages)
	h.keep(e)
}

func (e *Event) keepMessages(newest int) {
	if extra := len(e.Messages) - newest; extra > 0 {
		e.Messages, e.Omitted = slices.Clone(e.Messages[extra:]), e.Omitted+extra
	}
}

func (h *history) keep(e *Event) {
	s := &h.summary
	if len(h.newest) < cap(h.newest) {
		h.newest = append(h.newest, e)
	} else {
		h.newest[s.Records%len(h.newest)] = e
	}
	s.Records++
	if s.EventCounts[e.Kind] > 0 || len(s.EventCounts) < maxKinds {
		s.EventCounts[e.Kind]++
	} else {
		s.EventCounts["other"]++
	}
	if e.At > 0 {
		s.FirstAt, s.LastAt = min(cmp.Or(s.FirstAt, e.At), e.At), max(s.LastAt, e.At)
	}
}

func (s *Summary) show(m shown) {
	s.DisplayMessages++
	s.DisplayToolCalls += int(m.calls)
	s.DisplayTokens += m.tokens
	if m.compaction {
		s.Compactions++
	}
}

func (h *history) finish(session Session) *Trajectory {
	s := h.summary
	for _, m := range h.display {
		s.show(m)
	}
	s.Returned, s.Duration = len(h.newest), s.LastAt-s.FirstAt
	s.Truncated = s.Records > s.Returned || slices.Contains(h.warnings, warnOversizedLine)
	s.PiMessages, s.PiToolCalls, s.PiToolResults, s.PiTokens = h.current.messages, h.current.calls, h.current.results, h.current.tokens
	s.Lifetime = h.lifetime.finish()
	session.Metadata = h.metadata
	oldest := s.Records % cap(h.newest)
	events := append(append([]*Event{}, h.newest[oldest:]...), h.newest[:oldest]...)
	room := maxMessages
	for _, e := range slices.Backward(events) {
		e.keepMessages(max(room, 1))
		room -= len(e.Messages)
	}
	return &Trajectory{SchemaVersion: SchemaVersion, Session: session, Summary: s, Events: events, Warnings: h.warnings}
}

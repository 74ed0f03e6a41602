package trajectory

import (
	"cmp"
	"hash/maphash"
	"math"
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
	room     int      // for events in the ring
	whole    bool     // no event or message is dropped
	skipped  int      // lines since the last event
	summary  Summary
	metadata Metadata
	current  tally                   // the history that the model is sent
	display  map[uint64]displayEntry // a ledger's transcript, by message id
	lifetime lifetime
	seen     map[uint64]struct{}
	seed     maphash.Seed
	warnings warnings
}

// A tally sums a list of messages.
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

// A displayEntry is what the totals need of one message of the transcript.
type displayEntry struct {
	tokens     int64
	calls      int32
	compaction bool
}

func newHistory(query Query, prices *pricing.Table) *history {
	room := EventLimit.clamp(query.MaxRecords)
	if query.Whole {
		room = math.MaxInt
	}
	return &history{
		room:     room,
		whole:    query.Whole,
		metadata: query.Known,
		warnings: warnings{},
		summary:  Summary{EventCounts: map[string]int{}},
		display:  map[uint64]displayEntry{},
		lifetime: lifetime{prices: prices},
		seen:     map[uint64]struct{}{},
		seed:     maphash.MakeSeed(),
	}
}

// skip notes a line that gave no event.
func (h *history) skip(warning string) {
	h.warnings.add(warning)
	h.skipped++
	h.summary.Skipped++
	h.lifetime.skip()
}

// markSeen records m, and reports whether it is new. A ledger's messages have no id, and are known by their figures.
func (h *history) markSeen(id string, m *Message) bool {
	type identity struct {
		id, role   string
		at, tokens int64
	}
	key := identity{id: id}
	if id == "" {
		key = identity{m.callID, m.Role, m.At, m.Tokens}
	}
	before := len(h.seen)
	h.seen[maphash.Comparable(h.seed, key)] = struct{}{}
	return len(h.seen) > before
}

// addMessageEvent adds a line of messages.jsonl or of a snapshot, unless an earlier file had it.
func (h *history) addMessageEvent(e *Event) {
	m := e.Messages[0]
	if !h.markSeen(e.ID, m) {
		return
	}
	e.Seq = int64(h.summary.Records + 1)
	e.Untimed = e.At == 0
	e.At = cmp.Or(e.At, h.summary.LastAt)
	h.lifetime.add(m, e)
	// The transcript is in mcode's database, but follows from the messages.
	if m.Role == RoleAssistant || m.Role == RoleCompaction || m.Role == RoleUser && !m.Notice {
		h.summary.addDisplayed(displayEntry{m.Tokens, int32(m.ToolCalls), m.Role == RoleCompaction})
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
		h.current, h.display = tally{}, map[uint64]displayEntry{}
	}
	if e.Session != nil {
		h.metadata = e.Session.Metadata
	}
	if m := e.Display; m != nil {
		key := maphash.String(h.seed, cmp.Or(m.id, e.ID))
		h.display[key] = displayEntry{m.Tokens, int32(m.ToolCalls), strings.HasPrefix(m.Kind, "compaction")}
	}
	for _, id := range e.removedIDs {
		delete(h.display, maphash.String(h.seed, id))
	}
	counted := h.lifetime.Messages
	for _, m := range e.Messages {
		h.current.add(m)
		// A replacement or a retraction repeats earlier messages. An appended one is new, however like another it is.
		isNew := h.markSeen("", m)
		if isNew || e.Kind == KindAppended {
			h.lifetime.add(m, e)
		}
	}
	if e.Kind == KindRetracted {
		// What it restores is not shown again. Any message that no earlier event had is thereby left out.
		e.Omitted = h.lifetime.Messages - counted
		e.Messages, e.removedIDs = nil, nil
	}
	if !h.whole {
		e.keepMessages(maxEventMessages)
	}
	h.keep(e)
}

func (e *Event) keepMessages(newest int) {
	if extra := len(e.Messages) - newest; extra > 0 {
		e.Messages = slices.Clone(e.Messages[extra:]) // a copy, so that the rest can be freed
		e.Omitted += extra
	}
}

// keep counts e, and puts it in the ring in place of the oldest.
func (h *history) keep(e *Event) {
	s := &h.summary
	e.Skipped, h.skipped = h.skipped, 0
	if len(h.newest) < h.room {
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
		s.FirstAt = min(cmp.Or(s.FirstAt, e.At), e.At)
		s.LastAt = max(s.LastAt, e.At)
	}
}

func (s *Summary) addDisplayed(m displayEntry) {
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
		s.addDisplayed(m)
	}
	s.Returned = len(h.newest)
	s.Duration = s.LastAt - s.FirstAt
	s.Truncated = s.Records > s.Returned || slices.Contains(h.warnings, warnOversizedLine)
	s.PiMessages = h.current.messages
	s.PiToolCalls = h.current.calls
	s.PiToolResults = h.current.results
	s.PiTokens = h.current.tokens
	if h.lifetime.outcome == NoReply && h.metadata.Status == Aborted {
		h.lifetime.skip() // mcode 0.1 keeps nothing of a response that is cut off
	}
	s.Lifetime = h.lifetime.finish()
	if opener := h.lifetime.opener; opener != nil && opener.Unanswered != "" {
		opener.Error = cmp.Or(opener.Error, h.metadata.Error)
	}
	session.Metadata = h.metadata
	oldest := s.Records % max(len(h.newest), 1)
	events := append(append([]*Event{}, h.newest[oldest:]...), h.newest[:oldest]...)
	room := maxMessages
	for _, e := range slices.Backward(events) {
		if !h.whole {
			e.keepMessages(max(room, 1))
		}
		room -= len(e.Messages)
		s.Truncated = s.Truncated || e.Omitted > 0 && e.Kind != KindRetracted
	}
	return &Trajectory{
		SchemaVersion: SchemaVersion,
		Session:       session,
		Summary:       s,
		Events:        events,
		Warnings:      h.warnings,
		FirstPrompt:   h.lifetime.firstPrompt,
	}
}

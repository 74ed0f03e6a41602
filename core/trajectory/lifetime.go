package trajectory

import (
	"cmp"

	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
)

// A lifetime adds up each message of a session once, and follows its turns.
type lifetime struct {
	Lifetime
	prices    *pricing.Table    // nil if each response comes with its cost
	charged   func(Charge)      // may be nil
	inherited func(*Event) bool // says that a response was paid for in another session; may be nil

	firstPrompt string

	opener  *Message // began the current turn
	turnID  string
	outcome string // why the turn would be unanswered if it ended here
}

func (l *lifetime) add(m *Message, e *Event) {
	l.Messages++
	l.ToolCalls += m.ToolCalls
	l.ChildToolCalls += m.Children
	l.FailedChildToolCalls += m.FailedChildren
	l.charge(m, e)
	switch m.Role {
	case RoleUser:
		// A message that steers a running turn has that turn's id. A ledger may give no ids.
		unmarkedPrompt := e.TurnID == "" && !m.Notice
		if l.opener == nil || e.TurnID != l.turnID || unmarkedPrompt {
			l.endTurn()
			l.Turns++
			l.opener, l.turnID = m, e.TurnID
			l.firstPrompt = cmp.Or(l.firstPrompt, m.Preview)
			l.outcome = NoReply
		}
	case RoleAssistant:
		l.outcome = outcome(m)
	case RoleCompaction:
		l.Compactions++
	}
	if m.Failed() {
		l.FailedToolCalls++
	}
	m.Turn = max(l.Turns, 1)
	m.TokensSoFar = l.TotalTokens
}

// outcome returns why a turn that ended with this response would be unanswered, or "".
func outcome(response *Message) string {
	switch {
	case response.StopReason == Aborted || response.StopReason == Errored:
		return response.StopReason
	case response.ToolCalls > 0:
		return Unfinished
	}
	return ""
}

// charge prices each response alone, because a model's rate can depend on the request's size.
func (l *lifetime) charge(m *Message, e *Event) {
	if m.Tokens == 0 && !m.Unmetered {
		return
	}
	l.PeakContext = max(l.PeakContext, m.Usage.Input)
	if l.inherited != nil && l.inherited(e) {
		l.Inherited++
		return
	}
	l.TotalTokens += m.Tokens
	l.Add(m.Usage)
	if l.prices != nil && m.Usage.Total() > 0 {
		m.Cost = l.prices.Cost(m.Model, m.Usage)
	}
	if l.charged != nil {
		l.charged(Charge{id: e.ID, At: e.At, Model: m.Model, Usage: m.Usage, Cost: m.Cost})
	}
	switch {
	case m.Unmetered:
		l.Unmetered++
	case m.Cost == nil:
		l.Unpriced++
	default:
		l.PricedCost += *m.Cost
	}
}

// skip counts a line or file that cannot be read as an unknown charge, since it may have held a response.
func (l *lifetime) skip() {
	l.Unmetered++
	if l.charged != nil {
		l.charged(Charge{})
	}
}

func (l *lifetime) endTurn() {
	if l.opener != nil && l.outcome != "" {
		l.opener.Unanswered = l.outcome
		l.UnansweredTurns++
	}
}

func (l *lifetime) finish() Lifetime {
	l.endTurn()
	if l.Unpriced == 0 && l.TokensKnown() {
		l.Cost = new(l.PricedCost)
		l.PricedCost = 0
	}
	return l.Lifetime
}

// Failures counts the calls that failed, nested ones too, and the turns without an answer.
func (l Lifetime) Failures() int {
	return l.FailedToolCalls + l.FailedChildToolCalls + l.UnansweredTurns
}

// TokensKnown reports whether the counts of tokens mean anything. They are low if only some responses are Unmetered.
func (l Lifetime) TokensKnown() bool { return l.TotalTokens > 0 || l.Unmetered == 0 }

// MarshalJSON writes null for counts of tokens that a [Recording] did not keep.
// Those of mcode's sessions are always numbers: what its provider reported.
func (l Lifetime) MarshalJSON() ([]byte, error) {
	type plain Lifetime
	if !l.assembled || l.TokensKnown() {
		return jsonenc.Marshal(plain(l))
	}
	return jsonenc.Marshal(struct {
		plain
		Total  *int64 `json:"totalTokens"`
		Input  *int64 `json:"inputTokens"`
		Output *int64 `json:"outputTokens"`
		Peak   *int64 `json:"peakContextTokens"`
	}{plain: plain(l)})
}

package trajectory

import "github.com/retake-harness/retake/internal/pricing"

// A lifetime adds up each message of a session once, and follows its turns.
type lifetime struct {
	Lifetime
	prices *pricing.Table

	opener  *Message // began the current turn
	turnID  string
	outcome string // why the turn would be unanswered if it ended here
}

func (l *lifetime) add(m *Message, turnID string) {
	l.Messages++
	l.ToolCalls += m.ToolCalls
	l.ChildToolCalls += m.Children
	l.FailedChildToolCalls += m.FailedChildren
	l.charge(m)
	switch m.Role {
	case RoleUser:
		// A message that steers a running turn has that turn's id. A ledger may give no ids.
		unmarkedPrompt := turnID == "" && !m.Notice
		if l.opener == nil || turnID != l.turnID || unmarkedPrompt {
			l.endTurn()
			l.Turns++
			l.opener, l.turnID = m, turnID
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
func (l *lifetime) charge(m *Message) {
	if m.Tokens == 0 {
		return
	}
	l.TotalTokens += m.Tokens
	l.Add(m.Usage)
	l.PeakContext = max(l.PeakContext, m.Usage.Input)
	if m.Usage.Total() > 0 {
		m.Cost = l.prices.Cost(m.Model, m.Usage)
	}
	if m.Cost == nil {
		l.Unpriced++
	} else {
		l.PricedCost += *m.Cost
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
	if l.Unpriced == 0 {
		l.Cost = new(l.PricedCost)
		l.PricedCost = 0
	}
	return l.Lifetime
}

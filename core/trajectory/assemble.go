package trajectory

import (
	"slices"
	"strconv"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/redact"
)

// A Recording is a session of a program other than mcode, with all its text and nothing masked.
type Recording struct {
	Session Session
	Turns   []Turn
	Skipped int // lines that were damaged

	// Cost is that of the whole session, with any requests that left no message.
	// If it is nil, the cost of the responses is only the known part.
	Cost *pricing.USD
}

// A Turn is a prompt and all that followed from it. Each response has its own cost.
type Turn struct {
	ID       string
	Messages []*Message // the first is the prompt

	// Unless Ending is empty, these take the place of what the messages suggest.
	Ending     string
	Unanswered string // such as [Aborted], or empty for a turn that succeeded or is still running
	Error      string
}

// Assemble counts, bounds and masks a recording as [Store.Get] does a session of mcode's.
// It takes over the messages. The query's SessionID and Known are not used.
func (s Store) Assemble(r Recording, query Query) (*Trajectory, error) {
	privacy, err := privacyOf(query.Detail)
	if err != nil {
		return nil, err
	}
	query.Known = r.Session.Metadata
	s.Secrets = append(r.labelledSecrets(), s.Secrets...)
	h := newHistory(query, nil)
	h.lifetime.assembled = true
	for _, turn := range r.Turns {
		h.addTurn(turn)
	}
	for range r.Skipped {
		h.skip(warnMalformedLine)
	}
	r.Session.Layout = LayoutMessages
	r.Session.Source = r.Session.Origin
	result := h.finish(r.Session)
	switch total := &result.Summary.Lifetime; {
	case r.Cost != nil:
		total.Cost, total.Unpriced, total.PricedCost = r.Cost, 0, 0
	case total.Cost != nil:
		total.Cost, total.PricedCost = nil, *total.Cost
		if total.TotalTokens == 0 {
			total.Unmetered = 1 // its first request was cut off
		}
	}
	s.censor(privacy).trajectory(result)
	return result, nil
}

// labelledSecrets returns the values that have a secret's label somewhere, since a model may repeat one without it.
func (r Recording) labelledSecrets() (secrets []string) {
	learn := func(text string) {
		for _, value := range redact.RandomLabelled(text) {
			if !slices.Contains(secrets, value) {
				secrets = append(secrets, value)
			}
		}
	}
	for _, turn := range r.Turns {
		for _, m := range turn.Messages {
			learn(m.Preview)
			learn(m.Result)
			for _, call := range m.Calls {
				learn(call.Arguments)
			}
		}
	}
	return secrets
}

func (h *history) addTurn(turn Turn) {
	for _, m := range turn.Messages {
		e := &Event{ID: strconv.Itoa(h.summary.Records + 1), Kind: KindAppended, TurnID: turn.ID, At: m.At}
		e.Messages = []*Message{m}
		if m.Role == RoleCompaction {
			e.Kind = KindReplaced
		} else {
			h.current.add(m)
		}
		h.addMessageEvent(e)
	}
	if opener := h.lifetime.opener; opener != nil && turn.Ending != "" {
		h.lifetime.outcome = turn.Unanswered
		opener.Ending = turn.Ending
		opener.Error = turn.Error
	}
}

package trajectory

import (
	"cmp"
	"context"

	"github.com/retake-harness/retake/internal/pricing"
)

// An ancestry knows which responses of a session were copied into it by a fork, and so were paid for in another.
// mcode does not record the fork, but a copy keeps its id and its time, which is before the session began.
type ancestry struct {
	catalog *Catalog
	session *entry
	read    map[*entry]bool
	ids     map[string]bool // of the responses in those that have been read
}

func (a *ancestry) inherited(ctx context.Context, e *Event) bool {
	if e.Untimed || e.At >= a.session.CreatedAt || e.ID == "" {
		return false
	}
	for _, other := range a.catalog.entries {
		if a.ids[e.ID] {
			break
		}
		wasRunning := other.CreatedAt <= e.At && e.At <= other.ActiveAt
		if !wasRunning || !other.active() || a.read[other] {
			continue
		}
		a.read[other] = true
		h := newHistory(Query{}, nil)
		h.lifetime.charged = func(charge Charge) { a.ids[charge.id] = true }
		_ = h.read(ctx, a.catalog.root, other, Privacy{}) // what cannot be read there is counted here
	}
	return a.ids[e.ID]
}

// historyOf returns an empty history for one of the catalog's sessions.
func (c *Catalog) historyOf(ctx context.Context, session *entry, query Query) *history {
	h := newHistory(query, cmp.Or(c.store.Prices, pricing.Default()))
	a := ancestry{c, session, map[*entry]bool{}, map[string]bool{}}
	h.lifetime.inherited = func(e *Event) bool { return a.inherited(ctx, e) }
	return h
}

package match

import (
	"context"
	"slices"
	"time"
)

// patience is how long a write waits for those that were recorded before it. Writes that a subject sends
// side by side can look sequential to a recording, if the upstream is quick. One that the subject
// sends first, and waits for, never sees the others come.
const patience = 2 * time.Second

// awaited returns an unused write to another endpoint that was answered before e came, if there is one.
func (p *Player) awaited(e *entry) *entry {
	if p.unordered || !e.Request.IsWrite() {
		return nil
	}
	for len(p.writes) > 0 && p.writes[0].used {
		p.writes = p.writes[1:]
	}
	for _, earlier := range p.writes {
		if earlier.index >= e.index {
			break
		}
		elsewhere := earlier.endpoint != e.endpoint || !earlier.serves(e.Request.Upstream)
		if elsewhere && !earlier.used && !slices.Contains(e.Overlaps, earlier.index) {
			return earlier
		}
	}
	return nil
}

// awaitTurn is [Player.find] for a write that has come early. It lets go of the lock while it waits.
func (p *Player) awaitTurn(ctx context.Context, q query) (*entry, Hit) {
	for {
		taken, woken := p.taken, false
		p.mu.Unlock()
		select {
		case <-taken:
			woken = true
		case <-ctx.Done():
		case <-time.After(patience):
		}
		p.mu.Lock()
		e, hit := p.find(q)
		switch {
		case e == nil || p.awaited(e) == nil:
			return e, hit
		case !woken:
			return nil, Hit{}
		}
	}
}

func (p *Player) wake() {
	close(p.taken)
	p.taken = make(chan struct{})
}

package match

import (
	"context"
	"slices"
	"time"
)

// orderTimeout is how long a write waits for those that were recorded before it. Writes that a program sends
// side by side can look sequential to a recording, if the upstream is quick. One that the program
// sends first, and waits for, never sees the others come.
const orderTimeout = 2 * time.Second

// awaited returns an unused write to another endpoint that was answered before e came, if there is one. It needs
// the lock.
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

// awaitTurn is [Player.find] for a write that has come early. It lets go of the lock while it waits, and gives up
// once no write has been taken for [orderTimeout].
func (p *Player) awaitTurn(ctx context.Context, q query) (*entry, Hit) {
	for {
		taken := p.taken
		woken := false
		p.mu.Unlock()
		select {
		case <-taken:
			woken = true
		case <-ctx.Done():
		case <-time.After(orderTimeout):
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

// wake makes the waiting writes look again. It needs the lock.
func (p *Player) wake() {
	close(p.taken)
	p.taken = make(chan struct{})
}

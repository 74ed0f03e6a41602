package match

import (
	"context"
	"net/http"
	"slices"
	"time"
)

// orderTimeout is how long a write waits for those that were recorded before it. Writes that a program sends
// side by side can look sequential to a recording, if the upstream is quick. One that the program
// sends first, and waits for, never sees the others come.
const orderTimeout = 2 * time.Second

// awaited returns an unused write that was answered before e came and must still come before it, if there is one.
// It needs the lock.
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
		if !earlier.used && !slices.Contains(e.Overlaps, earlier.index) && !commute(earlier, e) {
			return earlier
		}
	}
	return nil
}

// commute reports whether two writes do the same kind of thing, and neither overwrites the other.
func commute(a, b *entry) bool {
	if a.endpoint != b.endpoint || !a.serves(b.Request.Upstream) {
		return false
	}
	sets := a.endpoint.method == http.MethodPut || a.endpoint.method == http.MethodPatch
	overwrites := sets && a.Request.URL.RawQuery == b.Request.URL.RawQuery
	return !overwrites && a.operation() == b.operation()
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

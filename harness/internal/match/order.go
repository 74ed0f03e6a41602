package match

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/nested"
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

// mutation matches the first field of a GraphQL mutation.
var mutation = regexp.MustCompile(`(?m)^\s*mutation\b[^{]*\{\s*(?:\w+\s*:\s*)?(\w+)`)

// operationOf returns what a request does where an API has one path for everything, as with GraphQL, JSON-RPC and AWS.
func operationOf(r cassette.Request) string {
	body := r.Whole().Body
	if gjson.Get(body, "jsonrpc").Exists() {
		return gjson.Get(body, "method").Str
	}
	if field := mutation.FindStringSubmatch(gjson.Get(body, "query").Str); field != nil {
		return strings.Clone(field[1]) // the clone lets go of the body
	}
	var form url.Values
	if nested.IsForm(body, r.Header.Get("Content-Type")) {
		form, _ = url.ParseQuery(body) // it keeps the fields that it can read
	}
	return cmp.Or(r.Header.Get("X-Amz-Target"), r.URL.Query().Get("Action"), form.Get("Action"))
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

package match

import "github.com/retake-harness/retake/harness/internal/cassette"

// takeIdentical is [Player.Take] for a request that has the very bytes of the first unused entry. No other entry could
// come before that one, so while a program repeats itself exactly, no body needs to be taken apart.
func (p *Player) takeIdentical(r cassette.Request) (Hit, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.first < len(p.entries) && p.entries[p.first].used {
		p.first++
	}
	if p.queues != nil || p.first == len(p.entries) {
		return Hit{}, false
	}
	e, q, c := p.entries[p.first], p.rules.prepare(withoutBody(r)), p.newComparison()
	recorded := p.rules.prepare(withoutBody(e.Request))
	sameType := r.Header.Get("Content-Type") == e.Request.Header.Get("Content-Type")
	if recorded.key != q.key || !sameType || !e.serves(r.Upstream) || c.headers(e.headers, q.headers).found {
		return Hit{}, false
	}
	if !e.Request.HasBody(r.Body) {
		return Hit{}, false
	}
	return p.take(e, Hit{e.index, e.Response, c.bound}, q), true
}

func withoutBody(r cassette.Request) cassette.Request {
	return cassette.Request{Upstream: r.Upstream, Method: r.Method, URL: r.URL, Header: r.Header}
}

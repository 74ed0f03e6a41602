package proxy

import (
	"iter"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// Exchanges yields the traffic so far, in order of arrival and not scrubbed. The log does not hold each request
// whole, so a caller should not keep them all either.
func (p *Proxy) Exchanges() iter.Seq2[int, Exchange] { return p.ExchangesFrom(0) }

// ExchangeCount returns how many [Proxy.Exchanges] would yield.
func (p *Proxy) ExchangeCount() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.exchanges)
}

// ExchangesFrom is [Proxy.Exchanges] without so many at the start.
func (p *Proxy) ExchangesFrom(first int) iter.Seq2[int, Exchange] {
	return func(yield func(int, Exchange) bool) {
		p.mu.Lock()
		logged := p.exchanges[first:]
		p.mu.Unlock()
		for i, exchange := range logged {
			p.mu.Lock()
			copied := *exchange
			p.mu.Unlock()
			copied.Request = copied.Request.Whole()
			if copied.sameBody {
				copied.Scrubbed.Body = copied.Request.Body
			}
			copied.Scrubbed = copied.Scrubbed.Whole()
			if !yield(first+i, copied) {
				return
			}
		}
	}
}

// RequestCount returns how many requests the program has sent so far. One that got a fault is left out once it has
// been sent again.
func (p *Proxy) RequestCount() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.requests)
}

// Request returns one of those that [Proxy.RequestCount] counts, from 1, or nil. The caller must not change it.
func (p *Proxy) Request(number int) *cassette.Request {
	p.mu.Lock()
	defer p.mu.Unlock()
	if number < 1 || number > len(p.requests) {
		return nil
	}
	return new(p.requests[number-1].Whole())
}

// pack makes an answered request share its memory with the earlier ones, in the log and in the tape.
func (t *transaction) pack() {
	p, exchange := t.proxy, t.exchange
	same := exchange.Scrubbed.Body == exchange.Request.Body
	request, scrubbed := exchange.Request.Packed(&p.bodies), exchange.Scrubbed
	if t.draft != nil {
		t.draft.Request = scrubbed.Packed(&p.bodies)
	}
	if same {
		scrubbed.Body = ""
	}
	scrubbed = scrubbed.Packed(&p.bodies)
	p.update(func() { exchange.Request, exchange.Scrubbed, exchange.sameBody = request, scrubbed, same })
}

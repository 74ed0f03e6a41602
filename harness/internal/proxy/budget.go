package proxy

import (
	"errors"
	"fmt"
	"sync"

	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/internal/pricing"
)

// ErrCapReached means that a [Budget] admits no more requests.
var ErrCapReached = errors.New("the cost cap is reached")

// A Budget caps what the proxies that share it spend. It is safe for concurrent use.
//
// A request's cost is known only afterwards. So requests run side by side only while their
// worst cases all fit, then one at a time, and stop once one as costly as the costliest so far
// would not fit. The cap can thus be passed only by a last request that costs more still.
// A reply that cannot be metered counts as its worst case.
type Budget struct {
	limit pricing.USD

	mu        sync.Mutex
	settled   *sync.Cond // broadcast when a request ends
	spent     pricing.USD
	reserved  pricing.USD // the worst cases of the requests in flight
	costliest pricing.USD // the most that one request has cost
	inFlight  int
	reached   bool // once set, it stays so
}

// NewBudget returns a budget with the given cap.
func NewBudget(limit pricing.USD) *Budget {
	b := &Budget{limit: limit}
	b.settled = sync.NewCond(&b.mu)
	return b
}

// Reached reports whether a request has been refused for the cap, or may have passed it.
func (b *Budget) Reached() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.reached
}

// worstCase returns the most that a request can cost. It fails for a model without a price.
func (b *Budget) worstCase(prices *pricing.Table, request dialect.Request) (pricing.USD, error) {
	spoken := dialect.Of(request)
	model := dialect.Model(request)
	switch {
	case spoken == nil:
		return 0, nil
	case model == "":
		return b.limit + 1, nil // only the reply can tell, so it runs alone
	}
	row, _ := prices.Lookup(model)
	worst := prices.Ceiling(model, spoken.WorstCase(request, row.ContextTokens))
	if worst == nil {
		return 0, fmt.Errorf("model %q has no price, so the cost cap could not be kept; %s", model, addPrice)
	}
	return *worst, nil
}

// reserve waits until a request fits. Unless it fails, the caller must settle.
func (b *Budget) reserve(worst pricing.USD) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	for b.inFlight > 0 && b.spent+b.reserved+max(worst, b.costliest) > b.limit {
		b.settled.Wait()
	}
	if b.spent >= b.limit || b.spent+b.costliest > b.limit {
		b.reached = true
	}
	if b.reached {
		return ErrCapReached
	}
	b.inFlight++
	b.reserved += worst
	return nil
}

// settle replaces a reservation with what the request cost.
func (b *Budget) settle(worst pricing.USD, bill Bill) {
	cost := bill.Cost
	if bill.Unmetered {
		cost = worst
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.inFlight--
	b.reserved -= worst
	b.spent += cost
	b.costliest = max(b.costliest, cost)
	unpriced := bill.Unknown != "" && !bill.Unmetered // no worst case bounds it
	if b.spent > b.limit || unpriced {
		b.reached = true
	}
	b.settled.Broadcast()
}

// forwardWithinBudget forwards a request that the budget admits.
func (t *transaction) forwardWithinBudget(upstream Upstream) {
	budget := t.proxy.opts.Budget
	prices := t.proxy.opts.Prices
	worst, err := budget.worstCase(prices, t.exchange.Request.ForModel())
	if err == nil {
		err = budget.reserve(worst)
	}
	if err != nil {
		t.proxy.update(func() { t.proxy.overBudget = err })
		t.refuse("was not sent: " + err.Error())
		return
	}
	defer func() { // forward panics to drop a connection
		bill := t.exchange.Bill(prices)
		if t.exchange.Source != FromUpstream {
			bill = Bill{Unmetered: t.sent.Load()} // a request that went out may be billed, answered or not
		}
		budget.settle(worst, bill)
	}()
	t.forward(upstream)
}

// OverBudget returns why the budget last refused one of this proxy's requests, or nil.
func (p *Proxy) OverBudget() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.overBudget
}

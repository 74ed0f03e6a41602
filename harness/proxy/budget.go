package proxy

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/pricing"
)

// ErrCapReached means that a [Budget] admits no more requests.
var ErrCapReached = errors.New("the cost cap is reached")

// A Budget caps what the proxies that share it spend. It is safe for concurrent use.
//
// A request's cost is known only afterwards. So requests run side by side only while their
// worst cases all fit, then one at a time, and stop once one as dear as the dearest so far
// would not fit. The cap can thus be passed only by a last request that is dearer still.
type Budget struct {
	limit pricing.USD

	mu                       sync.Mutex
	settled                  *sync.Cond
	spent, reserved, dearest pricing.USD
	inFlight                 int
	reached                  bool
}

// NewBudget returns a budget with the given cap.
func NewBudget(limit pricing.USD) *Budget {
	b := &Budget{limit: limit}
	b.settled = sync.NewCond(&b.mu)
	return b
}

// Reached reports whether a request has been refused for the cap.
func (b *Budget) Reached() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.reached
}

// admit waits until a request fits, and returns the function that books its outcome.
func (b *Budget) admit(prices *pricing.Table, request string) (settle func(Exchange), err error) {
	const unstatedOutput = 131_072
	var worst pricing.USD
	asked := gjson.GetMany(request, "model", "max_completion_tokens", "max_tokens")
	if model := asked[0].Str; model != "" {
		cost := prices.Cost(model, pricing.Tokens{Input: int64(len(request)), Output: cmp.Or(asked[1].Int(), asked[2].Int(), unstatedOutput)})
		if cost == nil {
			return nil, fmt.Errorf("model %q has no price, so the cost cap could not be kept; add it under prices in retake.yaml", model)
		}
		worst = *cost
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for b.inFlight > 0 && b.spent+b.reserved+max(worst, b.dearest) > b.limit {
		b.settled.Wait()
	}
	if b.reached = b.reached || b.spent >= b.limit || b.spent+b.dearest > b.limit; b.reached {
		return nil, ErrCapReached
	}
	b.inFlight, b.reserved = b.inFlight+1, b.reserved+worst
	return func(e Exchange) {
		model, used, metered := e.Usage()
		if !metered && e.Source != FromNowhere && e.Response.Status < http.StatusBadRequest {
			// It may have been billed without saying so: take four bytes to a token.
			model, used = asked[0].Str, pricing.Tokens{Input: int64(len(request) / 4), Output: int64(len(e.Response.Body) / 4)}
		}
		cost := prices.Cost(model, used)
		b.mu.Lock()
		defer b.mu.Unlock()
		if b.inFlight, b.reserved = b.inFlight-1, b.reserved-worst; cost != nil {
			b.spent, b.dearest = b.spent+*cost, max(b.dearest, *cost)
		} else if metered {
			b.reached = true // what it cost cannot be known
		}
		b.settled.Broadcast()
	}, nil
}

// forwardWithinBudget forwards a request that the budget admits.
func (t *turn) forwardWithinBudget(upstream Upstream) {
	opts := t.proxy.opts
	settle, err := opts.Budget.admit(opts.Prices, t.exchange.Request.Body)
	if err != nil {
		t.proxy.update(func() { t.proxy.overBudget = err })
		t.refuse("was not sent: " + err.Error())
		return
	}
	defer func() { settle(*t.exchange) }()
	t.forward(upstream)
}

// OverBudget returns why the budget last refused one of this proxy's requests, or nil.
func (p *Proxy) OverBudget() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.overBudget
}

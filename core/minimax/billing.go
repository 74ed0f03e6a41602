package minimax

import (
	"context"
	"net/http/httptrace"
	"sync/atomic"

	"github.com/retake-harness/retake/core/pricing"
)

// A Charge is one request that MiniMax may bill.
type Charge struct {
	Model       string
	Tokens      pricing.Tokens
	Cost        *pricing.USD // nil if unknown
	Unmetered   bool         // its usage never arrived
	Interrupted bool         // nor did any answer: it was abandoned, or the connection failed
}

// An Attempt is the outcome of one try of a request that failed at least once.
type Attempt struct {
	Number int   // from 1
	Err    error // nil if this try recovered
}

// An Observer hears of a client's requests. Its functions may be nil.
type Observer struct {
	Sending   func(model string) // a request that may be billed is leaving; Charged or Refused follows
	Charged   func(Charge)       // called before the reply is returned, or retried
	Refused   func()
	Attempted func(Attempt)
}

func (c *Client) charge(charge Charge) {
	if c.observer.Charged != nil {
		c.observer.Charged(charge)
	}
}

// A flight is one try of a request that may be billed, even if it is never answered.
type flight struct {
	client *Client
	model  string
	left   atomic.Bool
}

// takeOff returns the context in which to send the request. The caller then charges for it, or calls unanswered.
func (c *Client) takeOff(ctx context.Context, model string) (context.Context, *flight) {
	f := &flight{client: c, model: model}
	return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) {
		if !f.left.Swap(true) && c.observer.Sending != nil {
			c.observer.Sending(model)
		}
	}}), f
}

// unanswered settles a request that brought no output. Only a refusal by the API is known to be free.
func (f *flight) unanswered(ctx context.Context, err error) {
	switch {
	case !f.left.Load():
	case err != nil && ctx.Err() != nil || IsKind(err, Network):
		f.client.charge(Charge{Model: f.model, Unmetered: true, Interrupted: true})
	case f.client.observer.Refused != nil:
		f.client.observer.Refused()
	}
}

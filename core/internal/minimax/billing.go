package minimax

import (
	"context"
	"net/http/httptrace"
	"sync/atomic"

	"github.com/retake-harness/retake/core/internal/account"
)

func (c *Client) charge(charge account.Charge) {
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
		f.client.charge(account.Charge{Model: f.model, Unmetered: true, Interrupted: true})
	case f.client.observer.Refused != nil:
		f.client.observer.Refused()
	}
}

package minimax

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"

	"github.com/retake-harness/retake/core/internal/account"
)

func (c *Client) charge(charge account.Charge) {
	if c.observer.Charged != nil {
		c.observer.Charged(charge)
	}
}

// A billableRequest is one attempt that may be billed, even if it is never answered.
type billableRequest struct {
	client *Client
	model  string
	sent   atomic.Bool // it got a connection, so the API may have seen it
}

// beginBillable returns the context in which to send the request, which tells the observer when it leaves.
// The caller must then charge for it, or call [billableRequest.unanswered].
func (c *Client) beginBillable(ctx context.Context, model string) (context.Context, *billableRequest) {
	r := &billableRequest{client: c, model: model}
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) {
		alreadySent := r.sent.Swap(true)
		if !alreadySent && c.observer.Sending != nil {
			c.observer.Sending(model)
		}
	}}
	return httptrace.WithClientTrace(ctx, trace), r
}

// unanswered settles a request that brought no output. Only a refusal by the API is known to be free.
func (r *billableRequest) unanswered(ctx context.Context, err error) {
	abandoned := err != nil && ctx.Err() != nil
	switch {
	case !r.sent.Load():
	case abandoned || IsKind(err, Network) || fromGateway(err):
		r.client.charge(account.Charge{Model: r.model, Unmetered: true, Interrupted: true})
	case r.client.observer.Refused != nil:
		r.client.observer.Refused()
	}
}

// fromGateway reports whether a proxy on the way has given up on the API, which may still have done the work.
func fromGateway(err error) bool {
	const cloudflareTimeout = 524
	failure, ok := errors.AsType[*Error](err)
	if !ok || failure.Code != 0 {
		return false
	}
	status := failure.Status
	return status == http.StatusBadGateway || status == http.StatusGatewayTimeout || status == cloudflareTimeout
}

// Package minimax is the client for MiniMax's API. Every request passes through one
// layer of error checks and retries, and every paid one is reported to an [account.Observer].
package minimax

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/internal/pricing"
)

// maxAttempts is how often one request is sent, at most.
const maxAttempts = 3

// A Client calls the API. It is safe for concurrent use.
type Client struct {
	opts     account.Options
	wire     *wire
	observer account.Observer
}

// New returns a client. Without a key its calls fail with [ErrNoKey].
func New(opts account.Options) *Client {
	opts.RetryDelay = cmp.Or(opts.RetryDelay, time.Second)
	opts.IdleTimeout = cmp.Or(opts.IdleTimeout, 2*time.Minute)
	if opts.Prices == nil {
		opts.Prices = pricing.Default
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	return &Client{opts: opts, wire: &wire{opts, &http.Client{Transport: transport}}}
}

// Observed returns a client that shares c's connections and reports to observer.
func (c *Client) Observed(observer account.Observer) *Client {
	observed := *c
	observed.observer = observer
	return &observed
}

// Prices returns the table from which the client prices its requests.
func (c *Client) Prices() *pricing.Table { return c.opts.Prices() }

// ErrNoKey means that no API key is configured.
var ErrNoKey = errors.New("MINIMAX_API_KEY is not set")

// CheckKey returns [ErrNoKey], with the way to set one, if the client has no key.
func (c *Client) CheckKey() error {
	if c.opts.Key != "" {
		return nil
	}
	help := cmp.Or(c.opts.KeyHelp, "set that variable")
	return fmt.Errorf("%w: get a key at https://platform.minimax.io and %s", ErrNoKey, help)
}

// retry runs try until it succeeds, fails for good or has run maxAttempts times. The observer hears of the
// attempts only once one has failed in a way that may pass.
func retry[T any](ctx context.Context, c *Client, try func() (T, error)) (result T, err error) {
	if err := c.CheckKey(); err != nil {
		return result, err
	}
	delays := &backoff.ExponentialBackOff{
		InitialInterval:     c.opts.RetryDelay,
		RandomizationFactor: 0.25,
		Multiplier:          2,
		MaxInterval:         time.Minute,
	}
	for number := 1; ; number++ {
		result, err = try()
		if err != nil && ctx.Err() != nil {
			return result, context.Cause(ctx)
		}
		failure, _ := errors.AsType[*Error](err)
		retryable := failure != nil && failure.Retryable()
		if c.observer.Attempted != nil && (retryable || number > 1) {
			c.observer.Attempted(account.Attempt{Number: number, Err: err})
		}
		if !retryable || number == maxAttempts {
			return result, err
		}
		delay := delays.NextBackOff()
		if failure.Kind == RateLimited {
			delay *= 4
		}
		select {
		case <-time.After(max(delay, failure.RetryAfter)):
		case <-ctx.Done():
			return result, context.Cause(ctx)
		}
	}
}

// Package api is the client for Paperclip's REST API. Its types hold only the fields that an agent needs.
package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

const (
	maxAttempts   = 3
	maxReplyBytes = 64 << 20
)

// Options configure a [Client].
type Options struct {
	URL        string // without /api
	Token      string
	Timeout    time.Duration       // of one attempt
	RetryDelay time.Duration       // before the second
	Mask       func(string) string // if set, every text that is written passes through it
}

// A Client acts as one agent. It is safe for concurrent use.
type Client struct {
	opts   Options
	http   *http.Client
	unsure atomic.Bool // a write has failed that the server may have made
}

// ErrNoToken means that a run came without its token.
var ErrNoToken = errors.New("the run has no token, and Paperclip takes a call without one for the board's; " +
	"let Paperclip start the run, and see that it has an agent JWT secret")

// New returns the client of the agent whose token is given.
func New(opts Options) (*Client, error) {
	if strings.TrimSpace(opts.Token) == "" {
		return nil, ErrNoToken
	}
	return newClient(opts), nil
}

func newClient(opts Options) *Client {
	if opts.Mask == nil {
		opts.Mask = func(text string) string { return text }
	}
	return &Client{opts: opts, http: &http.Client{Timeout: opts.Timeout, CheckRedirect: NoRedirects}}
}

// NoRedirects is a CheckRedirect. A redirect can lose the token on the way, and the call would arrive as the board's.
func NoRedirects(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// Settled reports whether the outcome of every write is known.
func (c *Client) Settled() bool { return !c.unsure.Load() }

// An Error is a failed call. Its text never holds the token.
type Error struct {
	Status    int // 0 if there was no usable answer
	Message   string
	Transient bool // the same call may succeed soon
	Unsure    bool // it was a write, which the server may have made
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return "Paperclip gave no usable answer: " + e.Message
	}
	return fmt.Sprintf("Paperclip answered HTTP %d: %s", e.Status, e.Message)
}

// Failure returns the [Error] within err, or else a zero one.
func Failure(err error) Error {
	if failure, ok := errors.AsType[*Error](err); ok {
		return *failure
	}
	return Error{}
}

// call makes a request that is safe to repeat, and repeats it after a failure that may pass.
func call[T any](ctx context.Context, c *Client, method, path string, body any) (T, error) {
	return retry(ctx, c, func() (T, error) { return once[T](ctx, c, method, path, body) })
}

func get[T any](ctx context.Context, c *Client, path string) (T, error) {
	return call[T](ctx, c, http.MethodGet, path, nil)
}

// listIfAllowed reads a list. For an agent that may not, it is empty.
func listIfAllowed[T any](ctx context.Context, c *Client, path string) ([]T, error) {
	list, err := get[[]T](ctx, c, path)
	if Failure(err).Status == http.StatusForbidden {
		return nil, nil
	}
	return list, err
}

// createOnce looks for a thing in the list at path before each attempt to create it, since Paperclip would make
// a second.
func createOnce[T any](
	ctx context.Context, c *Client, path string, same func(T) bool, create func() (T, error),
) (T, error) {
	return retry(ctx, c, func() (found T, err error) {
		list, err := once[[]T](ctx, c, http.MethodGet, path, nil)
		if err != nil {
			return found, err
		}
		if i := slices.IndexFunc(list, same); i >= 0 {
			return list[i], nil
		}
		return create()
	})
}

// retry runs try until it succeeds or fails for good. A later success settles an earlier attempt's doubt.
func retry[T any](ctx context.Context, c *Client, try func() (T, error)) (T, error) {
	delays := &backoff.ExponentialBackOff{
		InitialInterval:     c.opts.RetryDelay,
		RandomizationFactor: 0.25,
		Multiplier:          2,
		MaxInterval:         time.Minute,
	}
	unsure := false
	result, err := backoff.Retry(ctx, func() (T, error) {
		result, err := try()
		unsure = unsure || Failure(err).Unsure
		if err != nil && !Failure(err).Transient {
			err = backoff.Permanent(err)
		}
		return result, err
	}, backoff.WithBackOff(delays), backoff.WithMaxTries(maxAttempts))
	if err != nil && unsure {
		c.unsure.Store(true)
	}
	return result, err
}

// An encodedBody is sent as it is. Any other body is sent as JSON.
type encodedBody struct {
	contentType string
	data        []byte
}

// once makes one attempt. A write that has begun is seen through a cancellation, so that its outcome is known.
func once[T any](ctx context.Context, c *Client, method, path string, body any) (result T, err error) {
	if ctx.Err() != nil {
		return result, context.Cause(ctx)
	}
	sent, encoded := body.(encodedBody)
	if method != http.MethodGet {
		ctx = context.WithoutCancel(ctx)
	}
	if body != nil && !encoded {
		sent.contentType = "application/json"
		if sent.data, err = MarshalMasked(body, c.masker(ctx)); err != nil {
			return result, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.opts.URL+"/api"+path, bytes.NewReader(sent.data))
	if err != nil {
		return result, err
	}
	if body != nil {
		request.Header.Set("Content-Type", sent.contentType)
	}
	if c.opts.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.opts.Token)
	}
	failure := c.exchange(request, &result)
	if failure == nil {
		return result, nil
	}
	failure.Unsure = failure.Unsure && method != http.MethodGet
	failure.Message = clip.Head(redact.Secrets(failure.Message, c.opts.Token), 600)
	return result, failure
}

// exchange sends a request and decodes the reply into result, unless that is for bytes.
// Its error is unsure as if the request were a write.
func (c *Client) exchange(request *http.Request, result any) *Error {
	response, err := c.http.Do(request)
	if err != nil {
		operation, ok := errors.AsType[*net.OpError](err)
		neverSent := ok && operation.Op == "dial"
		return &Error{Message: err.Error(), Transient: true, Unsure: !neverSent}
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxReplyBytes))
	if response.StatusCode >= http.StatusMultipleChoices {
		return refusal(response.StatusCode, reply)
	}
	if content, ok := result.(*[]byte); ok {
		*content = reply
	} else if err == nil {
		err = json.Unmarshal(reply, result)
	}
	if err != nil {
		return &Error{Message: err.Error(), Transient: true, Unsure: true}
	}
	return nil
}

func refusal(status int, reply []byte) *Error {
	fields := gjson.ParseBytes(reply)
	reasons := []string{cmp.Or(fields.Get("error").Str, http.StatusText(status))}
	if details := fields.Get("details"); details.IsArray() {
		for _, detail := range details.Array() {
			var path []string
			for _, step := range detail.Get("path").Array() {
				path = append(path, step.String())
			}
			reasons = append(reasons, fmt.Sprintf("%s: %s", strings.Join(path, "."), detail.Get("message")))
		}
	}
	serverFailed := status >= http.StatusInternalServerError
	// Paperclip's own 429 caps a run's writes to other issues, which waiting does not lift. A gateway's may pass.
	throttled := status == http.StatusTooManyRequests && fields.Get("error").Type != gjson.String
	return &Error{
		Status:    status,
		Message:   strings.Join(reasons, "; "),
		Transient: serverFailed || throttled,
		Unsure:    serverFailed,
	}
}

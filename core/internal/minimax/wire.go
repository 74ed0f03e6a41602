package minimax

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/internal/clip"
)

const (
	// maxReplyBytes bounds one reply. The largest are audio files in hexadecimal.
	maxReplyBytes = 256 << 20

	eventStream = "text/event-stream"
)

// wire sends requests and turns every way in which they fail into an [Error].
type wire struct {
	account.Options
	http *http.Client
}

// send returns a successful response, whose body fails if it stays silent for idle.
// Unless that is a stream, it has been read and checked, and is also returned as whole.
// The body of a refusal is returned beside the error.
func (w *wire) send(request *http.Request, idle time.Duration) (response *http.Response, whole []byte, err error) {
	ctx, cancel := context.WithCancelCause(request.Context())
	body := &watchedBody{wire: w, ctx: ctx, cancel: cancel, idle: idle}
	body.timer = time.AfterFunc(idle, func() {
		message := fmt.Sprintf("timed out: nothing arrived for %s (MINIMAX_IDLE_TIMEOUT_MS sets the wait)", idle)
		cancel(w.fail(Network, message))
	})
	request.Header.Set("Authorization", "Bearer "+w.Key)
	response, err = w.http.Do(request.WithContext(ctx))
	if err != nil {
		defer body.release()
		return nil, nil, body.explain(err)
	}
	body.ReadCloser = response.Body
	response.Body = body
	if isStream(response) {
		return response, nil, nil
	}
	defer body.Close()
	if whole, err = io.ReadAll(body); err != nil {
		return nil, nil, err
	}
	if failure := w.failureIn(response.StatusCode, whole); failure != nil {
		seconds, _ := strconv.ParseInt(response.Header.Get("Retry-After"), 10, 32)
		failure.RetryAfter = time.Duration(seconds) * time.Second
		return nil, whole, failure
	}
	return response, whole, nil
}

func isStream(response *http.Response) bool {
	contentType := strings.ToLower(response.Header.Get("Content-Type"))
	return response.StatusCode == http.StatusOK && strings.HasPrefix(contentType, eventStream)
}

func (w *wire) notJSON(body []byte) *Error {
	start := clip.Head(string(body), 200)
	return w.fail(Unavailable, fmt.Sprintf("the reply from %s is not a JSON object: %q", w.BaseURL, start))
}

// A watchedBody ends a response that stalls or does not end.
type watchedBody struct {
	io.ReadCloser
	wire   *wire
	ctx    context.Context
	cancel context.CancelCauseFunc
	timer  *time.Timer
	idle   time.Duration
	size   int // read so far
}

func (b *watchedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.timer.Reset(b.idle)
	b.size += n
	if b.size > maxReplyBytes {
		return n, b.wire.fail(Invalid, fmt.Sprintf("the reply is larger than %d MiB", maxReplyBytes>>20))
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return n, b.explain(fmt.Errorf("the reply was cut off: %w", err))
	}
	return n, err
}

// explain prefers the reason for which the request was cancelled to the transport's error, which hides it.
func (b *watchedBody) explain(err error) error {
	if b.ctx.Err() != nil {
		return context.Cause(b.ctx)
	}
	return b.wire.fail(Network, err.Error())
}

func (b *watchedBody) release() {
	b.timer.Stop()
	b.cancel(nil)
}

func (b *watchedBody) Close() error {
	defer b.release()
	return b.ReadCloser.Close()
}

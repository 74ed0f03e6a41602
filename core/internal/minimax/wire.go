package minimax

import (
	"bytes"
	"context"
	"encoding/json"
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
	// wholeReplyPatience multiplies the idle timeout for a reply that is silent until it is complete.
	wholeReplyPatience = 5
)

// wire sends requests and turns every way in which they fail into an [Error].
type wire struct {
	account.Options
	http *http.Client
}

// send returns a successful response, whose body fails if it stays silent for patience.
// Unless that is a stream, it has been read and checked, and is also returned as whole.
func (w *wire) send(request *http.Request, patience time.Duration) (response *http.Response, whole []byte, err error) {
	ctx, cancel := context.WithCancelCause(request.Context())
	body := &watchedBody{wire: w, ctx: ctx, cancel: cancel, patience: patience}
	body.timer = time.AfterFunc(patience, func() {
		cancel(w.fail(Network, fmt.Sprintf("timed out: nothing arrived for %s (MINIMAX_IDLE_TIMEOUT_MS sets the wait)", patience)))
	})
	request.Header.Set("Authorization", "Bearer "+w.Key)
	response, err = w.http.Do(request.WithContext(ctx))
	if err != nil {
		defer body.release()
		return nil, nil, body.explain(err)
	}
	body.ReadCloser, response.Body = response.Body, body
	if response.StatusCode == http.StatusOK && strings.HasPrefix(strings.ToLower(response.Header.Get("Content-Type")), "text/event-stream") {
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

func (w *wire) notJSON(body []byte) *Error {
	return w.fail(Unavailable, fmt.Sprintf("the reply from %s is not JSON: %q", w.BaseURL, clip.Head(string(body), 200)))
}

// A watchedBody ends a response that stalls or does not end.
type watchedBody struct {
	io.ReadCloser
	wire     *wire
	ctx      context.Context
	cancel   context.CancelCauseFunc
	timer    *time.Timer
	patience time.Duration
	size     int
}

func (b *watchedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.timer.Reset(b.patience)
	if b.size += n; b.size > maxReplyBytes {
		return n, b.wire.fail(Invalid, fmt.Sprintf("the reply is larger than %d MiB", maxReplyBytes>>20))
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return n, b.explain(fmt.Errorf("the reply was cut off: %w", err))
	}
	return n, err
}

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

// chatWire is go-openai's HTTP client. It adds what the library's request type cannot
// hold, and presents a whole reply as a stream of one frame, so that one reader serves both.
type chatWire struct{ *wire }

// A chatExchange carries to [chatWire], in the context, what go-openai does not.
type chatExchange struct {
	messages []Message
	refused  []byte // the body of a failed reply, which may still state usage
}

type chatExchangeKey struct{}

func (w chatWire) Do(request *http.Request) (*http.Response, error) {
	exchange := request.Context().Value(chatExchangeKey{}).(*chatExchange)
	if err := w.amend(request, exchange.messages); err != nil {
		return nil, err
	}
	patience := w.IdleTimeout
	if !w.Stream {
		patience *= wholeReplyPatience
	}
	response, whole, err := w.send(request, patience)
	switch {
	case err != nil:
		exchange.refused = whole
		return nil, err
	case whole == nil:
		// go-openai drops a last line that has no newline.
		response.Body = readCloser{io.MultiReader(response.Body, strings.NewReader("\n")), response.Body}
		return response, nil
	}
	frame := bytes.NewBufferString("data: ")
	if json.Compact(frame, whole) != nil {
		return nil, w.notJSON(whole)
	}
	frame.WriteByte('\n')
	response.Body = io.NopCloser(frame)
	return response, nil
}

type readCloser struct {
	io.Reader
	io.Closer
}

// amend puts in the messages, whose reasoning_details go-openai would drop, and the choice of streaming.
func (w chatWire) amend(request *http.Request, messages []Message) error {
	var fields map[string]json.RawMessage
	if err := json.NewDecoder(request.Body).Decode(&fields); err != nil {
		return err
	}
	if !w.Stream {
		delete(fields, "stream")
		delete(fields, "stream_options")
		request.Header.Set("Accept", "application/json")
	}
	delete(fields, "messages")
	// The messages go last, so that each request of a conversation extends the one before.
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(fields); err != nil {
		return err
	}
	body.Truncate(body.Len() - len("}\n"))
	body.WriteString(`,"messages":`)
	if err := encoder.Encode(messages); err != nil {
		return err
	}
	data := append(bytes.TrimSpace(body.Bytes()), '}')
	request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(data)), int64(len(data))
	return nil
}

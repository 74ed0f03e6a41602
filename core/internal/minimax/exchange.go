package minimax

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"strings"

	"github.com/sashabaranov/go-openai"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/transcript"
)

// An exchange is one attempt at a chat completion, made through go-openai.
// It is also the library's HTTP client for that attempt, so that the request passes through [wire].
type exchange struct {
	wire     *wire
	messages []transcript.Message // that the request was built from
	parts    assembler            // what has arrived, even if the attempt fails

	response *http.Response // nil until the API has accepted the request
	body     []byte         // of a reply that is not a stream, even a refusal
}

// errOtherForm means that a stream answered a request for a whole reply, or the reverse, as some gateways do.
var errOtherForm = errors.New("the reply is not in the form that was asked for")

// run sends the request once, and reads the reply into x.parts.
func (x *exchange) run(ctx context.Context, params openai.ChatCompletionRequest) error {
	config := openai.DefaultConfig(x.wire.Key)
	config.BaseURL = x.wire.BaseURL
	config.HTTPClient = x
	config.EmptyMessagesLimit = math.MaxUint32 // keep-alive comments may go on for long
	library := openai.NewClientWithConfig(config)

	asked, other := x.readWhole, x.readStream
	if x.wire.Stream {
		asked, other = other, asked
	}
	err := asked(ctx, library, params)
	if errors.Is(err, errOtherForm) {
		err = other(ctx, library, params) // Do hands it the same response
	}
	if x.response == nil {
		_ = x.parts.addFrame(x.body) // a refusal may still state usage, which is billed
	}
	return err
}

func (x *exchange) readWhole(ctx context.Context, library *openai.Client, params openai.ChatCompletionRequest) error {
	completion, err := library.CreateChatCompletion(ctx, params)
	if x.response == nil || errors.Is(err, errOtherForm) {
		return err
	}
	// The reply has arrived, so any error is one of decoding.
	switch {
	case err != nil:
	case gjson.GetBytes(x.body, "choices.0.message").IsObject():
		err = x.parts.addCompletion(completion, x.body)
	default:
		err = x.parts.addFrame(x.body) // a gateway may send its one chunk as it is
	}
	if err != nil {
		x.parts.addUsageOf(x.body)
		return x.garbled(err)
	}
	return nil
}

// readStream reads to the end of the body, since usage follows the finish reason.
func (x *exchange) readStream(ctx context.Context, library *openai.Client, params openai.ChatCompletionRequest) error {
	params.StreamOptions = &openai.StreamOptions{IncludeUsage: true}
	stream, err := library.CreateChatCompletionStream(ctx, params)
	if err != nil {
		return err
	}
	defer stream.Close()
	for {
		// Recv would decode into the same type, but lose reasoning_details and MiniMax's own errors.
		frame, err := stream.RecvRaw()
		if reported, ok := errors.AsType[*openai.APIError](err); ok {
			return x.wire.classify(http.StatusOK, 0, reported.Message)
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		// The frame is added first, since one that reports an error may also state usage.
		malformed := x.parts.addFrame(frame)
		if failure := x.wire.failureIn(http.StatusOK, frame); failure != nil {
			return failure
		}
		if malformed != nil {
			x.parts.addUsageOf(frame)
			return x.garbled(malformed)
		}
	}
}

func (x *exchange) garbled(err error) error {
	return x.wire.fail(Network, "the reply was cut off or garbled: "+err.Error())
}

// Do implements [openai.HTTPDoer]. Only its first call sends anything. It fails with
// errOtherForm, and keeps the response, if that is not in the form that the caller can read.
func (x *exchange) Do(request *http.Request) (*http.Response, error) {
	if x.response == nil {
		if err := x.send(request); err != nil {
			return nil, err
		}
	}
	wantsStream := request.Header.Get("Accept") == eventStream
	if wantsStream != isStream(x.response) {
		return nil, errOtherForm
	}
	return x.response, nil
}

// send sets x.response if the API accepts the request. Errors are found here,
// since go-openai takes a base_resp error under HTTP 200 for an empty success.
func (x *exchange) send(request *http.Request) error {
	encoded, err := io.ReadAll(request.Body)
	if err != nil {
		return err
	}
	setBody(request, amend(string(encoded), x.messages))
	timeout := x.wire.IdleTimeout
	if !x.wire.Stream {
		timeout = x.wire.WholeReplyTimeout()
	}
	response, body, err := x.wire.send(request, timeout) //nolint:bodyclose // go-openai closes it
	x.body = body
	switch {
	case err != nil:
		return err
	case isStream(response):
		// go-openai drops a last line that has no newline.
		response.Body = readCloser{io.MultiReader(response.Body, strings.NewReader("\n")), response.Body}
	case !json.Valid(body):
		return x.wire.notJSON(body)
	default:
		response.Body = io.NopCloser(bytes.NewReader(decodable(body)))
	}
	x.response = response
	return nil
}

func setBody(request *http.Request, body []byte) {
	request.Body = io.NopCloser(bytes.NewReader(body))
	request.ContentLength = int64(len(body))
	request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
}

type readCloser struct {
	io.Reader
	io.Closer
}

package proxy

import (
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
)

// MaxBodyBytes is the size of the largest request or response that the proxy handles.
const MaxBodyBytes = 256 << 20

// maxTrustedLength is how much memory a request gets on the word of its Content-Length.
const maxTrustedLength = 16 << 20

// maxProblems bounds the work that a program which retries for ever can cause.
const maxProblems = 20

// A transaction is one request being answered. It belongs to its handler's goroutine, but others read its
// exchange, which therefore changes only under the proxy's lock.
type transaction struct {
	proxy     *Proxy
	writer    http.ResponseWriter
	incoming  *http.Request
	exchange  *Exchange
	tape      *Tape             // nil if no cassette was inserted when the request arrived
	draft     *draft            // nil unless the exchange goes into the tape
	concealer *secret.Concealer // nil unless the response is new, and so may hold secrets
	number    int               // among the proxy's requests, from 1
	body      strings.Builder   // what has been sent of a response that comes in pieces
	whole     string            // or else all of the response, which the log shares
	sent      atomic.Bool       // the request has gone out to the upstream
	chunks    *rand.Rand        // if set, it sizes the pieces of the body
}

// serve answers one request: from a scripted reply if one accepts it, and otherwise as the mode says.
func (p *Proxy) serve(upstream Upstream, w http.ResponseWriter, r *http.Request) {
	request, err := readRequest(upstream, w, r)
	if err != nil {
		p.refuseUnreadable(w, r, err)
		return
	}
	t := &transaction{proxy: p, writer: w, incoming: r}
	t.exchange = &Exchange{Entry: cassette.Entry{Request: request}, Started: time.Now()}
	t.exchange.Scrubbed = p.opts.Scrubber.Request(request)
	var reply *Reply
	p.update(func() { reply = t.arrive() })
	defer t.leave()

	switch {
	case reply != nil:
		t.playReply(reply)
	case p.opts.Mode == Live:
		t.forwardWithinBudget(upstream)
	case t.tape == nil || p.opts.Mode == Synthesize:
		t.refuse("has no answer: name a cassette or script a reply before the step that sends it")
	case p.opts.Mode == Record:
		t.forward(upstream)
	case p.opts.Mode == RecordNew:
		t.replayOrForward(upstream)
	case p.opts.Mode == Update:
		t.refresh()
	default:
		t.replay()
	}
}

// arrive logs the request, and returns the reply that takes it, if any. It needs the proxy's lock.
func (t *transaction) arrive() *Reply {
	p := t.proxy
	p.active++
	p.exchanges = append(p.exchanges, t.exchange)
	p.requests = append(p.requests, &t.exchange.Request)
	t.number = len(p.exchanges)
	reply := p.takeReply(t.exchange.Request)
	if len(p.tapes) == 0 {
		return reply
	}
	t.tape = p.tapes[len(p.tapes)-1]
	if p.opts.Mode.stores(reply != nil) {
		t.draft = t.tape.begin(t.exchange)
	}
	return reply
}

// leave ends the request, even after a panic that drops the connection. If the response is being recorded, it
// stores it with the values that its placeholders have now.
func (t *transaction) leave() {
	if t.concealer != nil {
		stored := t.concealer.Response(t.exchange.Response)
		if t.draft != nil {
			t.draft.Response = stored
		}
	} else if t.draft != nil && t.exchange.Source != FromCassette {
		t.draft.Response = t.exchange.Response // there was no answer
	}
	t.pack()
	t.proxy.update(func() {
		t.markAnswered()
		t.exchange.Ended = true
		t.proxy.active--
	})
}

// markAnswered tells the tape that later writes do not overlap this one. It needs the proxy's lock.
func (t *transaction) markAnswered() {
	if t.draft != nil {
		t.tape.answered(t.draft)
	}
}

// readRequest reads the whole request, decompressed, and gives it the upstream's origin.
func readRequest(upstream Upstream, w http.ResponseWriter, r *http.Request) (cassette.Request, error) {
	header := r.Header.Clone()
	source, err := Plain(r.Body, header)
	if err != nil {
		return cassette.Request{}, err
	}
	var body strings.Builder
	body.Grow(int(min(max(r.ContentLength, 0), maxTrustedLength)))
	buffer := make([]byte, min(max(body.Cap(), 512), 32<<10))
	_, err = io.CopyBuffer(&body, http.MaxBytesReader(w, io.NopCloser(source), MaxBodyBytes), buffer)
	address := *r.URL
	address.Scheme, address.Host = upstream.URL.Scheme, upstream.URL.Host
	request := cassette.Request{Upstream: upstream.Name, Method: r.Method, URL: &address, Header: header}
	request.Body = body.String()
	return request, err
}

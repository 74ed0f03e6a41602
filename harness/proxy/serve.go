package proxy

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/cassette"
)

// MaxBodyBytes is the size of the largest request or response that the proxy handles.
const MaxBodyBytes = 256 << 20

// maxProblems bounds the work that a subject which retries for ever can cause.
const maxProblems = 20

// A turn is one request being answered.
type turn struct {
	proxy    *Proxy
	writer   http.ResponseWriter
	incoming *http.Request
	exchange *Exchange
	number   int
	started  time.Time
	body     strings.Builder
	chunks   *rand.Rand // if set, it sizes the pieces of the body
}

func (p *Proxy) serve(upstream Upstream, w http.ResponseWriter, r *http.Request) {
	request, err := readRequest(upstream, w, r)
	if err != nil {
		http.Error(w, "retake: "+err.Error(), http.StatusBadRequest)
		return
	}
	stored := p.opts.Scrubber.Request(request)
	t := &turn{proxy: p, writer: w, incoming: r, exchange: &Exchange{Entry: cassette.Entry{Request: request}}, started: time.Now()}
	var reply *Reply
	var tape *Tape
	p.update(func() {
		p.active++
		p.exchanges, p.requests = append(p.exchanges, t.exchange), append(p.requests, &t.exchange.Request)
		t.number, reply = len(p.exchanges), p.takeReply(request)
		if len(p.tapes) == 0 {
			return
		}
		tape = p.tapes[len(p.tapes)-1]
		if p.opts.Mode == Record && reply == nil || p.opts.Mode == Synthesize && reply != nil {
			tape.recorded = append(tape.recorded, t.exchange)
		}
	})
	defer p.update(func() { p.active-- })

	switch {
	case reply != nil:
		t.play(FromReply, reply.respond(request, t.number), reply.Delay)
	case p.opts.Mode == Live:
		t.forwardWithinBudget(upstream)
	case tape == nil || p.opts.Mode == Synthesize:
		t.refuse("has no answer: name a cassette or script a reply before the step that sends it")
	case p.opts.Mode == Record:
		t.forward(upstream)
	default:
		t.replay(tape, stored)
	}
}

func (t *turn) replay(tape *Tape, request cassette.Request) {
	p := t.proxy
	var faulty bool
	p.update(func() { p.replayed++; faulty = p.replayed == p.opts.Fault.At })
	find := tape.player.Take
	if faulty && p.opts.Fault.Kind != TinyChunks {
		find = tape.player.Peek
	}
	response, found := find(request)
	if !found && p.opts.Mode == Update {
		if response, found = tape.player.Refresh(request); found {
			tape.refreshed.Store(true)
		}
	}
	switch {
	case found && faulty:
		t.spoil(p.opts.Fault, response)
	case found:
		t.play(FromCassette, response, 0)
	case len(p.Problems()) < maxProblems:
		t.refuse(fmt.Sprintf("is not in cassette %s: %s", tape.Name, tape.player.Explain(request)))
	default:
		t.refuse("is not in cassette " + tape.Name)
	}
}

func readRequest(upstream Upstream, w http.ResponseWriter, r *http.Request) (cassette.Request, error) {
	source, header := r.Body, r.Header.Clone()
	if header.Get("Content-Encoding") == "gzip" {
		unzipped, err := gzip.NewReader(source)
		if err != nil {
			return cassette.Request{}, err
		}
		source = unzipped
		header.Del("Content-Encoding")
	}
	var body strings.Builder
	_, err := io.Copy(&body, http.MaxBytesReader(w, source, MaxBodyBytes))
	address := *r.URL
	address.Scheme, address.Host = upstream.URL.Scheme, upstream.URL.Host
	return cassette.Request{Upstream: upstream.Name, Method: r.Method, URL: &address, Header: header, Body: body.String()}, err
}

// refuse notes a problem and answers with a status that clients do not retry.
func (t *turn) refuse(why string) {
	problem := t.problem(why)
	message, _ := json.Marshal("retake: " + problem)
	t.play(FromNowhere, cassette.Response{
		Status: http.StatusBadRequest,
		Header: http.Header{"Content-Type": {"application/json"}},
		Body:   `{"error":{"type":"invalid_request_error","message":` + string(message) + `}}`,
	}, 0)
}

func (t *turn) problem(why string) string {
	p := t.proxy
	problem := p.opts.Scrubber.Mask(fmt.Sprintf("request %d (%s %s) %s", t.number, t.incoming.Method, t.incoming.URL.Path, why))
	p.note(problem)
	return problem
}

// play sends a stored or scripted response, an event at a time if it is a stream.
func (t *turn) play(source Source, response cassette.Response, delay time.Duration) {
	t.proxy.update(func() { t.exchange.Source = source })
	select {
	case <-time.After(delay):
	case <-t.incoming.Context().Done():
		t.end(cassette.Open)
	}
	restore := t.proxy.opts.Scrubber.Restore
	header := http.Header{}
	for name, values := range response.Header {
		for _, value := range values {
			header.Add(name, restore(value))
		}
	}
	// A reply is its author's own doing, unless it is about to become a cassette.
	if source != FromReply || t.proxy.opts.Mode == Synthesize {
		if t.refuseEscape(response.Status, header) {
			return
		}
	}
	if t.proxy.opts.Mode == Synthesize {
		header = t.proxy.opts.Scrubber.Passed(header)
	}
	if response.Status != 0 {
		t.begin(source, response.Status, header)
		if body := restore(response.Body); t.chunks != nil {
			t.dribble(body)
		} else if isStream(header) {
			for event := range strings.SplitAfterSeq(body, "\n\n") {
				t.send(event)
			}
		} else {
			t.send(body)
		}
	}
	if response.End == cassette.Open {
		<-t.incoming.Context().Done()
	}
	t.end(response.End)
}

func isStream(header http.Header) bool {
	return strings.HasPrefix(header.Get("Content-Type"), "text/event-stream")
}

func (t *turn) begin(source Source, status int, header http.Header) {
	t.relink(header)
	t.proxy.update(func() {
		t.exchange.Source, t.exchange.Response.Status, t.exchange.Response.Header = source, status, header
	})
	out := t.writer.Header()
	out["Content-Type"] = nil // no sniffing
	for name, values := range header {
		if name != "Content-Length" && !hopByHop[name] {
			out[name] = values
		}
	}
	t.writer.WriteHeader(status)
}

// send logs a piece before the subject can see it, so that a check never runs ahead of the log.
func (t *turn) send(piece string) {
	t.body.WriteString(piece)
	t.proxy.update(func() { t.exchange.Response.Body, t.exchange.Duration = t.body.String(), time.Since(t.started) })
	_, _ = io.WriteString(t.writer, piece)
	_ = http.NewResponseController(t.writer).Flush()
}

// end finishes the response. Unless that is complete, it drops the connection and does not return.
func (t *turn) end(how cassette.Ending) {
	t.proxy.update(func() { t.exchange.Response.End, t.exchange.Duration = how, time.Since(t.started) })
	if how != cassette.Complete {
		panic(http.ErrAbortHandler)
	}
}

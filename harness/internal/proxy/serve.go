package proxy

import (
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// MaxBodyBytes is the size of the largest request or response that the proxy handles.
const MaxBodyBytes = 256 << 20

// maxProblems bounds the work that a subject which retries for ever can cause.
const maxProblems = 20

// A turn is one request being answered.
type turn struct {
	proxy     *Proxy
	writer    http.ResponseWriter
	incoming  *http.Request
	exchange  *Exchange
	tape      *Tape
	take      *take             // nil unless the exchange goes into the tape
	concealer *secret.Concealer // nil unless the response is new, and so may hold secrets
	number    int
	started   time.Time
	body      strings.Builder
	chunks    *rand.Rand // if set, it sizes the pieces of the body
}

func (p *Proxy) serve(upstream Upstream, w http.ResponseWriter, r *http.Request) {
	request, err := readRequest(upstream, w, r)
	if err != nil {
		http.Error(w, "retake: "+err.Error(), http.StatusBadRequest)
		return
	}
	t := &turn{proxy: p, writer: w, incoming: r, started: time.Now()}
	t.exchange = &Exchange{Entry: cassette.Entry{Request: request}, Scrubbed: p.opts.Scrubber.Request(request)}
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
	case p.opts.Mode == Update:
		t.refresh()
	default:
		t.replay()
	}
}

// arrive logs the request, and returns the reply that takes it, if any. It needs the proxy's lock.
func (t *turn) arrive() *Reply {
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
	if mode := p.opts.Mode; (mode == Record || mode == Update) && reply == nil || mode == Synthesize && reply != nil {
		t.take = t.tape.begin(t.exchange)
	}
	return reply
}

// leave stores the response, if it is being recorded, with the values that its placeholders have now.
func (t *turn) leave() {
	if t.concealer != nil {
		stored := t.concealer.Response(t.exchange.Response)
		if t.take != nil {
			t.take.Response = stored
		}
	} else if t.take != nil && t.proxy.opts.Mode != Update {
		t.take.Response = t.exchange.Response // there was no answer
	}
	t.proxy.update(func() {
		t.markAnswered()
		t.proxy.active--
	})
}

func (t *turn) markAnswered() {
	if t.take != nil {
		t.tape.answered(t.take)
	}
}

func (t *turn) replay() {
	p, player := t.proxy, t.tape.player
	var faulty bool
	p.update(func() {
		p.replayed++
		faulty = p.replayed == p.opts.Fault.At
	})
	var hit match.Hit
	var found bool
	if faulty && p.opts.Fault.Kind != TinyChunks {
		hit, found = player.Peek(t.exchange.Scrubbed)
	} else {
		hit, found = player.Take(t.incoming.Context(), t.exchange.Scrubbed)
	}
	switch {
	case !found:
		t.miss()
	case faulty:
		t.spoil(p.opts.Fault, hit)
	default:
		t.forgetSpoiled(hit)
		t.play(FromCassette, t.restore(hit))
	}
}

func (t *turn) refresh() {
	hit, changed, found := t.tape.player.Refresh(t.exchange.Scrubbed)
	if !found {
		t.miss()
		return
	}
	t.take.Response, t.take.former = hit.Response, hit.Index
	if changed {
		t.tape.refreshed.Store(true)
	}
	t.play(FromCassette, t.restore(hit))
}

func (t *turn) miss() {
	why := "is not in cassette " + t.tape.Name
	if len(t.proxy.Problems()) < maxProblems {
		why += ": " + t.tape.player.Explain(t.exchange.Scrubbed).String()
	}
	t.refuse(why)
}

// restore returns an entry's response as the subject saw it while recording.
func (t *turn) restore(hit match.Hit) cassette.Response {
	scrubber := t.proxy.opts.Scrubber
	scrubber.Bind(hit.Bound)
	return scrubber.Replay(hit.Response, !t.tape.Cassette.Strict)
}

func (t *turn) playReply(reply *Reply) {
	t.proxy.update(func() { t.exchange.Source = FromReply })
	if reply.Delay > 0 {
		select {
		case <-time.After(reply.Delay):
		case <-t.incoming.Context().Done():
			t.end(cassette.Open)
		}
	}
	scrubber := t.proxy.opts.Scrubber
	response := reply.respond(t.exchange.Request, t.number)
	if t.proxy.opts.Mode == Synthesize {
		response = scrubber.Restore(response)
		t.concealer = scrubber.Conceal(t.exchange.Request, response.Header)
		response.Header, response.Body = t.concealer.First(response.Body)
	} else {
		response = scrubber.Replay(response, true)
	}
	t.play(FromReply, response)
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
	request := cassette.Request{Upstream: upstream.Name, Method: r.Method, URL: &address, Header: header}
	request.Body = body.String()
	return request, err
}

// refuse notes a problem and answers with a status that clients do not retry.
func (t *turn) refuse(why string) {
	problem := t.problem(why)
	message, _ := jsonenc.Marshal("retake: " + problem)
	t.play(FromNowhere, cassette.Response{
		Status: http.StatusBadRequest,
		Header: http.Header{"Content-Type": {"application/json"}},
		Body:   `{"error":{"type":"invalid_request_error","message":` + string(message) + `}}`,
	})
}

func (t *turn) problem(why string) string {
	p := t.proxy
	problem := p.opts.Scrubber.Mask(t.describe() + " " + why)
	p.note(problem)
	return problem
}

func (t *turn) describe() string {
	return fmt.Sprintf("request %d (%s %s)", t.number, t.incoming.Method, t.exchange.Scrubbed.URL.Path)
}

// play sends a whole response, an event at a time if it is a stream. It may change the header.
func (t *turn) play(source Source, response cassette.Response) {
	// A reply is its author's own doing, unless it is about to become a cassette.
	if source != FromReply || t.proxy.opts.Mode == Synthesize {
		if t.refuseEscape(response.Status, response.Header) {
			return
		}
	}
	t.proxy.update(func() { t.exchange.Source = source })
	if response.Status != 0 {
		t.correctLength(response)
		t.begin(source, response.Status, response.Header)
		switch {
		case t.chunks != nil:
			t.dribble(response.Body)
		case isStream(response.Header):
			for event := range strings.SplitAfterSeq(response.Body, "\n\n") {
				t.send(event)
			}
		default:
			t.send(response.Body)
		}
	}
	if response.End == cassette.Open {
		<-t.incoming.Context().Done()
	}
	t.end(response.End)
}

// correctLength makes a Content-Length that of the body, which a stand-in or a placeholder may have changed.
func (t *turn) correctLength(response cassette.Response) {
	const name = "Content-Length"
	stated, err := strconv.Atoi(response.Header.Get(name))
	switch {
	case err != nil || stated < 0:
		response.Header.Del(name)
	case t.incoming.Method == http.MethodHead || response.Status == http.StatusNotModified:
		// It is the length of a body that is not sent.
	case response.End == cassette.Complete:
		response.Header.Set(name, strconv.Itoa(len(response.Body)))
	default:
		response.Header.Set(name, strconv.Itoa(max(stated, len(response.Body)+1)))
	}
}

func isStream(header http.Header) bool {
	return strings.HasPrefix(header.Get("Content-Type"), "text/event-stream")
}

func (t *turn) begin(source Source, status int, header http.Header) {
	t.relink(header)
	t.proxy.update(func() {
		t.exchange.Source, t.exchange.Response.Status, t.exchange.Response.Header = source, status, header
		t.markAnswered()
	})
	out := t.writer.Header()
	out["Content-Type"] = nil // no sniffing
	for name, values := range header {
		if !hopByHop[name] {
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

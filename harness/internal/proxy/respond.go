package proxy

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// play sends a whole response, an event at a time if it is a stream. It may change the header.
func (t *transaction) play(source Source, response cassette.Response) {
	// A scripted reply may redirect anywhere, unless it is about to become a cassette.
	mustStay := source != FromReply || t.proxy.opts.Mode == Synthesize
	if mustStay && t.refuseOutsideRedirect(response.Status, response.Header) {
		return
	}
	t.proxy.update(func() { t.exchange.Source = source })
	if response.Status != 0 {
		t.whole = response.Body
		t.correctLength(response)
		t.begin(source, response.Status, response.Header)
		switch {
		case t.chunks != nil:
			t.sendInChunks(response.Body)
		case isStream(response.Header):
			t.inBatch(func() {
				for event := range strings.SplitAfterSeq(response.Body, "\n\n") {
					t.send(event)
				}
			})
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
func (t *transaction) correctLength(response cassette.Response) {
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
		// The client must be left expecting more.
		response.Header.Set(name, strconv.Itoa(max(stated, len(response.Body)+1)))
	}
}

func isStream(header http.Header) bool {
	return strings.HasPrefix(header.Get("Content-Type"), "text/event-stream")
}

// begin logs and writes the status and header, whose links it points at the proxy.
func (t *transaction) begin(source Source, status int, header http.Header) {
	t.rewriteLinks(header)
	t.proxy.update(func() {
		t.exchange.Source = source
		t.exchange.Response.Status = status
		t.exchange.Response.Header = header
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

// send logs a piece before the program can see it, so that a check never runs ahead of the log.
func (t *transaction) send(piece string) {
	var sent string
	if t.whole != "" {
		sent = t.whole[:len(t.exchange.Response.Body)+len(piece)]
	} else {
		t.body.WriteString(piece)
		sent = t.body.String()
	}
	t.proxy.update(func() {
		t.exchange.Response.Body = sent
		t.exchange.Duration = time.Since(t.exchange.Started)
	})
	_, _ = io.WriteString(t.writer, piece)
	_ = http.NewResponseController(t.writer).Flush()
}

// end finishes the response. Unless that is complete, it drops the connection and does not return.
func (t *transaction) end(how cassette.Ending) {
	t.proxy.update(func() {
		t.exchange.Response.End = how
		t.exchange.Duration = time.Since(t.exchange.Started)
	})
	if how != cassette.Complete {
		panic(http.ErrAbortHandler)
	}
}

// refuse notes a problem and answers with a status that clients do not retry.
func (t *transaction) refuse(why string) { t.refuseWith(t.problem(why)) }

func (t *transaction) refuseWith(problem string) {
	t.proxy.update(func() { t.exchange.lost = t.sent.Load() })
	message := jsonenc.Text("retake: " + problem)
	t.play(FromNowhere, cassette.Response{
		Status: http.StatusBadRequest,
		Header: http.Header{"Content-Type": {"application/json"}},
		Body:   `{"error":{"type":"invalid_request_error","message":` + message + `}}`,
	})
}

// problem notes why the request fails the scenario, and returns that text with its secrets masked.
func (t *transaction) problem(why string) string {
	p := t.proxy
	problem := p.opts.Scrubber.Mask(t.describe() + " " + why)
	p.note(problem)
	return problem
}

func (t *transaction) describe() string {
	return fmt.Sprintf("request %d (%s %s)", t.number, t.incoming.Method, t.exchange.Scrubbed.URL.Path)
}

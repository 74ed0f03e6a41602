package proxy

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/harness/internal/secret"
)

// hopByHop holds the headers that concern one connection, which a proxy must not pass on (RFC 9110, 7.6.1).
var hopByHop = map[string]bool{
	"Connection": true, "Keep-Alive": true, "Proxy-Authorization": true, "Proxy-Connection": true,
	"Te": true, "Trailer": true, "Transfer-Encoding": true, "Upgrade": true,
}

// An unfinished body, or line, is held back from the program, since a secret is found best with the text
// around it: until the upstream has paused, or for as long as a program may be expected to wait.
const (
	pause       = 200 * time.Millisecond
	longestHold = 2 * time.Second
)

// forward asks the real upstream, and passes its answer on with stand-ins for the secrets.
func (t *transaction) forward(upstream Upstream) {
	response, err := t.ask(upstream)
	if err != nil {
		if t.incoming.Context().Err() != nil {
			t.end(cassette.Open) // the client left; this does not return
		}
		failure := "did not reach"
		if t.sent.Load() {
			failure = "got no answer from"
		}
		t.refuse(fmt.Sprintf("%s %s: %v", failure, upstream.URL.Host, err))
		return
	}
	defer response.Body.Close()
	body, err := decompressed(response)
	if err != nil {
		t.refuse("got a response that cannot be searched for secrets: " + err.Error())
		return
	}
	if t.refuseOutsideRedirect(response.StatusCode, response.Header) {
		return
	}
	keepCookiesFresh(response.Header)
	t.concealer = t.proxy.opts.Scrubber.Conceal(t.exchange.Request, response.Header)
	body = io.LimitReader(body, MaxBodyBytes+1) // the extra byte shows that it is too long
	hasLength := response.ContentLength >= 0 && !isStream(response.Header)
	if hasLength || t.incoming.Method == http.MethodHead {
		t.passWhole(response.StatusCode, body)
	} else {
		t.passStream(response.StatusCode, body)
	}
}

// passWhole reads a body of stated length to its end, since the stand-ins change that length.
func (t *transaction) passWhole(status int, body io.Reader) {
	var text strings.Builder
	_, err := io.Copy(&text, body)
	if t.incoming.Context().Err() != nil {
		t.end(cassette.Open)
	}
	response := cassette.Response{Status: status, End: t.ending(text.Len(), cmp.Or(err, io.EOF))}
	response.Header, response.Body = t.concealer.First(text.String())
	t.play(FromUpstream, response)
}

// passStream sends a body on as it arrives: at each line's end if it is made of lines, and at each pause.
func (t *transaction) passStream(status int, body io.Reader) {
	header, _ := t.concealer.First("")
	header.Del("Content-Length")
	t.begin(FromUpstream, status, header)
	t.send("") // flushes the header
	byLine := secret.IsLineStream(header)
	var held []byte
	release := func(size int) {
		if size > 0 {
			t.send(t.concealer.Next(string(held[:size])))
			held = held[size:]
		}
	}
	pieces := readPieces(body)
	size := 0
	var silence <-chan time.Time
	overdue := time.Tick(longestHold)
	for {
		select {
		case <-silence:
			release(t.concealer.Ready(string(held)))
		case <-overdue:
			if !byLine {
				release(t.concealer.Ready(string(held)))
			}
		case next := <-pieces:
			held = append(held, next.data...)
			size += len(next.data)
			silence = time.After(pause)
			if next.err != nil {
				release(len(held))
				t.end(t.ending(size, next.err))
				return
			}
			if end := bytes.LastIndexByte(next.data, '\n'); end >= 0 && byLine {
				release(len(held) - len(next.data) + end + 1)
			}
		}
	}
}

// A piece is the result of one read.
type piece struct {
	data []byte
	err  error
}

// readPieces reads until an error, which the caller must wait for.
func readPieces(r io.Reader) <-chan piece {
	pieces := make(chan piece)
	go func() {
		buffer := make([]byte, 32<<10)
		for {
			n, err := r.Read(buffer)
			pieces <- piece{slices.Clone(buffer[:n]), err}
			if err != nil {
				return
			}
		}
	}()
	return pieces
}

// ending says how a body ended, given its size and the error of the last read.
func (t *transaction) ending(size int, err error) cassette.Ending {
	switch {
	case size > MaxBodyBytes:
		t.problem(fmt.Sprintf("got a response above the limit of %d MiB", MaxBodyBytes>>20))
		return cassette.Cut
	case errors.Is(err, io.EOF):
		return cassette.Complete
	case t.incoming.Context().Err() == nil:
		return cassette.Cut
	case dialect.Ended(t.body.String()):
		return cassette.Complete // the client had its whole answer and did not wait for the close
	}
	return cassette.Open
}

// ask sends the request upstream, with the real secrets in place of their stand-ins. It follows no redirect.
func (t *transaction) ask(upstream Upstream) (*http.Response, error) {
	wire, hasVariable, err := t.proxy.opts.Scrubber.Reveal(t.exchange.Request)
	if err != nil {
		return nil, err
	}
	body := strings.NewReader(wire.Body)
	trace := &httptrace.ClientTrace{WroteHeaders: func() { t.sent.Store(true) }}
	ctx := httptrace.WithClientTrace(t.incoming.Context(), trace)
	request, err := http.NewRequestWithContext(ctx, wire.Method, wire.URL.String(), body)
	if err != nil {
		return nil, err
	}
	for name, values := range wire.Header {
		if !hopByHop[name] {
			request.Header[name] = values
		}
	}
	request.Header.Set("Accept-Encoding", "identity") // so that lengths are those of the text
	response, err := cmp.Or(upstream.Transport, http.DefaultTransport).RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusForbidden {
		t.explainRefusal(upstream, hasVariable)
	}
	return response, nil
}

// explainRefusal notes why the stand-ins may have kept an upstream from accepting a request.
func (t *transaction) explainRefusal(upstream Upstream, hasVariable bool) {
	hint := "if the program signs it with a credential, or changes that, it needs the real one: " +
		"list the variable under secrets.reveal in retake.yaml"
	if upstream.KeyEnv != "" && !hasVariable {
		hint = fmt.Sprintf("the real key goes only where the program puts what it gets in %s, "+
			"and it put that nowhere; if it takes its key from elsewhere, give that text as upstreams.%s.stand_in "+
			"in retake.yaml; if it signs with the key, list the variable under secrets.reveal",
			upstream.KeyEnv, upstream.Name)
	}
	p := t.proxy
	p.update(func() { p.hints = []string{t.describe() + " was not authorized: " + hint} })
}

// keepCookiesFresh gives a cookie with a date a lifetime too, which clients prefer. So it has not expired on replay.
func keepCookiesFresh(header http.Header) {
	lines := header["Set-Cookie"]
	for i, line := range lines {
		cookie, err := http.ParseSetCookie(line)
		if err == nil && cookie.MaxAge == 0 && time.Until(cookie.Expires) > time.Second {
			lines[i] += fmt.Sprintf("; Max-Age=%.0f", time.Until(cookie.Expires).Seconds())
		}
	}
}

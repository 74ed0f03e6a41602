package proxy

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/retake-harness/retake/core/redact"
	"github.com/retake-harness/retake/harness/cassette"
)

var hopByHop = map[string]bool{
	"Connection": true, "Keep-Alive": true, "Proxy-Authorization": true, "Proxy-Connection": true,
	"Te": true, "Trailer": true, "Transfer-Encoding": true, "Upgrade": true,
}

// forward asks the real upstream and passes its answer on as it arrives.
func (t *turn) forward(upstream Upstream) {
	response, err := t.ask(upstream)
	if err != nil {
		if t.incoming.Context().Err() != nil {
			t.end(cassette.Open)
		}
		t.refuse(fmt.Sprintf("did not reach %s: %v", upstream.URL.Host, err))
		return
	}
	defer response.Body.Close()
	hide := keyHider{key: upstream.Key}
	header := t.proxy.opts.Scrubber.Passed(response.Header)
	for _, values := range header {
		for i, value := range values {
			values[i] = hide.all(value)
		}
	}
	if t.refuseEscape(response.StatusCode, header) {
		return
	}
	t.begin(FromUpstream, response.StatusCode, header)
	t.send("")
	buffer := make([]byte, 32<<10)
	for err == nil {
		var n int
		n, err = response.Body.Read(buffer)
		t.send(hide.next(string(buffer[:n]), err != nil))
		if t.body.Len() > MaxBodyBytes {
			t.problem(fmt.Sprintf("got a response above the limit of %d MiB", MaxBodyBytes>>20))
			t.end(cassette.Cut)
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		t.end(cassette.Complete)
	case t.incoming.Context().Err() == nil:
		t.end(cassette.Cut)
	case strings.HasSuffix(strings.TrimSpace(t.body.String()), "[DONE]"):
		t.end(cassette.Complete) // the client had its whole answer and did not wait for the close
	default:
		t.end(cassette.Open)
	}
}

func (t *turn) ask(upstream Upstream) (*http.Response, error) {
	sent := t.exchange.Request
	request, err := http.NewRequestWithContext(t.incoming.Context(), sent.Method, sent.URL.String(), strings.NewReader(sent.Body))
	if err != nil {
		return nil, err
	}
	for name, values := range sent.Header {
		// Without Accept-Encoding the transport decompresses, so secrets can be found in the body.
		if name != "Accept-Encoding" && !hopByHop[name] {
			request.Header[name] = values
		}
	}
	switch {
	case upstream.Key == "":
	case upstream.KeyHeader == "":
		request.Header.Set("Authorization", "Bearer "+upstream.Key)
	default:
		request.Header.Set(upstream.KeyHeader, upstream.Key)
	}
	if upstream.Transport == nil {
		return http.DefaultTransport.RoundTrip(request)
	}
	return upstream.Transport.RoundTrip(request)
}

// A keyHider masks the real key in a stream, should the upstream echo it.
type keyHider struct {
	key  string
	held string // the end of the stream so far, if that could be the start of the key
}

func (h *keyHider) all(text string) string {
	if h.key == "" {
		return text
	}
	return strings.ReplaceAll(text, h.key, redact.Mask)
}

func (h *keyHider) next(piece string, last bool) string {
	text := h.all(h.held + piece)
	keep := 0
	if !last && h.key != "" {
		keep = min(len(h.key)-1, len(text))
		for !strings.HasSuffix(text, h.key[:keep]) {
			keep--
		}
	}
	h.held = text[len(text)-keep:]
	return text[:len(text)-keep]
}

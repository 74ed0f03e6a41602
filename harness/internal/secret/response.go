package secret

import (
	"net/http"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
)

// A Concealer turns one response of an upstream into what the program may see, a piece at a time.
type Concealer struct {
	scrubber *Scrubber
	request  cassette.Request
	header   http.Header
	way      direction
}

// Conceal begins with the response to a request, given its header.
func (s *Scrubber) Conceal(request cassette.Request, header http.Header) *Concealer {
	c := &Concealer{scrubber: s, request: request, header: keep(header, s.keepsInResponse), way: incoming}
	if dialect.Of(request.ForModel()) != nil {
		c.way = fromModel
	}
	return c
}

// First returns the header and the first piece of the body. It leaves out the headers that a cassette would not keep.
func (c *Concealer) First(piece string) (http.Header, string) {
	response := c.conceal(c.scrubber.newMessage(nil, c.header, piece))
	return response.Header, response.Body
}

// Next returns a further piece of the body.
func (c *Concealer) Next(piece string) string {
	m := c.scrubber.newMessage(nil, c.header, piece)
	m.headers = nil
	return c.conceal(m).Body
}

// Ready returns how much of an unfinished body can go ahead without splitting a secret.
func (c *Concealer) Ready(text string) int {
	const shortestToken = 8
	ready := len(text)
	lastWord := strings.LastIndexAny(text, " \t\r\n\"'<>{}[],") + 1
	if len(text)-lastWord >= shortestToken {
		ready = lastWord // it may be the start of a token that is not yet known
	}
	s := c.scrubber
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, known := range s.secrets {
		if known.real == known.seen {
			continue
		}
		// Hold back the longest end of text that begins this secret.
		for size := min(len(known.real)-1, len(text)); size > 0; size-- {
			if strings.HasSuffix(text, known.real[:size]) {
				ready = min(ready, len(text)-size)
				break
			}
		}
	}
	return ready
}

// conceal learns the secrets of a piece of the response, and returns it with stand-ins for all known ones.
func (c *Concealer) conceal(m message) cassette.Response {
	s := c.scrubber
	m.nameBody(c.request.URL)
	found := s.findInResponse(m, c.way)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range found {
		s.learnReceived(f, false)
	}
	conceal := s.newReplacer("conceal", false, func(known *secret) []swap {
		if known.seen == known.real {
			return nil
		}
		w := swapReal(known, known.seen)
		// The user's own secret is hidden even if it is a word. A small number could be any other.
		telling := len(w.from) >= 6 || len(w.from) >= 4 && strings.Trim(w.from, digits) != ""
		if w.reach == asField && known.origin == fromHost && telling {
			w.reach = asWord
		}
		return []swap{w}
	})
	response := conceal.response(cassette.Response{}, m)
	s.history = append(s.history, historyItem{source: recorded, texts: textsOf(response)})
	return response
}

func textsOf(r cassette.Response) []string {
	texts := []string{r.Body}
	for _, values := range r.Header {
		texts = append(texts, values...)
	}
	return texts
}

func (s *Scrubber) findInResponse(m message, way direction) []finding {
	found := s.find(m.body.parse(), way)
	for _, p := range m.headers {
		found = append(found, s.findInHeader(p, incoming)...)
		found = append(found, s.find(p.parse(), incoming)...)
	}
	return found
}

// learnReceived takes in a secret that a response holds. If the program has seen the real value already, only the
// cassette gets the stand-in. It needs the lock.
func (s *Scrubber) learnReceived(f finding, seen bool) {
	f.value = strings.TrimSpace(f.value)
	if s.knows(f.value) {
		return
	}
	source := s.history.source(f.value)
	switch {
	case source == replayed || source != nowhere && !f.sure: // it came before as ordinary data
	case source == sent:
		// An echo of what the program sent under a harmless name. It will send the same on replay.
		s.addSent(f, sentPlaceholder(f.name, f.value))
	default:
		added := &secret{origin: fromUpstream, name: f.name, real: f.value, stored: s.newStandIn(f.value), used: true}
		added.seen = added.stored
		if seen || source == recorded {
			added.seen = f.value
		}
		s.add(added)
	}
}

// Response returns the stored form of a whole response, as the program saw it.
// It finds the secrets that lay across two of its pieces.
func (c *Concealer) Response(r cassette.Response) cassette.Response {
	s := c.scrubber
	m := s.newMessage(nil, r.Header, r.Body)
	found := s.findInResponse(m, c.way)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range found {
		s.learnReceived(f, true)
	}
	store := s.newStorer()
	r = store.response(r, m)
	store.markUsed()
	return r
}

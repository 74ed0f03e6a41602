package secret

import (
	"net/http"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/internal/redact"
)

// A Concealer turns one response of an upstream into what the subject may see, a piece at a time.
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
	if word := strings.LastIndexAny(text, " \t\r\n\"'<>{}[],") + 1; len(text)-word >= shortestToken {
		ready = word
	}
	s := c.scrubber
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, known := range s.secrets {
		for size := min(len(known.real)-1, len(text)); size > 0 && known.real != known.seen; size-- {
			if strings.HasSuffix(text, known.real[:size]) {
				ready = min(ready, len(text)-size)
				break
			}
		}
	}
	return ready
}

func (c *Concealer) conceal(m message) cassette.Response {
	s := c.scrubber
	m.nameBody(c.request.URL)
	found := s.findInResponse(m, c.way)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range found {
		s.learnReceived(f, false)
	}
	conceal := s.newReplacer(false, func(known *secret) []swap {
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
	s.history = append(s.history, said{recorded, textsOf(response)})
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

// learnReceived takes in a secret that a response holds, which the subject may have seen already.
func (s *Scrubber) learnReceived(f finding, seen bool) {
	f.value = strings.TrimSpace(f.value)
	if s.knows(f.value) {
		return
	}
	switch source := s.history.source(f.value); {
	case source == replayed || source != nowhere && !f.sure: // it came before as ordinary data
	case source == sent:
		// An echo of what the subject sent under a harmless name. It will send the same on replay.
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

// Response returns the stored form of a whole response, as the subject saw it.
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
	store := s.storer()
	r = store.response(r, m)
	store.markUsed()
	return r
}

// Restore returns a stored or scripted response as the subject sees it, with this run's values for its placeholders.
func (s *Scrubber) Restore(r cassette.Response) cassette.Response {
	return s.restore(r, s.newMessage(nil, r.Header, r.Body))
}

func (s *Scrubber) restore(r cassette.Response, m message) cassette.Response {
	s.mu.Lock()
	defer s.mu.Unlock()
	var echoes []swap
	for _, p := range m.parts() {
		echoes = append(echoes, s.echoes(p.text)...)
	}
	restore := s.newReplacer(true, func(known *secret) []swap {
		if known.stored == known.seen || known.origin == fromReplay {
			return nil
		}
		return []swap{{known.stored, known.seen, anywhere, known}}
	}, echoes...)
	return restore.response(r, m)
}

// echoes lets a placeholder for one value of the subject's stand for the latest that it has sent
// in that field. They differ where the suite ignores the field.
func (s *Scrubber) echoes(text string) []swap {
	if !strings.Contains(text, placeholderStart+sentPrefix) {
		return nil
	}
	var swaps []swap
	for _, stored := range Placeholder.FindAllString(text, -1) {
		for _, known := range slices.Backward(s.secrets) {
			if fieldOf(stored) != "" && fieldOf(known.stored) == fieldOf(stored) {
				swaps = append(swaps, swap{stored, known.seen, anywhere, known})
				break
			}
		}
	}
	return swaps
}

// Replay is [Scrubber.Restore] for a response that goes to the subject as it is. What the subject sends back
// of it is then no secret. If the response was never concealed, [Scrubber.Mask] hides its secrets from now on.
func (s *Scrubber) Replay(r cassette.Response, unconcealed bool) cassette.Response {
	m := s.newMessage(nil, r.Header, r.Body)
	var found []finding
	if unconcealed {
		found = s.findInResponse(m, incoming)
	}
	r = s.restore(r, m)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.history = append(s.history, said{replayed, textsOf(r)})
	for _, f := range found {
		if !s.knows(f.value) && (f.sure || s.history.source(f.value) != sent) {
			s.add(&secret{origin: fromReplay, name: f.name, real: f.value, seen: f.value, stored: redact.Mask})
		}
	}
	return r
}

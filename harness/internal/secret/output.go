package secret

import (
	"fmt"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/internal/redact"
)

// Finalize makes a finished cassette fit to save: it replaces the secrets that became known only after an
// entry was stored. It fails if one is left in a form that it cannot rewrite.
func (s *Scrubber) Finalize(c *cassette.Cassette) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.adopt(c)
	sweep := s.newReplacer("sweep", true, func(known *secret) []swap {
		switch known.origin {
		case fromSuite, fromReplay, fromRun: // none of these must be kept out of a cassette
			return nil
		}
		return []swap{swapReal(known, known.stored)}
	})
	sweep.number = s.searches.numberOf(sweep.search.values)
	for i, entry := range c.Entries {
		request, response := entry.Request.Whole(), entry.Response
		m := s.newMessage(request.URL, request.Header, request.Body)
		if len(sweep.swaps) > 0 {
			m.body.parsed = s.requests.Parse(request.Body, m.body.contentType)
		}
		swept := sweep.request(request, m)
		if wasPacked := entry.Request.Body != request.Body; wasPacked {
			entry.Request = swept.Packed(&s.bodies)
		} else {
			entry.Request = swept
		}
		entry.Response = sweep.response(response, s.newMessage(nil, response.Header, response.Body))
		texts := append(textsOf(entry.Response), entry.Request.URL.String())
		texts = append(texts, textsOf(cassette.Response{Header: swept.Header, Body: swept.Body})...)
		for _, text := range texts {
			if known := sweep.leaks().find(text); known != nil {
				return fmt.Errorf("entry %d holds the secret of %s in binary or compressed data, where it cannot be "+
					"replaced; script that exchange with reply, or list the name under secrets.exclude in retake.yaml",
					i+1, known.name)
			}
		}
	}
	sweep.markUsed()
	return nil
}

// adopt lists the stand-ins in c, after making some for the secrets that were replayed from it. It needs the lock.
func (s *Scrubber) adopt(c *cassette.Cassette) {
	for _, known := range s.replayedFrom(c) {
		known.origin = fromUpstream
		known.stored = s.newStandIn(known.real)
		clear(s.planned)
	}
	c.StandIns = nil
	for _, known := range s.secrets {
		if known.origin == fromUpstream {
			c.StandIns = append(c.StandIns, known.stored)
		}
	}
}

// FoundIn reports whether replaying c has shown that its responses hold a secret.
func (s *Scrubber) FoundIn(c *cassette.Cassette) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.replayedFrom(c)) > 0
}

func (s *Scrubber) replayedFrom(c *cassette.Cassette) (found []*secret) {
	var responses []string
	for _, entry := range c.Entries {
		responses = append(responses, textsOf(entry.Response)...)
	}
	for _, known := range s.secrets {
		foreign := known.origin == fromReplay && !strings.Contains(s.Script, known.real)
		if foreign && holdAny(responses, escapedForms(known.real)) {
			found = append(found, known)
		}
	}
	return found
}

// NoteOutput has [Scrubber.Mask] hide the credentials that a result of the program's holds. Call it only once the
// cassettes are saved.
func (s *Scrubber) NoteOutput(text string) {
	if text == "" {
		return
	}
	found := s.find((&part{text: text}).parse(), incoming)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range found {
		// A result may describe a credential, as a table's schema does with varchar(255).
		isValue := isOpaque(f.value) || redact.LooksRandom(f.value) && !strings.ContainsAny(f.value, "(/")
		if f.sure && isValue && !s.knows(f.value) && !strings.Contains(s.Script, f.value) {
			s.addReplayed(f)
		}
	}
}

// Mask returns text for a report: without any known secret, or anything shaped like a well-known key. If a secret
// is left that it cannot replace, it withholds the whole text.
func (s *Scrubber) Mask(text string) string {
	if text == "" {
		return ""
	}
	p := &part{text: text, stream: strings.Contains(text, "data:")}
	var shapes []finding
	if redact.Tokens(text) != text {
		for v := range p.parse().All() {
			shapes = append(shapes, findShapes(v, incoming)...)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var unknown []swap
	for _, f := range shapes {
		if !s.knows(f.value) {
			unknown = append(unknown, swap{f.value, redact.Mask, anywhere, &secret{name: f.name}})
		}
	}
	mask := s.newReplacer("mask", true, func(known *secret) []swap {
		if known.origin == fromRun {
			return nil
		}
		return []swap{swapReal(known, known.stored)}
	}, unknown...)
	text = mask.rewrite(p)
	if known := mask.leaks().find(text); known != nil {
		return fmt.Sprintf("(withheld, since it holds the secret of %s)", known.name)
	}
	return text
}

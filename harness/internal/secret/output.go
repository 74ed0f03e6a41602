package secret

import (
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/internal/redact"
)

// Seal makes a finished cassette fit to save: it replaces the secrets that became known only after an
// entry was stored. It fails if one is left in a form that it cannot rewrite.
func (s *Scrubber) Seal(c *cassette.Cassette) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.adopt(c)
	sweep := s.newReplacer(true, func(known *secret) []swap {
		if known.origin > fromUpstream || known.origin == fromSuite {
			return nil
		}
		return []swap{swapReal(known, known.stored)}
	})
	left := newCheck(sweep.swaps)
	for i, entry := range c.Entries {
		request, response := entry.Request, entry.Response
		entry.Request = sweep.request(request, s.newMessage(request.URL, request.Header, request.Body))
		entry.Response = sweep.response(response, s.newMessage(nil, response.Header, response.Body))
		texts := append(textsOf(entry.Response), entry.Request.URL.String())
		texts = append(texts, textsOf(cassette.Response{Header: entry.Request.Header, Body: entry.Request.Body})...)
		for _, text := range texts {
			if known := left.find(text); known != nil {
				return fmt.Errorf("entry %d holds the secret of %s in binary or compressed data, where it cannot be "+
					"replaced; script that exchange with reply, or list the name under secrets.exclude in retake.yaml",
					i+1, known.name)
			}
		}
	}
	sweep.markUsed()
	return nil
}

// adopt lists the stand-ins in c. An update takes over another tool's responses, and so makes some for their secrets.
func (s *Scrubber) adopt(c *cassette.Cassette) {
	var responses []string
	for _, entry := range c.Entries {
		responses = append(responses, textsOf(entry.Response)...)
	}
	c.StandIns = nil
	for _, known := range s.secrets {
		foreign := known.origin == fromReplay && !strings.Contains(s.Script, known.real)
		if foreign && holdAny(responses, escapedForms(known.real)) {
			known.origin, known.stored = fromUpstream, s.newStandIn(known.real)
		}
		if known.origin == fromUpstream {
			c.StandIns = append(c.StandIns, known.stored)
		}
	}
}

// A check searches a text for secrets without knowing its format, and so finds what a replacer cannot.
type check struct {
	search search
	owners []*secret // of each value
}

func newCheck(swaps []swap) check {
	var c check
	var forms []string
	for _, w := range swaps {
		if w.reach != anywhere || strings.Contains(w.to, w.from) {
			continue
		}
		for _, form := range append(escapedForms(w.from), base64Forms(w.from)...) {
			forms, c.owners = append(forms, form), append(c.owners, w.secret)
		}
	}
	c.search = newSearch(forms)
	return c
}

// find returns a secret that text holds, or nil.
func (c check) find(text string) *secret {
	if len(c.owners) == 0 {
		return nil
	}
	for _, view := range slices.Compact([]string{text, joinLines.Replace(text), gunzip(text)}) {
		for i := range c.search.in(view) {
			return c.owners[i]
		}
	}
	return nil
}

var joinLines = strings.NewReplacer("\r", "", "\n", "", `\r`, "", `\n`, "", `\/`, "/", "%2B", "+", "%2F", "/")

// base64Forms returns what any base64 that holds value must hold, at each of the three offsets.
func base64Forms(value string) []string {
	var forms []string
	for skip := range 3 {
		whole := value[skip:]
		whole = whole[:len(whole)/3*3]
		if len(whole) >= 6 {
			forms = append(forms,
				base64.StdEncoding.EncodeToString([]byte(whole)), base64.URLEncoding.EncodeToString([]byte(whole)))
		}
	}
	return slices.Compact(forms)
}

func gunzip(text string) string {
	if !strings.HasPrefix(text, "\x1f\x8b") {
		return ""
	}
	unzipped, err := gzip.NewReader(strings.NewReader(text))
	if err != nil {
		return ""
	}
	data, _ := io.ReadAll(io.LimitReader(unzipped, cassette.MaxBytes)) // a part is worth searching too
	return string(data)
}

// Mask returns text for a report: without any known secret, or anything shaped like a well-known key.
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
	mask := s.newReplacer(true, func(known *secret) []swap {
		if known.origin == fromRun {
			return nil
		}
		return []swap{swapReal(known, known.stored)}
	}, unknown...)
	text = mask.rewrite(p)
	if known := newCheck(mask.swaps).find(text); known != nil {
		return fmt.Sprintf("(withheld, since it holds the secret of %s)", known.name)
	}
	return text
}

package secret

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// Request returns the stored form of what the program sent, in which requests are matched too.
// The credentials that it carries become known secrets.
func (s *Scrubber) Request(r cassette.Request) cassette.Request {
	m := s.newMessage(r.URL, keep(r.Header, keepsInRequest), r.Body)
	m.body.parsed = s.requests.Parse(r.Body, m.body.contentType)
	var found []finding
	for _, p := range m.headers {
		dropSignature(p)
		found = append(found, s.findInHeader(p, outgoing)...)
	}
	for _, p := range m.parts() {
		found = append(found, s.find(p.parse(), outgoing)...)
	}
	body := s.bodies.Pack(r.Body)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range found {
		s.learnSent(f)
	}
	s.history = append(s.history, historyItem{sent, m.texts(), body})
	store := s.newStorer()
	store.number = s.searches.numberOf(store.search.values)
	r = store.request(r, m)
	r.URL.User = nil
	store.markUsed()
	return r
}

// learnSent takes in a secret that a request holds. It needs the lock.
func (s *Scrubber) learnSent(f finding) {
	varies := func(pattern *regexp.Regexp) bool { return pattern.FindString(f.value) == f.value }
	if s.knows(f.value) || !f.sure && slices.ContainsFunc(s.Varying, varies) {
		return
	}
	f.name, f.value = strings.Clone(f.name), strings.Clone(f.value) // the clones let go of the request
	source := s.history.source(f.value)
	switch {
	case source == replayed:
		// The cassette has it as ordinary data. If that is saved again, it gets a stand-in.
		if f.sure && !strings.Contains(s.Script, f.value) {
			s.addReplayed(f)
		}
	case source == recorded:
		// A response brought it unnoticed. The program keeps it, and a replay will hand out the stand-in.
		if f.sure && !strings.Contains(s.Script, f.value) {
			standIn := s.newStandIn(f.value)
			s.add(&secret{origin: fromUpstream, name: f.name, real: f.value, seen: f.value, stored: standIn})
		}
	case f.exact:
		s.addSent(f, sentPlaceholder(f.name, f.value))
	default:
		s.addSent(f, sentPlaceholder(f.name, ""))
	}
}

func (s *Scrubber) addSent(f finding, stored string) {
	s.add(&secret{origin: fromProgram, name: f.name, real: f.value, seen: f.value, stored: stored})
}

// newStorer returns a replacer that turns what the program sees into its stored form. It needs the lock.
func (s *Scrubber) newStorer() *replacer {
	return s.newReplacer("store", true, func(known *secret) []swap {
		switch {
		case known.origin == fromReplay:
			return nil
		case known.seen == known.real:
			return []swap{swapReal(known, known.stored)}
		}
		return []swap{swapSeen(known, known.stored), swapReal(known, known.stored)}
	})
}

func (r *replacer) markUsed() {
	for known := range r.hits {
		known.used = true
	}
}

// Foreign returns the stored form of a request that another tool or an earlier version recorded.
// It leaves s as it is.
func (s *Scrubber) Foreign(r cassette.Request) cassette.Request {
	return (&Scrubber{Settings: s.Settings, Script: s.Script, Varying: s.Varying}).Request(r)
}

// Reveal returns the request to send upstream, with each real value where the program put its stand-in. It reports
// whether one of those was a variable's, and fails if such a variable is not set.
func (s *Scrubber) Reveal(r cassette.Request) (wire cassette.Request, hasVariable bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	reveal := s.newReplacer("reveal to "+r.Upstream, false, func(known *secret) []swap {
		forOthers := known.upstreams != nil && !slices.Contains(known.upstreams, r.Upstream)
		if known.seen == known.real || forOthers {
			return nil
		}
		return []swap{swapSeen(known, known.real)}
	})
	wire = reveal.request(r, s.newMessage(r.URL, r.Header, r.Body))
	for _, known := range s.secrets {
		if !reveal.hits[known] {
			continue
		}
		switch {
		case known.real == "" && known.origin == fromUpstream:
			return r, true, errors.New("it holds a stand-in from a replayed login; record the scenario whole, without --new")
		case known.real == "":
			return r, true, fmt.Errorf("%s is not set; export the real value in that variable", known.name)
		}
		hasVariable = hasVariable || known.origin == fromHost
	}
	return wire, hasVariable, nil
}

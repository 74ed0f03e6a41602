// Package secret keeps credentials away from the program under test, the cassettes and the reports.
//
// Traffic has three forms. On the wire it holds real values. The program sees stand-ins, the same
// while recording and on replay. In a cassette, a placeholder such as ${retake.secret.NAME} takes
// the place of whatever the program brought along, and a response's stand-in is stored as it is.
//
//	upstream ── Conceal ──▶ program ── Request, Response ──▶ cassette
//	upstream ◀── Reveal ─── program ◀────── Restore ──────── cassette
package secret

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/retake-harness/retake/harness/internal/nested"
	"github.com/retake-harness/retake/harness/internal/repeat"
)

// Settings are the secrets section of retake.yaml. Each lists names of variables, fields, headers or cookies.
type Settings struct {
	Include []string `yaml:"include"` // secrets, whatever their names and values look like
	Exclude []string `yaml:"exclude"` // ordinary data
	Reveal  []string `yaml:"reveal"`  // variables whose real value the program needs, to sign with or to use off HTTP
}

func listed(names []string, name string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

// A Scrubber knows the secrets of one scenario, and turns its traffic from one form into another.
// It is safe for concurrent use, and its zero value is ready.
type Scrubber struct {
	// Set these before use.
	Settings    Settings
	KeepHeaders []string         // more response headers to store, in any case and with * for any text
	Script      string           // the scenario's text: what it spells out is no news to a reader
	Varying     []*regexp.Regexp // what the suite says differs between runs, such as ids that look like keys

	requests nested.Cache
	bodies   repeat.Pool // of the requests in the history

	mu       sync.Mutex
	secrets  []*secret
	planned  map[string]*swapSet // see [Scrubber.newReplacer]; cleared whenever a secret is added or changed
	history  history
	searches searches
	issued   map[string]int // by shape, how many stand-ins have been made
}

// An origin is where a secret came from.
type origin int

const (
	fromHost     origin = iota // a variable of the user's
	fromSuite                  // a variable whose value the suite gives
	fromProgram                // first seen in a request
	fromUpstream               // first seen in a response
	fromReplay                 // in a replayed response, so only reports hide it
	fromRun                    // no secret, but a folder or an address of this run
)

// A secret is one value in its three forms.
type secret struct {
	origin origin
	name   string
	real   string // on the wire; empty if this run does not know it
	seen   string // by the program
	stored string

	upstreams []string // if set, only these get the real value
	used      bool     // it has been replaced in the traffic
}

func (s *secret) isVariable() bool { return s.origin == fromHost || s.origin == fromSuite }

// A Variable is a credential in the user's environment.
type Variable struct {
	Name      string
	Real      string   // empty if it is not set
	StandIn   string   // empty means [StandIn] of the name
	Upstreams []string // if set, only these may get the real value
}

// AddVariable registers a credential, and returns what the program gets in its place.
func (s *Scrubber) AddVariable(v Variable) string {
	v.Real = strings.TrimSpace(v.Real)
	switch {
	case v.Real != "" && listed(s.Settings.Reveal, v.Name):
		v.StandIn = v.Real
	case v.StandIn == "":
		v.StandIn = StandIn(v.Name)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.add(&secret{
		origin: fromHost, name: v.Name, upstreams: v.Upstreams,
		real: v.Real, seen: v.StandIn, stored: placeholder(variablePrefix + v.Name),
	})
	return v.StandIn
}

// AddLiteral registers a credential variable whose value the program gets as it is.
func (s *Scrubber) AddLiteral(name, value string) {
	value = strings.TrimSpace(value)
	s.mu.Lock()
	defer s.mu.Unlock()
	if isBlank(value) || isPath(value) || s.knows(value) {
		return
	}
	if source := s.history.source(value); source == replayed || source == recorded {
		return // the scenario captured it
	}
	s.add(&secret{origin: fromSuite, name: name, real: value, seen: value, stored: placeholder(variablePrefix + name)})
}

// AddPlace stores value, which differs between runs, as ${retake.NAME}.
func (s *Scrubber) AddPlace(name, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.add(&secret{origin: fromRun, name: name, real: value, seen: value, stored: placeholder(name)})
}

// NamePlaces returns text with the placeholder of each value that [Scrubber.AddPlace] was given.
func (s *Scrubber) NamePlaces(text string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, known := range s.secrets {
		if known.origin == fromRun {
			text = strings.ReplaceAll(text, known.seen, known.stored)
		}
	}
	return text
}

// AddStandIns registers the stand-ins in a cassette's responses, which are no secrets when they come back.
func (s *Scrubber) AddStandIns(standIns []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, standIn := range standIns {
		s.add(&secret{origin: fromUpstream, seen: standIn, stored: standIn, used: true})
	}
}

// Bind records what the placeholders of a recorded request stood for in the request that matched it, so that
// [Scrubber.Restore] puts the same into the response.
func (s *Scrubber) Bind(values map[string]string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for stored, value := range values {
		s.add(&secret{origin: fromProgram, real: value, seen: value, stored: stored})
	}
}

// add skips a secret that is empty or already listed. It needs the lock, as does knows.
func (s *Scrubber) add(added *secret) {
	same := func(known *secret) bool { return known.seen == added.seen && known.stored == added.stored }
	if added.seen != "" && !slices.ContainsFunc(s.secrets, same) {
		s.secrets = append(s.secrets, added)
		clear(s.planned)
	}
}

// knows reports whether value is a known secret, or is made from one as "Bearer KEY" is.
func (s *Scrubber) knows(value string) bool {
	return slices.ContainsFunc(s.secrets, func(known *secret) bool {
		holds := func(form string) bool {
			return form == value || len(form) >= longValue && strings.Contains(value, form)
		}
		return known.origin != fromReplay && (holds(known.seen) || holds(known.real) || holds(known.stored))
	})
}

// Unsent names the user's variables that are set, and whose stand-ins no request has held.
// The program may have needed them elsewhere. An upstream's key is not among them.
func (s *Scrubber) Unsent() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var names []string
	for _, known := range s.secrets {
		withheld := known.origin == fromHost && known.real != "" && known.real != known.seen
		if withheld && known.upstreams == nil && !known.used {
			names = append(names, known.name)
		}
	}
	return names
}

// Replaced describes each secret that was replaced in the traffic, without its value.
func (s *Scrubber) Replaced() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var lines []string
	counts := map[string]int{}
	for _, known := range s.secrets {
		var line string
		switch {
		case !known.used || known.name == "":
			continue
		case known.isVariable():
			line = fmt.Sprintf("the variable %s with %s", known.name, known.stored)
		case known.origin == fromProgram:
			line = known.name + " in a request with a placeholder"
		case known.origin == fromUpstream:
			line = known.name + " in a response with a stand-in"
		default:
			continue
		}
		if counts[line] == 0 {
			lines = append(lines, line)
		}
		counts[line]++
	}
	for i, line := range lines {
		if counts[line] > 1 {
			lines[i] += fmt.Sprintf(" (%d values)", counts[line])
		}
	}
	return lines
}

// Excludes reports whether a name is listed as one of ordinary data.
func (s Settings) Excludes(name string) bool { return listed(s.Exclude, name) }

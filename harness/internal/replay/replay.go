// Package replay serves one cassette to any program, outside a scenario.
package replay

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/hostport"
)

// Options configure a [Server].
type Options struct {
	Cassette string                   // the file
	Listen   string                   // a port, or a loopback HOST:PORT; port 0 takes a free one
	Rules    match.Rules              // for what differs between runs, beside the rules of the cassette's suite
	OnMiss   func(explanation string) // may be nil; the calls do not overlap
}

// A Server answers from a cassette, strictly. All the cassette's upstreams share its address.
type Server struct {
	URL      string
	Cassette *cassette.Cassette

	proxy  *proxy.Proxy
	web    *http.Server
	onMiss func(string)

	mu        sync.Mutex
	explained int // how many of the proxy's problems OnMiss has had
}

// oneAddress makes the addresses of all upstreams equal, as they are here.
var oneAddress = match.Replacement{Pattern: regexp.MustCompile(`\$\{retake\.proxy\.[^}]*\}`), With: "PROXY"}

// Start loads the cassette and listens. The caller must close the server.
func Start(opts Options) (*Server, error) {
	address, err := hostport.Parse(opts.Listen)
	if err != nil {
		return nil, err
	}
	if !hostport.IsLoopback(address) {
		const message = "%s is not a loopback address, and a cassette may hold private data; use 127.0.0.1"
		return nil, fmt.Errorf(message, opts.Listen)
	}
	governing, err := suite.Governing(opts.Cassette)
	if err != nil {
		return nil, err
	}
	governing = cmp.Or(governing, &suite.Suite{})
	scrubber := governing.NewScrubber()
	opts.Rules.Ignore = slices.Concat(governing.Rules.Ignore, opts.Rules.Ignore)
	opts.Rules.AnyCredential = true // the program's environment is not ours to know
	opts.Rules.Normalize = append(slices.Concat(governing.Rules.Normalize, opts.Rules.Normalize), oneAddress)
	p, err := proxy.Start(proxy.Options{Mode: proxy.Replay, Rules: opts.Rules, Scrubber: scrubber})
	if err != nil {
		return nil, err
	}
	tape, err := p.Insert(opts.Cassette, opts.Cassette)
	if err != nil {
		return nil, err
	}
	if len(tape.Cassette.Entries) == 0 {
		return nil, fmt.Errorf("cassette %s has no entries", opts.Cassette)
	}
	if err := checkOneAddress(tape.Cassette.Entries); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	s := &Server{URL: "http://" + listener.Addr().String(), Cassette: tape.Cassette, proxy: p, onMiss: opts.OnMiss}
	text := placeholdersIn(opts.Cassette)
	s.addPlaces(scrubber, text)
	addVariables(scrubber, text)
	serve := p.Handler(proxy.Upstream{URL: tape.Cassette.Entries[0].Request.URL})
	handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer s.explain() // serve panics to drop a connection
		serve(w, r)
	})
	s.web = &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() { _ = s.web.Serve(listener) }()
	return s, nil
}

// checkOneAddress fails if a request could not be told from another upstream's, and so might get its answer.
func checkOneAddress(entries []*cassette.Entry) error {
	upstreamOf := func(r cassette.Request) string { return cmp.Or(r.Upstream, r.URL.Host) }
	byTarget := map[string][]cassette.Request{}
	for _, entry := range entries {
		target := entry.Request.Method + " " + entry.Request.URL.RequestURI()
		byTarget[target] = append(byTarget[target], entry.Request)
	}
	for _, target := range slices.Sorted(maps.Keys(byTarget)) {
		requests := byTarget[target]
		goesElsewhere := func(r cassette.Request) bool { return upstreamOf(r) != upstreamOf(requests[0]) }
		if !slices.ContainsFunc(requests, goesElsewhere) {
			continue // which spares writing a long conversation out
		}
		upstreams := map[[sha256.Size]byte]string{} // by the body
		for _, sent := range requests {
			body := sha256.Sum256([]byte(sent.Whole().Body))
			if earlier, seen := upstreams[body]; seen && earlier != upstreamOf(sent) {
				const format = "%s goes to both %s and %s, which have one address here; replay it in a scenario"
				return fmt.Errorf(format, target, earlier, upstreamOf(sent))
			}
			upstreams[body] = upstreamOf(sent)
		}
	}
	return nil
}

// addPlaces gives a value to the placeholders that the cassette uses. Any other would keep literal text from matching.
func (s *Server) addPlaces(scrubber *secret.Scrubber, text string) {
	work, _ := os.Getwd()
	home, _ := os.UserHomeDir()
	type place struct{ name, value string }
	places := []place{{"work", work}, {"home", home}, {"tmp", os.TempDir()}}
	seen := map[string]bool{}
	for _, entry := range s.Cassette.Entries {
		if name := entry.Request.Upstream; !seen[name] {
			seen[name] = true
			places = append(places, place{"proxy." + name, s.URL})
		}
	}
	for _, p := range places {
		if p.value != "" && strings.Contains(text, "${retake."+p.name+"}") {
			scrubber.AddPlace(p.name, p.value)
		}
	}
}

// addVariables takes the credentials that the cassette names from our environment, which the program may share.
func addVariables(scrubber *secret.Scrubber, text string) {
	for _, placeholder := range secret.Placeholder.FindAllString(text, -1) {
		if name := secret.VariableOf(placeholder); name != "" {
			scrubber.AddLiteral(name, cmp.Or(os.Getenv(name), secret.StandIn(name)))
		}
	}
}

// explain passes each new problem of the proxy's to OnMiss.
func (s *Server) explain() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, problem := range s.proxy.Problems()[s.explained:] {
		s.explained++
		if s.onMiss != nil {
			s.onMiss(problem)
		}
	}
}

// Close stops the server. Its error counts the requests that missed and the entries left unused.
func (s *Server) Close() error {
	_ = s.web.Close()
	s.proxy.Close()
	s.explain()
	misses := 0
	for _, exchange := range s.proxy.Exchanges() {
		if exchange.Source == proxy.FromNowhere {
			misses++
		}
	}
	if misses == 0 {
		return s.proxy.Leftovers()
	}
	return errors.Join(fmt.Errorf("%d of %d requests missed", misses, s.proxy.RequestCount()), s.proxy.Leftovers())
}

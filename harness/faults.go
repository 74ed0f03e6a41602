package harness

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/reports"
)

// Faults asks for each cassette scenario to be run again with each fault at each exchange.
type Faults struct {
	Seed uint64
	Only proxy.Fault // narrows the faults to its Kind, and to its At, where those are set
}

// faultSettings is the faults section of retake.yaml.
type faultSettings struct {
	Env   map[string]string `yaml:"env"`   // for these runs only, to shorten the subject's timeouts
	Error string            `yaml:"error"` // matches a result that reports a failure without isError

	errorPattern *regexp.Regexp
}

// faultTrials returns the runs that follow a scenario's passing run without a fault.
func (r *runner) faultTrials(file scenarioFile, clean *reports.Scenario) []trial {
	if r.opts.Faults == nil || clean.Status != reports.Passed {
		return nil
	}
	var trials []trial
	at, only := 0, r.opts.Faults.Only
	for _, exchange := range clean.Exchanges {
		if exchange.Source != string(proxy.FromCassette) {
			continue
		}
		at++
		for _, kind := range proxy.FaultKinds() {
			if (only.Kind == "" || only.Kind == kind) && (only.At == 0 || only.At == at) {
				fault := proxy.Fault{Kind: kind, At: at, Seed: r.opts.Faults.Seed}
				trials = append(trials, trial{scenarioFile: file, fault: fault})
			}
		}
	}
	return trials
}

// A faultWatch notes how a subject takes a fault.
type faultWatch struct {
	keys     map[string]string // the suite's keys, by what the subject got for each
	reported bool              // it returned an error after the fault
	leak     string            // where a key showed
}

// A breakdown is a crash or a hang, which no fault excuses.
type breakdown struct{ error }

func (b breakdown) Unwrap() error { return b.error }

// plantKeys makes sure that the subject's keys can be told from any other text, and watches for them.
func (s *scenario) plantKeys() {
	s.watch.keys = map[string]string{}
	for name, standIn := range s.standIns {
		if standIn == secret.StandIn(name) {
			s.watch.keys[standIn] = standIn
		} else if s.environment[name] == standIn {
			marker := s.scrubber.AddVariable(secret.Variable{Name: name, StandIn: standIn + "-" + rand.Text()})
			s.watch.keys[marker], s.environment[name] = standIn, marker
		}
	}
}

// unplant spells the keys in a part of a request as the step that checks it does: by their variable,
// or else as the suite gives them, which by default is "replay".
func (s *scenario) unplant(text string) string {
	expanded := s.script.lines[s.line()-1].variables
	for name, standIn := range s.standIns {
		spelled := standIn
		if standIn == secret.StandIn(name) {
			spelled = defaultKey
		}
		given := cmp.Or(s.environment[name], standIn)
		isKey := given == standIn || s.watch.keys[given] != ""
		holdsKey := func(variable string) bool { return strings.Contains(s.environment[variable], given) }
		if isKey && !slices.ContainsFunc(expanded, holdsKey) {
			text = strings.ReplaceAll(text, given, spelled)
		}
	}
	return text
}

func (s *scenario) watchForKeys(text, where string) {
	for marker := range s.watch.keys {
		if strings.Contains(text, marker) {
			s.watch.leak = where
		}
	}
}

// spoiledExchange returns the exchange that got the fault, if that has happened.
func (s *scenario) spoiledExchange() (number int, e proxy.Exchange) {
	for i, e := range s.proxy.Exchanges() {
		if e.Source == proxy.FromFault {
			return i + 1, e
		}
	}
	return 0, proxy.Exchange{}
}

// noteOutcome learns from a call's or a program's result whether the subject has reported the fault.
func (s *scenario) noteOutcome(failed bool, text string) {
	if s.fault.Kind == "" {
		return
	}
	if number, _ := s.spoiledExchange(); number == 0 {
		return
	}
	pattern := s.suite.Faults.errorPattern
	s.watch.reported = s.watch.reported || failed || pattern != nil && pattern.MatchString(text)
}

// judgeFault turns how the steps went into the finding, if there is one.
// The subject must recover, so that the steps pass, or report an error.
func (s *scenario) judgeFault(stepsErr error) error {
	if _, broke := errors.AsType[breakdown](stepsErr); broke || s.ctx.Err() != nil {
		return cmp.Or(stepsErr, context.Cause(s.ctx))
	}
	s.watchForKeys(s.processes.stderr(), "its stderr")
	_ = filepath.WalkDir(s.root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && filepath.Dir(path) != s.root {
			s.watchForKeys(readOutput(path), "the file "+strings.TrimPrefix(path, s.root))
		}
		return nil
	})
	switch {
	case s.watch.leak != "":
		return lineError{0, errors.New("the subject leaked its key in " + s.watch.leak)}
	case stepsErr != nil && !s.watch.reported:
		return fmt.Errorf("%sthe subject neither recovered nor returned an error: %w", s.afterFault(), stepsErr)
	}
	return nil
}

func (s *scenario) afterFault() string {
	number, e := s.spoiledExchange()
	if number == 0 {
		return ""
	}
	sent := e.Scrubbed
	return fmt.Sprintf("after the %s at request %d (%s %s), ", s.fault.Kind, number, sent.Method, sent.URL.Path)
}

// crashed matches what runtimes print when a program dies of an error that it did not handle.
var crashed = regexp.MustCompile(`(?m)^(panic: |fatal error: |Traceback \(most recent call last\)|Node\.js v\d+|` +
	`thread '.*'.* panicked at |Exception in thread )`)

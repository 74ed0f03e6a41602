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

	"github.com/retake-harness/retake/harness/proxy"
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
				trials = append(trials, trial{scenarioFile: file, fault: proxy.Fault{Kind: kind, At: at, Seed: r.opts.Faults.Seed}})
			}
		}
	}
	return trials
}

// A faultWatch notes how a subject takes a fault.
type faultWatch struct {
	keys     map[string]string // the keys that the subject was given, by the marker that stands in for each
	reported bool              // it returned an error after the fault
	leak     string            // where a key showed
}

// A breakdown is a crash or a hang, which no fault excuses.
type breakdown struct{ error }

func (b breakdown) Unwrap() error { return b.error }

// plantKeys gives the subject keys that can be told from any other text.
func (s *scenario) plantKeys() {
	s.watch.keys = map[string]string{}
	for _, declared := range s.suite.Upstreams {
		if key := s.environment[declared.KeyEnv]; key != "" && s.watch.keys[key] == "" {
			marker := key + "-" + rand.Text()
			s.watch.keys[marker], s.environment[declared.KeyEnv] = key, marker
		}
	}
}

// unplant turns the markers in text back into the keys that the scenario expects.
func (s *scenario) unplant(text string) string {
	for marker, key := range s.watch.keys {
		text = strings.ReplaceAll(text, marker, key)
	}
	return text
}

func (s *scenario) watchForKeys(text, where string) {
	if s.unplant(text) != text {
		s.watch.leak = where
	}
}

// noteOutcome learns from a call's or a program's result whether the subject has reported the fault.
func (s *scenario) noteOutcome(failed bool, text string) {
	if s.fault.Kind == "" || !slices.ContainsFunc(s.proxy.Exchanges(), func(e proxy.Exchange) bool { return e.Source == proxy.FromFault }) {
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
		return fmt.Errorf("the subject neither recovered nor returned an error: %w", stepsErr)
	}
	return nil
}

// crashed matches what runtimes print when a program dies of an error that it did not handle.
var crashed = regexp.MustCompile(`(?m)^(panic: |fatal error: |Traceback \(most recent call last\)|Node\.js v\d+|thread '.*'.* panicked at |Exception in thread )`)

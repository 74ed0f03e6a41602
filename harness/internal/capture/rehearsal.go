package capture

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/internal/network"
	"github.com/retake-harness/retake/reports"
)

// The verbs that only a rehearsal has.
const (
	prepareVerb = "prepare" // sets the rehearsal's variables
	observeVerb = "observe" // keeps stdout
)

// A rehearsal is one replay of the scenario on a stage.
type rehearsal struct {
	Dir       string
	Mode      harness.Mode
	Timeout   time.Duration
	Variables map[string]string // with references
	Confined  bool
}

// An outcome is how a rehearsal went.
type outcome struct {
	Unconfined string // if set, why it did not begin
	Failure    string
	Outputs    []string // of each call, not masked
	Sent       []reports.Exchange
	Varying    []string // what the cassette lets differ
	Took       time.Duration
}

// run is the work of a process of its own, since confinement lasts for good.
func (r rehearsal) run() (o outcome) {
	if r.Confined {
		if err := errors.Join(confine(r.Dir), canSeal(r.Dir)); err != nil {
			return outcome{Unconfined: err.Error()}
		}
	}
	prepare := func(step harness.Step, _ []string) error {
		o.Outputs = nil // a mode that learns may begin again
		for name, value := range r.Variables {
			step.Setenv(name, expand(value, func(literal string) string { return literal }, step.Getenv))
		}
		return nil
	}
	observe := func(step harness.Step, _ []string) error {
		output, err := step.Read("stdout")
		o.Outputs = append(o.Outputs, output)
		return err
	}
	report, err := harness.Run(context.Background(), harness.Options{
		Paths: []string{filepath.Join(r.Dir, "rehearsal.txtar")}, Mode: r.Mode, Timeout: r.Timeout,
		Verbs: map[string]harness.Verb{prepareVerb: {Run: prepare}, observeVerb: {Run: observe, Check: true}},
	})
	if err != nil {
		return outcome{Failure: err.Error()}
	}
	result := report.Scenarios[0]
	o.Sent, o.Varying = result.Exchanges, result.Varying
	o.Took = time.Duration(result.DurationMs * float64(time.Millisecond))
	if result.Status != reports.Passed {
		o.Failure = explain(result)
	}
	return o
}

// explain leaves out what concerns only the stage: the place in its file, and the advice to record that again.
func explain(result *reports.Scenario) string {
	if result.Failure == nil {
		return "it was skipped: " + result.SkipReason
	}
	result.File, result.Failure.Line = "", 0
	result.Failure.Problems = slices.DeleteFunc(result.Failure.Problems, func(problem string) bool {
		return strings.Contains(problem, "rehearsal.txtar")
	})
	return strings.TrimSpace(strings.TrimPrefix(result.Explain(), ":"))
}

func canSeal(dir string) error {
	dir, err := os.MkdirTemp(dir, "seal-")
	if err != nil {
		return err
	}
	opened, err := network.Open(dir)
	if err != nil {
		return err
	}
	defer opened.Close()
	var report reports.Report
	if opened.Describe(&report); !opened.Sealed() {
		return errors.New(report.NetworkReason)
	}
	return nil
}

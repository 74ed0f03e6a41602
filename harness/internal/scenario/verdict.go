package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/reports"
)

// verdict judges a scenario whose processes have ended. It returns nil only for a pass.
// undeclared names the hosts that they were kept from, which fails it whatever the steps did.
func (s *scenario) verdict(stepsErr, undeclared error) error {
	_, skipped := errors.AsType[script.Skip](stepsErr)
	switch {
	case undeclared != nil && (stepsErr == nil || skipped):
		return script.ErrorAt(0, undeclared)
	case undeclared != nil:
		return errors.Join(stepsErr, undeclared)
	case skipped:
		return stepsErr
	case s.faulted():
		return s.faultVerdict(stepsErr)
	case stepsErr != nil:
		return stepsErr
	}
	if len(s.traffic.proxy.Problems()) > 0 {
		return script.ErrorAt(0, errors.New("the proxy could not answer a request, though the program carried on"))
	}
	if err := cmp.Or(s.traffic.proxy.Leftovers(), s.servers.leftovers()); err != nil {
		return script.ErrorAt(0, err)
	}
	if s.shell.Checks() == 0 {
		advice := "add a check such as json, stdout, request or cost"
		if s.runner.Mode == proxy.Live {
			advice = "a live run skips request and an exact cost, so add a check such as json or stdout"
		}
		return script.ErrorAt(0, errors.New("the scenario checks nothing; "+advice))
	}
	return nil
}

// faultVerdict passes a program that recovered from the fault, so that the steps passed,
// or that reported an error. It must not crash, hang or show its key.
func (s *scenario) faultVerdict(stepsErr error) error {
	if check.IsBreakdown(stepsErr) || s.deadline.ctx.Err() != nil {
		return cmp.Or(stepsErr, context.Cause(s.deadline.ctx))
	}
	s.observer.searchForKeys(s.launcher.serverStderr(), "its stderr")
	s.observer.searchForKeys(s.servers.notified(), "a notification")
	for _, j := range s.programs.background {
		s.observer.searchForKeys(j.stdout.String(), "its output")
		s.observer.searchForKeys(j.stderr.String(), "its stderr")
	}
	s.observer.searchFilesForKeys(s.launcher.dir)
	if s.observer.leak != "" {
		return script.ErrorAt(0, errors.New("the program leaked its key in "+s.observer.leak))
	}
	if stepsErr == nil || s.observer.reportedFault {
		return nil
	}
	var when string
	if number, sent := s.traffic.faultedRequest(); number > 0 {
		when = fmt.Sprintf("after the %s at request %d (%s %s), ", s.Fault.Kind, number, sent.Method, sent.URL.Path)
	}
	return fmt.Errorf("%sthe program neither recovered nor returned an error: %w", when, stepsErr)
}

// conclude turns how the scenario ended into its status, and credits a pass with its coverage.
func (s *scenario) conclude(ctx context.Context, err error) {
	result := s.recorder.result
	result.Checks = s.shell.Checks()
	skip, skipped := errors.AsType[script.Skip](err)
	switch {
	case skipped:
		s.recorder.skip(skip.Reason)
	case errors.Is(err, suite.ErrNotBuilt):
		s.recorder.skip(suite.ErrNotBuilt.Error())
	case err != nil:
		failure := s.recorder.fail(err, s.shell.Line().Number, s.launcher.serverStderr())
		failure.Problems = append(s.problems(failure), s.aside...)
	}
	if s.runner.Mode == proxy.Live {
		s.concludeLive(ctx)
	}
	if result.Status == reports.Passed && !s.faulted() {
		s.runner.Coverage.Credit(result, s.observer.hits)
	}
}

// concludeLive counts a live run towards the pass rate, unless it says nothing about the upstream.
func (s *scenario) concludeLive(ctx context.Context) {
	result := s.recorder.result
	var overBudget error
	if s.traffic.proxy != nil {
		overBudget = s.traffic.proxy.OverBudget()
	}
	switch {
	case result.Status == reports.Skipped:
	case errors.Is(overBudget, proxy.ErrCapReached):
		s.recorder.skip(proxy.ErrCapReached.Error())
	case overBudget != nil:
		// A model without a price is a fault of the suite's, which repeats would not change.
	case ctx.Err() != nil:
		// Nor does an interruption say anything, though it fails the run.
	case result.Status == reports.Passed && len(result.Exchanges) == 0:
		s.recorder.skip("it sends nothing to an upstream")
	default:
		result.Trial = &reports.Trial{Of: s.title(), Number: s.Number, Model: s.Model}
	}
}

// problems lists what the proxy could not answer, and the ways on from a failure.
func (s *scenario) problems(failure *reports.Failure) []string {
	p := s.traffic.proxy
	if p == nil {
		return nil
	}
	problems, path := p.Problems(), ShellWord(s.Path)
	if errors.Is(context.Cause(s.deadline.ctx), errMiss) {
		problems = problems[:1]
	}
	stale := len(problems) > 0 || failure.Line == 0 && p.Leftovers() != nil
	if stale && !s.faulted() && len(s.traffic.tapes) > 0 && s.runner.Mode == proxy.Replay {
		ways := "to record again:            retake record " + path
		if !s.asksAModel() {
			ways += "\nto keep the old responses:  retake eval --update " + path
		}
		problems = append(problems, ways)
	}
	problems = append(problems, s.launcher.link.Hints(failure.Message+"\n"+failure.Actual+"\n"+failure.Stderr)...)
	if hints := p.Hints(); len(hints) > 0 {
		return append(problems, hints...)
	}
	if len(problems) == 0 {
		problems = s.recordingHints(failure)
	}
	return append(problems, s.credentials.hints()...)
}

// recordTraffic puts the exchanges, with their cost, in the result.
func (s *scenario) recordTraffic() {
	var recording sync.WaitGroup // of one exchange, while the next is unpacked and metered
	for _, exchange := range s.traffic.proxy.Exchanges() {
		bill := exchange.Bill(s.traffic.prices)
		s.observer.observeExchange(exchange, bill)
		s.tracer.addExchange(exchange)
		recording.Wait()
		recording.Go(func() { s.recorder.addExchange(exchange, bill) })
	}
	recording.Wait()
	s.tracer.fill(s.recorder)
	s.recorder.result.Cassettes = s.traffic.cassettes()
}

// maskResult is the last check of what every report is made from.
func (s *scenario) maskResult() {
	s.credentials.noteVariables()
	s.servers.noteCredentials()
	s.recorder.maskAll()
}

// ShellWord quotes a path for a command that the user may paste.
func ShellWord(text string) string {
	if strings.Trim(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-=:@") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

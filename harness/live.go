package harness

import (
	"context"
	"errors"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/reports"
)

// liveTrials returns the repeats that follow a scenario's first live run, if that had anything to do with the upstream.
func (r *runner) liveTrials(file scenarioFile, first *reports.Scenario) []trial {
	if r.opts.Mode != proxy.Live || first.Trial == nil {
		return nil
	}
	var trials []trial
	for number := 2; number <= r.opts.Repeat; number++ {
		trials = append(trials, trial{scenarioFile: file, number: number})
	}
	return trials
}

// finishLive takes a live run that says nothing about the upstream out of the pass rate.
func (s *scenario) finishLive(ctx context.Context) {
	switch {
	case s.result.Status == reports.Skipped:
	case s.proxy != nil && errors.Is(s.proxy.OverBudget(), proxy.ErrCapReached):
		s.skip(proxy.ErrCapReached.Error())
	case s.proxy != nil && s.proxy.OverBudget() != nil:
		// A model without a price is a fault of the suite's, which repeats would not change.
	case ctx.Err() != nil:
		// Nor does an interruption, though it fails the run.
	case s.result.Status == reports.Passed && len(s.result.Exchanges) == 0:
		s.skip("it sends nothing to an upstream")
	default:
		s.result.Trial = &reports.Trial{Of: s.name, Number: s.number}
	}
}

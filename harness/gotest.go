package harness

import (
	"sync/atomic"
	"testing"

	"github.com/retake-harness/retake/reports"
)

// Test runs each scenario as a parallel subtest of t, named as in reports.
// Use go test's -run and -parallel in place of Options.Run and Options.Jobs.
// Faults and repeats need [Run]. It fails t if every scenario is skipped.
func Test(t *testing.T, opts Options) {
	t.Helper()
	if opts.Faults != nil || opts.Repeat > 1 || len(opts.Models) > 0 {
		t.Fatal("faults, repeats and models need harness.Run")
	}
	r, err := newRunner(opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.close)
	var report reports.Report
	r.Network.Describe(&report)
	t.Log("Network:", report.DescribeNetwork())
	var skipped atomic.Int64
	t.Cleanup(func() {
		if int(skipped.Load()) == len(r.files) {
			t.Error("nothing ran: every scenario was skipped")
		}
	})
	for _, trial := range r.firstTrials() {
		t.Run(trial.Name, func(t *testing.T) {
			t.Parallel()
			result := r.Run(t.Context(), trial)
			if opts.Trace {
				t.Log("\n" + result.Trace())
			}
			switch result.Status {
			case reports.Failed:
				result.Failure.Rerun = rerunTest(t.Name())
				t.Error("\n" + result.Explain())
			case reports.Skipped:
				skipped.Add(1)
				t.Skip(result.SkipReason)
			}
		})
	}
}

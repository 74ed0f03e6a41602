package reports_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/reports"
)

// unmetered adds an exchange whose reply states no usage.
func unmetered(s *reports.Scenario, source, response string) *reports.Scenario {
	spend := reports.Spend{Unpriced: 1, Unmetered: 1}
	s.Exchanges = append(s.Exchanges, reports.Exchange{Source: source, Response: response, Spend: spend})
	s.Add(spend)
	return s
}

func TestAReplyThatAnEarlierReleaseCutIsTheSameReply(t *testing.T) {
	replayed := func(response string) *reports.Report {
		s := scenario("a", reports.Passed, 1)
		s.Unpriced, s.Unmetered = 1, 1
		s.Exchanges = []reports.Exchange{{Source: "cassette", Response: response, Spend: s.Spend}}
		return run(s)
	}
	end := strings.Repeat("a", 2000)
	earlier := replayed(end + "[… 5000 bytes left out …]" + end).AsBaseline()
	for size, costlier := range map[int]int{9000: 0, 9001: 1} {
		r := replayed(strings.Repeat("a", size))
		r.Compare(earlier)
		assert.Len(t, r.Baseline.Costlier, costlier, size)
	}
}

func TestGatesAgainstABaseline(t *testing.T) {
	one := func(s *reports.Scenario) *reports.Report { return run(s) }
	pass := func(cents int64) *reports.Scenario { return scenario("a", reports.Passed, cents) }
	fail, skip := scenario("a", reports.Failed, 1), scenario("a", reports.Skipped, 0)
	partlyPriced := func(cents int64) *reports.Scenario {
		s := pass(cents)
		s.Unpriced, s.Tokens.Input = 1, 2000
		return s
	}
	moved, twin := scenario("a", reports.Failed, 1), scenario("a", reports.Failed, 1)
	moved.File, twin.File = "../a.txtar", "other/a.txtar"
	for _, tt := range []struct {
		name        string
		before, now *reports.Report
		ok          bool
		says        string
	}{
		{"no change", one(pass(1)), one(pass(1)), true, "Baseline: nothing"},
		{"broken", one(pass(1)), one(fail), false, "newly failing: a"},
		{"failing from the start", run(), one(fail), false, "1 newly failing, 1 added"},
		{"skipped, then failing", one(skip), one(fail), false, "newly failing: a"},
		{"failing, then skipped", one(fail), one(skip), false, "Baseline: 1 newly skipped\n"},
		{"fixed, which costs more", one(fail), one(pass(50)), true, "Baseline: 1 fixed\n"},
		{"run from another folder", one(fail), one(moved), true, "still failing: a"},
		{"the same name in another suite", one(fail), run(fail, twin), false, "newly failing: a (other/a.txtar)"},
		{"cheaper", one(pass(2)), one(pass(1)), true, "Baseline: nothing"},
		{"costlier by the tolerance", one(pass(100)), one(pass(107)), true, "a: $1.000000 → $1.070000 (+7.0%)"},
		{"costlier by more", one(pass(100)), one(pass(108)), false, "GATE FAILED cost increase"},
		{"free no longer", one(pass(0)), one(pass(1)), false, "a: $0.000000 → $0.010000\n"},
		{"priced no longer", one(pass(1)), one(unpriced(pass(1))), false, "$0.010000 → unknown"},
		{"never priced", one(unpriced(pass(1))), one(unpriced(pass(2))), false, "unknown → unknown (+100.0% in tokens)"},
		{"costlier beside an unpriced request", one(partlyPriced(1)), one(partlyPriced(2)), false,
			"$0.010000 → $0.020000 (+100.0%), beside requests without a price"},
		{"given a price", one(partlyPriced(1)), one(pass(2)), true, "Baseline: nothing"},
		{"failing at another cost", one(fail), one(scenario("a", reports.Failed, 50)), true, "by more than 7%; 1 could not be compared"},
		{"skipped, then costly", one(skip), one(pass(50)), true, "by more than 7%; 1 could not be compared"},
		{"metered no longer", one(pass(1)), one(unmetered(pass(1), "cassette", "a")), false, "$0.010000 → unknown"},
		{"the same unmetered reply", one(unmetered(pass(1), "reply", "a")), one(unmetered(pass(1), "reply", "a")),
			true, "Baseline: nothing"},
		{"costlier beside it", one(unmetered(pass(1), "reply", "a")), one(unmetered(pass(2), "reply", "a")),
			false, "$0.010000 → $0.020000"},
		{"another unmetered reply", one(unmetered(pass(0), "cassette", "a")), one(unmetered(pass(0), "cassette", "b")),
			false, "unknown → unknown"},
		{"unmetered and live", one(unmetered(pass(0), "upstream", "a")), one(unmetered(pass(0), "upstream", "a")),
			false, "unknown → unknown"},
		{"more repeats at the same rate", run(trials("a", 1, 2)...), run(trials("a", 5, 10)...), true, "Baseline: 1 still failing\n"},
		{"a lower rate", run(trials("a", 4, 5)...), run(trials("a", 1, 5)...), false, "newly failing: a\n"},
		{"a higher rate", run(trials("a", 0, 5)...), run(trials("a", 4, 5)...), true, "still failing: a\n"},
		{"repeated for the first time", one(pass(10)), run(trials("a", 3, 3)...), true, "Baseline: nothing"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			tt.now.Policy = reports.Policy{NewFailuresOnly: true, MaxCostIncrease: new(7.0)}
			tt.now.Compare(tt.before.AsBaseline())
			assert.Equal(t, tt.ok, tt.now.OK())
			assert.Contains(t, terminal(tt.now), tt.says)
		})
	}
}

func TestAFailureAfterTheStepsIsNewIfTheOneThatFailedIsGone(t *testing.T) {
	for steps, isNew := range map[int]bool{1: true, 2: false} {
		before, now := scenario("a", reports.Failed, 1), scenario("a", reports.Failed, 1)
		before.Steps = []reports.Step{{Text: "exec"}, {Text: "total"}}
		before.Failure.Step = "total"
		now.Steps, now.Failure.Step = before.Steps[:steps], ""
		r := run(now)
		r.Compare(run(before).AsBaseline())
		assert.Equal(t, isNew, len(r.Baseline.NewlyFailing) == 1, steps)
	}
}

func TestAFailureAtAStepThatPassedIsNew(t *testing.T) {
	failingAtLast := func(steps string) *reports.Report {
		s := scenario("a", reports.Failed, 1)
		s.Steps = nil
		for step := range strings.FieldsSeq(steps) {
			s.Steps = append(s.Steps, reports.Step{Text: step})
			s.Failure.Step = step
		}
		return run(s)
	}
	for now, isNew := range map[string]bool{
		"exec total tax total":     false,
		"env exec total tax total": false,
		"exec total total":         false,
		"env env env new":          true,
		"exec total tax total new": false,
		"exec total":               true,
		"env env exec total":       true,
		"env exec total tax":       true,
		"exec new":                 true,
	} {
		r := failingAtLast(now)
		r.Compare(failingAtLast("exec total tax total").AsBaseline())
		assert.Equal(t, isNew, len(r.Baseline.NewlyFailing) == 1, now)
	}
}

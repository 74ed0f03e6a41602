package reports

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
)

// A Baseline is what a comparison needs of an earlier report.
type Baseline struct {
	mode      string
	startedAt time.Time
	outcomes  []outcome
}

// An outcome is how all the runs of one scenario went.
type outcome struct {
	name, file     string
	passed, failed int
	unstarted      bool // it failed before its first step, as when the build breaks
	failedStep     string
	stepsRun       []string // by the last run that failed, as they are written
	spend          Spend    // of the runs that passed
	spent          bool     // by any run

	// The replies that those runs were given. A report may not mark the unmetered ones, so all are counted.
	replayed  map[reply]int
	unmetered []reply
}

// A Comparison says what changed since a baseline. Its lists hold scenarios' names.
// A scenario is newly failing if it did not fail before, fails more often or at an earlier step, or before its first.
type Comparison struct {
	Mode         string       `json:"mode"` // Mode and StartedAt are the baseline's
	StartedAt    time.Time    `json:"startedAt"`
	NewlyFailing []string     `json:"newlyFailing"`
	StillFailing []string     `json:"stillFailing"`
	Fixed        []string     `json:"fixed"`
	NewlySkipped []string     `json:"newlySkipped"`
	Added        []string     `json:"added"`
	Gone         []string     `json:"gone"`     // always empty for a shard
	Costlier     []CostChange `json:"costlier"` // the steepest rise first

	// Uncompared are those that cost something now, and did not pass both times.
	Uncompared []string `json:"uncompared,omitempty"`
	Unrelated  bool     `json:"unrelated,omitempty"` // the two runs have no scenario in common
}

// AsBaseline keeps what [Report.Compare] needs, so that the rest can be freed.
func (r *Report) AsBaseline() *Baseline { return &Baseline{r.Mode, r.StartedAt, r.outcomes()} }

func (r *Report) outcomes() []outcome {
	var outcomes []outcome
	for _, runs := range groupRuns(r.Scenarios) {
		o := outcome{name: runs[0].Name, file: path.Clean(runs[0].File), replayed: map[reply]int{}}
		if r.Mode == "live" {
			o.name = strings.TrimSuffix(o.name, ", run 1") // a skipped run has no Trial to name its scenario
		}
		for _, run := range runs {
			o.spent = o.spent || run.Spend != Spend{}
			switch run.Status {
			case Passed:
				o.passed++
				o.spend.Add(run.Spend)
				o.addReplies(run.Exchanges)
			case Failed:
				o.failed++
				o.unstarted = o.unstarted || len(run.Steps) == 0
				o.stepsRun = nil
				for _, step := range run.Steps {
					o.stepsRun = append(o.stepsRun, step.Text)
				}
				if run.Failure != nil {
					o.failedStep = run.Failure.Step
				}
			}
		}
		outcomes = append(outcomes, o)
	}
	return outcomes
}

// Compare sets r.Baseline to what has changed since base.
func (r *Report) Compare(base *Baseline) {
	c := &Comparison{
		Mode:      base.mode,
		StartedAt: base.startedAt,
		// An empty list is [] in JSON, not null.
		NewlyFailing: []string{},
		StillFailing: []string{},
		Fixed:        []string{},
		NewlySkipped: []string{},
		Added:        []string{},
		Gone:         []string{},
		Costlier:     []CostChange{},
	}
	outcomes := r.outcomes()
	label := labeller(base.outcomes, outcomes)
	earlier := map[string]outcome{}
	for _, o := range base.outcomes {
		earlier[label(o)] = o
	}
	for _, now := range outcomes {
		name := label(now)
		before, known := earlier[name]
		delete(earlier, name)
		if !known {
			c.Added = append(c.Added, name)
		}
		c.compareResults(name, before, now)
		c.compareCosts(name, before, now)
	}
	for _, o := range base.outcomes {
		// A shard cannot tell what is gone from what another shard ran.
		if _, left := earlier[label(o)]; left && r.Shard == "" {
			c.Gone = append(c.Gone, label(o))
		}
	}
	c.Unrelated = len(c.Added) == len(outcomes) && len(c.Gone) > 0
	slices.SortStableFunc(c.Costlier, steepestFirst)
	r.Baseline = c
}

// labeller identifies a scenario by its name, which does not depend on where retake ran,
// and adds its file only where two suites of one run share the name.
func labeller(runs ...[]outcome) func(outcome) string {
	shared := map[string]bool{}
	for _, outcomes := range runs {
		seen := map[string]bool{}
		for _, o := range outcomes {
			if seen[o.name] {
				shared[o.name] = true
			}
			seen[o.name] = true
		}
	}
	return func(o outcome) string {
		if shared[o.name] {
			return o.name + " (" + o.file + ")"
		}
		return o.name
	}
}

func (c *Comparison) compareResults(name string, before, now outcome) {
	failsMoreOften := now.failed*before.passed > before.failed*now.passed // the two ratios, cross-multiplied
	// A live scenario fails now here and now there.
	failsEarlier := now.failed+now.passed == 1 && now.failsEarlierThan(before)
	switch {
	// A broken build fails one scenario and skips the rest, so a failure before the first step is never known.
	case now.failed > 0 && (before.failed == 0 || failsMoreOften || failsEarlier || now.unstarted):
		c.NewlyFailing = append(c.NewlyFailing, name)
	case now.failed > 0:
		c.StillFailing = append(c.StillFailing, name)
	case now.passed > 0 && before.failed > 0:
		c.Fixed = append(c.Fixed, name)
	case now.passed == 0 && before.passed+before.failed > 0:
		c.NewlySkipped = append(c.NewlySkipped, name)
	}
}

// failsEarlierThan goes by the steps' text too, since lines may have been added above.
func (o outcome) failsEarlierThan(before outcome) bool {
	atAStep := o.failedStep != ""
	if before.failedStep == "" {
		return atAStep && !before.unstarted
	}
	stopsShort := o.timesRun(before.failedStep) < before.timesRun(before.failedStep)
	return stopsShort || atAStep && o.timesPassed(o.failedStep) < before.timesPassed(o.failedStep)
}

func (o outcome) timesRun(step string) (times int) {
	for _, run := range o.stepsRun {
		if run == step {
			times++
		}
	}
	return times
}

func (o outcome) timesPassed(step string) int {
	if step == o.failedStep {
		return o.timesRun(step) - 1
	}
	return o.timesRun(step)
}

type changeList struct {
	label   string
	entries []string
}

func (c *Comparison) lists() []changeList {
	costlier := make([]string, len(c.Costlier))
	for i, change := range c.Costlier {
		costlier[i] = change.describe()
	}
	return []changeList{
		{"newly failing", c.NewlyFailing}, {"costlier", costlier}, {"newly skipped", c.NewlySkipped},
		{"still failing", c.StillFailing}, {"fixed", c.Fixed}, {"added", c.Added}, {"gone", c.Gone},
	}
}

func (c *Comparison) describe() string {
	var counts []string
	for _, list := range c.lists() {
		if len(list.entries) > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", len(list.entries), list.label))
		}
	}
	return cmp.Or(strings.Join(counts, ", "), "nothing fails, is gone or costs more")
}

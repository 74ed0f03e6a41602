package reports

import "fmt"

// A Policy says what a run must meet. Its zero value asks only that something runs, and that no scenario fails.
type Policy struct {
	RequireCoverage bool     // fail if [Report.Holes] lists anything, or if there is nothing to cover
	NewFailuresOnly bool     // excuse the scenarios that failed in the baseline too
	MaxCostIncrease *float64 // in percent of each scenario's cost in the baseline; nil means no limit
}

// A Gate is a condition on the run as a whole.
type Gate struct {
	Name    string   `json:"name"`
	Passed  bool     `json:"passed"`
	Message string   `json:"message"`          // holds no text from the suite or the program under test
	Causes  []string `json:"causes,omitempty"` // the scenarios or items at fault; these may hold such text
}

// Gates judges the run by whether anything ran, its cost cap and its policy.
func (r *Report) Gates() []Gate {
	var gates []Gate
	// There may be more shards than scenarios.
	emptyShard := r.Shard != "" && r.Summary.Skipped == 0
	if r.Summary.Passed+r.Summary.Failed == 0 && !emptyShard {
		gates = append(gates, Gate{
			Name:    "nothing ran",
			Message: "every scenario was skipped; see to the reasons, or choose scenarios that can run here",
		})
	}
	if r.CapReached {
		gates = append(gates, Gate{
			Name: "cost cap",
			Message: "the cost cap was reached, or left no room for another request like the costliest; " +
				"a reply of unknown cost counts at its worst, and pass rates count only the runs that finished",
		})
	}
	if r.Policy.RequireCoverage {
		gates = append(gates, r.coverageGate())
	}
	if r.excusesKnownFailures() {
		gates = append(gates, r.Baseline.failureGate())
	}
	if r.Baseline != nil && r.Policy.MaxCostIncrease != nil {
		gates = append(gates, r.Baseline.costGate(*r.Policy.MaxCostIncrease))
	}
	return gates
}

// OK reports whether the run passed: every gate holds, and no scenario failed without an excuse.
func (r *Report) OK() bool {
	for _, gate := range r.Gates() {
		if !gate.Passed {
			return false
		}
	}
	return r.Summary.Failed == 0 || r.excusesKnownFailures()
}

func (r *Report) excusesKnownFailures() bool { return r.Baseline != nil && r.Policy.NewFailuresOnly }

func (r *Report) coverageGate() Gate {
	gate := Gate{Name: "coverage", Causes: r.Holes()}
	switch {
	case len(r.Coverage) == 0:
		gate.Message = "there is nothing to cover: no server listed a tool, and retake.yaml declares no coverage"
	case len(gate.Causes) > 0:
		gate.Message = plural(len(gate.Causes), "item") + " not covered by a passing scenario"
	default:
		gate.Passed = true
		gate.Message = "every required item is covered"
	}
	if !gate.Passed && r.Shard != "" {
		gate.Message += "; this is one shard, so require coverage of retake merge instead"
	}
	return gate
}

// RegressedWhenSaved reports whether a loaded report fails a gate of p against the baseline that it was saved with.
func (r *Report) RegressedWhenSaved(p Policy) bool {
	c := r.savedComparison
	if c == nil {
		return false
	}
	newlyFailing := p.NewFailuresOnly && !c.failureGate().Passed
	costlier := p.MaxCostIncrease != nil && !c.costGate(*p.MaxCostIncrease).Passed
	return newlyFailing || costlier
}

func (c *Comparison) failureGate() Gate {
	return Gate{
		Name:   "new failures",
		Passed: len(c.NewlyFailing) == 0,
		Causes: c.NewlyFailing,
		Message: fmt.Sprintf("%s newly failing; %s excused",
			plural(len(c.NewlyFailing), "scenario"), plural(len(c.StillFailing), "known failure")),
	}
}

func (c *Comparison) costGate(tolerance float64) Gate {
	gate := Gate{Name: "cost increase"}
	if c.Unrelated {
		gate.Message = "no scenario is in the baseline, so no cost was compared; make a new baseline"
		return gate
	}
	for _, change := range c.Costlier {
		if change.Percent == nil || *change.Percent > tolerance {
			gate.Causes = append(gate.Causes, change.describe())
		}
	}
	gate.Passed = len(gate.Causes) == 0
	gate.Message = fmt.Sprintf("%s rose in cost by more than %g%%", plural(len(gate.Causes), "scenario"), tolerance)
	if len(c.Uncompared) > 0 {
		gate.Message += fmt.Sprintf("; %d could not be compared, for want of a pass in both runs", len(c.Uncompared))
	}
	return gate
}

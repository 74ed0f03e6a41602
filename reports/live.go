package reports

import (
	"fmt"
	"math"
	"slices"
)

// Live holds the statistics of the runs that have a [Trial].
type Live struct {
	Overall   Statistics   `json:"overall"`
	Models    []Statistics `json:"models,omitempty"` // of those that were compared
	Scenarios []Statistics `json:"scenarios"`
}

// Statistics describe the live runs of one scenario, of one model, or of all.
type Statistics struct {
	Name     string  `json:"name,omitempty"`
	File     string  `json:"file,omitempty"`
	Runs     int     `json:"runs"`
	Passed   int     `json:"passed"`
	PassRate float64 `json:"passRate"`    // from 0 to 1
	Low      float64 `json:"passRateLow"` // Low and High bound the Wilson 95% interval
	High     float64 `json:"passRateHigh"`
	// CostPerPass includes what the failed runs cost. It is nil if a price is unknown or nothing passed.
	CostPerPass *USD    `json:"costPerPassUsd"`
	MedianMs    float64 `json:"medianMs"`
	P95Ms       float64 `json:"p95Ms"` // by nearest rank
}

func liveStatistics(scenarios []*Scenario) *Live {
	trials := slices.DeleteFunc(slices.Clone(scenarios), func(s *Scenario) bool {
		return s.Trial == nil || s.Status == Skipped
	})
	if len(trials) == 0 {
		return nil
	}
	live := &Live{Overall: statistics(trials)}
	for _, runs := range groupBy(trials, (*Scenario).model) {
		if stats := statistics(runs); runs[0].model() != "" {
			stats.Name = runs[0].model()
			live.Models = append(live.Models, stats)
		}
	}
	for _, runs := range groupRuns(trials) {
		stats := statistics(runs)
		stats.Name, stats.File = runs[0].Trial.Of, runs[0].File
		live.Scenarios = append(live.Scenarios, stats)
	}
	return live
}

// model returns the one that the scenario was run on in a comparison, or "".
func (s *Scenario) model() string {
	if s.Trial == nil {
		return ""
	}
	return s.Trial.Model
}

// groupRuns puts the repeats of each scenario together. Each fault and each model stands alone.
func groupRuns(scenarios []*Scenario) [][]*Scenario {
	return groupBy(scenarios, func(s *Scenario) [3]string { return [3]string{s.File, s.Fault, s.model()} })
}

// groupBy returns the groups in order of appearance.
func groupBy[Key comparable](scenarios []*Scenario, keyOf func(*Scenario) Key) [][]*Scenario {
	var groups [][]*Scenario
	index := map[Key]int{}
	for _, s := range scenarios {
		key := keyOf(s)
		if _, ok := index[key]; !ok {
			index[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], s)
	}
	return groups
}

func statistics(runs []*Scenario) Statistics {
	sum, n := summarize(runs), len(runs)
	times := make([]float64, n)
	for i, run := range runs {
		times[i] = run.DurationMs
	}
	slices.Sort(times)
	return Statistics{
		Runs:        n,
		Passed:      sum.Passed,
		PassRate:    float64(sum.Passed) / float64(n),
		Low:         wilsonLow(sum.Passed, n),
		High:        1 - wilsonLow(n-sum.Passed, n),
		CostPerPass: sum.per(sum.Passed),
		MedianMs:    (times[(n-1)/2] + times[n/2]) / 2,
		P95Ms:       times[(95*n+99)/100-1],
	}
}

// per divides the cost by n. It is nil if a price is unknown or n is zero.
func (s Spend) per(n int) *USD {
	if s.Unpriced > 0 || n == 0 {
		return nil
	}
	return new(s.Cost / USD(n))
}

// wilsonLow is the lower end of the Wilson score interval at 95%.
func wilsonLow(passed, runs int) float64 {
	if passed == 0 {
		return 0
	}
	const z = 1.959963984540054
	k, n := float64(passed), float64(runs)
	return (k + z*z/2 - z*math.Sqrt(k*(n-k)/n+z*z/4)) / (n + z*z)
}

func (s Statistics) rate() string { return fmt.Sprintf("%.1f%%", 100*s.PassRate) }

func (s Statistics) interval() string { return fmt.Sprintf("%.1f–%.1f%%", 100*s.Low, 100*s.High) }

func (s Statistics) describe() string {
	return fmt.Sprintf("%d/%d passed, %s (95%% interval %s); cost per pass %s; median %s, p95 %s",
		s.Passed, s.Runs, s.rate(), s.interval(), dollars(s.CostPerPass), duration(s.MedianMs), duration(s.P95Ms))
}

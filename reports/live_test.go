package reports_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/reports"
)

// The expected ends solve (k/n − p)² = z²p(1 − p)/n, and were found by bisection, not with the closed form.
func TestWilsonInterval(t *testing.T) {
	for _, tt := range []struct {
		passed, runs int
		low, high    float64
	}{{81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}, {1, 1, 0.2065, 1}, {8, 10, 0.4902, 0.9433}} {
		stats := run(trials("a", tt.passed, tt.runs)...).Live.Overall
		assert.InDeltaSlice(t, []float64{tt.low, tt.high}, []float64{stats.Low, stats.High}, 0.00006, "%d/%d", tt.passed, tt.runs)
		assert.True(t, 0 <= stats.Low && stats.Low <= stats.PassRate && stats.PassRate <= stats.High && stats.High <= 1)
	}
}

func TestCostPerPassAndLatency(t *testing.T) {
	unknown := trials("unknown", 1, 1)
	unpriced(unknown[0])
	cutOff := scenario("most", reports.Skipped, 99)
	live := run(slices.Concat(trials("most", 32, 40), trials("none", 0, 3), unknown, []*reports.Scenario{cutOff})...).Live
	most, none := live.Scenarios[0], live.Scenarios[1]
	assert.Equal(t, new(pricing.Dollar/8), most.CostPerPass, "$4 for 32 passes")
	assert.Equal(t, []float64{20500, 38000, 2000, 3000}, []float64{most.MedianMs, most.P95Ms, none.MedianMs, none.P95Ms})
	assert.Nil(t, none.CostPerPass)
	assert.Nil(t, live.Scenarios[2].CostPerPass)
	assert.Nil(t, live.Overall.CostPerPass)
	assert.Equal(t, []int{33, 44}, []int{live.Overall.Passed, live.Overall.Runs})
	assert.Nil(t, run(cutOff).Live)
}

func TestEveryFormatHasThePassRatesAndTheCap(t *testing.T) {
	r := liveSample()
	for _, text := range []string{terminal(r), render(t, r.WriteJUnit), render(t, r.WriteMarkdown)} {
		assert.Regexp(t, `8/15.*53.3%.*30.1–75.2%.*\$0.187500.*4.00 s.*10.00 s`, text)
		assert.Regexp(t, `tasks/hard.*0/5.*0.0–43.4%.*unknown`, text)
		assert.Contains(t, text, "the cost cap was reached")
	}
	assert.Equal(t, `[false,"cost cap",0.125,null]`,
		gjson.Get(render(t, r.WriteJSON), "[ok,gates.0.name,live.scenarios.0.costPerPassUsd,live.scenarios.1.costPerPassUsd]").Raw)
}

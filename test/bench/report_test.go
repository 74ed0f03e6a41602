//go:build bench && linux

package bench_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

// largeReport has scenarios of about 8 kB each. One in 50 fails.
func largeReport(count int) *reports.Report {
	body := `{"messages":[` + strings.Repeat(`{"role":"user","content":"Name a prime number, please."},`, 22) + `{}]}`
	spend := reports.Spend{Tokens: pricing.Tokens{Input: 100, Output: 20}, Cost: pricing.Cent}
	items := make([]reports.CoverageItem, 60)
	scenarios := make([]*reports.Scenario, count)
	for i := range scenarios {
		name := fmt.Sprintf("area-%02d/case-%d", i/250, i)
		s := &reports.Scenario{Name: name, File: name + ".txtar", Status: reports.Passed, Spend: spend, DurationMs: float64(i % 300)}
		for line := range 12 {
			s.Steps = append(s.Steps, reports.Step{Line: line + 1, Text: "mcp call ask text=prime"})
		}
		for line := range 2 {
			s.Calls = append(s.Calls, reports.Call{Line: line + 1, Tool: "ask", Arguments: `{"text":"prime"}`, Result: fmt.Sprint(body[:400], " answer-", i, ".")})
			s.Exchanges = append(s.Exchanges, reports.Exchange{Method: "POST", Path: "/v1/chat", Status: 200, Source: "reply", Request: body, Response: body, Spend: spend})
		}
		if i%50 == 49 {
			s.Status, s.Failure = reports.Failed, &reports.Failure{Line: 12, Message: "the answer is wrong", Actual: body}
		}
		for _, item := range []int{i % 7, 7 + i*53/count} {
			items[item].Name, items[item].Scenarios = fmt.Sprint("tool_", item), append(items[item].Scenarios, name)
		}
		scenarios[i] = s
	}
	r := reports.New("replay", time.Now(), scenarios)
	r.Coverage = []reports.CoverageGroup{{Name: "tools", Items: items}}
	return r
}

func TestReportWriting(t *testing.T) {
	retake, _ := binaries(t)
	dir := t.TempDir()
	for _, count := range []int{1, 10_000} {
		r := largeReport(count)
		wall := median(0, func() time.Duration {
			started := time.Now()
			require.NoError(t, r.Write(dir))
			return time.Since(started)
		})
		report(fmt.Sprintf("Writing the four formats in process; scenarios: %d", count), sample{wall: wall}, "", sample{}, "")
	}
	saved := filepath.Join(dir, reports.JSONFile)
	ours := measure(t, command{args: []string{retake, "merge", saved, "--baseline", saved, "--new-failures-only"}, dir: t.TempDir(), runs: 3})
	require.Contains(t, ours.stdout, "9800 passed, 200 failed")
	report("`retake merge --baseline`: reading 10,000 scenarios twice, and writing them", ours, "`jq empty`, twice",
		measure(t, command{args: []string{testenv.Need(t, "jq"), "empty", saved, saved}, runs: 3}), "")
}

func TestReportPage(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, largeReport(5000).Write(dir))
	page := filepath.Join(dir, "report.html")
	b := timePage(t, "`report.html` of 5,000 scenarios", page, [][2]string{
		{"the next scenario", pressed("j")},
		{"searching all its text", typed("answer-4321.")},
		{"the coverage matrix", `navigate('#coverage')`},
		{"the cost charts", `navigate('#cost')`},
	})
	require.Equal(t, []string{"area-17/case-4321"}, b.Texts(".row .name"))
	require.Len(t, b.Texts("#matrix svg"), 60)
}

package telemetry

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/tally"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

const (
	topRows      = 10
	exampleBytes = 120

	// A quick win is a tool's category with this many failures and a success rate below this.
	quickWinFailures = 2
	quickWinRate     = 80
)

// A Digest sums a period of the logs. Rates run from 0 to 100, and are null without data.
type Digest struct {
	Period           usage.Period     `json:"period"`
	Summary          Summary          `json:"summary"`
	TopCategories    []CategoryCount  `json:"topCategories"`
	TopFingerprints  []FaultCount     `json:"topFingerprints"`
	PerTool          []Record         `json:"perTool"`
	PerCaller        []Record         `json:"perCaller"`
	Retry            Retries          `json:"retry"`
	QuickWins        []QuickWin       `json:"quickWins"`
	ReclassifyDeltas map[string]int   `json:"reclassifyDeltas"`
	StepErrors       []StepErrorCount `json:"stepErrors"`
	SkippedLines     int              `json:"skippedLines"`
	// FingerprintsApproximate means that there were too many to remember, so their counts may be low.
	FingerprintsApproximate bool `json:"fingerprintsApproximate,omitempty"`
}

// Summary counts all calls.
type Summary struct {
	Failures    int      `json:"totalFailures"`
	Successes   int      `json:"totalSuccesses"`
	Total       int      `json:"total"`
	SuccessRate *float64 `json:"successRate"`
}

// A CategoryCount is a category's share of the failures.
type CategoryCount struct {
	Category string   `json:"category"`
	Count    int      `json:"count"`
	Percent  *float64 `json:"pct"`
}

// A FaultCount says how often one fault occurred.
type FaultCount struct {
	Fingerprint string `json:"fingerprint"`
	Count       int    `json:"count"`
	Example     string `json:"exampleMessage"`
}

// A Record is the track record of a tool or of a caller.
type Record struct {
	Tool        string   `json:"tool,omitempty"`
	Caller      string   `json:"caller,omitempty"`
	Successes   int      `json:"successes"`
	Failures    int      `json:"failures"`
	SuccessRate *float64 `json:"successRate"`
}

// Retries counts failed attempts, and those of them whose request succeeded in the end.
type Retries struct {
	Total       int             `json:"totalRetries"`
	Succeeded   int             `json:"retrySuccesses"`
	SuccessRate *float64        `json:"retrySuccessRate"`
	ByCategory  []RetryCategory `json:"categoryBreakdown"`
}

// A RetryCategory is [Retries] for one category.
type RetryCategory struct {
	Category    string   `json:"category"`
	Total       int      `json:"total"`
	Succeeded   int      `json:"succeeded"`
	SuccessRate *float64 `json:"successRate"`
}

// A QuickWin is a category that by itself holds a tool's success rate down.
type QuickWin struct {
	Tool        string   `json:"tool"`
	Category    string   `json:"category"`
	Failures    int      `json:"failures"`
	SuccessRate *float64 `json:"successRate"`
}

// A StepErrorCount counts edits and commands that failed within tasks.
type StepErrorCount struct {
	Category string `json:"category"`
	Rule     string `json:"rule,omitempty"`
	Count    int    `json:"count"`
}

// ReadDigest sums the logs in dir. It masks key, and anything like a secret, in the messages that it quotes.
func ReadDigest(dir string, period usage.Period, key string) (*Digest, error) {
	c, err := count(dir, period)
	if err != nil {
		return nil, fmt.Errorf("the telemetry cannot be read: %w; fix that or set MINIMAX_FAILURE_LOG_DIR", err)
	}
	calls := sum(c.tools)
	itself := func(n int) int { return n }
	faults := c.faults.Ranked(fault.size)
	d := &Digest{
		Period:                  period,
		SkippedLines:            c.skipped,
		FingerprintsApproximate: c.forgot,
		Summary:                 Summary{calls.bad, calls.good, calls.total(), calls.rate()},
		TopCategories: each(c.categories.Ranked(itself), func(category string, n int) CategoryCount {
			return CategoryCount{category, n, percent(n, calls.bad)}
		}),
		TopFingerprints: each(faults[:min(len(faults), topRows)], func(fingerprint string, f fault) FaultCount {
			return FaultCount{fingerprint, f.count, clip.Head(redact.Secrets(f.example, key), exampleBytes)}
		}),
		PerTool: each(c.tools.Rows(), func(tool string, o outcomes) Record {
			return Record{Tool: tool, Successes: o.good, Failures: o.bad, SuccessRate: o.rate()}
		}),
		PerCaller: each(c.callers.Ranked(outcomes.total), func(caller string, o outcomes) Record {
			caller = cmp.Or(caller, "(unknown)")
			return Record{Caller: caller, Successes: o.good, Failures: o.bad, SuccessRate: o.rate()}
		}),
		Retry:            c.retryDigest(),
		QuickWins:        c.quickWins(),
		ReclassifyDeltas: map[string]int{},
		StepErrors: each(c.steps.Ranked(itself), func(key string, n int) StepErrorCount {
			category, rule, _ := strings.Cut(key, "\x00")
			return StepErrorCount{category, rule, n}
		}),
	}
	slices.SortFunc(d.PerTool, func(a, b Record) int { return cmp.Compare(a.Tool, b.Tool) })
	for _, change := range c.changes.Rows() {
		d.ReclassifyDeltas[change.Key] = change.Value
	}
	return d, nil
}

func (c *counts) retryDigest() Retries {
	byCategory := each(c.retries.Ranked(outcomes.total), func(category string, o outcomes) RetryCategory {
		return RetryCategory{category, o.total(), o.good, o.rate()}
	})
	all := sum(c.retries)
	return Retries{all.total(), all.good, all.rate(), byCategory}
}

// quickWins rates each tool as if one category were its only way to fail, and returns the worst.
func (c *counts) quickWins() []QuickWin {
	wins := each(c.pairs.Rows(), func(pair string, n int) QuickWin {
		tool, category, _ := strings.Cut(pair, "\x00")
		return QuickWin{tool, category, n, outcomes{c.tools.At([]byte(tool)).good, n}.rate()}
	})
	wins = slices.DeleteFunc(wins, func(w QuickWin) bool {
		return w.Failures < quickWinFailures || *w.SuccessRate >= quickWinRate
	})
	slices.SortStableFunc(wins, func(a, b QuickWin) int { return cmp.Compare(*a.SuccessRate, *b.SuccessRate) })
	return wins[:min(len(wins), topRows)]
}

// each never returns nil, so an empty list is [] in JSON.
func each[V, T any](rows []*tally.Row[V], convert func(key string, value V) T) []T {
	list := make([]T, len(rows))
	for i, row := range rows {
		list[i] = convert(row.Key, row.Value)
	}
	return list
}

func sum(table tally.Table[outcomes]) (total outcomes) {
	for _, row := range table.Rows() {
		total.add(row.Value)
	}
	return total
}

func (o outcomes) rate() *float64 { return percent(o.good, o.total()) }

func percent(part, whole int) *float64 {
	if whole == 0 {
		return nil
	}
	return new(float64(part) / float64(whole) * 100)
}

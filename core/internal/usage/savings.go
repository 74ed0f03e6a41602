package usage

import (
	"cmp"
	"slices"

	"github.com/retake-harness/retake/core/internal/tally"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/pricing"
)

// Offloaded counts the tokens that MiniMax metered. Cached is a part of Input.
type Offloaded struct {
	Input  int64 `json:"input"`
	Output int64 `json:"output"`
	Total  int64 `json:"total"`
	Cached int64 `json:"cached,omitempty"`
}

// A Sum is one row of a report: a tool, a model, a month, a day or the whole.
type Sum struct {
	Name            string       `json:"name,omitempty"`
	Calls           int          `json:"calls"`
	Requests        int          `json:"requests"`
	Tokens          Offloaded    `json:"tokensOffloaded"`
	EquivalentCalls float64      `json:"equivalentSonnetCalls"`
	Cost            *pricing.USD `json:"cost"` // of the requests whose cost is known; null if that is all unknown
	UnknownCost     int          `json:"unknownCostRequests,omitempty"`
	CacheSaved      pricing.USD  `json:"cacheSaved,omitempty"`
}

// Sum returns totals as a row.
func (a Average) Sum(t Totals) Sum {
	return Sum{
		Calls:           t.Calls,
		Requests:        t.Requests,
		Tokens:          Offloaded{t.Tokens.Input, t.Tokens.Output, t.Tokens.Total(), t.Tokens.Cached},
		EquivalentCalls: a.equivalent(t.Tokens.Total()),
		Cost:            knownCost(t.Cost, t.Unpriced+t.Unmetered),
		UnknownCost:     t.Unpriced + t.Unmetered,
		CacheSaved:      t.CacheSaved,
	}
}

// Savings reports on a period of the cost log. The average is always that of the whole log,
// so that a day's figures are the same in every report.
type Savings struct {
	Period Period `json:"period"`
	Sum
	Average
	ByTool       []Sum `json:"byTool"` // most tokens first, as is ByModel
	ByModel      []Sum `json:"byModel"`
	Monthly      []Sum `json:"monthly"` // oldest first, as is Daily
	Daily        []Sum `json:"daily"`
	SkippedLines int   `json:"skippedLines"`
}

// Savings reads the cost log. tokensPerCall, unless it is 0, replaces the log's own average.
// With an error, it returns what it had read until then.
func (o Options) Savings(period Period, tokensPerCall int64) (*Savings, error) {
	o.Settle()
	log, err := readCostLog(o.CostLog, filter{Period: period})
	average := log.calls.average()
	if tokensPerCall > 0 {
		average = Average{TokensPerCall: tokensPerCall, Confidence: "GIVEN"}
	}
	var months tally.Table[Totals]
	for _, day := range log.days.Rows() {
		months.At([]byte(day.Key[:len("2006-01")])).Add(day.Value)
	}
	rows := func(table tally.Table[Totals], order func(a, b Sum) int) []Sum {
		sums := []Sum{}
		for _, row := range table.Rows() {
			sum := average.Sum(row.Value)
			sum.Name = clip.Head(cmp.Or(row.Key, "unknown"), 64)
			sums = append(sums, sum)
		}
		slices.SortFunc(sums, order)
		return sums
	}
	byName := func(a, b Sum) int { return cmp.Compare(a.Name, b.Name) }
	byTokens := func(a, b Sum) int { return cmp.Or(cmp.Compare(b.Tokens.Total, a.Tokens.Total), byName(a, b)) }
	return &Savings{
		Period: period, Sum: average.Sum(log.total()), Average: average, SkippedLines: log.skipped,
		ByTool: rows(log.tools, byTokens), ByModel: rows(log.models, byTokens),
		Monthly: rows(months, byName), Daily: rows(log.days, byName),
	}, err
}

// Shorten keeps the given number of rows in each list: the largest, or the latest.
func (s *Savings) Shorten(rows int) {
	s.ByTool = s.ByTool[:min(rows, len(s.ByTool))]
	s.ByModel = s.ByModel[:min(rows, len(s.ByModel))]
	s.Monthly = last(s.Monthly, rows)
	s.Daily = last(s.Daily, rows)
}

func last[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }

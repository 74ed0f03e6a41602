package sessions

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/core/internal/tally"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/pricing"
)

// Costs sums the requests that a filter chooses, each on the day when it was made.
type Costs struct {
	Period usage.Period `json:"period"`
	Sum
	ByDay     []Sum    `json:"byDay"`     // the oldest first
	ByProject []Sum    `json:"byProject"` // the most costly first, as are the others
	ByModel   []Sum    `json:"byModel"`
	BySource  []Sum    `json:"bySource"`
	Notes     []string `json:"notes"` // what could not be counted
}

// A Sum is one row of [Costs], or the whole.
type Sum struct {
	Name        string `json:"name,omitempty"`
	Requests    int    `json:"requests"`
	TotalTokens int64  `json:"totalTokens"`
	pricing.Tokens
	Cost    *pricing.USD `json:"costUsd"`             // without the Unknown requests; nil if all are
	Unknown int          `json:"unknownCostRequests"` // their price or their usage is not known

	several bool // it stands for the rows that a table has no room for
}

func newSum(name string, t usage.Totals) Sum {
	sum := Sum{
		Name:        name,
		Requests:    t.Requests,
		TotalTokens: t.Tokens.Total(),
		Tokens:      t.Tokens,
		Unknown:     t.Unpriced + t.Unmetered,
	}
	if sum.Unknown == 0 || sum.Unknown < sum.Requests {
		sum.Cost = &t.Cost
	}
	return sum
}

func (s Sum) known() pricing.USD { return *cmp.Or(s.Cost, new(pricing.USD)) }

// A slot is what the requests of one sum have in common.
type slot struct{ day, project, model, source string }

// spending is the sums of one source, or of several.
type spending struct {
	sums  map[slot]usage.Totals
	notes []string
}

func (s *spending) add(key slot, more usage.Totals) {
	if s.sums == nil {
		s.sums = map[slot]usage.Totals{}
	}
	more.Add(s.sums[key])
	s.sums[key] = more
}

// Costs reads our own sources from the cost log, as the savings report does. That has the requests that failed and
// the tasks that have been pruned, and has each request once. Its source may also be [Tools].
func (l Library) Costs(ctx context.Context, filter Filter) (*Costs, error) {
	if err := filter.checkSource(append(slices.Clone(Sources), Tools)); err != nil {
		return nil, err
	}
	var ours, mcodes spending
	var group errgroup.Group
	if filter.Source != trajectory.OriginMcode {
		group.Go(func() error { return l.loggedSpending(&ours, filter.Period) })
	}
	if filter.wants(trajectory.OriginMcode) {
		group.Go(func() error { return l.mcodeSpending(ctx, &mcodes) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var total, unplaced usage.Totals
	var days, projects, models, sources breakdown
	inProject := filter.inProject()
	for _, sums := range []map[slot]usage.Totals{ours.sums, mcodes.sums} {
		for key, sum := range sums {
			if !filter.wants(key.source) || !filter.Period.Contains([]byte(key.day)) {
				continue
			}
			if !inProject(key.project) {
				if key.project == "" {
					unplaced.Add(sum)
				}
				continue
			}
			total.Add(sum)
			days.At([]byte(key.day)).Add(sum)
			projects.At([]byte(cmp.Or(key.project, unknown))).Add(sum)
			models.At([]byte(cmp.Or(key.model, unknown))).Add(sum)
			sources.At([]byte(key.source)).Add(sum)
		}
	}
	notes := append(append([]string{}, ours.notes...), mcodes.notes...)
	if unplaced.Requests > 0 {
		const format = "Left out, since their project is not known: %s, for %s."
		cost := newSum("", unplaced).costText()
		notes = append(notes, fmt.Sprintf(format, usage.Count(unplaced.Requests, "request"), cost))
	}
	return &Costs{
		Period:    filter.Period,
		Sum:       newSum("", total),
		ByDay:     l.sums(days, byName),
		ByProject: l.sums(projects, byCost),
		ByModel:   l.sums(models, byCost),
		BySource:  l.sums(sources, byCost),
		Notes:     notes,
	}, nil
}

type breakdown = tally.Table[usage.Totals]

func (l Library) sums(table breakdown, order func(a, b Sum) int) []Sum {
	sums := []Sum{}
	for _, row := range table.Rows() {
		sums = append(sums, newSum(l.masked(row.Key), row.Value))
	}
	slices.SortFunc(sums, order)
	return sums
}

func byName(a, b Sum) int { return cmp.Compare(a.Name, b.Name) }

func byCost(a, b Sum) int {
	return cmp.Or(cmp.Compare(b.known(), a.known()), cmp.Compare(b.TotalTokens, a.TotalTokens), byName(a, b))
}

// sourceOfTool has the names in the cost log of the sources that have sessions.
var sourceOfTool = map[string]string{"agent_task": trajectory.OriginTasks, "paperclip_run": trajectory.OriginPaperclip}

func (l Library) loggedSpending(s *spending, period usage.Period) error {
	sums, skipped, err := l.Usage.Spending(period)
	for key, sum := range sums {
		s.add(slot{key.Day, key.Project, key.Model, cmp.Or(sourceOfTool[key.Tool], Tools)}, sum)
	}
	if skipped > 0 {
		const format = "Skipped %s of the cost log: torn, or not a cost record."
		s.notes = append(s.notes, fmt.Sprintf(format, usage.Count(skipped, "line")))
	}
	return err
}

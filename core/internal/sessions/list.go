package sessions

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/pricing"
)

const warnProject = "project_unknown"

// A Page is a part of a list.
type Page struct {
	Offset int // how many to leave out first
	Limit  int // 0 means all the rest
}

// A List is one page of the sessions that a filter chooses, the most recently active first.
// It has all the fields of a [trajectory.List].
type List struct {
	SchemaVersion int      `json:"schemaVersion"`
	Sessions      []Row    `json:"sessions"`
	Returned      int      `json:"returned"`
	Offset        int      `json:"offset"`
	NextOffset    *int     `json:"nextOffset"`  // nil on the last page
	Discovered    int      `json:"discovered"`  // on all pages
	Unavailable   int      `json:"unavailable"` // whatever the period and the project
	Warnings      []string `json:"warnings"`
}

// A Row is a session with its totals. Each is nil if it is not known.
type Row struct {
	trajectory.Session
	Project    string       `json:"project,omitempty"`
	Turns      *int         `json:"turns"`
	ToolCalls  *int         `json:"toolCalls"`
	Failures   *int         `json:"failures"` // see [trajectory.Lifetime.Failures]
	Tokens     *int64       `json:"totalTokens"`
	Cost       *pricing.USD `json:"costUsd"`
	PricedCost pricing.USD  `json:"pricedCostUsd,omitempty"` // the known part, when Cost is nil
	Unmetered  int          `json:"responsesWithoutUsage,omitempty"`
	Warnings   []string     `json:"warnings,omitempty"`

	shortID  string // enough of its id to tell it from all others
	costText string
}

// List reads only the sessions on the page. A session is in a period if the two overlap, and its totals are its whole.
func (l Library) List(ctx context.Context, filter Filter, page Page) (*List, error) {
	x, err := l.index(ctx, filter)
	if err != nil {
		return nil, err
	}
	defer x.close()
	ids := sortedIDs(x.entries)
	inProject := filter.inProject()
	chosen := slices.DeleteFunc(x.entries, func(e entry) bool {
		began, ended := dayOf(min(cmp.Or(e.CreatedAt, e.ActiveAt), e.ActiveAt)), dayOf(e.ActiveAt)
		outside := ended < filter.Period.From || filter.Period.To != "" && began > filter.Period.To
		elsewhere := !outside && !inProject(e.project)
		if elsewhere && e.project == "" {
			x.warn(warnProject)
		}
		return outside || elsewhere
	})
	list := &List{
		SchemaVersion: trajectory.SchemaVersion,
		Offset:        page.Offset,
		Discovered:    len(chosen),
		Unavailable:   x.unavailable,
		Warnings:      x.warnings,
	}
	chosen = chosen[min(page.Offset, len(chosen)):]
	if page.Limit > 0 && page.Limit < len(chosen) {
		chosen = chosen[:page.Limit]
		list.NextOffset = new(page.Offset + page.Limit)
	}
	list.Returned = len(chosen)
	list.Sessions = make([]Row, len(chosen))
	order := make([]int, len(chosen))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(chosen[a].file, chosen[b].file) })
	inParallel(len(order), func(n int) {
		i := order[n]
		row := l.row(ctx, chosen[i])
		row.shortID = shortID(ids, row.ID)
		list.Sessions[i] = row
	})
	return list, context.Cause(ctx)
}

func (l Library) row(ctx context.Context, e entry) Row {
	const titleBytes = 200
	row := Row{Project: l.masked(e.project)}
	t, err := e.read(ctx, trajectory.Query{Detail: trajectory.Full})
	if err != nil {
		row.Session = e.Session
		row.ID = l.masked(e.ID)
		row.Metadata = trajectory.Metadata{} // which nothing has masked
		row.Warnings = []string{l.masked(err.Error())}
		return row
	}
	total := t.Summary.Lifetime
	row.Session = t.Session
	row.Title = clip.Head(strings.Join(strings.Fields(cmp.Or(row.Title, t.FirstPrompt)), " "), titleBytes)
	row.Turns = &total.Turns
	row.ToolCalls = &total.ToolCalls
	row.Failures = new(total.Failures())
	row.Cost, row.PricedCost = total.Cost, total.PricedCost
	row.Unmetered = total.Unmetered
	row.costText = costText(total)
	row.Warnings = t.Warnings
	if total.TokensKnown() {
		row.Tokens = &total.TotalTokens
	}
	return row
}

func sortedIDs(entries []entry) []string {
	ids := make([]string, len(entries))
	for i, e := range entries {
		ids[i] = e.ID
	}
	slices.Sort(ids)
	return ids
}

// shortID returns a start of id that none of its neighbours among the sorted ids has.
func shortID(sorted []string, id string) string {
	length := 12 // a task's whole id
	at, _ := slices.BinarySearch(sorted, id)
	for _, other := range sorted[max(at-1, 0):min(at+2, len(sorted))] {
		for other != id && length < len(id) && strings.HasPrefix(other, id[:length]) {
			length++
		}
	}
	return strings.ToValidUTF8(id[:min(length, len(id))], "")
}

// dayOf returns the UTC day of a time, as the cost log's reports count days.
func dayOf(ms int64) string { return time.UnixMilli(ms).UTC().Format(time.DateOnly) }

// inParallel calls do with each number below n.
func inParallel(n int, do func(i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	group.Wait()
}

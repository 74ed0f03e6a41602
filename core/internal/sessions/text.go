package sessions

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/pricing"
)

// dollars writes the known part of a cost. An amount too small to show is not shown as 0.
func dollars(known pricing.USD, whole bool) string {
	const decimals, least = 4, pricing.Dollar / 10_000
	text := known.Dollars(decimals)
	if known > 0 && known < least/2 {
		text = "<" + least.Dollars(decimals)
	}
	switch {
	case whole:
		return text
	case known == 0:
		return unknown
	}
	return text + "+?"
}

func costText(total trajectory.Lifetime) string {
	if total.Cost == nil {
		return dollars(total.PricedCost, false)
	}
	// A task of an earlier release has the cost of all its responses, and the usage of none.
	return dollars(*total.Cost, total.Unmetered == 0 || !total.TokensKnown())
}

func (s Sum) costText() string { return dollars(s.known(), s.Unknown == 0) }

// Text returns the list as a table, with the titles cut to fit a terminal of that width.
func (l *List) Text(width int) string {
	var out strings.Builder
	if len(l.Sessions) > 0 {
		t := table{rightAligned: []int{4, 5}}
		t.add("ID", "SOURCE", "ACTIVE", "PROJECT", "COST", "FAILURES", "TITLE")
		for _, row := range l.Sessions {
			failures := unknown
			if row.Failures != nil {
				failures = strconv.Itoa(*row.Failures)
			}
			title := cmp.Or(row.Title, strings.Join(row.Warnings, ", "))
			if row.Status == "running" || row.Status == "started" {
				title = "(running) " + title
			}
			active := time.UnixMilli(row.ActiveAt).Format("2006-01-02 15:04")
			project := fit(cmp.Or(folderName(row.Project), "-"), 20)
			t.add(row.shortID, row.Origin, active, project, cmp.Or(row.costText, unknown), failures, title)
		}
		out.WriteString(t.text(width) + "\n")
	}
	out.WriteString(l.position() + "\n")
	if warnings := slices.DeleteFunc(slices.Clone(l.Warnings), isHarmless); len(warnings) > 0 {
		fmt.Fprintf(&out, "Warnings: %s\n", strings.Join(warnings, ", "))
	}
	return out.String()
}

func (l *List) position() string {
	switch {
	case l.Discovered == 0:
		return "No sessions."
	case l.Returned == 0:
		return fmt.Sprintf("There is nothing after %s.", usage.Count(l.Discovered, "session"))
	case l.Returned == l.Discovered:
		return usage.Count(l.Discovered, "session") + "."
	}
	text := fmt.Sprintf("%d to %d of %s.", l.Offset+1, l.Offset+l.Returned, usage.Count(l.Discovered, "session"))
	if l.NextOffset != nil {
		text += fmt.Sprintf(" For the next, add --offset %d.", *l.NextOffset)
	}
	return text
}

// Text returns the report for a terminal. Of all time it lists the latest days; of a period, every day.
func (c *Costs) Text(home string) string {
	const latestDays, mostProjects = 14, 20
	var out strings.Builder
	fmt.Fprintf(&out, "Costs at API prices, %s\n\n", c.Period)
	if c.Requests == 0 {
		out.WriteString("No requests.\n")
	} else {
		fmt.Fprintf(&out, "%s for %s and %s\n", c.costText(),
			usage.Count(c.Requests, "request"), usage.Count(int(c.TotalTokens), "token"))
		if c.Unknown > 0 {
			fmt.Fprintf(&out, "The price or the usage of %s is unknown (+?).\n", usage.Count(c.Unknown, "request"))
		}
		days := c.ByDay
		if earlier := len(days) - latestDays; earlier > 1 && c.Period == (usage.Period{}) {
			days = append([]Sum{together(days[:earlier], "earlier day")}, days[earlier:]...)
		}
		projects := slices.Clone(c.ByProject)
		if len(projects) > mostProjects+1 {
			projects = append(projects[:mostProjects], together(projects[mostProjects:], "other project"))
		}
		for i, project := range projects {
			if below, inHome := strings.CutPrefix(project.Name, home+string(filepath.Separator)); inHome && home != "" {
				projects[i].Name = filepath.Join("~", below)
			}
		}
		out.WriteString(sumsText("Day (UTC)", days))
		out.WriteString(sumsText("Project", projects))
		out.WriteString(sumsText("Model", c.ByModel))
		out.WriteString(sumsText("Source", c.BySource))
	}
	for _, note := range c.Notes {
		out.WriteString("\n" + usage.Printable(note) + "\n")
	}
	return out.String()
}

// together makes one row of many, so that a table still adds up. It has no bar, which would dwarf the others.
func together(rows []Sum, what string) Sum {
	var total usage.Totals
	for _, row := range rows {
		total.Add(usage.Totals{Requests: row.Requests, Tokens: row.Tokens, Cost: row.known(), Unpriced: row.Unknown})
	}
	sum := newSum(usage.Count(len(rows), what), total)
	sum.several = true
	return sum
}

func sumsText(title string, rows []Sum) string {
	var most pricing.USD
	for _, row := range rows {
		if !row.several {
			most = max(most, row.known())
		}
	}
	t := table{rightAligned: []int{1, 2, 3}}
	t.add(title, "Cost", "Requests", "Tokens", "")
	for _, row := range rows {
		bar := ""
		if row.known() > 0 && !row.several {
			bar = usage.Bar(float64(row.known()) / float64(most))
		}
		requests := usage.Grouped(int64(row.Requests))
		t.add(row.Name, row.costText(), requests, usage.Grouped(row.TotalTokens), bar)
	}
	return "\n" + t.text(math.MaxInt)
}

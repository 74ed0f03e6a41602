package usage

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
)

const (
	recentDays = 7
	barCells   = 20
)

// Text returns the report for a terminal. Of all time it lists the latest days; of a period, every day.
func (s *Savings) Text() string {
	var out strings.Builder
	fmt.Fprintf(&out, "MiniMax savings, %s\n\n", s.Period)
	if s.Requests == 0 {
		out.WriteString("The cost log has no MiniMax calls in this period.\n")
	} else {
		s.writeTotals(&out)
		days, title := s.Daily, "Day (UTC)"
		if s.Period == (Period{}) && len(days) > recentDays {
			days, title = last(days, recentDays), "Latest days (UTC)"
		}
		s.writeTable(&out, "Tool", s.ByTool)
		s.writeTable(&out, "Model", s.ByModel)
		s.writeTable(&out, "Month", s.Monthly)
		s.writeTable(&out, title, days)
	}
	if s.SkippedLines > 0 {
		fmt.Fprintf(&out, "\nSkipped %s of the cost log: torn, or not a cost record.\n", Count(s.SkippedLines, "line"))
	}
	return out.String()
}

func (s *Savings) writeTotals(out *strings.Builder) {
	fmt.Fprintf(out, "Tokens offloaded: %s in + %s out = %s\n",
		Grouped(s.Tokens.Input), Grouped(s.Tokens.Output), Grouped(s.Tokens.Total))
	fmt.Fprintf(out, "MiniMax calls:    %s, in %s\n", Grouped(int64(s.Calls)), Count(s.Requests, "request"))
	var costs []string
	if s.Cost != nil {
		costs = append(costs, s.Cost.Dollars(4))
	}
	if s.UnknownCost > 0 {
		costs = append(costs, Count(s.UnknownCost, "request")+" of unknown cost (marked +?)")
	}
	fmt.Fprintf(out, "MiniMax cost:     %s", strings.Join(costs, " + "))
	if s.Tokens.Cached > 0 {
		fmt.Fprintf(out, "\nThe cache saved:  %s on %s input tokens", s.CacheSaved.Dollars(4), Grouped(s.Tokens.Cached))
	}
	equivalent := strconv.FormatFloat(s.EquivalentCalls, 'f', -1, 64)
	fmt.Fprintf(out, "\nEquivalent calls: about %s Sonnet calls of %s tokens\n", equivalent, Grouped(s.TokensPerCall))
	switch {
	case s.Confidence == "GIVEN":
	case s.DataPoints < leastDataPoints:
		const format = "Confidence:       LOW: the size of a call is a default until %d are metered; the log has %d\n"
		fmt.Fprintf(out, format, leastDataPoints, s.DataPoints)
	default:
		fmt.Fprintf(out, "Confidence:       %s: the size of a call is the mean of the last %d of %s\n",
			s.Confidence, min(s.DataPoints, averagedCalls), Count(s.DataPoints, "metered call"))
	}
}

func (s *Savings) writeTable(out *strings.Builder, title string, rows []Sum) {
	var most int64
	width := len(title)
	for _, row := range rows {
		most = max(most, row.Tokens.Total)
		width = max(width, len(row.Name))
	}
	out.WriteByte('\n')
	table := tabwriter.NewWriter(out, 0, 0, 0, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%-*s\t  Tokens\t  Share\t  Calls\t  Cost\t\n", width, title)
	for _, row := range rows {
		var cost string
		if row.Cost != nil {
			cost = row.Cost.Dollars(4)
		}
		if row.UnknownCost > 0 {
			cost += "+?"
		}
		share := 100 * float64(row.Tokens.Total) / float64(max(s.Tokens.Total, 1))
		fmt.Fprintf(table, "%-*s\t  %s\t  %.1f%%\t  %s\t  %s\t",
			width, Printable(row.Name), Grouped(row.Tokens.Total), share, Grouped(int64(row.Calls)), cost)
		if len(rows) > 1 && row.Tokens.Total > 0 {
			fmt.Fprint(table, "  ", Bar(float64(row.Tokens.Total)/float64(most)))
		}
		fmt.Fprintln(table)
	}
	_ = table.Flush()
}

// Bar draws a share of the full width in eighths of a cell, and at least one.
func Bar(share float64) string {
	eighths := max(1, int(share*barCells*8+0.5))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

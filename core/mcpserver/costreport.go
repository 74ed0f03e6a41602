package mcpserver

import (
	"context"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/pricing"
)

// historyRows bounds each list of the report, which goes into the caller's context.
const historyRows = 7

type costReport struct {
	Session   sessionCost    `json:"session"`
	Savings   sessionSavings `json:"savings"`
	Breakdown []usage.Record `json:"breakdown"`
	History   *usage.Savings `json:"history,omitempty"`
	Warning   string         `json:"warning,omitempty"`
}

type sessionCost struct {
	Calls     int            `json:"callCount"`
	Requests  int            `json:"requestCount"`
	Tokens    pricing.Tokens `json:"totalTokens"`
	Cost      string         `json:"minimaxCost"`
	Unpriced  int            `json:"unpricedRequests,omitempty"`
	Unmetered int            `json:"unmeteredRequests,omitempty"`
}

type sessionSavings struct {
	Tokens          usage.Offloaded `json:"tokensOffloaded"`
	EquivalentCalls float64         `json:"equivalentSonnetCalls"`
	usage.Average
	CacheSaved pricing.USD `json:"cacheSaved"`
	Message    string      `json:"message"`
}

type costReportArguments struct {
	From string `json:"from"`
	To   string `json:"to"`
}

func costReportTool() tool {
	return unlogged(newTool(mcp.NewTool("minimax_cost_report",
		mcp.WithDescription("Report what this session has spent on MiniMax and the tokens it offloaded, "+
			"with its latest requests, and a short history of all sessions by tool, model, month and day. "+
			"It is free."),
		optionalText("from", "The history's first day, as YYYY-MM-DD in UTC. Default: the start of the log."),
		optionalText("to", "The history's last day."),
		annotate("Cost report", effects{idempotent: true}),
	), reportCost))
}

// reportCost still reports the session if the cost log cannot be read, with a warning in place of the history.
func reportCost(_ context.Context, c *call, in costReportArguments) (*costReport, error) {
	period, err := usage.ParsePeriod("", in.From, in.To)
	if err != nil {
		return nil, err
	}
	totals, recent := c.recorder.Session()
	history, err := c.config.UsageOptions().Savings(period, 0)
	history.Shorten(historyRows)
	sum := history.Average.Sum(totals)
	report := &costReport{
		Session: sessionCost{
			Calls:     totals.Calls,
			Requests:  totals.Requests,
			Tokens:    totals.Tokens,
			Cost:      totals.Dollars(6),
			Unpriced:  totals.Unpriced,
			Unmetered: totals.Unmetered,
		},
		Savings: sessionSavings{
			Tokens:          sum.Tokens,
			EquivalentCalls: sum.EquivalentCalls,
			Average:         history.Average,
			CacheSaved:      sum.CacheSaved,
			Message: fmt.Sprintf("MiniMax handled %s tokens in this session, about %.1f calls of the usual size.",
				usage.Grouped(sum.Tokens.Total), sum.EquivalentCalls),
		},
		Breakdown: append([]usage.Record{}, recent...),
		History:   history,
		Warning:   c.recorder.Problem(),
	}
	if err != nil {
		report.History = nil
		if report.Warning == "" {
			report.Warning = err.Error()
		}
	}
	return report, nil
}

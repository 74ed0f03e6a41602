package mcpserver

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/pricing"
	"github.com/retake-harness/retake/core/usage"
)

type costReport struct {
	Session   sessionCost    `json:"session"`
	Breakdown []usage.Record `json:"breakdown"`
}

type sessionCost struct {
	Calls     int            `json:"callCount"`
	Requests  int            `json:"requestCount"`
	Tokens    pricing.Tokens `json:"totalTokens"`
	Cost      string         `json:"minimaxCost"`
	Unpriced  int            `json:"unpricedRequests,omitempty"`
	Unmetered int            `json:"unmeteredRequests,omitempty"`
}

func costReportTool() tool {
	return newTool(mcp.NewTool("minimax_cost_report",
		mcp.WithDescription("Report what this session has spent on MiniMax: calls, tokens, dollars and the latest requests. It is free."),
		annotate("Cost report", effects{repeating: true}),
	), func(_ context.Context, c *call, _ struct{}) (*costReport, error) {
		totals, recent := c.book.Session()
		cost := totals.Cost.Dollars(6)
		if unknown := totals.Unpriced + totals.Unmetered; unknown > 0 && totals.Cost == 0 {
			cost = "unknown"
		} else if unknown > 0 {
			cost += " + unknown"
		}
		return &costReport{
			Session:   sessionCost{totals.Calls, totals.Requests, totals.Tokens, cost, totals.Unpriced, totals.Unmetered},
			Breakdown: append([]usage.Record{}, recent...),
		}, nil
	})
}

package api

import (
	"context"
	"net/http"
)

// Usage counts tokens as Paperclip adds them up: Input leaves out Cached.
type Usage struct {
	Input  int64 `json:"inputTokens"`
	Cached int64 `json:"cachedInputTokens"`
	Output int64 `json:"outputTokens"`
}

// Billing says who charged for a run, and how.
type Billing struct {
	Provider string `json:"provider,omitempty"`
	Biller   string `json:"biller,omitempty"`
	Type     string `json:"billingType,omitempty"`
	Model    string `json:"model,omitempty"`
}

// A CostEvent reports a run's cost.
type CostEvent struct {
	Billing
	Usage
	AgentID    string `json:"agentId"`
	IssueID    string `json:"issueId"`
	RunID      string `json:"heartbeatRunId"`
	Cents      int64  `json:"costCents"`
	Status     string `json:"costStatus,omitempty"` // "unpriced" if Cents is not the cost
	OccurredAt string `json:"occurredAt"`           // in UTC
}

// PostCost posts a cost event. It tries once, since Paperclip would count a second.
func (c *Client) PostCost(ctx context.Context, companyID string, event CostEvent) error {
	_, err := once[struct{}](ctx, c, http.MethodPost, "/companies/"+companyID+"/cost-events", event)
	return err
}

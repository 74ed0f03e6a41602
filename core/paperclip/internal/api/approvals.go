package api

import (
	"context"
	"net/http"
	"strings"
)

// The types of approval that an agent asks for.
const (
	BoardApproval = "request_board_approval"
	HireApproval  = "hire_agent"
)

// An Approval is a decision that is asked of the board.
type Approval struct {
	ID           string  `json:"id"`
	Type         string  `json:"type"`
	Status       string  `json:"status"` // pending, approved, rejected, revision_requested or cancelled
	DecisionNote string  `json:"decisionNote"`
	Payload      Subject `json:"payload"`
}

// A Subject is what is read of an approval's payload. Paperclip does not check payloads, so any value may be there.
type Subject struct {
	Name    any `json:"name"`
	Title   any `json:"title"`
	Summary any `json:"summary"`
}

// Pending reports whether the board has yet to answer.
func (a Approval) Pending() bool { return a.Status == "pending" }

// Approvals lists those that are linked to an issue.
func (c *Client) Approvals(ctx context.Context, issue Ref) ([]Approval, error) {
	return listIfAllowed[Approval](ctx, c, issue.path()+"/approvals")
}

// A Question is the payload of a [BoardApproval].
type Question struct {
	Title             string   `json:"title"`
	Summary           string   `json:"summary"`
	RecommendedAction string   `json:"recommendedAction,omitempty"`
	Risks             []string `json:"risks,omitempty"`
}

// Ask puts a question to the board, unless it is already waiting there.
func (c *Client) Ask(ctx context.Context, companyID string, issue Ref, q Question) (Approval, error) {
	same := func(a Approval) bool {
		// What Paperclip holds was masked on its way there.
		sameText := a.Payload.Title == c.opts.Mask(q.Title) && a.Payload.Summary == c.opts.Mask(q.Summary)
		return a.Type == BoardApproval && a.Pending() && sameText
	}
	return createOnce(ctx, c, issue.path()+"/approvals", same, func() (Approval, error) {
		return c.postApproval(ctx, companyID, issue, BoardApproval, q)
	})
}

// A Hire describes a new agent.
type Hire struct {
	Name          string        `json:"name"`
	Role          string        `json:"role"`
	Title         string        `json:"title,omitempty"`
	Capabilities  string        `json:"capabilities,omitempty"`
	ReportsTo     string        `json:"reportsTo"`
	AdapterType   string        `json:"adapterType"`
	AdapterConfig AdapterConfig `json:"adapterConfig"`
	Instructions  *Instructions `json:"instructionsBundle,omitempty"` // nil for Paperclip's default
}

// Instructions are an agent's AGENTS.md.
type Instructions struct {
	Files struct {
		Entry string `json:"AGENTS.md"`
	} `json:"files"`
}

// NewInstructions returns those with the given text.
func NewInstructions(text string) *Instructions {
	instructions := &Instructions{}
	instructions.Files.Entry = text
	return instructions
}

// Hire asks the board for a new agent, unless one of that name was already asked for or granted.
// Paperclip's hiring route hires at once unless the company requires approval, so it is used only then.
// A plain approval does not write the agent's instructions, so there complete is called to see to them.
func (c *Client) Hire(
	ctx context.Context, companyID string, issue Ref, hire Hire, complete func(*Hire) error,
) (Approval, error) {
	company, err := get[struct{ RequireBoardApprovalForNewAgents bool }](ctx, c, "/companies/"+companyID)
	if err != nil {
		return Approval{}, err
	}
	same := func(a Approval) bool {
		name, _ := a.Payload.Name.(string)
		stands := a.Pending() || a.Status == "approved"
		return a.Type == HireApproval && stands && strings.EqualFold(name, c.opts.Mask(hire.Name))
	}
	return createOnce(ctx, c, issue.path()+"/approvals", same, func() (Approval, error) {
		if !company.RequireBoardApprovalForNewAgents {
			if err := complete(&hire); err != nil {
				return Approval{}, err
			}
			return c.postApproval(ctx, companyID, issue, HireApproval, hire)
		}
		request := struct {
			Hire
			SourceIssueID Ref `json:"sourceIssueId"`
		}{hire, issue}
		path := "/companies/" + companyID + "/agent-hires"
		hired, err := once[struct{ Approval Approval }](ctx, c, http.MethodPost, path, request)
		return hired.Approval, err
	})
}

func (c *Client) postApproval(
	ctx context.Context, companyID string, issue Ref, kind string, payload any,
) (Approval, error) {
	return once[Approval](ctx, c, http.MethodPost, "/companies/"+companyID+"/approvals", struct {
		Type     string `json:"type"`
		Payload  any    `json:"payload"`
		IssueIDs []Ref  `json:"issueIds"`
	}{kind, payload, []Ref{issue}})
}

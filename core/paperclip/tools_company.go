package paperclip

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/clip"
)

// findAgent returns the id of the agent with a name or id. Its error tells the model who there is.
func (h *heartbeat) findAgent(ctx context.Context, name string) (string, error) {
	name = strings.TrimSpace(name)
	switch {
	case name == "":
		return "", nil
	case strings.EqualFold(name, "me"):
		return h.me.ID, nil
	}
	agents, err := h.board.Agents(ctx, h.me.CompanyID)
	if err != nil {
		return "", err
	}
	var known []string
	for _, a := range agents {
		if a.Status == "pending_approval" || a.Status == "terminated" {
			continue
		}
		if a.ID == name || strings.EqualFold(a.Name, name) {
			return a.ID, nil
		}
		known = append(known, fmt.Sprintf("%q (%s)", a.Name, a.Role))
	}
	return "", fmt.Errorf("no agent is named %q; there are %s", name, clip.Head(strings.Join(known, ", "), 4000))
}

func (h *heartbeat) hireAgent() agent.Tool {
	type arguments struct{ Name, Role, Title, Capabilities string }
	return agent.NewTool("hire_agent",
		"Ask the board to hire a MiniMax agent who reports to you. It exists only once they approve.",
		`{"type": "object", "properties": {
			"name": {"type": "string"},
			"role": {"type": "string", "enum": ["`+strings.Join(api.Roles, `","`)+`"]},
			"title": {"type": "string"},
			"capabilities": {"type": "string", "description": "What it is to do"}
		}, "required": ["name", "role"]}`,
		func(ctx context.Context, in arguments) (_ string, err error) {
			// Paperclip checks neither the permission nor the payload of a plain approval.
			if !h.me.MayHire() {
				return "", errors.New("the board has not given you the permission to hire")
			}
			hire := api.Hire{
				Name:          strings.TrimSpace(in.Name),
				Title:         in.Title,
				Capabilities:  in.Capabilities,
				ReportsTo:     h.me.ID,
				AdapterType:   AdapterType,
				AdapterConfig: api.AdapterConfig{Model: h.cfg.Model},
			}
			if !h.plugin { // the adapter may not be installed
				hire.AdapterType = "process"
				hire.AdapterConfig = h.me.AdapterConfig
			}
			if hire.Name == "" {
				return "", errors.New("the name is empty")
			}
			if hire.Role, err = choose("role", in.Role, api.Roles); err != nil {
				return "", err
			}
			return approvalResult(h.board.Hire(ctx, h.me.CompanyID, h.issue.Ref(), hire))
		})
}

func (h *heartbeat) requestApproval() agent.Tool {
	return agent.NewTool("request_approval", "Ask the board for a decision about the current issue.",
		`{"type": "object", "properties": {
			"title": {"type": "string"},
			"summary": {"type": "string"},
			"recommendedAction": {"type": "string"},
			"risks": {"type": "array", "items": {"type": "string"}}
		}, "required": ["title", "summary"]}`,
		func(ctx context.Context, in api.Question) (string, error) {
			if strings.TrimSpace(in.Title) == "" {
				return "", errors.New("the title is empty")
			}
			return approvalResult(h.board.Ask(ctx, h.me.CompanyID, h.issue.Ref(), in))
		})
}

// approvalResult tells the model how the approval that it asked for stands.
func approvalResult(approval api.Approval, err error) (string, error) {
	if approval.Pending() {
		return showApproval(approval) + " Do not act on it yet: you will be woken with the decision.", err
	}
	return showApproval(approval), err
}

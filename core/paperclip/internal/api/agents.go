package api

import (
	"context"
	"net/http"
	"net/url"
	"slices"
)

// Roles lists the roles that an agent can have.
var Roles = []string{
	"ceo", "cto", "cmo", "cfo", "security", "engineer", "designer", "pm", "qa", "devops", "researcher", "general",
}

// An Agent is a member of a company.
type Agent struct {
	ID        string
	CompanyID string
	Name      string
	Role      string
	Status    string
}

// Self is the agent that a token belongs to.
type Self struct {
	Agent
	Capabilities  string
	AdapterConfig AdapterConfig
	Permissions   struct{ CanCreateAgents bool }
	Access        struct{ Grants []grant }
}

type grant struct{ PermissionKey string }

// AdapterConfig is the part of an agent's settings that a new hire may inherit. It holds no key.
type AdapterConfig struct {
	Model   string   `json:"model,omitempty"`
	Command string   `json:"command,omitempty"`
	Args    []string `json:"args,omitempty"`
}

// MayHire reports whether the board lets the agent propose hires.
func (s Self) MayHire() bool {
	return s.Permissions.CanCreateAgents || slices.Contains(s.Access.Grants, grant{"agents:create"})
}

// Me returns the token's agent. It fails for any other kind of token.
func (c *Client) Me(ctx context.Context) (Self, error) { return get[Self](ctx, c, "/agents/me") }

// Agents lists a company's agents.
func (c *Client) Agents(ctx context.Context, companyID string) ([]Agent, error) {
	return get[[]Agent](ctx, c, "/companies/"+companyID+"/agents")
}

// An Assignment is an issue in the agent's inbox.
type Assignment struct {
	Issue
	ActiveRun              *struct{}
	UnresolvedBlockerCount int
}

// Inbox lists the agent's open issues, the most urgent first.
func (c *Client) Inbox(ctx context.Context) ([]Assignment, error) {
	return get[[]Assignment](ctx, c, "/agents/me/inbox-lite")
}

// Wake asks for a run of the agent on an issue. Paperclip merges it with one that is already waiting.
func (c *Client) Wake(ctx context.Context, agentID string, issue Ref) error {
	type payload struct {
		IssueID Ref `json:"issueId"`
	}
	_, err := call[struct{}](ctx, c, http.MethodPost, "/agents/"+agentID+"/wakeup", struct {
		Source  string  `json:"source"`
		Payload payload `json:"payload"`
	}{"on_demand", payload{issue}})
	return err
}

// A Wake says why a run began. Any field may be empty.
type Wake struct {
	IssueID    string               `json:"issueId"`
	Reason     string               `json:"wakeReason"`
	CheckedOut bool                 `json:"paperclipHarnessCheckedOut"`
	Retries    int                  `json:"scheduledRetryAttempt"`
	Workspace  struct{ Cwd string } `json:"paperclipWorkspace"`
}

// WakeOf reads why a run began.
func (c *Client) WakeOf(ctx context.Context, runID string) (Wake, error) {
	run, err := get[struct{ ContextSnapshot Wake }](ctx, c, "/heartbeat-runs/"+url.PathEscape(runID))
	return run.ContextSnapshot, err
}

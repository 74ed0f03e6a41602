package api

import (
	"context"
	"encoding/json"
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
	ID           string
	CompanyID    string
	Name         string
	Role         string
	Title        string
	Status       string
	ReportsTo    string
	Capabilities string
}

// Employed reports whether the agent can be given work.
func (a Agent) Employed() bool { return a.Status != "pending_approval" && a.Status != "terminated" }

// Self is the agent that a token belongs to.
type Self struct {
	Agent
	ChainOfCommand []Agent // its manager first
	AdapterConfig  Process
	Permissions    struct{ CanCreateAgents bool }
	Access         struct{ Grants []grant }
}

type grant struct{ PermissionKey string }

// AdapterConfig is the part of an agent's settings that a new hire gets. It holds no key, and no access to files.
type AdapterConfig struct {
	Process
	Env              map[string]string `json:"env,omitempty"`
	Model            string            `json:"model,omitempty"`
	InstructionsFile string            `json:"instructionsFilePath,omitempty"`
}

// A Process is what Paperclip's process adapter starts.
type Process struct {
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
	IssueID    string    `json:"issueId"`
	Reason     string    `json:"wakeReason"`
	CheckedOut bool      `json:"paperclipHarnessCheckedOut"`
	Retries    int       `json:"scheduledRetryAttempt"`
	Workspace  Workspace `json:"paperclipWorkspace"`

	// These are for the model. Paperclip adds to them with most releases, so they are not taken apart.
	Payload  json.RawMessage `json:"paperclipWake"`
	Handoff  json.RawMessage `json:"paperclipSessionHandoffMarkdown"`
	Services json.RawMessage `json:"paperclipRuntimeServices"`
}

// A Workspace is the folder that Paperclip has chosen for a run.
type Workspace struct {
	Cwd, BranchName, RepoURL string
	Source                   string // agent_home if the issue has no folder of its own
}

// WakeOf reads why a run began.
func (c *Client) WakeOf(ctx context.Context, runID string) (Wake, error) {
	run, err := get[struct{ ContextSnapshot Wake }](ctx, c, "/heartbeat-runs/"+url.PathEscape(runID))
	return run.ContextSnapshot, err
}

package paperclip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
		if !a.Employed() {
			continue
		}
		if a.ID == name || strings.EqualFold(a.Name, name) {
			return a.ID, nil
		}
		known = append(known, fmt.Sprintf("%q (%s)", a.Name, a.Role))
	}
	return "", fmt.Errorf("no agent is named %q; there are %s", name, clip.Head(strings.Join(known, ", "), 4000))
}

func (h *heartbeat) agentByID(id string) (api.Agent, bool) {
	for _, colleague := range h.colleagues() {
		if colleague.ID == id {
			return colleague, true
		}
	}
	return api.Agent{}, false
}

// nameOf names an agent for the model, or returns nobody for no id.
func (h *heartbeat) nameOf(id, nobody string) string {
	switch id {
	case "":
		return nobody
	case h.me.ID:
		return "you"
	}
	if colleague, ok := h.agentByID(id); ok {
		return fmt.Sprintf("agent %q", colleague.Name)
	}
	return "agent " + id
}

func (h *heartbeat) listAgents() agent.Tool {
	type arguments struct{ Offset int }
	return agent.ReadOnly(agent.NewTool("list_agents", "List your colleagues, with what each does.",
		`{"type":"object","properties":{"offset":{"type":"integer"}}}`,
		func(ctx context.Context, in arguments) (string, error) {
			agents, err := h.board.Agents(ctx, h.me.CompanyID)
			var lines []string
			for _, a := range agents {
				if a.Employed() && a.ID != h.me.ID {
					lines = append(lines, h.showAgent(a))
				}
			}
			part, notice := pageOf(cmp.Or(strings.Join(lines, "\n"), "You have none."), in.Offset, "list_agents")
			return part + notice, err
		}))
}

func (h *heartbeat) showAgent(a api.Agent) string {
	text := fmt.Sprintf("%q (%s, %s, reports to %s)", a.Name, a.Role, a.Status, h.nameOf(a.ReportsTo, "the board"))
	if about := strings.TrimSpace(a.Title + "\n" + a.Capabilities); about != "" {
		text += fmt.Sprintf(" %q", clip.Head(about, 400))
	}
	return text + " Mention: [@" + strings.Join(strings.Fields(a.Name), " ") + "](agent://" + a.ID + ")"
}

func (h *heartbeat) hireAgent() agent.Tool {
	type arguments struct{ Name, Role, Title, Capabilities, Instructions string }
	return agent.NewTool("hire_agent",
		"Ask the board to hire a MiniMax agent who reports to you. It exists only once they approve.",
		`{"type": "object", "properties": {
			"name": {"type": "string"},
			"role": {"type": "string", "enum": ["`+strings.Join(api.Roles, `","`)+`"]},
			"title": {"type": "string"},
			"capabilities": {"type": "string", "description": "What it is to do"},
			"instructions": {"type": "string", "description": "Its AGENTS.md"}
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
				hire.AdapterConfig = api.AdapterConfig{
					Process: h.me.AdapterConfig,
					Env:     map[string]string{"MINIMAX_DEFAULT_MODEL": h.cfg.Model},
				}
			} else if strings.TrimSpace(in.Instructions) != "" {
				hire.Instructions = api.NewInstructions(in.Instructions)
			}
			if hire.Name == "" {
				return "", errors.New("the name is empty")
			}
			if hire.Role, err = choose("role", in.Role, api.Roles); err != nil {
				return "", err
			}
			return approvalResult(h.board.Hire(ctx, h.me.CompanyID, h.issue.Ref(), hire, h.writeInstructions))
		})
}

// defaultInstructions are those of a hire for whom the model wrote none. The verb takes the hire's name.
const defaultInstructions = `# %s

- Do the work of an issue in the run that it wakes you for.
- Deliver on the issue: a short result as a comment, a long one as a document, a file as an attachment.
- Give what another agent does better to that agent, as a sub-issue.
- Ask the board when a decision is theirs, and have a plan confirmed before you act on it.
- Leave every issue with a status, and a comment that says where it stands.
`

// writeInstructions gives a hire an AGENTS.md in the state folder, which the board can edit in Paperclip.
// The text is in the approval too, so that they see what they approve.
func (h *heartbeat) writeInstructions(hire *api.Hire) error {
	if !h.plugin {
		return nil
	}
	hire.Instructions = cmp.Or(hire.Instructions, api.NewInstructions(fmt.Sprintf(defaultInstructions, hire.Name)))
	dir := filepath.Join(h.cfg.StateDir, "paperclip", "hires", h.idempotencyKey(hire.Name))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	hire.AdapterConfig.InstructionsFile = filepath.Join(dir, "AGENTS.md")
	return os.WriteFile(hire.AdapterConfig.InstructionsFile, []byte(h.log.mask(hire.Instructions.Files.Entry)), 0o600)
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

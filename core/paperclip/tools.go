package paperclip

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/redact"
)

const (
	defaultPage = 20
	maxPage     = 100
	// maxPageBytes ends a page of comments early.
	maxPageBytes = 48_000
)

// tools lists what the model can call in this run.
func (h *heartbeat) tools() []agent.Tool {
	var tools []agent.Tool
	for _, tool := range h.boardTools() {
		tools = append(tools, h.withoutOurKeys(tool))
	}
	if h.skills.OnDemand() {
		tools = append(tools, h.loadSkill())
	}
	if len(h.instructions.others) > 0 {
		tools = append(tools, h.readInstructions())
	}
	if h.bench != nil {
		tools = append(tools, h.bench.Tools()...)
	}
	return tools
}

// withoutOurKeys masks the run's own keys in a tool's results and errors, since someone may paste one into an issue.
func (h *heartbeat) withoutOurKeys(tool agent.Tool) agent.Tool {
	run := tool.Run
	tool.Run = func(ctx context.Context, arguments json.RawMessage) (string, *agent.Stop, error) {
		text, stop, err := run(ctx, arguments)
		if err != nil {
			err = errors.New(redact.Literals(err.Error(), h.log.secrets...))
		}
		return redact.Literals(text, h.log.secrets...), stop, err
	}
	return tool
}

// boardTools lists those that every agent has. The definitions are sent with every request, so they are terse.
func (h *heartbeat) boardTools() []agent.Tool {
	return []agent.Tool{
		h.getIssue(), h.listIssues(), h.updateIssueStatus(), h.addComment(), h.listComments(),
		h.createSubIssue(), h.hireAgent(), h.requestApproval(),
		h.updateIssue(), h.listAgents(), h.askBoard(), h.requestConfirmation(),
		h.readDocument(), h.writeDocument(), h.readAttachment(), h.attachFile(), h.addWorkProduct(),
	}
}

// ToolNames lists the tools that an agent's model can be offered, beside those of a workspace and of apps.
func ToolNames() []string {
	h := new(heartbeat)
	return agent.Names(append(h.boardTools(), h.loadSkill(), h.readInstructions()))
}

// ref reads an argument that names an issue. The default is the run's own.
func (h *heartbeat) ref(text string) (api.Ref, error) {
	text = strings.TrimSpace(text)
	if text == "" || strings.EqualFold(text, h.issue.Identifier) || strings.EqualFold(text, h.issue.ID) {
		return h.issue.Ref(), nil
	}
	return api.ParseRef(text)
}

// uuid is ref for a request's body or query, where Paperclip takes no identifier.
func (h *heartbeat) uuid(ctx context.Context, text string) (string, error) {
	ref, err := h.ref(text)
	if err != nil || ref == h.issue.Ref() {
		return string(ref), err
	}
	issue, err := h.board.Issue(ctx, ref)
	return issue.ID, err
}

// uuids is uuid for a list, which stays nil if it is.
func (h *heartbeat) uuids(ctx context.Context, texts []string) (ids []string, err error) {
	ids = slices.Clone(texts)
	for i := range ids {
		if ids[i], err = h.uuid(ctx, ids[i]); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

// choose reads an argument that must be one of a list, as a model may spell it.
func choose(argument, text string, choices []string) (string, error) {
	choice := strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains(choices, choice) {
		return "", fmt.Errorf("%s cannot be %q; use one of %s", argument, text, strings.Join(choices, ", "))
	}
	return choice, nil
}

func pageSize(asked int) int { return min(cmp.Or(max(asked, 0), defaultPage), maxPage) }

func (h *heartbeat) getIssue() agent.Tool {
	type arguments struct {
		IssueID, CommentID string
		Offset             int
	}
	return agent.ReadOnly(agent.NewTool("get_issue",
		"Read an issue. In every tool, issueId is an identifier such as ACM-12, and defaults to the current issue.",
		`{"type": "object", "properties": {
			"issueId": {"type": "string"},
			"commentId": {"type": "string"},
			"offset": {"type": "integer", "description": "To read on in a long description or comment"}
		}}`,
		func(ctx context.Context, in arguments) (string, error) {
			ref, err := h.ref(in.IssueID)
			if err != nil {
				return "", err
			}
			if in.CommentID != "" {
				comment, err := h.board.Comment(ctx, ref, in.CommentID)
				return h.showComment(ref, comment, in.Offset), err
			}
			issue, err := h.board.Issue(ctx, ref)
			return h.showIssue(issue, in.Offset), err
		}))
}

func (h *heartbeat) listIssues() agent.Tool {
	type arguments struct {
		Status, Assignee, ParentID, Query string
		Offset, Limit                     int
	}
	return agent.ReadOnly(agent.NewTool("list_issues", "List the company's issues, in no useful order.",
		`{"type": "object", "properties": {
			"status": {"type": "string", "description": "One or more, with commas"},
			"assignee": {"type": "string", "description": "An agent's name or id, or me"},
			"parentId": {"type": "string"},
			"query": {"type": "string"},
			"offset": {"type": "integer"},
			"limit": {"type": "integer"}
		}}`,
		func(ctx context.Context, in arguments) (_ string, err error) {
			statuses := strings.FieldsFunc(in.Status, func(r rune) bool { return r == ',' })
			for i := range statuses { // Paperclip answers an unknown one with an empty list
				if statuses[i], err = choose("status", statuses[i], api.Statuses); err != nil {
					return "", err
				}
			}
			filter := api.Filter{
				Statuses: strings.Join(statuses, ","),
				Text:     in.Query,
				Offset:   max(in.Offset, 0),
				Limit:    pageSize(in.Limit),
			}
			if filter.AssigneeAgentID, err = h.findAgent(ctx, in.Assignee); err != nil {
				return "", err
			}
			if in.ParentID != "" {
				if filter.ParentID, err = h.uuid(ctx, in.ParentID); err != nil {
					return "", err
				}
			}
			page, more, err := h.board.Issues(ctx, h.me.CompanyID, filter)
			text := cmp.Or(h.showIssues(page), "No issues.")
			if more {
				text += fmt.Sprintf("\n[For more, pass offset=%d.]", filter.Offset+len(page))
			}
			return text, err
		}))
}

func (h *heartbeat) addComment() agent.Tool {
	type arguments struct{ IssueID, Body string }
	return agent.NewTool("add_comment", "Comment on an issue, in Markdown.",
		`{"type":"object","properties":{"issueId":{"type":"string"},"body":{"type":"string"}},"required":["body"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			ref, err := h.ref(in.IssueID)
			if err != nil {
				return "", err
			}
			if strings.TrimSpace(in.Body) == "" {
				return "", errors.New("the body is empty")
			}
			if err = h.comment(ctx, ref, in.Body); err == nil && ref == h.issue.Ref() {
				h.unposted.supersede(in.Body)
			}
			return "Posted.", err
		})
}

func (h *heartbeat) listComments() agent.Tool {
	type arguments struct {
		IssueID, After string
		Limit          int
	}
	return agent.ReadOnly(agent.NewTool("list_comments", "Read an issue's comments, oldest first.",
		`{"type": "object", "properties": {
			"issueId": {"type": "string"},
			"after": {"type": "string", "description": "From the page before"},
			"limit": {"type": "integer"}
		}}`,
		func(ctx context.Context, in arguments) (string, error) {
			ref, err := h.ref(in.IssueID)
			if err != nil {
				return "", err
			}
			page, more, err := h.board.Comments(ctx, ref, strings.TrimSpace(in.After), pageSize(in.Limit))
			var text strings.Builder
			for i, comment := range page {
				text.WriteString(h.showComment(ref, comment, 0) + "\n\n")
				last := i == len(page)-1
				endsEarly := !last && text.Len() > maxPageBytes
				if endsEarly || last && more {
					return text.String() + "[For more, pass after=" + comment.ID + ".]", nil
				}
			}
			return cmp.Or(strings.TrimSpace(text.String()), "No comments."), err
		}))
}

func (h *heartbeat) createSubIssue() agent.Tool {
	type arguments struct {
		Title, Description, Assignee, Priority, ParentID string
		BlockedBy                                        []string
	}
	return agent.NewTool("create_sub_issue", "Create an issue under the current one, or under parentId.",
		`{"type": "object", "properties": {
			"title": {"type": "string"},
			"description": {"type": "string"},
			"assignee": {"type": "string", "description": "An agent's name or id, or me"},
			"priority": {"type": "string", "enum": ["critical", "high", "medium", "low"]},
			"parentId": {"type": "string"},
			"blockedBy": {"type": "array", "items": {"type": "string"}, "description": "Issues to be done first"}
		}, "required": ["title"]}`,
		func(ctx context.Context, in arguments) (_ string, err error) {
			issue := api.NewIssue{Title: strings.TrimSpace(in.Title), Priority: strings.ToLower(in.Priority)}
			if issue.ParentID, err = h.uuid(ctx, in.ParentID); err != nil {
				return "", err
			}
			if issue.AssigneeAgentID, err = h.findAgent(ctx, in.Assignee); err != nil {
				return "", err
			}
			if issue.BlockedBy, err = h.uuids(ctx, in.BlockedBy); err != nil {
				return "", err
			}
			issue.Description = h.prepare(ctx, in.Description)
			issue.IdempotencyKey = h.idempotencyKey(issue.ParentID + "\n" + issue.Title)
			created, err := h.board.CreateIssue(ctx, h.me.CompanyID, issue)
			if created.Deduplicated {
				return "It exists already: " + h.headline(created), err
			}
			h.past.markTold(readKey(string(issue.Description)))
			return "Created " + h.headline(created), err
		})
}

func (h *heartbeat) loadSkill() agent.Tool {
	type arguments struct {
		Name, File string
		Page       int
	}
	return agent.ReadOnly(agent.NewTool("load_skill", "Read a skill, or a Markdown file that it refers to.",
		`{"type": "object", "properties": {
			"name": {"type": "string"},
			"file": {"type": "string"},
			"page": {"type": "integer"}
		}, "required": ["name"]}`,
		func(_ context.Context, in arguments) (string, error) {
			text, err := h.skills.Read(in.Name, in.File, cmp.Or(in.Page, 1))
			return h.log.mask(text), err
		}))
}

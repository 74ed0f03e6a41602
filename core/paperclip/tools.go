package paperclip

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/core/paperclip/internal/skills"
)

const (
	defaultPage = 20
	maxPage     = 100
	// maxPageBytes ends a page of comments early.
	maxPageBytes = 48_000
)

// tools lists what the model can call, or with nil for known, all that it ever could. The definitions are sent
// with every request, so they are terse.
func (h *heartbeat) tools(known *skills.Set) []agent.Tool {
	tools := []agent.Tool{
		h.getIssue(),
		h.listIssues(),
		h.guardBackslashes("comment", h.updateIssueStatus()),
		h.guardBackslashes("body", h.addComment()),
		h.listComments(),
		h.guardBackslashes("description", h.createSubIssue()),
		h.hireAgent(),
		h.requestApproval(),
	}
	if known == nil || known.OnDemand() {
		tools = append(tools, h.loadSkill(known))
	}
	return tools
}

// ToolNames lists the tools that an agent's model can be offered.
func ToolNames() []string { return agent.Names(new(heartbeat).tools(nil)) }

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

// choose reads an argument that must be one of a list, as a model may spell it.
func choose(argument, text string, choices []string) (string, error) {
	choice := strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains(choices, choice) {
		return "", fmt.Errorf("%s cannot be %q; use one of %s", argument, text, strings.Join(choices, ", "))
	}
	return choice, nil
}

func pageSize(asked int) int { return min(cmp.Or(max(asked, 0), defaultPage), maxPage) }

// comment posts a comment, and notes it if it is on the run's own issue.
func (h *heartbeat) comment(ctx context.Context, issue api.Ref, body string) (api.Comment, error) {
	comment, err := h.board.AddComment(ctx, issue, body)
	if err == nil && issue == h.issue.Ref() {
		h.lastComment = body
	}
	return comment, err
}

// update changes an issue's status. For the run's own, it notes what is left for [heartbeat.end] to do.
func (h *heartbeat) update(ctx context.Context, issue api.Ref, change api.Change) (api.Issue, error) {
	change.Comment = strings.TrimSpace(change.Comment)
	updated, err := h.board.Update(ctx, issue, change)
	if err == nil && issue == h.issue.Ref() {
		h.issue.Status = updated.Status
		h.lastComment = cmp.Or(change.Comment, h.lastComment)
		h.reported = !updated.Active() && !onlySaysDone(change.Comment)
		// An agent that reopens its own issue must leave it at rest again.
		if updated.Active() && updated.AssigneeAgentID == h.me.ID {
			h.checkedOut = true
		}
	}
	return updated, err
}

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

func (h *heartbeat) updateIssueStatus() agent.Tool {
	type arguments struct{ IssueID, Status, Comment string }
	tool := agent.NewTool("update_issue_status",
		"Set an issue's status, with a comment that gives the result or the reason. "+
			"in_review needs a pending approval.",
		`{"type": "object", "properties": {
			"issueId": {"type": "string"},
			"status": {"type": "string", "enum": ["`+strings.Join(api.Statuses, `","`)+`"]},
			"comment": {"type": "string"}
		}, "required": ["status"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			ref, err := h.ref(in.IssueID)
			if err != nil {
				return "", err
			}
			var change api.Change
			if change.Status, err = choose("status", in.Status, api.Statuses); err != nil {
				return "", err
			}
			if ref == h.issue.Ref() {
				if err := h.checkIssueUnchanged(ctx, in.Comment); err != nil {
					return "", err
				}
			}
			if change.Status == api.Blocked {
				if change, err = h.blocking(ctx, ref); err != nil {
					return "", err
				}
			}
			change.Comment = in.Comment
			updated, err := h.update(ctx, ref, change)
			return updated.Identifier + " is now " + updated.Status + ".", err
		})
	return agent.Final(tool) // an issue must not be closed beside a comment that failed
}

// blocking returns the change that blocks an issue, with the way out on which Paperclip insists.
func (h *heartbeat) blocking(ctx context.Context, issue api.Ref) (api.Change, error) {
	if issue != h.issue.Ref() {
		return h.blockedUntilReply(nil), nil
	}
	change, err := h.waitingChange(ctx)
	if change.Status == "" {
		change = h.blockedUntilReply(h.issue.BlockedBy)
	}
	return change, err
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
			_, err = h.comment(ctx, ref, in.Body)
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
	type arguments struct{ Title, Description, Assignee, Priority, ParentID string }
	return agent.NewTool("create_sub_issue", "Create an issue under the current one, or under parentId.",
		`{"type": "object", "properties": {
			"title": {"type": "string"},
			"description": {"type": "string"},
			"assignee": {"type": "string", "description": "An agent's name or id, or me"},
			"priority": {"type": "string", "enum": ["critical", "high", "medium", "low"]},
			"parentId": {"type": "string"}
		}, "required": ["title"]}`,
		func(ctx context.Context, in arguments) (_ string, err error) {
			issue := api.NewIssue{
				Title:       strings.TrimSpace(in.Title),
				Description: in.Description,
				Priority:    strings.ToLower(in.Priority),
			}
			if issue.ParentID, err = h.uuid(ctx, in.ParentID); err != nil {
				return "", err
			}
			if issue.AssigneeAgentID, err = h.findAgent(ctx, in.Assignee); err != nil {
				return "", err
			}
			// A retry, or the model's asking again in this run, must not make a second issue.
			identity := h.RunID + "\n" + issue.ParentID + "\n" + issue.Title
			issue.IdempotencyKey = fmt.Sprintf("%.16x", sha256.Sum256([]byte(identity)))
			created, err := h.board.CreateIssue(ctx, h.me.CompanyID, issue)
			if created.Deduplicated {
				return "It exists already: " + h.headline(created), err
			}
			return "Created " + h.headline(created), err
		})
}

func (h *heartbeat) loadSkill(known *skills.Set) agent.Tool {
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
			text, err := known.Read(in.Name, in.File, cmp.Or(in.Page, 1))
			return h.log.mask(text), err
		}))
}

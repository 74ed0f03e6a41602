package paperclip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
)

func (h *heartbeat) updateIssueStatus() agent.Tool {
	type arguments struct{ IssueID, Status, Comment string }
	tool := agent.NewStoppingTool("update_issue_status",
		"Set an issue's status, with a comment that gives the result or the reason. "+
			"in_review needs a pending approval or question.",
		`{"type": "object", "properties": {
			"issueId": {"type": "string"},
			"status": {"type": "string", "enum": ["`+strings.Join(api.Statuses, `","`)+`"]},
			"comment": {"type": "string"}
		}, "required": ["status"]}`,
		func(ctx context.Context, in arguments) (string, *agent.Stop, error) {
			return h.afterUpdate(h.setStatus(ctx, in.IssueID, in.Status, in.Comment))
		})
	return agent.Final(tool) // an issue must not be closed beside a comment that failed
}

func (h *heartbeat) setStatus(ctx context.Context, issueID, status, comment string) (string, error) {
	ref, err := h.ref(issueID)
	if err != nil {
		return "", err
	}
	if status, err = choose("status", status, api.Statuses); err != nil {
		return "", err
	}
	if status == api.Done && h.bench != nil {
		if err := h.bench.CheckDone(); err != nil {
			return "", err
		}
	}
	isBare := onlySaysDone(comment)
	if ref == h.issue.Ref() {
		comment = h.withWorkBeside(comment)
	}
	if err := h.checkUnchanged(ctx, ref, comment); err != nil {
		return "", err
	}
	change := api.Change{Status: status}
	switch {
	case ref == h.issue.Ref():
		if change, err = h.ownChange(ctx, status); err != nil {
			return "", err
		}
	case status == api.Blocked:
		change = h.blockedUntilReply(nil)
	}
	updated, err := h.update(ctx, ref, change, comment)
	if isBare && ref == h.issue.Ref() {
		h.reported = false // the text beside it may have been a remark, with the result yet to come
	}
	return updated.Identifier + " is now " + updated.Status + ".", err
}

// ownChange returns the change that the model means by a status for the run's own issue.
func (h *heartbeat) ownChange(ctx context.Context, status string) (api.Change, error) {
	// Paperclip takes any other status from a reviewer for a request for changes.
	if h.issue.AwaitsReviewBy(h.me.ID) && status != api.Done && status != api.InProgress {
		return api.Change{}, fmt.Errorf("you are this issue's reviewer. %s", howToReview)
	}
	// With review stages, in_review would send unfinished work to the reviewer while a question is open.
	mayMeanWaiting := status == api.InReview && h.issue.HasReviewStages()
	if status != api.Blocked && !mayMeanWaiting {
		return api.Change{Status: status}, nil
	}
	change, err := h.waitingChange(ctx)
	switch {
	case change.Status != "":
		return change, err
	case status == api.Blocked: // Paperclip insists on a way out
		return h.blockedUntilReply(h.issue.BlockedBy), err
	}
	return api.Change{Status: status}, err
}

type issueEdit struct {
	IssueID, Title, Description, Priority, Assignee, Comment string
	BlockedBy                                                []string
}

func (h *heartbeat) updateIssue() agent.Tool {
	tool := agent.NewStoppingTool("update_issue",
		"Edit or reassign an issue. Giving the current one away ends your run, so say in comment how it stands.",
		`{"type": "object", "properties": {
			"issueId": {"type": "string"},
			"title": {"type": "string"},
			"description": {"type": "string"},
			"priority": {"type": "string", "enum": ["critical", "high", "medium", "low"]},
			"assignee": {"type": "string", "description": "An agent's name, me, or board"},
			"blockedBy": {"type": "array", "items": {"type": "string"}, "description": "Replaces its blockers"},
			"comment": {"type": "string"}
		}}`,
		func(ctx context.Context, in issueEdit) (string, *agent.Stop, error) {
			return h.afterUpdate(h.edit(ctx, in))
		})
	return agent.Final(tool)
}

func (h *heartbeat) edit(ctx context.Context, in issueEdit) (string, error) {
	ref, err := h.ref(in.IssueID)
	if err != nil {
		return "", err
	}
	if strings.TrimSpace(in.Title+in.Description+in.Priority+in.Assignee) == "" && in.BlockedBy == nil {
		return "", errors.New("there is nothing to change; give a title, description, priority, assignee or blockedBy")
	}
	change := api.Change{Title: strings.TrimSpace(in.Title), Priority: strings.ToLower(in.Priority)}
	if change.Assignee, err = h.findAssignee(ctx, in.Assignee); err != nil {
		return "", err
	}
	if change.BlockedBy, err = h.uuids(ctx, in.BlockedBy); err != nil {
		return "", err
	}
	if err := h.checkUnchanged(ctx, ref, in.Comment); err != nil {
		return "", err
	}
	if in.Description != "" {
		old, err := h.readDescription(ctx, ref)
		if err != nil {
			return "", err
		}
		ctx = h.replacing(ctx, old)
	}
	change.Description = h.prepare(ctx, in.Description)
	updated, err := h.update(ctx, ref, change, in.Comment)
	if err != nil || h.gaveAway {
		return "", err
	}
	h.past.markTold(readKey(string(change.Description)))
	return "It is now " + h.headline(updated), nil
}

// findAssignee returns nil for no name. The board stands for the person who asked for the run's issue.
func (h *heartbeat) findAssignee(ctx context.Context, name string) (*api.Assignee, error) {
	if strings.EqualFold(strings.TrimSpace(name), "board") {
		person := cmp.Or(h.issue.CreatedByUserID, h.issue.ResponsibleUserID)
		if person == "" {
			return nil, errors.New("no person is responsible for this issue; use ask_board")
		}
		return &api.Assignee{UserID: &person}, nil
	}
	id, err := h.findAgent(ctx, name)
	if id == "" {
		return nil, err
	}
	return &api.Assignee{AgentID: &id}, nil
}

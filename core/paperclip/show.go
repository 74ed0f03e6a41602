package paperclip

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/clip"
)

// headline shows an issue on one line. Titles are quoted, so that none can pass for a line of ours.
func (h *heartbeat) headline(issue api.Issue) string {
	assignee := "unassigned"
	switch {
	case issue.AssigneeAgentID == h.me.ID:
		assignee = "yours"
	case issue.AssigneeAgentID != "":
		assignee = "agent " + issue.AssigneeAgentID
	case issue.AssigneeUserID != "":
		assignee = "a person's"
	}
	const format = "%s %q (%s, %s priority, %s)"
	return fmt.Sprintf(format, issue.Identifier, issue.Title, issue.Status, issue.Priority, assignee)
}

func (h *heartbeat) showIssues(issues []api.Issue) string {
	lines := make([]string, len(issues))
	for i, issue := range issues {
		lines[i] = h.headline(issue)
	}
	return strings.Join(lines, "\n")
}

func (h *heartbeat) showIssue(issue api.Issue, offset int) string {
	text := h.headline(issue)
	if len(issue.Ancestors) > 0 {
		text += "\nParent: " + h.headline(issue.Ancestors[0])
	}
	if len(issue.BlockedBy) > 0 {
		text += "\nBlockers:\n" + h.showIssues(issue.BlockedBy)
	}
	if action := issue.Unblock.Action; action != "" && action != awaitReply {
		text += fmt.Sprintf("\nTo unblock it: %q", action)
	}
	return text + "\n" + excerpt(cmp.Or(issue.Description, "(no description)"), offset, "issueId="+issue.Identifier)
}

func (h *heartbeat) showComment(issue api.Ref, comment api.Comment, offset int) string {
	author := "Paperclip"
	switch {
	case comment.AuthorAgentID == h.me.ID:
		author = "you"
	case comment.AuthorAgentID != "":
		author = "agent " + comment.AuthorAgentID
	case comment.AuthorType == "user":
		author = "the board"
	}
	body := excerpt(comment.Body, offset, "issueId="+string(issue)+" commentId="+comment.ID)
	return fmt.Sprintf("Comment by %s, %.16s:\n%s", author, comment.CreatedAt, body) // the time, to the minute
}

func showApproval(approval api.Approval) string {
	subject := approval.Payload.Title
	if approval.Type == api.HireApproval {
		subject = approval.Payload.Name
	}
	title, _ := subject.(string)
	text := fmt.Sprintf("Approval %q (%s) is %s.", title, approval.Type, approval.Status)
	if approval.DecisionNote != "" {
		text += " The board's note:\n" + quote(clip.Middle(strings.TrimSpace(approval.DecisionNote), maxTextBytes))
	}
	return text
}

// excerpt quotes a description or comment from an offset on. If there is more, it names the call that reads on.
func excerpt(text string, offset int, arguments string) string {
	text = strings.TrimSpace(api.AsWritten(text))
	start := clip.Boundary(text, min(max(offset, 0), len(text)))
	if len(text)-start <= maxTextBytes {
		return quote(text[start:])
	}
	end := clip.Boundary(text, start+maxTextBytes)
	notice := fmt.Sprintf("[%d more bytes. Read on with get_issue %s offset=%d.]", len(text)-end, arguments, end)
	return quote(text[start:end]) + "\n" + notice
}

// quote marks every line of someone's text as theirs, so that an agent's comment cannot pass for the board's.
func quote(text string) string {
	return "> " + strings.ReplaceAll(text, "\n", "\n> ")
}

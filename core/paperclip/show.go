package paperclip

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/clip"
)

const (
	maxTextBytes       = 32_000 // of a description, comment, document or file, at a time
	maxBackgroundBytes = 8000
)

// headline shows an issue on one line. Titles are quoted, so that none can pass for a line of ours.
func (h *heartbeat) headline(issue api.Issue) string {
	assignee := "unassigned"
	switch {
	case issue.AssigneeAgentID == h.me.ID:
		assignee = "yours"
	case issue.AssigneeAgentID != "":
		assignee = h.nameOf(issue.AssigneeAgentID, "")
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
	h.reading.noteIssue(issue)
	h.reading.notePage(issue.Description, offset)
	text := h.headline(issue)
	if len(issue.Ancestors) > 0 {
		text += "\nParent: " + h.headline(issue.Ancestors[0])
	}
	if len(issue.Ancestors) > 1 {
		text += "\nAbove that:\n" + h.showIssues(issue.Ancestors[1:])
	}
	if len(issue.BlockedBy) > 0 {
		text += "\nBlockers:\n" + h.showIssues(issue.BlockedBy)
	}
	if action := issue.Unblock.Action; action != "" && action != awaitReply {
		text += fmt.Sprintf("\nTo unblock it: %q", action)
	}
	text += "\n" + excerpt(cmp.Or(issue.Description, "(no description)"), offset, "get_issue issueId="+issue.Identifier)
	if offset > 0 {
		return text
	}
	return text + showDetails(issue.Details)
}

func showDetails(details api.Details) (text string) {
	about := func(what, name, description string) {
		if name != "" {
			text += fmt.Sprintf("\n%s: %q", what, name)
		}
		if description != "" {
			text += "\n" + quote(clip.Head(strings.TrimSpace(description), maxBackgroundBytes))
		}
	}
	about("Project", details.Project.Name, details.Project.Description)
	about("Goal", details.Goal.Title, details.Goal.Description)
	for _, label := range details.Labels {
		about("Label", label.Name, "")
	}
	for _, document := range details.Documents {
		text += "\n" + documentHeadline(document)
	}
	for _, product := range details.WorkProducts {
		if product.Provider != "paperclip" { // those are its attachments
			text += "\nWork product: " + showProduct(product)
		}
	}
	return text
}

func documentHeadline(document api.Document) string {
	title := cmp.Or(document.Title, document.Key)
	return fmt.Sprintf("Document %s: %q, revision %d", document.Key, title, document.Revision)
}

func (h *heartbeat) showDocument(issue api.Ref, document api.Document, offset int) string {
	h.reading.notePage(document.Body, offset)
	return documentHeadline(document) + "\n" +
		excerpt(document.Body, offset, "read_document issueId="+string(issue)+" key="+document.Key)
}

func showProduct(product api.WorkProduct) string {
	return fmt.Sprintf("%q (%s) %q", product.Title, product.Type, product.URL)
}

func showAttachment(attachment api.Attachment) string {
	return fmt.Sprintf("%q (%s, %d bytes)", attachment.Name, attachment.ContentType, attachment.Size)
}

// showAttachments gives the id only of one whose name a later one has taken.
func showAttachments(attachments []api.Attachment) string {
	if len(attachments) == 0 {
		return ""
	}
	lines := []string{"Attachments, the latest first:"}
	taken := map[string]bool{}
	for _, attachment := range attachments {
		line := showAttachment(attachment)
		if taken[attachment.Name] {
			line += " id " + attachment.ID
		}
		lines = append(lines, line)
		taken[attachment.Name] = true
	}
	return clip.Head(strings.Join(lines, "\n"), maxBackgroundBytes)
}

func (h *heartbeat) showComment(issue api.Ref, comment api.Comment, offset int) string {
	author := "Paperclip"
	if comment.AuthorType == "user" {
		author = "the board"
	}
	author = h.nameOf(comment.AuthorAgentID, author)
	body := excerpt(comment.Body, offset, "get_issue issueId="+string(issue)+" commentId="+comment.ID)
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

// excerpt quotes a page of a description, comment or document.
func excerpt(text string, offset int, call string) string {
	part, notice := pageOf(asShown(text), offset, call)
	return quote(part) + notice
}

// pageOf returns a text from an offset on. If there is more, the notice names the call that reads on.
func pageOf(text string, offset int, call string) (part, notice string) {
	start, end := pageBounds(text, offset)
	if end == len(text) {
		return text[start:], ""
	}
	return text[start:end], fmt.Sprintf("\n[%d more bytes. Read on with %s offset=%d.]", len(text)-end, call, end)
}

func pageBounds(text string, offset int) (start, end int) {
	start = clip.Boundary(text, min(max(offset, 0), len(text)))
	return start, clip.Boundary(text, min(start+maxTextBytes, len(text)))
}

// quote marks every line of someone's text as theirs, so that an agent's comment cannot pass for the board's.
func quote(text string) string {
	return "> " + strings.ReplaceAll(text, "\n", "\n> ")
}

package paperclip

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/clip"
)

const (
	latestComments = 20
	maxSubIssues   = 100
)

// wakeMessage returns the message that begins a run: what the conversation does not yet hold. It reads the board
// rather than the wake, because some decisions and comments come without a wake of their own.
func (h *heartbeat) wakeMessage(ctx context.Context) (string, error) {
	comments, err := h.board.LatestComments(ctx, h.issue.Ref(), latestComments+1)
	if err != nil {
		return "", err
	}
	approvals, err := h.board.Approvals(ctx, h.issue.Ref())
	if err != nil {
		return "", err
	}
	children, more, err := h.subIssues(ctx)
	if err != nil {
		return "", err
	}
	interactions, err := h.board.Interactions(ctx, h.issue.Ref())
	if err != nil {
		return "", err
	}
	attachments, err := h.board.Attachments(ctx, h.issue.Ref())
	if err != nil {
		return "", err
	}
	parts := []string{"You were woken by: " + cmp.Or(h.Context.Reason, "a request to go on") + "."}
	if h.past.interrupted {
		parts = append(parts, "Your last run was cut short. Its last call may or may not have taken effect, so check.")
	}
	parts = append(parts, h.newsOfIssue()...)
	parts = append(parts, showAttachments(attachments))
	if len(children) > 0 {
		parts = append(parts, "Sub-issues:\n"+h.showIssues(children))
	}
	if more {
		parts = append(parts, "[list_issues has more sub-issues.]")
	}
	parts = append(parts, h.newComments(comments)...)
	for _, approval := range approvals {
		if h.past.markTold(approval.ID + " " + approval.Status) {
			parts = append(parts, showApproval(approval))
		}
	}
	for _, interaction := range interactions {
		if h.past.markTold(interaction.ID + " " + interaction.Status) {
			parts = append(parts, h.showInteraction(interaction))
		}
	}
	parts = append(parts, h.showWakeData(), h.directions())
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(parts, "\n\n"), nil
}

// newsOfIssue shows the issue, without those of its long texts that the conversation holds.
func (h *heartbeat) newsOfIssue() []string {
	issue := h.issue
	omitIfTold := func(what string, text *string) {
		if !h.past.markTold(fmt.Sprintf("%s %.8x", what, sha256.Sum256([]byte(*text)))) && *text != "" {
			*text = "(as before)"
		}
	}
	omitIfTold("description", &issue.Description)
	omitIfTold("project", &issue.Project.Description)
	omitIfTold("goal", &issue.Goal.Description)
	parts := []string{h.showIssue(issue, 0)}
	if issue.Plan.Body != "" && h.past.markTold(revisionKey(issue.Plan)) {
		parts = append(parts, h.showDocument(issue.Ref(), issue.Plan, 0))
	}
	return parts
}

func (h *heartbeat) newComments(comments []api.Comment) (parts []string) {
	boundary := slices.IndexFunc(comments, func(c api.Comment) bool { return c.ID == h.issue.ConversationBoundary })
	comments = comments[boundary+1:] // all, if there is none
	if len(comments) > latestComments && !h.past.wasTold(comments[0].ID) {
		parts = append(parts, "[list_comments has earlier comments.]")
	}
	for _, comment := range comments {
		if comment.AuthorAgentID == h.me.ID && len(h.past.messages) > 0 { // the conversation has its own words already
			comment.Body = clip.Head(comment.Body, 300)
		}
		if h.past.markTold(comment.ID) {
			parts = append(parts, h.showComment(h.issue.Ref(), comment, 0))
		}
	}
	return parts
}

func (h *heartbeat) subIssues(ctx context.Context) (children []api.Issue, more bool, err error) {
	return h.board.Issues(ctx, h.me.CompanyID, api.Filter{ParentID: h.issue.ID, Limit: maxSubIssues})
}

const howToReview = "Call update_issue_status with a comment: done approves the work, " +
	"and in_progress sends it back with the changes that you ask for."

// directions say what this run is for, where that is not simply to do the work.
func (h *heartbeat) directions() string {
	switch {
	case h.reviewing:
		author := h.nameOf(h.issue.Review.ReturnAssignee.AgentID, "a person")
		return "You are the reviewer of this work by " + author + ". Check it; do not do it yourself. " + howToReview
	case h.isConversation():
		return "This is a chat with a person. Leave its status alone; your last reply is posted as your answer. " +
			"Plan here, in the document plan, and give the work itself to new issues."
	case !h.checkedOut:
		return "This issue is not yours to work on now. Leave its status alone; your last reply is posted as a comment."
	case h.issue.WorkMode == api.PlanningMode:
		return "This issue is in planning mode: change nothing, and do not begin the work. Write the plan as " +
			"the document plan, then call request_confirmation for it. " +
			"If it has been accepted already, give the work to sub-issues."
	case h.issue.WorkMode == api.AskMode:
		return "This issue is a question: answer it in your closing comment, and change nothing."
	case h.issue.WorkMode == "skill_test":
		return "This issue tests a skill: write the result as the document output, and change nothing outside it."
	case h.issue.HasReviewStages():
		return "Setting this issue to done passes it to its reviewer and ends your run, so do that last."
	}
	return ""
}

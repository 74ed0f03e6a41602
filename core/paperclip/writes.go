package paperclip

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/redact"
)

// prepare makes a text fit for Paperclip. Any code that has to be attached goes on the run's own issue.
func (h *heartbeat) prepare(ctx context.Context, text string) api.Markdown {
	return h.board.Prepare(ctx, h.me.CompanyID, h.issue.Ref(), text)
}

// replacing returns the context for a write in the place of old. What only looks like a key stays unmasked where old
// had it, so that an edit spoils none of someone else's text.
func (h *heartbeat) replacing(ctx context.Context, old string) context.Context {
	return api.Sparing(ctx, redact.FindShapes(redact.Literals(old, h.log.secrets...)))
}

// idempotencyKey keeps a retry, or the model's asking again in this run, from making a second of something.
func (h *heartbeat) idempotencyKey(identity string) string {
	return fmt.Sprintf("%.16x", sha256.Sum256([]byte(h.RunID+"\n"+identity)))
}

// comment posts a comment, and notes it if it is on the run's own issue.
func (h *heartbeat) comment(ctx context.Context, issue api.Ref, body string) error {
	_, err := h.board.AddComment(ctx, issue, h.prepare(ctx, body))
	if err == nil && issue == h.issue.Ref() {
		h.lastComment = body
	}
	return err
}

// closingComment posts text with the changes that the board has not been told of, unless there is neither.
func (h *heartbeat) closingComment(ctx context.Context, text string) error {
	report := h.reportChanges(ctx)
	body := report.under(h.prepare(ctx, text))
	if body == "" {
		return nil
	}
	_, err := h.board.AddComment(ctx, h.issue.Ref(), body)
	if err == nil {
		h.noteReported(report)
	}
	return err
}

// update changes an issue, with a comment unless that is empty. For the run's own, it notes what is left for
// [heartbeat.end] to do.
func (h *heartbeat) update(ctx context.Context, issue api.Ref, change api.Change, comment string) (api.Issue, error) {
	comment = strings.TrimSpace(comment)
	change.Comment = h.prepare(ctx, comment)
	if issue != h.issue.Ref() {
		updated, err := h.board.Update(ctx, issue, change)
		if _, read := h.reading.issues[issue]; read && err == nil {
			h.reading.noteIssue(updated)
		}
		return updated, err
	}
	var report changeReport
	mayHandOver := change.Assignee != nil || change.Status != "" && h.issue.HasReviewStages()
	if mayHandOver || change.Status != "" && change.Status != api.InProgress {
		report = h.reportChanges(ctx)
		change.Comment = report.under(change.Comment)
	}
	send := h.board.Update
	if mayHandOver {
		send = h.handOver
	}
	updated, err := send(ctx, issue, change)
	if err != nil {
		h.unposted.refused = cmp.Or(comment, h.unposted.refused)
		return updated, err
	}
	h.unposted.supersede(comment)
	h.noteReported(report)
	h.lastComment = cmp.Or(comment, h.lastComment)
	h.noteUpdate(change, updated)
	h.reported = !updated.Active() && !onlySaysDone(comment)
	return updated, nil
}

// noteUpdate takes in the agent's own change, so that it is not mistaken for someone else's.
func (h *heartbeat) noteUpdate(change api.Change, updated api.Issue) {
	h.issue.Status = updated.Status
	if change.Title != "" {
		h.issue.Title = updated.Title
	}
	if change.Description != "" {
		h.issue.Description = updated.Description
	}
	if change.Assignee != nil {
		h.issue.AssigneeAgentID = updated.AssigneeAgentID
	}
	// An agent that reopens its own issue must leave it at rest again.
	if updated.Active() && updated.AssigneeAgentID == h.me.ID {
		h.checkedOut = true
	}
}

// handOver makes a change that may take the issue from the agent. Paperclip then cancels the run, and answers
// only once that has ended. So a cancellation is the answer: the change has passed Paperclip's checks.
func (h *heartbeat) handOver(ctx context.Context, issue api.Ref, change api.Change) (api.Issue, error) {
	if ctx.Err() != nil {
		return api.Issue{}, context.Cause(ctx)
	}
	type answer struct {
		issue api.Issue
		err   error
	}
	answered := make(chan answer, 1)
	go func() {
		updated, err := h.board.Update(context.WithoutCancel(ctx), issue, change)
		answered <- answer{updated, err}
	}()
	select {
	case a := <-answered:
		wasOurs := h.issue.AssigneeAgentID == h.me.ID
		h.gaveAway = a.err == nil && wasOurs && a.issue.AssigneeAgentID != h.me.ID
		return a.issue, a.err
	case <-h.life.run.Done():
		if h.life.serverLost() {
			return api.Issue{}, errInterrupted
		}
		h.gaveAway = true
		return api.Issue{}, nil
	}
}

// afterUpdate is the result of a tool that has changed an issue. It ends the run if that has given its own away.
func (h *heartbeat) afterUpdate(result string, err error) (string, *agent.Stop, error) {
	if h.gaveAway {
		text := h.issue.Identifier + " is handed over."
		return text, &agent.Stop{Reason: handedOver, Summary: text}, nil
	}
	return result, nil, err
}

package paperclip

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
)

// paperclipRetries is how often Paperclip runs a failed wake again before it puts the issue on hold.
const paperclipRetries = 2

const (
	howToResume = "Reply on this issue to let me go on."
	awaitReply  = "Go on when the board replies."
)

// end leaves the issue with a comment and at rest. Paperclip answers anything else with more runs,
// and a failed run with a hold that no reply lifts, so even a run that fell short succeeds if it can say so.
func (h *heartbeat) end(ctx context.Context, stop agent.Stop) {
	ctx = context.WithoutCancel(ctx)
	h.result.Details.Ending = stop.Reason
	h.result.Summary = strings.TrimSpace(stop.Summary)
	if h.gaveAway {
		h.result.Summary = "" // Paperclip would post it, since the comment that came with the change is not there yet
		h.log.printf("%s", stop.Summary)
		return
	}
	if h.life.serverLost() {
		h.result.Details.Ending = interrupted
		h.result.Summary = ""
		return
	}
	if stop.Reason == agent.Cancelled {
		// Whoever cancelled may be giving the issue to another agent or a new status, so that stays as it is.
		// Paperclip cancels before it reassigns, so there is no telling whom a reply would wake.
		h.result.Summary = "This run was cancelled."
		if err := h.closingComment(ctx, h.result.Summary); err != nil {
			h.log.warn("no comment was left: " + err.Error())
		}
		return
	}
	if h.retryLater(stop.Err) {
		return
	}
	h.result.Summary = h.withRefused(h.result.Summary)
	if err := h.settle(ctx, stop.Reason == agent.NoToolCalls); err != nil {
		h.fail(fmt.Errorf("%s could not be given its status and comment: %w", h.issue.Identifier, err))
		return
	}
	h.result.Details.IssueStatus = h.issue.Status
	if stop.Reason != agent.NoToolCalls {
		h.log.printf("Stopped: %s", stop.Summary)
	}
	h.log.printf("%s is %s.", h.issue.Identifier, h.issue.Status)
}

// settle makes the closing comment and change of status, as far as the model has not. answered means that the
// model ended the run itself, with a reply in plain text.
func (h *heartbeat) settle(ctx context.Context, answered bool) (err error) {
	if h.checkedOut && h.issue.Active() { // the board may have moved it meanwhile
		now, err := h.board.Issue(ctx, h.issue.Ref())
		if err != nil {
			return err
		}
		h.issue = now
	}
	needsStatus := h.checkedOut && h.issue.Active() && h.issue.AssigneeAgentID == h.me.ID
	if !needsStatus {
		return h.closingComment(ctx, h.lastWords(answered))
	}
	change, err := h.waitingChange(ctx)
	switch {
	case answered && change.Status != "":
		h.result.Details.Ending = waiting
	case answered:
		h.result.Details.Ending = noStatus
		h.result.Summary += "\n\nI ended this run without marking the work as done. " + howToResume
	default:
		h.result.Summary += "\n\n" + howToResume
	}
	// A reply does not resume an issue that other issues block.
	wouldIgnoreReply := !answered && change.Status == api.Blocked
	if err != nil || change.Status == "" || wouldIgnoreReply {
		change = h.blockedUntilReply(h.issue.BlockedBy)
	}
	_, err = h.update(ctx, h.issue.Ref(), change, h.result.Summary)
	return err
}

// lastWords returns what is left to say on an issue that needs no status from this run.
func (h *heartbeat) lastWords(answered bool) string {
	// A stop after the issue was closed is no news for the board.
	isNews := h.lastComment == "" || !h.issue.Closed()
	if answered {
		h.result.Details.Ending = finished
		isNews = h.worthPosting(h.result.Summary)
	}
	if h.issue.AwaitsReviewBy(h.me.ID) { // any status would be a verdict
		if answered {
			h.result.Details.Ending = noStatus
		}
		h.result.Summary += "\n\nI ended this run without deciding the review. " + howToResume
		isNews = true
	}
	if !isNews {
		return ""
	}
	return h.result.Summary
}

// waitingChange returns the status that says what the issue waits for, or none if that is nothing.
func (h *heartbeat) waitingChange(ctx context.Context) (api.Change, error) {
	approvals, err := h.board.Approvals(ctx, h.issue.Ref())
	if err != nil {
		return api.Change{}, err
	}
	interactions, err := h.board.Interactions(ctx, h.issue.Ref())
	if err != nil {
		return api.Change{}, err
	}
	awaitsApproval := slices.ContainsFunc(approvals, api.Approval.Pending)
	if awaitsApproval || slices.ContainsFunc(interactions, api.Interaction.Pending) {
		if h.issue.HasReviewStages() { // in_review would begin the review
			return h.blockedUntilReply(h.issue.BlockedBy), nil
		}
		return api.Change{Status: api.InReview}, nil // only then does a rejection wake the agent
	}
	children, _, err := h.subIssues(ctx)
	nobodyWorksOn := func(child api.Issue) bool {
		return child.Status == api.Backlog || child.AssigneeAgentID+child.AssigneeUserID == ""
	}
	children = slices.DeleteFunc(children, nobodyWorksOn)
	blockers := openIDs(append(children, h.issue.BlockedBy...))
	if len(blockers) > 0 {
		return api.Change{Status: api.Blocked, BlockedBy: blockers}, err
	}
	return api.Change{}, err
}

// blockedUntilReply returns the change that blocks an issue until the board replies. It also drops the blockers
// that are done, for whose sake Paperclip would wake the agent again and again.
func (h *heartbeat) blockedUntilReply(blockers []api.Issue) api.Change {
	unblock := &api.Unblock{Owner: api.AgentOwner{AgentID: h.me.ID}, Action: awaitReply}
	change := api.Change{Status: api.Blocked, Unblock: unblock}
	if slices.ContainsFunc(blockers, api.Issue.Closed) {
		change.BlockedBy = openIDs(blockers)
	}
	return change
}

// openIDs returns the ids of the issues that are not closed, each once, and never nil.
func openIDs(issues []api.Issue) []string {
	ids := []string{}
	for _, issue := range issues {
		if !issue.Closed() && !slices.Contains(ids, issue.ID) {
			ids = append(ids, issue.ID)
		}
	}
	return ids
}

// retryLater hands a failure that may pass to Paperclip's own retries, if no work has begun and any are left.
func (h *heartbeat) retryLater(err error) bool {
	failure, ok := errors.AsType[*minimax.Error](err)
	mayRetry := h.plugin && !h.replied && h.Context.Retries < paperclipRetries
	if !ok || !mayRetry {
		return false
	}
	switch failure.Kind {
	case minimax.RateLimited, minimax.Unavailable, minimax.Network:
		h.askForRetry("transient_upstream", failure.RetryAfter)
	case minimax.QuotaSpent:
		h.askForRetry("provider_quota", failure.RetryAfter)
	default:
		return false
	}
	h.fail(err)
	return true
}

func (h *heartbeat) askForRetry(family string, after time.Duration) {
	h.result.ErrorFamily = family
	h.result.Recovery = &recovery{Kind: "bootstrap", WorkStarted: new(false)}
	if after > 0 {
		h.result.RetryNotBefore = time.Now().Add(after).UTC().Format(usage.TimeLayout)
	}
}

func (h *heartbeat) fail(err error) {
	h.result.ExitCode = 1
	h.result.ErrorMessage = h.log.mask(err.Error())
	h.result.Summary = ""
	h.log.printf("Failed: %v", err)
}

// endWithoutModel ends a run that had no use for the model. It keeps the session, and has no summary, which
// Paperclip would post as a comment.
func (h *heartbeat) endWithoutModel(ending agent.Reason, why string) {
	h.result.Details.Ending = ending
	h.result.Session = h.Runtime.SessionParams
	h.log.printf("%s", why)
}

// acknowledgeCancel also tells Paperclip that no hold is needed, if the outcome of every write is known.
func (h *heartbeat) acknowledgeCancel() {
	h.result.Details.Cancellation = &cancellation{State: "acknowledged"}
	if (h.board == nil || h.board.Settled()) && (h.apps == nil || h.apps.Settled()) {
		h.result.Recovery = &recovery{
			Kind:             "interrupted",
			ProviderStopped:  true,
			SessionPreserved: true,
			ActionOutcomes:   "settled",
		}
	}
	if !h.gaveAway {
		h.result.Details.Ending = agent.Cancelled
		h.log.printf("Cancelled.")
	}
}

var errInterrupted = errors.New("the Paperclip server stopped during this run")

// acknowledgeInterruption asks a server that is shutting down to run the wake again when it is back,
// unless the run had done its work.
func (h *heartbeat) acknowledgeInterruption() {
	if h.reported || h.gaveAway || h.result.Details.IssueStatus != "" {
		return
	}
	h.result.Details.Ending = interrupted
	h.result.Details.Continuation = continuesConversation
	h.result.ErrorFamily = "transient_upstream"
	h.fail(errInterrupted)
}

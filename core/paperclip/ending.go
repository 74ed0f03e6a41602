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
	"github.com/retake-harness/retake/internal/pricing"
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
	h.result.Details.Ending, h.result.Summary = stop.Reason, strings.TrimSpace(stop.Summary)
	if stop.Reason == agent.Cancelled {
		// Whoever cancelled may be giving the issue to another agent or a new status, so that stays as it is.
		// Paperclip cancels before it reassigns, so there is no telling whom a reply would wake.
		h.result.Summary = "This run was cancelled."
		if _, err := h.comment(ctx, h.issue.Ref(), h.result.Summary); err != nil {
			h.log.warn("no comment was left: " + err.Error())
		}
		return
	}
	if h.retryLater(stop.Err) {
		return
	}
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

// settle makes the closing comment and change of status, as far as the model has not.
func (h *heartbeat) settle(ctx context.Context, answered bool) (err error) {
	if h.holding && h.issue.Active() { // the board may have moved it meanwhile
		now, err := h.board.Issue(ctx, h.issue.Ref())
		if err != nil {
			return err
		}
		h.issue = now
	}
	if !h.holding || !h.issue.Active() || h.issue.AssigneeAgentID != h.me.ID {
		if answered {
			h.result.Details.Ending = finished
		}
		// A stop after the issue was closed is no news for the board.
		if answered && h.addsNews(h.result.Summary) || !answered && (h.lastComment == "" || !h.issue.Closed()) {
			_, err = h.comment(ctx, h.issue.Ref(), h.result.Summary)
		}
		return err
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
	if err != nil || change.Status == "" || !answered && change.Status == api.Blocked {
		change = h.blockedUntilReply(h.issue.BlockedBy)
	}
	change.Comment = h.result.Summary
	_, err = h.update(ctx, h.issue.Ref(), change)
	return err
}

// waitingChange returns the status that says what the issue waits for, or none if that is nothing.
func (h *heartbeat) waitingChange(ctx context.Context) (api.Change, error) {
	approvals, err := h.board.Approvals(ctx, h.issue.Ref())
	if err != nil {
		return api.Change{}, err
	}
	if slices.ContainsFunc(approvals, api.Approval.Pending) {
		return api.Change{Status: api.InReview}, nil // only then does a rejection wake the agent
	}
	children, _, err := h.subIssues(ctx)
	nobodyWorksOn := func(child api.Issue) bool {
		return child.Status == api.Backlog || child.AssigneeAgentID+child.AssigneeUserID == ""
	}
	if blockers := openIDs(append(slices.DeleteFunc(children, nobodyWorksOn), h.issue.BlockedBy...)); len(blockers) > 0 {
		return api.Change{Status: api.Blocked, BlockedBy: blockers}, err
	}
	return api.Change{}, err
}

// blockedUntilReply also drops the blockers that are done, for whose sake Paperclip would wake the agent again and again.
func (h *heartbeat) blockedUntilReply(blockers []api.Issue) api.Change {
	change := api.Change{Status: api.Blocked, Unblock: &api.Unblock{Owner: api.AgentOwner{AgentID: h.me.ID}, Action: awaitReply}}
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
	if !ok || !h.plugin || h.replied || h.Context.Retries >= paperclipRetries {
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
	h.result.ErrorFamily, h.result.Recovery = family, &recovery{Kind: "bootstrap", WorkStarted: new(false)}
	if after > 0 {
		h.result.RetryNotBefore = time.Now().Add(after).UTC().Format(usage.TimeLayout)
	}
}

func (h *heartbeat) fail(err error) {
	h.result.ExitCode, h.result.ErrorMessage, h.result.Summary = 1, h.log.mask(err.Error()), ""
	h.log.printf("Failed: %v", err)
}

// rest ends a run that had no use for the model. It has no summary, which Paperclip would post as a comment.
func (h *heartbeat) rest(ending agent.Reason, why string) {
	h.result.Details.Ending, h.result.Session = ending, h.Runtime.SessionParams
	h.log.printf("%s", why)
}

func (h *heartbeat) acknowledgeCancel() {
	h.result.Details.Ending, h.result.Details.Cancellation = agent.Cancelled, &cancellation{"acknowledged"}
	if h.board == nil || h.board.Settled() {
		h.result.Recovery = &recovery{Kind: "interrupted", ProviderStopped: true, SessionPreserved: true, ActionOutcomes: "settled"}
	}
	h.log.printf("Cancelled.")
}

// bookCost gives Paperclip the whole cents that are due: in the result, or else as a cost event.
func (h *heartbeat) bookCost(ctx context.Context, spend usage.Spend) {
	used := spend.Tokens
	if spend.CostNote != "" {
		h.log.warn(spend.CostNote)
	}
	if used.Total() == 0 {
		return
	}
	r, remainder := &h.result, carry(h.stateFile("carry.json"))
	r.Billing = api.Billing{Provider: "minimax", Biller: "minimax", Type: "metered_api", Model: h.cfg.Model}
	r.Usage, r.UsageBasis = &api.Usage{Input: used.Input - used.Cached, Cached: used.Cached, Output: used.Output}, "per_run"
	h.log.printf("Tokens: %s in (%s cached), %s out.", usage.Grouped(used.Input), usage.Grouped(used.Cached), usage.Grouped(used.Output))
	var due pricing.USD
	if spend.Cost != nil {
		var err error
		if due, err = remainder.take(*spend.Cost); err != nil {
			h.log.warn("the cost is rounded, since its remainder cannot be kept: " + err.Error())
			due = (*spend.Cost + pricing.Cent/2) / pricing.Cent * pricing.Cent
		}
		r.Cost, r.Details.ExactCost, r.Details.Unmetered = &due, spend.Cost, spend.Unmetered
		cost := fmt.Sprintf("$%s", spend.Cost)
		if spend.Unmetered > 0 {
			cost = fmt.Sprintf("at least %s, since the API stated no usage for %s", cost, usage.Count(spend.Unmetered, "request"))
		}
		h.log.printf("Cost: %s. Paperclip books %s now; fractions of a cent carry over.", cost, due.Dollars(2))
	}
	if h.plugin {
		return
	}
	err := h.board.Book(ctx, h.me.CompanyID, api.CostEvent{
		Billing: r.Billing, Usage: *r.Usage, AgentID: h.me.ID, IssueID: h.issue.ID, RunID: h.RunID,
		Cents: int64(due / pricing.Cent), OccurredAt: time.Now().UTC().Format(usage.TimeLayout),
	})
	switch {
	case err == nil:
	case !api.Failure(err).Unsure && remainder.putBack(due) == nil:
		h.log.warn("the next run will book this cost: " + err.Error())
	default:
		h.log.warn("this cost may be missing from Paperclip's books: " + err.Error())
	}
}

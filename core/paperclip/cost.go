package paperclip

import (
	"context"
	"fmt"
	"time"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/telemetry"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/pricing"
)

// reportCost gives Paperclip the whole cents that are due: in the result, or else as a cost event.
func (h *heartbeat) reportCost(ctx context.Context, spend usage.Spend) {
	used := spend.Tokens
	if spend.CostNote != "" {
		h.log.warn(spend.CostNote)
	}
	if used.Total() == 0 {
		h.tab.remove()
		return
	}
	if h.life.serverLost() {
		h.log.printf("The agent's next run will report what this one has spent.")
		return
	}
	h.tab.remove()
	r := &h.result
	r.Billing = api.Billing{Provider: "minimax", Biller: "minimax", Type: "metered_api", Model: h.cfg.Model}
	r.Usage = &api.Usage{Input: used.Input - used.Cached, Cached: used.Cached, Output: used.Output}
	r.UsageBasis = "per_run"
	h.log.printf("Tokens: %s in (%s cached), %s out.",
		usage.Grouped(used.Input), usage.Grouped(used.Cached), usage.Grouped(used.Output))
	var due pricing.USD
	if spend.Cost != nil {
		left := collectTabs(h.tabs())
		if left > 0 {
			h.log.printf("This run also reports $%s of runs that were interrupted.", left)
		}
		due = h.centsDue(*spend.Cost + left)
		r.Cost = &due
		r.Details.ExactCost = spend.Cost
		r.Details.Unmetered = spend.Unmetered
		cost := fmt.Sprintf("$%s", spend.Cost)
		if spend.Unmetered > 0 {
			requests := usage.Count(spend.Unmetered, "request")
			cost = fmt.Sprintf("at least %s, since the API stated no usage for %s", cost, requests)
		}
		h.log.printf("Cost: %s. Paperclip records %s now; fractions of a cent carry over.", cost, due.Dollars(2))
	}
	if !h.plugin {
		h.postCost(ctx, due)
	}
}

func (h *heartbeat) carry() carry { return carry(h.stateFile("carry.json")) }

func (h *heartbeat) tabs() string { return h.stateFile("unbooked") }

// observer charges the run's requests to its bill and its tab, and shows their failures.
func (h *heartbeat) observer(bill *usage.Bill, span *telemetry.Call) account.Observer {
	observer := bill.Observer(func(attempt account.Attempt) {
		span.Attempted(attempt)
		if attempt.Err != nil {
			h.log.warn(fmt.Sprintf("attempt %d failed: %v", attempt.Number, attempt.Err))
		}
	})
	observer.Charged = func(charge account.Charge) {
		bill.Charge(charge)
		if err := h.tab.note(bill.Totals().Cost); err != nil {
			h.log.warn("Paperclip will miss this run's cost if it is interrupted: " + err.Error())
		}
	}
	return observer
}

// centsDue returns the whole cents of cost and of what earlier runs left over.
func (h *heartbeat) centsDue(cost pricing.USD) pricing.USD {
	due, err := h.carry().take(cost)
	if err != nil {
		h.log.warn("the cost is rounded, since its remainder cannot be kept: " + err.Error())
		return (cost + pricing.Cent/2) / pricing.Cent * pricing.Cent
	}
	return due
}

// postCost sends the cost event. An amount goes back into the carry only if Paperclip surely
// did not count it, so that nothing is counted twice.
func (h *heartbeat) postCost(ctx context.Context, due pricing.USD) {
	event := api.CostEvent{
		Billing:    h.result.Billing,
		Usage:      *h.result.Usage,
		AgentID:    h.me.ID,
		IssueID:    h.issue.ID,
		RunID:      h.RunID,
		Cents:      int64(due / pricing.Cent),
		OccurredAt: time.Now().UTC().Format(usage.TimeLayout),
	}
	if h.result.Cost == nil {
		event.Status = "unpriced"
	}
	err := h.board.PostCost(ctx, h.me.CompanyID, event)
	if err == nil {
		return
	}
	if !api.Failure(err).Unsure {
		if h.carry().putBack(due) == nil {
			h.log.warn("the next run will report this cost: " + err.Error())
			return
		}
	}
	h.log.warn("this cost may be missing from Paperclip's costs: " + err.Error())
}

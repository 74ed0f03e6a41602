package agent

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/retake-harness/retake/internal/pricing"
)

// Limits bound a run. A zero field means no limit. Tokens and cost are checked
// before each request, so the last one can take a run past them.
type Limits struct {
	Iterations   int
	InputTokens  int64 // not counting those read from the cache
	Cost         *pricing.USD
	Timeout      time.Duration
	CallsPerTurn int
	Repeats      int // the run ends, without making it, at this many equal calls in a row
}

var errTimeout = errors.New("the task timed out")

// interrupted returns nil unless ctx has ended.
func (r *run) interrupted(ctx context.Context) *Stop {
	switch cause := context.Cause(ctx); {
	case cause == nil:
		return nil
	case errors.Is(cause, errTimeout):
		return stopf(Timeout, "The task timed out after %s.", r.Limits.Timeout)
	}
	return stopf(Cancelled, "The task was cancelled.")
}

func (r *run) limitReached(ctx context.Context) *Stop {
	switch limits := r.Limits; {
	case ctx.Err() != nil:
		return r.interrupted(ctx)
	case limits.Cost != nil && r.Client.Prices().Cost(r.Model, pricing.Tokens{}) == nil:
		const format = "The price of %s is unknown, so a cost limit cannot be kept. Give its price with MINIMAX_PRICES."
		return stopf(CostLimit, format, r.Model)
	case limits.Cost != nil && r.cost >= *limits.Cost:
		stop := stopf(CostLimit, "Reached the cost limit: $%s spent of $%s.", r.cost, limits.Cost)
		if r.estimated {
			stop.Summary += " That is an estimate, since the API stated no usage."
		}
		return stop
	case limits.InputTokens > 0 && r.freshInput >= limits.InputTokens:
		return stopf(TokenLimit, "Reached the input token limit: %d used of %d.", r.freshInput, limits.InputTokens)
	case limits.Iterations > 0 && r.Iterations >= limits.Iterations:
		return stopf(IterationLimit, "Reached the iteration limit of %d.", limits.Iterations)
	}
	return nil
}

// turnsToWindUp is enough for a last edit, a test and a report.
const turnsToWindUp = 3

// warnOfLimit adds to the turn's last message, which has not been sent yet. In a message of its own, the warning
// would count as a new turn of the user's, before which the model's reasoning is not kept.
func (r *run) warnOfLimit() {
	if r.WindUp == "" {
		return
	}
	if warning := r.nearLimit(); warning != "" {
		r.History[len(r.History)-1].Content += "\n[Budget: " + warning + ". " + r.WindUp + "]"
	}
}

// nearLimit says which limit is about to be met. Of tokens, cost and time, it tells only once.
func (r *run) nearLimit() string {
	switch left := r.Limits.Iterations - r.Iterations; left {
	case 0:
		return ""
	case 1:
		return "your next reply is your last"
	case turnsToWindUp:
		return fmt.Sprintf("you have %d replies left", left)
	}
	if r.warned {
		return ""
	}
	// Half is used, and at the pace so far the rest would go within a few turns.
	runsOut := func(used, limit int64) bool {
		left := limit - used
		return left > 0 && left <= used && left <= turnsToWindUp*used/int64(r.Iterations)
	}
	var scarce string
	switch {
	case runsOut(r.freshInput, r.Limits.InputTokens):
		scarce = "your tokens are"
	case r.Limits.Cost != nil && runsOut(int64(r.cost), int64(*r.Limits.Cost)):
		scarce = "the money for this task is"
	case runsOut(int64(time.Since(r.began)), int64(r.Limits.Timeout)):
		scarce = "your time is"
	default:
		return ""
	}
	r.warned = true
	return scarce + " nearly used up"
}

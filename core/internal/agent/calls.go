package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/core/internal/transcript"
)

const (
	parallelCalls = 8
	// warnAtRepeat is the number of equal calls in a row from which the model is told so.
	warnAtRepeat = 2
)

var errNotRun = errors.New("this call was not run, because the task ended first")

// A pendingCall is a call that is yet to run. Until it does, its step says that it was not run.
type pendingCall struct {
	Step
	tool    Tool // zero if there is none of that name
	repeats int  // how often in a row this call has been made, counting itself
	stop    *Stop
	facts   transcript.Facts
}

// runCalls runs one reply's calls and appends a result for each, whatever happens.
func (r *run) runCalls(ctx context.Context, calls []transcript.ToolCall) *Stop {
	all := make([]*pendingCall, len(calls))
	for i, call := range calls {
		all[i] = &pendingCall{Step: Step{Call: call, Result: "Error: " + errNotRun.Error(), Err: errNotRun}}
		all[i].facts = transcript.Facts{Time: time.Now().UTC(), Failed: true}
		if t := slices.IndexFunc(r.Tools, func(t Tool) bool { return t.Name == call.Function.Name }); t >= 0 {
			all[i].tool = r.Tools[t]
		}
	}
	queue, limit := r.admit(all)
	stop := r.runQueue(ctx, queue)
	for _, p := range all {
		result := transcript.ToolResult(p.Call.ID, p.Result)
		result.Facts = p.facts
		r.History = append(r.History, result)
	}
	return cmp.Or(stop, r.interrupted(ctx), limit)
}

// admit returns the calls that the limits allow, with the final ones last. If a limit is met, no final one runs.
func (r *run) admit(all []*pendingCall) (queue []*pendingCall, limit *Stop) {
	var final []*pendingCall
	for i, p := range all {
		signature := p.Call.Function.Name + gjson.Get(p.Call.Function.Arguments, `@pretty:{"sortKeys":true}`).Raw
		if signature != r.lastCall {
			r.lastCall = signature
			r.repeats = 0
		}
		r.repeats++
		p.repeats = r.repeats
		if r.repeats == r.Limits.Repeats {
			const format = "Stopped a loop: the model made the same %s call %d times in a row."
			return queue, stopf(RepeatedCalls, format, p.Call.Function.Name, r.repeats)
		}
		if i > 0 && i == r.Limits.CallsPerTurn {
			const format = "Reached the limit of %d tool calls in one turn; the model made %d."
			return queue, stopf(CallLimit, format, i, len(all))
		}
		if p.tool.Final {
			final = append(final, p)
		} else {
			queue = append(queue, p)
		}
	}
	return append(queue, final...), nil
}

// runQueue runs each stretch of read-only calls in parallel, and the others one by one.
func (r *run) runQueue(ctx context.Context, queue []*pendingCall) (stop *Stop) {
	failed := false
	for len(queue) > 0 && stop == nil && ctx.Err() == nil {
		size := 1
		for queue[0].tool.ReadOnly && size < len(queue) && queue[size].tool.ReadOnly {
			size++
		}
		var group errgroup.Group
		group.SetLimit(parallelCalls)
		for _, p := range queue[:size] {
			notify(r.Hooks.Calling, p.Call)
			group.Go(func() error {
				r.runCall(ctx, p, failed)
				return nil
			})
		}
		_ = group.Wait()
		for _, p := range queue[:size] {
			notify(r.Hooks.Called, p.Step)
			failed = failed || p.Err != nil
			stop = cmp.Or(stop, p.stop)
		}
		queue = queue[size:]
	}
	return stop
}

// runCall fills in p's step. It changes nothing of r, so calls may run at the same time.
func (r *run) runCall(ctx context.Context, p *pendingCall, afterFailure bool) {
	began := time.Now()
	arguments := cmp.Or(strings.TrimSpace(p.Call.Function.Arguments), "{}")
	switch {
	case p.tool.Run == nil:
		p.Err = fmt.Errorf("there is no tool named %q", p.Call.Function.Name)
	case !transcript.IsObject(arguments):
		p.Err = errors.New("the arguments were cut off or are not a JSON object, so the call was not run; " +
			"send it again, in smaller pieces if it is long")
	case p.tool.Final && afterFailure:
		p.Err = errors.New("not run, because another call of this turn failed; deal with that first")
	default:
		p.run(ctx, arguments)
	}
	p.facts = transcript.Facts{Time: time.Now().UTC(), Duration: time.Since(began), Failed: p.Err != nil}
	if p.Err != nil {
		p.Result = "Error: " + p.Err.Error()
	}
	p.Result = cmp.Or(p.Result, "(no output)")
	if p.repeats >= warnAtRepeat && r.Limits.Repeats > 0 {
		p.Result += fmt.Sprintf("\n[You have made this same call %d times in a row. "+
			"Do something else, or the task will be stopped.]", p.repeats)
	}
}

func (p *pendingCall) run(ctx context.Context, sent string) {
	arguments, ignored, err := p.tool.accept(sent)
	if err != nil {
		p.Err = err
		return
	}
	p.Result, p.stop, p.Err = p.tool.Run(ctx, arguments)
	if len(ignored) > 0 {
		p.Result += "\n[Ignored, since this tool has no such argument: " + strings.Join(ignored, ", ") + "]"
	}
}

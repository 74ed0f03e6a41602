// Package agent is the tool loop: it asks the model, runs the tools that the model
// calls, and goes on until a tool ends the run or a limit does.
package agent

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
)

// A Reason says why a run ended. Tools may end a run with reasons of their own.
type Reason string

// The reasons that the loop gives.
const (
	NoToolCalls     Reason = "no_tool_calls" // the model answered in plain text
	IterationLimit  Reason = "iteration_limit"
	TokenLimit      Reason = "token_limit"
	CostLimit       Reason = "cost_limit"
	CallLimit       Reason = "call_limit" // one reply held too many calls
	Timeout         Reason = "timeout"
	Cancelled       Reason = "cancelled"
	RepeatedCalls   Reason = "repeated_calls"
	UnusableReplies Reason = "unusable_replies" // several in a row were empty, cut or broken markup
	ContextOverflow Reason = "context_overflow"
	APIError        Reason = "api_error"
)

// A Stop ends a run.
type Stop struct {
	Reason  Reason
	Summary string // for people: the model's last words, or which limit was met
	Err     error  // the failure behind APIError and ContextOverflow
}

// Hooks let the caller follow a run. Any may be nil. The loop calls them from its own goroutine.
type Hooks struct {
	Asking    func(iteration int)  // before each request, from 1
	Replied   func(*minimax.Reply) // before its calls run
	Calling   func(transcript.ToolCall)
	Called    func(Step)                         // for each call that Calling announced
	TurnEnded func(history []transcript.Message) // the history is valid and worth saving
	Compacted func()                             // earlier tool results are no longer in the history
	// Answered hears of a reply in plain text, which ends the run unless it returns an objection for the model.
	// It is not called if the limits allow no further request.
	Answered func(ctx context.Context, text string) (objection string)
}

// A Step is one tool call and how it went.
type Step struct {
	Call   transcript.ToolCall
	Result string // as the model sees it
	Err    error
}

// A Loop holds what a run needs.
type Loop struct {
	Client *minimax.Client
	Model  string
	Effort string // how hard the model thinks; empty leaves that to the API
	Tools  []Tool
	Limits Limits
	// WindUp, if not empty, is what the model is told to do when a limit is near.
	WindUp string
	Hooks  Hooks
}

// A Result is how a run ended. Its history can begin another.
type Result struct {
	Stop
	Iterations int
	History    []transcript.Message
}

// maxUnusable is how many unusable replies in a row end a run.
const maxUnusable = 3

// A run is the state of one call of [Loop.Run].
type run struct {
	*Loop
	Result
	definitions []minimax.Tool
	freshInput  int64 // input tokens that were not read from the cache
	cost        pricing.USD
	estimated   bool   // a reply has come without its usage
	unusable    int    // replies in a row
	lastCall    string // its name and arguments, in a form that can be compared
	repeats     int    // how often in a row lastCall was made
	measured    measurement
	compacted   bool // since the last reply
	began       time.Time
	warned      bool // of a limit on tokens, cost or time
}

// Run continues a conversation until it ends. The history only ever grows at its end,
// until it is about to overflow, so that each request is a cached prefix of the next.
func (l *Loop) Run(ctx context.Context, history []transcript.Message) Result {
	if l.Limits.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, l.Limits.Timeout, errTimeout)
		defer cancel()
	}
	r := &run{Loop: l, Result: Result{History: transcript.Repair(history)}, began: time.Now()}
	for _, tool := range l.Tools {
		r.definitions = append(r.definitions, tool.Tool)
	}
	for {
		stop := r.limitReached(ctx)
		if stop == nil {
			stop = r.turn(ctx)
			if stop == nil {
				r.warnOfLimit()
			}
			notify(l.Hooks.TurnEnded, r.History)
		}
		if stop != nil {
			r.Stop = *stop
			return r.Result
		}
	}
}

func notify[T any](hook func(T), value T) {
	if hook != nil {
		hook(value)
	}
}

func stopf(reason Reason, format string, args ...any) *Stop {
	return &Stop{Reason: reason, Summary: fmt.Sprintf(format, args...)}
}

// turn makes one request and runs its calls.
func (r *run) turn(ctx context.Context) *Stop {
	r.Iterations++
	notify(r.Hooks.Asking, r.Iterations)
	reply, stop := r.ask(ctx)
	if stop != nil {
		return stop
	}
	problem := r.recoverCalls(reply)
	notify(r.Hooks.Replied, reply)
	calls := slices.Clone(reply.Message.ToolCalls)
	// Repair replaces arguments that were cut, which the API would refuse from now on.
	r.History = append(r.History, transcript.Repair([]transcript.Message{reply.Message})[0])
	switch {
	case len(calls) > 0:
		r.unusable = 0
		return r.runCalls(ctx, calls)
	case problem == "":
		return r.answered(ctx, reply.Text)
	}
	r.say("Your reply " + problem + ". Nothing was run. Go on, using the tools.")
	r.unusable++
	if r.unusable == maxUnusable {
		return stopf(UnusableReplies, "%d replies in a row could not be used; the last %s.", maxUnusable, problem)
	}
	return nil
}

// say adds a message of ours to the history.
func (r *run) say(text string) {
	message := transcript.User(text)
	message.Facts.Time = time.Now().UTC()
	r.History = append(r.History, message)
}

// answered ends the run with a reply in plain text, unless the caller objects to it.
func (r *run) answered(ctx context.Context, text string) *Stop {
	if r.Hooks.Answered != nil && r.limitReached(ctx) == nil {
		if objection := r.Hooks.Answered(ctx, text); objection != "" {
			r.say(objection)
			r.unusable = 0
			return nil
		}
	}
	return &Stop{Reason: NoToolCalls, Summary: text}
}

// ask makes the request, and once more with a shorter history if that overflows.
func (r *run) ask(ctx context.Context) (*minimax.Reply, *Stop) {
	complete := func() (*minimax.Reply, error) {
		request := minimax.Request{Model: r.Model, Effort: r.Effort, Messages: r.History, Tools: r.definitions}
		return r.Client.Complete(ctx, request)
	}
	r.makeRoom()
	began := time.Now()
	reply, err := complete()
	if minimax.IsKind(err, minimax.ContextOverflow) && r.compact() {
		reply, err = complete()
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, r.interrupted(ctx)
	case minimax.IsKind(err, minimax.ContextOverflow):
		return nil, &Stop{Reason: ContextOverflow, Summary: err.Error(), Err: err}
	case err != nil:
		return nil, &Stop{Reason: APIError, Summary: err.Error(), Err: err}
	}
	r.count(reply)
	reply.Message.Facts = r.factsOf(reply, began)
	r.compacted = false
	return reply, nil
}

func (r *run) factsOf(reply *minimax.Reply, asked time.Time) transcript.Facts {
	facts := transcript.Facts{
		Time:      time.Now().UTC(),
		Duration:  time.Since(asked),
		Model:     r.Model,
		Tokens:    reply.Usage,
		Compacted: r.compacted,
	}
	if reply.Usage.Total() > 0 {
		facts.Cost = r.Client.Prices().Cost(r.Model, reply.Usage)
	}
	return facts
}

// count adds a reply, which is not yet in the history, to what the limits bound.
func (r *run) count(reply *minimax.Reply) {
	used := reply.Usage
	if used.Total() == 0 { // limits must hold even if the API states no usage
		const bytesPerToken = 4
		r.estimated = true
		used.Input = int64((transcript.Size(r.History...) + len(jsonenc.Text(r.definitions))) / bytesPerToken)
		used.Output = int64(transcript.Size(reply.Message) / bytesPerToken)
	}
	r.measured = measurement{used.Total(), len(r.History) + 1}
	r.freshInput += used.Input - used.Cached
	if cost := r.Client.Prices().Cost(r.Model, used); cost != nil {
		r.cost += *cost
	}
}

// recoverCalls turns calls that leaked into a reply's text into real ones.
// For a reply without calls, it returns what keeps that from being an answer, if anything.
func (r *run) recoverCalls(reply *minimax.Reply) (problem string) {
	switch {
	case len(reply.Message.ToolCalls) > 0:
		return ""
	case reply.Truncated():
		return "was cut off at the output limit; do less in one step"
	case reply.Text == "":
		return "was empty"
	case !minimax.HasLeakedCall(reply.Text):
		return ""
	}
	before, calls := minimax.RecoverCalls(reply.Text, r.definitions)
	if len(calls) == 0 {
		return "held a tool call as text, incomplete or for an unknown tool"
	}
	for i := range calls {
		calls[i].ID = fmt.Sprintf("call_recovered_%d_%d", len(r.History), i+1)
	}
	// The text is the end of the content, so any reasoning before it stays.
	content := reply.Message.Content
	reply.Message.Content = content[:len(content)-len(reply.Text)] + before
	reply.Message.ToolCalls = calls
	reply.Text = before
	return ""
}

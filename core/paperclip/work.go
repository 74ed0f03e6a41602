package paperclip

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/telemetry"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
)

const (
	// logName stands for a run in the cost log and in telemetry.
	logName    = "paperclip_run"
	maxRepeats = 3
	// maxResumedBytes is the size above which a conversation is shortened before it goes on.
	maxResumedBytes = 300_000
)

// work lets the model work on the issue, then leaves the issue at rest and reports the cost.
func (h *heartbeat) work(ctx context.Context) error {
	past := h.openHistory()
	opening, err := h.wakeMessage(ctx, past)
	if err != nil {
		return err
	}
	known := h.loadSkills()
	conversation := append([]transcript.Message{transcript.System(h.systemPrompt(known))}, past.messages...)
	if transcript.Size(conversation...) > maxResumedBytes {
		conversation = agent.Compact(conversation)
		past.rewritten()
	}

	cfg := h.cfg
	recorder := usage.NewRecorder(cfg.UsageOptions(), time.Now())
	bill := recorder.Open(logName)
	span := (&telemetry.Log{Dir: cfg.TelemetryDir, SessionID: recorder.SessionID(), Key: cfg.API.Key}).Begin(logName)
	observer := bill.Observer(func(attempt account.Attempt) {
		span.Attempted(attempt)
		if attempt.Err != nil {
			h.log.warn(fmt.Sprintf("attempt %d failed: %v", attempt.Number, attempt.Err))
		}
	})
	loop := agent.Loop{
		Client: minimax.New(cfg.API).Observed(observer),
		Model:  cfg.Model,
		Tools:  h.tools(known),
		Limits: agent.Limits{
			Iterations:   cfg.MaxTurns,
			CallsPerTurn: cfg.CallsPerTurn,
			Repeats:      maxRepeats,
			InputTokens:  int64(cfg.Agent.MaxInputTokens),
			Cost:         cfg.Agent.MaxCost,
			Timeout:      cfg.Agent.Timeout,
		},
		Hooks: h.hooks(past),
	}
	ended := loop.Run(ctx, append(conversation, transcript.User(opening)))
	if ended.Reason == agent.ContextOverflow {
		h.warnUnsaved(past.forget())
	}
	h.result.Session = &Session{ID: h.issue.ID}
	h.result.SessionDisplayID = h.issue.Identifier
	h.result.Details.Turns = ended.Iterations
	h.end(ctx, ended.Stop)
	h.reportCost(context.WithoutCancel(ctx), bill.Spend())
	h.warnUnsaved(past.close(h.outcome(bill.Spend())))
	span.End(telemetry.Outcome{
		Err:        h.failure(ended.Stop),
		Model:      cfg.Model,
		Directory:  h.Context.Workspace.Cwd,
		Iterations: ended.Iterations,
		Tokens:     bill.Totals().Tokens,
	})
	return nil
}

func (h *heartbeat) hooks(past *history) agent.Hooks {
	return agent.Hooks{
		Asking: func(turn int) { h.log.printf("Turn %d of %d, %s", turn, h.cfg.MaxTurns, h.cfg.Model) },
		Replied: func(reply *minimax.Reply) {
			h.replied = true
			h.log.reply(reply)
		},
		Called:    h.log.step,
		Answered:  h.remindOnce(),
		Compacted: past.rewritten,
		TurnEnded: func(conversation []transcript.Message) {
			h.warnUnsaved(past.save(conversation[1:])) // without the system prompt, which each run builds anew
		},
	}
}

// openHistory goes on with the earlier conversation, unless Paperclip has dropped the session.
// The process adapter has no sessions, so there only a new assignment begins afresh.
func (h *heartbeat) openHistory() *history {
	past := newHistory(h.stateFile(h.issue.ID+".jsonl"), h.RunID, h.log.secrets...)
	past.labels = labels{h.me.Name, h.issue.Identifier, h.issue.Title, h.Context.Workspace.Cwd}
	sessionDropped := h.plugin && h.Runtime.SessionParams == nil
	newlyAssigned := !h.plugin && h.Context.Reason == "issue_assigned"
	if sessionDropped || newlyAssigned {
		return past
	}
	skipped, err := past.resume()
	switch {
	case past.tooNew:
		h.log.warn("the history is left as it is, so this run begins afresh and is not saved: " + err.Error())
	case err != nil:
		h.log.warn("the history cannot be read, so the conversation begins afresh: " + err.Error())
	case skipped > 0:
		h.log.warn(fmt.Sprintf("%s of %s cannot be read", usage.Count(skipped, "line"), past.path))
	}
	if len(past.messages) > 0 {
		h.log.printf("Resuming after %s.", usage.Count(len(past.messages), "message"))
	}
	return past
}

// outcome sums the run up for its history. A cost that leaves out some requests is unknown.
func (h *heartbeat) outcome(spend usage.Spend) Outcome {
	if spend.Unmetered > 0 {
		spend.Cost = nil
	}
	return Outcome{Ending: h.result.Details.Ending, Cost: spend.Cost}
}

func (h *heartbeat) warnUnsaved(err error) {
	if err != nil {
		h.log.warn("the history cannot be saved: " + err.Error() + "; fix that or set MINIMAX_STATE_DIR")
	}
}

// remindOnce returns the hook that gives a model which only talks one more chance. Its words may
// be the finished work or a mere plan, and only it can tell, so they are posted and it is asked.
func (h *heartbeat) remindOnce() func(context.Context, string) string {
	reminded := false
	return func(ctx context.Context, text string) string {
		if reminded || !h.checkedOut || !h.issue.Active() {
			return ""
		}
		if change, err := h.waitingChange(ctx); err != nil || change.Status != "" {
			return ""
		}
		if _, err := h.comment(ctx, h.issue.Ref(), text); err != nil {
			return ""
		}
		reminded = true
		return "That is now a comment on " + h.issue.Identifier + ", which is still " + api.InProgress +
			". If the work is finished, call update_issue_status with done. " +
			"If it was a plan, carry it out now. If you need an answer, set blocked."
	}
}

// failure says why a run fell short, in words that hold nothing of the model's.
func (h *heartbeat) failure(stop agent.Stop) error {
	switch ending := h.result.Details.Ending; {
	case stop.Err != nil:
		return stop.Err
	case h.result.ErrorMessage != "":
		return errors.New(h.result.ErrorMessage)
	case ending == finished || ending == waiting:
		return nil
	case ending == noStatus || ending == agent.RepeatedCalls:
		return fmt.Errorf("the task ended in %s", ending)
	}
	return errors.New(stop.Summary)
}

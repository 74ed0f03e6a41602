package paperclip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/telemetry"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/core/paperclip/internal/apps"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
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
	h.past = h.openHistory()
	opening, err := h.wakeMessage(ctx)
	if err != nil {
		return err
	}
	if err := h.openWorkbench(); err != nil {
		h.end(ctx, agent.Stop{Reason: badSettings, Summary: "The workspace cannot be used: " + err.Error()})
		return nil
	}
	h.skills = h.loadSkills()
	h.instructions = h.loadInstructions()
	tools := h.tools()
	h.apps = apps.Connect(ctx, h.usableServers(), agent.Names(tools), h.log.mask, h.cfg.API.WholeReplyTimeout())
	defer h.apps.Close()
	for _, failure := range h.apps.Failures {
		h.log.warn(failure.Error())
		opening += "\n\nIn this run, " + clip.Head(h.log.mask(failure.Error()), 400)
	}

	cfg := h.cfg
	recorder := usage.NewRecorder(cfg.UsageOptions(), time.Now())
	bill := recorder.Open(logName)
	bill.WorkedIn(h.directory())
	span := (&telemetry.Log{Dir: cfg.TelemetryDir, SessionID: recorder.SessionID(), Key: cfg.API.Key}).Begin(logName)
	h.tab = newTab(h.tabs())
	h.client = minimax.New(cfg.API).Observed(h.observer(bill, span))
	ended := h.loop(append(tools, h.apps.Tools...)).Run(ctx, h.conversation(opening))
	if ended.Reason == agent.NoToolCalls {
		ended.Summary = h.unposted.said
	}
	if ended.Reason == agent.ContextOverflow {
		h.warnUnsaved(h.past.forget())
	}
	h.result.Session = &Session{ID: h.issue.ID}
	h.result.SessionDisplayID = h.issue.Identifier
	h.result.Details.Turns = ended.Iterations
	h.end(ctx, ended.Stop)
	outcome := Outcome{Ending: h.result.Details.Ending, Cost: bill.Spend().WholeCost()}
	h.closeWorkbench(outcome)
	h.warnUnsaved(h.past.close(outcome))
	span.End(telemetry.Outcome{
		Err:        h.failure(ended.Stop),
		Model:      cfg.Model,
		Directory:  h.directory(),
		Iterations: ended.Iterations,
		Tokens:     bill.Totals().Tokens,
	})
	h.reportCost(context.WithoutCancel(ctx), bill.Spend()) // last, so that it knows whether the result will be read
	return nil
}

// usableServers leaves out the one for requesting connections where Paperclip refuses it: on an issue that is
// closed or another's.
func (h *heartbeat) usableServers() []apps.Server {
	if h.issue.AssigneeAgentID == h.me.ID && !h.issue.Closed() {
		return h.MCPServers
	}
	requestsConnections := func(s apps.Server) bool { return s.ConnectionID == "paperclip-runtime-tools" }
	return slices.DeleteFunc(slices.Clone(h.MCPServers), requestsConnections)
}

// conversation returns the messages of the run's first request.
func (h *heartbeat) conversation(opening string) []transcript.Message {
	messages := append([]transcript.Message{transcript.System(h.systemPrompt())}, h.past.messages...)
	if transcript.Size(messages...) > maxResumedBytes {
		if shorter := agent.Compact(messages); agent.WorthReplacing(messages, shorter) {
			messages = shorter
			h.compacted()
		}
	}
	h.finishReading()
	return append(messages, transcript.User(redact.Literals(opening, h.log.secrets...)))
}

func (h *heartbeat) loop(tools []agent.Tool) *agent.Loop {
	cfg := h.cfg
	return &agent.Loop{
		Client: h.client,
		Model:  cfg.Model,
		Effort: cmp.Or(cfg.Agent.Effort, minimax.AgentEffort(cfg.Model)),
		Tools:  tools,
		WindUp: windUp,
		Limits: agent.Limits{
			Iterations:   cfg.MaxTurns,
			CallsPerTurn: cfg.CallsPerTurn,
			Repeats:      maxRepeats,
			InputTokens:  int64(cfg.Agent.MaxInputTokens),
			Cost:         cfg.Agent.MaxCost,
			Timeout:      cfg.Agent.Timeout,
		},
		Hooks: agent.Hooks{
			Asking:    h.asking,
			Replied:   h.noteReply,
			Calling:   h.log.call,
			Called:    h.called,
			Answered:  h.remindOnce(),
			Compacted: h.compacted,
			TurnEnded: h.turnEnded,
		},
	}
}

func (h *heartbeat) asking(turn int) {
	h.log.printf("Turn %d of %d, %s", turn, h.cfg.MaxTurns, h.cfg.Model)
	if h.bench != nil && turn == 1 {
		h.bench.Record.NoteAsking() // the run's cost is stored only as it ends
	}
}

func (h *heartbeat) noteReply(reply *minimax.Reply) {
	h.replied = true
	h.unposted.note(reply)
	h.log.reply(reply)
}

func (h *heartbeat) called(step agent.Step) {
	h.log.result(step)
	if h.bench != nil {
		h.bench.Called(step)
	}
}

func (h *heartbeat) compacted() {
	h.past.rewritten()
	if h.bench != nil {
		h.bench.Compacted()
	}
}

func (h *heartbeat) turnEnded(conversation []transcript.Message) {
	h.finishReading()
	h.warnUnsaved(h.past.save(conversation[1:])) // without the system prompt, which each run builds anew
	if h.bench != nil {
		h.warnUnsaved(h.bench.TurnEnded())
	}
}

// openHistory goes on with the earlier conversation, unless Paperclip has dropped the session. The process adapter
// has no sessions, so there only a new assignment begins afresh. A run that was cut short could not give Paperclip
// its session, so its conversation always goes on.
func (h *heartbeat) openHistory() *history {
	fresh := func() *history {
		past := newHistory(h.stateFile(h.issue.ID+".jsonl"), h.RunID, h.log.secrets...)
		past.labels = labels{h.me.Name, h.issue.Identifier, h.issue.Title, h.directory()}
		return past
	}
	past := fresh()
	skipped, err := past.resume()
	sessionDropped := h.plugin && h.Runtime.SessionParams == nil
	newlyAssigned := !h.plugin && h.Context.Reason == "issue_assigned"
	if (sessionDropped || newlyAssigned) && !past.interrupted {
		return fresh()
	}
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

func (h *heartbeat) warnUnsaved(err error) {
	if err != nil {
		h.log.warn("the history cannot be saved: " + err.Error() + "; fix that or set MINIMAX_STATE_DIR")
	}
}

// remindOnce returns the hook that gives a model which only talks one more chance. Its words may
// be the finished work or a mere plan, and only it can tell, so they are posted and it is asked.
func (h *heartbeat) remindOnce() func(context.Context, string) string {
	reminded := false
	return func(ctx context.Context, _ string) string {
		if reminded {
			return ""
		}
		reminder := h.reminder(ctx)
		if reminder == "" || h.comment(ctx, h.issue.Ref(), h.unposted.said) != nil {
			return ""
		}
		reminded = true
		return "That is now a comment on " + h.issue.Identifier + ", which " + reminder
	}
}

// reminder says what the issue still needs from the model, if anything.
func (h *heartbeat) reminder(ctx context.Context) string {
	if h.issue.AwaitsReviewBy(h.me.ID) {
		return "still awaits your decision. " + howToReview
	}
	if !h.checkedOut || !h.issue.Active() {
		return ""
	}
	if change, err := h.waitingChange(ctx); err != nil || change.Status != "" {
		return ""
	}
	return "is still " + api.InProgress + ". If the work is finished, call update_issue_status with done. " +
		"If it was a plan, carry it out now. If you need an answer, set blocked."
}

// failure says why a run fell short, in words that hold nothing of the model's.
func (h *heartbeat) failure(stop agent.Stop) error {
	switch ending := h.result.Details.Ending; {
	case stop.Err != nil:
		return stop.Err
	case h.result.ErrorMessage != "":
		return errors.New(h.result.ErrorMessage)
	case ending == finished || ending == waiting || ending == handedOver:
		return nil
	case ending == interrupted:
		return errInterrupted
	case ending == noStatus || ending == agent.RepeatedCalls:
		return fmt.Errorf("the task ended in %s", ending)
	}
	return errors.New(stop.Summary)
}

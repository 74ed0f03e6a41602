// Package task runs a coding task: the agent loop, with tools for the files and commands
// of one working directory, and a record from which it can be resumed, shown or undone.
package task

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/pricing"
)

// The reasons for which a task's own tools end it.
const (
	Complete    agent.Reason = "task_complete"
	Failed      agent.Reason = "task_failed"
	SearchLimit agent.Reason = "search_limit"
)

// maxRepeats leaves room to run a flaky test again.
const maxRepeats = 4

// Options describe one run of a task.
type Options struct {
	Place
	Client   *minimax.Client
	Model    string
	Effort   string // empty means that of the run before, or else what suits the model
	Prompt   string
	System   string // in place of the built-in prompt, for a new task
	Verify   string // a command that must pass for the task to succeed
	Limits   agent.Limits
	Searches int                  // the most web searches
	Begun    func()               // if not nil, called once nothing can keep the task from starting
	Progress func(message string) // must not be nil, nor must Cost
	Cost     func() *pricing.USD  // of this run so far, or nil if that is unknown
}

// A session is one run of a task.
type session struct {
	*Workbench
	opts         Options
	verify       *sandbox.Command // nil if the task has none
	result       *Result
	progress     string   // names the iteration
	searches     int      // guarded by mu
	verified     bool     // the verifyCommand has run to its end since the last tool that could change its verdict
	failedTrial  bool     // it failed before the work
	trialChanged []string // the files that had changed by the end of that trial
	talk         string   // what the model said, if that was its last reply and it has been nudged
}

// Run runs the task. It returns an error only if it could not begin, and then has spent nothing.
func Run(ctx context.Context, opts Options) (*Result, error) {
	earlierState := opts.Record.status.State
	s, err := begin(opts)
	if err != nil {
		return nil, err
	}
	ctx, stopWatching := s.Record.cancellable(ctx)
	defer stopWatching()
	if err := s.open(ctx); err != nil {
		return nil, s.abandon(err, earlierState)
	}
	if opts.Begun != nil {
		opts.Begun()
	}
	opts.Limits.Repeats = maxRepeats
	loop := agent.Loop{
		Client: opts.Client,
		Model:  opts.Model,
		Effort: cmp.Or(s.Record.Effort, minimax.AgentEffort(opts.Model)),
		Tools:  s.tools(),
		Limits: opts.Limits,
		WindUp: windUp,
		Hooks:  s.hooks(),
	}
	ended := loop.Run(ctx, s.Record.History)
	gaveUp := ended.Reason == Failed || ended.Reason == agent.Cancelled || ended.Iterations == 0
	if s.verify != nil && !s.verified && !gaveUp {
		// The caller should know how the work stands.
		_ = s.runVerification(ctx, commandTimeout) // the outcome is in the result
	}
	return s.end(ended), nil
}

// begin checks the verifyCommand against the rules, and begins a run in the record.
func begin(opts Options) (s *session, err error) {
	record := opts.Record
	if opts.System != "" && len(record.History) > 0 && opts.System != record.History[0].Content {
		return nil, errors.New("a task keeps the systemPrompt that it began with; say what has changed in task")
	}
	record.Model = opts.Model
	record.Effort = cmp.Or(opts.Effort, record.Effort)
	opts.MaxCommandTime = opts.Limits.Timeout
	s = &session{opts: opts, result: &Result{TaskID: record.ID}}
	var verify *sandbox.Command
	if line := cmp.Or(opts.Verify, record.Verify); line != "" {
		if verify, err = opts.Sandbox.ParseCheck(line); err != nil {
			return nil, fmt.Errorf("verifyCommand: %w", err)
		}
	}
	if s.Workbench, err = OpenWorkbench(opts.Place, opts.Prompt); err != nil {
		return nil, err
	}
	s.verify = verify
	return s, nil
}

// open tries a verifyCommand that is new, and stores the run's opening messages.
func (s *session) open(ctx context.Context) error {
	record := s.Record
	if earlier := record.Verify; s.opts.Verify != "" && s.opts.Verify != earlier {
		record.Verify = s.opts.Verify
		if err := s.tryVerification(ctx); err != nil {
			record.Verify = earlier
			return err
		}
	}
	record.Runs = append(record.Runs, s.describeRun())
	s.save(append(record.History, s.opening()...))
	return nil
}

// abandon ends a run that has asked the model nothing. A new task that has changed nothing leaves no record.
func (s *session) abandon(cause error, earlierState string) error {
	work, _ := s.Finish(cmp.Or(earlierState, notStarted), new(pricing.USD))
	if work.Diffstat.Files > 0 && len(s.Record.History) == 0 {
		const format = "%w\nTrying it changed files, which minimax_task_changes shows or undoes for taskId %s"
		return fmt.Errorf(format, cause, s.Record.ID)
	}
	if len(s.Record.History) == 0 {
		s.Record.discard()
	}
	return cause
}

func (s *session) hooks() agent.Hooks {
	return agent.Hooks{
		Asking: func(iteration int) {
			s.progress = fmt.Sprintf("task %s, iteration %d of %d: ", s.Record.ID, iteration, s.opts.Limits.Iterations)
			s.Record.status.Iterations = iteration
			s.Record.NoteAsking()
			s.opts.Progress(s.progress + "asking the model")
		},
		Replied: func(*minimax.Reply) {
			_ = s.Record.noteCost(s.opts.Cost()) // a failure shows when the turn is saved
		},
		Calling:   s.calling,
		Called:    s.Called,
		Answered:  s.nudge,
		TurnEnded: s.save,
		Compacted: s.Compacted,
	}
}

func (s *session) calling(call transcript.ToolCall) {
	s.opts.Progress(s.progress + describe(call))
	if name := agent.Reason(call.Function.Name); name != Complete && name != Failed {
		s.talk = ""
		s.verified = false
	}
}

// nudge gives a model that only talks one more chance. Its words may be a report or a plan, and only it can tell.
func (s *session) nudge(_ context.Context, text string) string {
	if s.talk != "" {
		return ""
	}
	s.talk = text
	return nudge
}

// save stores the record with the history.
func (s *session) save(history []transcript.Message) {
	s.Record.History = history
	s.result.Warning = ""
	if err := s.TurnEnded(); err != nil {
		s.result.Warning = unsavedWarning(err)
	}
}

func unsavedWarning(err error) string {
	return fmt.Sprintf("the task's record could not be saved, so it cannot be fully resumed or undone: %v", err)
}

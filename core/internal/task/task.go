// Package task runs a coding task: the agent loop, with tools for the files and commands
// of one working directory, and a record from which it can be resumed, shown or undone.
package task

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/clip"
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
	Client   *minimax.Client
	Model    string
	Files    *workspace.Workspace
	Sandbox  *sandbox.Sandbox
	Record   *Record // new, or of the task to resume
	Prompt   string
	System   string // in place of the built-in prompt, for a new task
	Verify   string // a command that must pass for the task to succeed
	Limits   agent.Limits
	Searches int                  // the most web searches
	Secret   string               // masked in what the model reads
	Progress func(message string) // must not be nil, nor must Cost
	Cost     func() *pricing.USD  // of this run so far, or nil if that is unknown
}

// A Result is what a run did, as observed.
type Result struct {
	Success      bool          `json:"success"`
	Reason       agent.Reason  `json:"reason"`
	Summary      string        `json:"summary"`
	TaskID       string        `json:"taskId"`
	Iterations   int           `json:"iterations"`
	Verification *Verification `json:"verification,omitempty"`
	Diagnostics  *Diagnostics  `json:"diagnostics,omitempty"`
	Sandbox      sandbox.Level `json:"sandbox"`
	SandboxLacks []string      `json:"sandboxLacks,omitempty"` // what that level cannot do
	Refusals     []string      `json:"refusals,omitempty"`     // the first few
	Warning      string        `json:"warning,omitempty"`
	Changed

	Err        error   `json:"-"` // the API's failure, if one ended the run
	StepErrors []error `json:"-"` // the first few refusals and failed edits
}

// A session is the state that a run's tools share.
type session struct {
	Options
	journal  *journal.Journal
	verify   *sandbox.Command // nil if the task has none
	result   *Result
	actions  []action
	progress string // names the iteration

	mu          sync.Mutex             // guards what read-only tools change
	lastRead    map[string]string      // each file as the model last read it whole, in this run
	pendingSeen map[string]seenContent // what this turn's results will show it; moves to Record.Seen at its end
	searches    int
}

const systemPrompt = `You are a coding agent, working alone in one project directory. Nobody can answer questions.
Look at the relevant code first, make the smallest change that does the job, then run the tests.
Paths are relative to the project. Make independent reads in one turn. Prefer edit_file to rewriting a file.
Finish by calling task_complete, or task_failed if the task cannot be done. Claim nothing that you have not checked.`

// Run runs the task. It returns an error only if it could not begin, and then has spent nothing.
func Run(ctx context.Context, opts Options) (*Result, error) {
	s, err := begin(opts)
	if err != nil {
		return nil, err
	}
	opts.Limits.Repeats = maxRepeats
	loop := agent.Loop{Client: opts.Client, Model: opts.Model, Tools: s.tools(), Limits: opts.Limits, Hooks: s.hooks()}
	deadline := time.Now().Add(cmp.Or(opts.Limits.Timeout, commandTimeout))
	ended := loop.Run(ctx, opts.Record.History)
	if ended.Reason == agent.NoToolCalls && s.verify != nil {
		// Models often report in plain text that they are done. That is no success,
		// but the caller should know how the work stands.
		ctx, cancel := context.WithDeadline(ctx, deadline)
		defer cancel()
		_ = s.runVerification(ctx) // the outcome is in the result
		s.save(ended.History)
	}
	return s.end(ended), nil
}

// begin checks the verifyCommand, and stores the record with the run's opening messages.
func begin(opts Options) (*session, error) {
	record := opts.Record
	record.Verify = cmp.Or(opts.Verify, record.Verify)
	record.Model = opts.Model
	record.Dir = opts.Files.Dir()
	level := opts.Sandbox.Level()
	s := &session{
		Options:     opts,
		result:      &Result{TaskID: record.ID, Sandbox: level, SandboxLacks: level.Lacks()},
		lastRead:    map[string]string{},
		pendingSeen: map[string]seenContent{},
	}
	var err error
	if record.Verify != "" {
		s.verify, err = opts.Sandbox.Parse(record.Verify)
		if err == nil {
			err = opts.Sandbox.CheckRunnable(s.verify)
		}
		if err != nil {
			return nil, fmt.Errorf("verifyCommand: %w", err)
		}
	}
	record.History = append(record.History, s.opening()...)
	if s.journal, err = record.begin(opts.Files, opts.Prompt); err != nil {
		const format = "the task's record, which undo needs, cannot be written: %w; fix that or set MINIMAX_STATE_DIR"
		return nil, fmt.Errorf(format, err)
	}
	return s, nil
}

func (s *session) hooks() agent.Hooks {
	return agent.Hooks{
		Asking: func(iteration int) {
			s.progress = fmt.Sprintf("task %s, iteration %d of %d: ", s.Record.ID, iteration, s.Limits.Iterations)
			s.Progress(s.progress + "asking the model")
		},
		Replied: func(*minimax.Reply) {
			_ = s.Record.noteCost(s.Cost()) // a failure shows when the turn is saved
		},
		Calling:   func(call transcript.ToolCall) { s.Progress(s.progress + describe(call)) },
		Called:    s.called,
		TurnEnded: s.save,
		Compacted: func() { // the model no longer has what it read
			clear(s.lastRead)
			clear(s.Record.Seen)
		},
	}
}

// end closes the run in the record, and completes the result.
func (s *session) end(ended agent.Result) *Result {
	result := s.result
	result.Success = ended.Reason == Complete
	result.Reason = ended.Reason
	result.Summary = strings.TrimSpace(ended.Summary)
	result.Iterations = ended.Iterations
	result.Err = ended.Err
	var err error
	if result.Changed, err = s.Record.end(string(ended.Reason), s.Cost()); err != nil {
		result.Warning = unsavedWarning(err)
	}
	result.Diagnostics = s.diagnose()
	return result
}

// opening returns the messages that begin this run.
func (s *session) opening() []transcript.Message {
	prompt := s.Prompt
	if s.verify != nil {
		prompt += "\n\nWhen you call task_complete, this command is run and must pass: " + s.Record.Verify
	}
	if len(s.Record.History) > 0 {
		const resuming = "Go on from where you stopped; files may have changed since.\n\n"
		return []transcript.Message{transcript.User(resuming + prompt)}
	}
	return []transcript.Message{transcript.System(cmp.Or(s.System, systemPrompt)), transcript.User(prompt)}
}

// save stores the record at the end of a turn. Each save holds everything, so one that succeeds clears the warning
// of one that failed.
func (s *session) save(history []transcript.Message) {
	s.Record.History = history
	maps.Copy(s.Record.Seen, s.pendingSeen)
	clear(s.pendingSeen)
	s.result.Warning = ""
	if err := s.Record.save(); err != nil {
		s.result.Warning = unsavedWarning(err)
	}
}

func unsavedWarning(err error) string {
	return fmt.Sprintf("the task's record could not be saved, so it cannot be fully resumed or undone: %v", err)
}

func (s *session) called(step agent.Step) {
	name := step.Call.Function.Name
	edits := name == "write_file" || strings.HasPrefix(name, "edit_file")
	_, refused := errors.AsType[*rules.Refusal](step.Err)
	switch {
	case step.Err == nil:
		s.actions = append(s.actions, action{describe(step.Call), edits})
	case refused || edits:
		s.noteProblem(step.Err)
	}
}

// noteProblem keeps the first few of what went wrong within the task, for the caller and for telemetry.
func (s *session) noteProblem(err error) {
	const kept = 10
	if len(s.result.StepErrors) == kept {
		return
	}
	s.result.StepErrors = append(s.result.StepErrors, err)
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		s.result.Refusals = append(s.result.Refusals, "["+refusal.Rule.ID+"] "+clip.Head(refusal.Reason, 120))
	}
}

// describe names a call and its main argument, on one line.
func describe(call transcript.ToolCall) string {
	for _, name := range []string{"command", "pattern", "query", "path"} {
		if value := gjson.Get(call.Function.Arguments, name).Str; value != "" {
			return call.Function.Name + " → " + clip.Head(strings.Join(strings.Fields(value), " "), 80)
		}
	}
	return call.Function.Name
}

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
	Searches int
	Secret   string // masked in what the model reads
	Progress func(message string)
	Cost     func() *pricing.USD // of this run so far, or nil if that is unknown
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
	verify   *sandbox.Command
	result   *Result
	actions  []action
	progress string // names the iteration

	mu       sync.Mutex        // guards what read-only tools change
	lastRead map[string]string // each file as the model last read it whole, in this run
	arriving map[string]sight  // what the results of this turn will show it
	searches int
}

const systemPrompt = `You are a coding agent, working alone in one project directory. Nobody can answer questions.
Look at the relevant code first, make the smallest change that does the job, then run the tests.
Paths are relative to the project. Make independent reads in one turn. Prefer edit_file to rewriting a file.
Finish by calling task_complete, or task_failed if the task cannot be done. Claim nothing that you have not checked.`

// Run runs the task. It returns an error only if it could not begin, and then has spent nothing.
func Run(ctx context.Context, opts Options) (*Result, error) {
	record := opts.Record
	s := &session{Options: opts, lastRead: map[string]string{}, arriving: map[string]sight{}, result: &Result{TaskID: record.ID}}
	s.result.Sandbox = opts.Sandbox.Level()
	s.result.SandboxLacks = s.result.Sandbox.Lacks()
	record.Verify, record.Model, record.Dir = cmp.Or(opts.Verify, record.Verify), opts.Model, opts.Files.Dir()
	if record.Verify != "" {
		var err error
		if s.verify, err = opts.Sandbox.Parse(record.Verify); err == nil {
			err = opts.Sandbox.CheckRunnable(s.verify)
		}
		if err != nil {
			return nil, fmt.Errorf("verifyCommand: %w", err)
		}
	}
	record.History = append(record.History, s.opening()...)
	var err error
	if s.journal, err = record.begin(opts.Files, opts.Prompt); err != nil {
		return nil, fmt.Errorf("the task's record, which undo needs, cannot be written: %w; fix that or set MINIMAX_STATE_DIR", err)
	}
	opts.Limits.Repeats = maxRepeats
	loop := agent.Loop{Client: opts.Client, Model: opts.Model, Tools: s.tools(), Limits: opts.Limits, Hooks: agent.Hooks{
		Asking: func(iteration int) {
			s.progress = fmt.Sprintf("task %s, iteration %d of %d: ", record.ID, iteration, opts.Limits.Iterations)
			opts.Progress(s.progress + "asking the model")
		},
		Replied:   func(*minimax.Reply) { _ = record.noteCost(opts.Cost()) }, // a failure shows when the turn is saved
		Calling:   func(call transcript.ToolCall) { opts.Progress(s.progress + describe(call)) },
		Called:    s.called,
		TurnEnded: s.save,
		Compacted: func() { clear(s.lastRead); clear(record.Seen) },
	}}
	deadline := time.Now().Add(cmp.Or(opts.Limits.Timeout, commandTimeout))
	ended := loop.Run(ctx, record.History)
	if ended.Reason == agent.NoToolCalls && s.verify != nil {
		// Models often report in plain text that they are done. That is no success, but the caller should know how the work stands.
		ctx, cancel := context.WithDeadline(ctx, deadline)
		defer cancel()
		_ = s.runVerification(ctx) // the outcome is in the result
		s.save(ended.History)
	}
	result := s.result
	result.Success, result.Reason, result.Summary = ended.Reason == Complete, ended.Reason, strings.TrimSpace(ended.Summary)
	result.Iterations, result.Err = ended.Iterations, ended.Err
	if result.Changed, err = record.end(string(ended.Reason), opts.Cost()); err != nil {
		result.Warning = unsavedWarning(err)
	}
	result.Diagnostics = s.diagnose()
	return result, nil
}

// opening returns the messages that begin this run.
func (s *session) opening() []transcript.Message {
	prompt := s.Prompt
	if s.verify != nil {
		prompt += "\n\nWhen you call task_complete, this command is run and must pass: " + s.Record.Verify
	}
	if len(s.Record.History) > 0 {
		return []transcript.Message{transcript.User("Go on from where you stopped; files may have changed since.\n\n" + prompt)}
	}
	return []transcript.Message{transcript.System(cmp.Or(s.System, systemPrompt)), transcript.User(prompt)}
}

func (s *session) save(history []transcript.Message) {
	s.Record.History = history
	maps.Copy(s.Record.Seen, s.arriving)
	clear(s.arriving)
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
	if step.Err == nil {
		s.actions = append(s.actions, action{describe(step.Call), edits})
	} else if _, refused := errors.AsType[*rules.Refusal](step.Err); refused || edits {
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

package task

import (
	"time"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/internal/pricing"
)

// A RunRecord is how one run of a task was asked for, and how it ended.
type RunRecord struct {
	FirstMessage int       `json:"firstMessage"` // its index in the history
	Began        time.Time `json:"began"`

	Prompt         string              `json:"task"`
	System         string              `json:"systemPrompt,omitempty"`
	Verify         string              `json:"verifyCommand,omitempty"`
	Model          string              `json:"model"`
	Effort         string              `json:"reasoningEffort,omitempty"` // if one was asked for
	Commands       sandbox.CommandMode `json:"commands"`
	Allowed        []string            `json:"allowedCommands,omitempty"` // beyond the built-in ones
	MaxIterations  int                 `json:"maxIterations"`
	MaxInputTokens int64               `json:"maxInputTokens"`
	MaxCost        *pricing.USD        `json:"maxCostUsd,omitempty"`
	TimeoutSeconds float64             `json:"timeoutSeconds"`

	// These are zero while it runs, and if its process died.
	Ended  time.Time    `json:"ended,omitzero"`
	Reason agent.Reason `json:"reason,omitempty"`
	Cost   *pricing.USD `json:"cost"` // as billed; null if unknown
}

// LastMaxCost returns the cost limit of the task's latest run, or nil if there was none.
func (r *Record) LastMaxCost() *pricing.USD {
	if len(r.Runs) == 0 {
		return nil
	}
	return r.Runs[len(r.Runs)-1].MaxCost
}

func (s *session) describeRun() RunRecord {
	commands, allowed := s.Sandbox.Commands()
	return RunRecord{
		FirstMessage:   len(s.Record.History),
		Began:          time.Now().UTC(),
		Prompt:         s.opts.Prompt,
		System:         s.opts.System,
		Verify:         s.Record.Verify,
		Model:          s.opts.Model,
		Effort:         s.Record.Effort,
		Commands:       commands,
		Allowed:        allowed,
		MaxIterations:  s.opts.Limits.Iterations,
		MaxInputTokens: s.opts.Limits.InputTokens,
		MaxCost:        s.opts.Limits.Cost,
		TimeoutSeconds: s.opts.Limits.Timeout.Seconds(),
	}
}

package task

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/internal/clip"
)

// A Verification is the outcome of the last run of a task's verifyCommand.
type Verification struct {
	Command  string `json:"command"`
	Passed   bool   `json:"passed"`
	ExitCode int    `json:"exitCode"`
	Attempts int    `json:"attempts"`
	Output   string `json:"output,omitempty"` // of a failure
}

// runVerification returns an error for the model unless the verifyCommand passes within limit, or within the
// task's time if that is zero.
func (s *session) runVerification(ctx context.Context, limit time.Duration) error {
	if s.result.Verification == nil {
		s.result.Verification = &Verification{Command: s.Record.Verify}
	}
	v := s.result.Verification
	s.opts.Progress(s.progress + "verifying with " + v.Command)
	v.Attempts++
	if limit == 0 {
		limit = math.MaxInt64
	}
	result, report, err := s.execute(ctx, s.verify, limit)
	if err != nil {
		result, report = &sandbox.Result{ExitCode: -1}, err.Error()
	}
	s.verified = !result.Stopped
	v.ExitCode = result.ExitCode
	v.Passed = result.ExitCode == 0 && !result.Stopped
	v.Output = ""
	if v.Passed {
		return nil
	}
	v.Output = clip.Middle(report, 2000)
	const format = "the task is not done, because %s failed. Fix that, then call task_complete again.\n%s"
	return fmt.Errorf(format, v.Command, report)
}

// trialTime is how long a verifyCommand is tried for. One that is still running then has started.
const trialTime = 10 * time.Second

// tryVerification runs the verifyCommand before anything is paid. It returns an error if the command cannot get as
// far as the work that it checks. The model is told nothing of it, or a task's first request would depend on how
// busy the machine is, and could not be replayed.
func (s *session) tryVerification(ctx context.Context) error {
	s.opts.Progress("task " + s.Record.ID + ": trying " + s.Record.Verify)
	result, report, err := s.execute(ctx, s.verify, trialTime)
	// What has happened so far is not the model's doing.
	s.problems = nil
	changes, _ := s.journal.Changes(".", 0) // only a narrower path can be wrong
	s.trialChanged = Summarize(changes).Files
	missing, notFound := errors.AsType[*sandbox.NotFoundError](err)
	inProject := notFound && strings.Contains(missing.Program, "/") && !path.IsAbs(missing.Program)
	switch {
	case inProject && s.mentions(path.Base(missing.Program)):
		s.failedTrial = true
		return nil
	case inProject:
		return fmt.Errorf("verifyCommand cannot start: %w%s", err, nameIt)
	case err != nil:
		return fmt.Errorf("verifyCommand cannot start: %w", err)
	case result.Stopped || result.ExitCode == 0:
		return nil
	}
	if cause := s.obstacle(result); cause != "" {
		const format = "verifyCommand cannot start, since %s. Fix that, or choose another. It gave:\n%s"
		return fmt.Errorf(format, cause, clip.Middle(report, 2000))
	}
	s.failedTrial = true
	return nil
}

package task

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// end closes the run in the record, and completes the result.
func (s *session) end(ended agent.Result) *Result {
	result := s.result
	result.Reason = ended.Reason
	result.Iterations = ended.Iterations
	// What the model said before it was nudged may be the answer that the caller wants.
	result.Summary = strings.TrimSpace(ended.Summary)
	if talk := strings.TrimSpace(s.talk); !strings.Contains(result.Summary, talk) {
		result.Summary = talk + "\n\n" + result.Summary
	}
	run := &s.Record.Runs[len(s.Record.Runs)-1]
	run.Ended = time.Now().UTC()
	run.Reason = ended.Reason
	run.Cost = s.opts.Cost()
	s.save(ended.History)
	var err error
	if result.Work, err = s.Finish(string(ended.Reason), run.Cost); err != nil {
		result.Warning = unsavedWarning(err)
	}
	result.Success = ended.Reason == Complete || ended.Reason == agent.NoToolCalls && s.provedDone(ended.Summary)
	if !result.Success {
		result.Err = failure(ended)
	}
	result.Diagnostics = s.diagnose()
	return result
}

// These tell a report that the work is done from a plan, or an excuse.
var (
	claimsDone = lazyregexp.New(`(?i)\b(done|fixed|finished|completed?|implemented|added|renamed|updated|pass(es|ed)?)\b`)
	hedges     = lazyregexp.New(`(?i)n['’]t\b|['’]ll\b|\?|\b(not|cannot|unable|but|let me|next|will|remains?|still)\b`)
)

// provedDone reports whether a run that ended in plain text is a success all the same. The caller's check must pass
// on changed files. Unless it is known to have failed before, that proves little, so the model must also have said
// plainly that it is done, after it was nudged.
func (s *session) provedDone(lastWords string) bool {
	v := s.result.Verification
	byModel := func(file string) bool { return !slices.Contains(s.trialChanged, file) }
	standsBy := s.talk != "" && claimsDone().MatchString(lastWords) && !hedges().MatchString(lastWords)
	return v != nil && v.Passed && slices.ContainsFunc(s.result.Files, byModel) && (s.failedTrial || standsBy)
}

// failure says why a task did not succeed, in words that hold nothing of the model's.
func failure(ended agent.Result) error {
	quotesModel := []agent.Reason{Failed, agent.NoToolCalls, agent.RepeatedCalls}
	switch {
	case ended.Err != nil:
		return ended.Err
	case slices.Contains(quotesModel, ended.Reason):
		return fmt.Errorf("the task ended in %s", ended.Reason)
	}
	return errors.New(ended.Summary)
}

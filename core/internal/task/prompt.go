package task

import (
	"fmt"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/transcript"
)

const (
	systemPrompt = `You are a coding agent, working alone in one project directory. Nobody can answer questions.
Look at the relevant code first, make the smallest change that does the job, then run the tests.
Paths are relative to the project. Put independent calls in one reply. Prefer edit_file to rewriting a file.
Finish by calling task_complete, or task_failed if the task cannot be done. Claim nothing that you have not checked.`

	nudge = "That reply called no tool. If work remains, go on with it. " +
		"Otherwise call task_complete, or task_failed if you cannot finish."

	windUp = "Finish what matters most, then call task_complete, or task_failed with what remains."

	resuming = "Go on from where you stopped; files may have changed since."
)

// opening returns the messages that begin this run. What tasks of one project share comes first, for the cache.
func (s *session) opening() []transcript.Message {
	prompt := s.opts.Prompt
	if s.verify != nil {
		prompt = paragraphs(prompt, "When you call task_complete, this command is run and must pass: "+s.Record.Verify)
	}
	var messages []transcript.Message
	switch {
	case len(s.Record.History) > 0:
		prompt = paragraphs(resuming, s.budget(), prompt)
	case s.opts.System != "": // sent as the caller wrote it
		messages = append(messages, transcript.System(s.opts.System))
		prompt = paragraphs(s.Briefing(), s.budget(), prompt)
	default:
		messages = append(messages, transcript.System(paragraphs(systemPrompt, s.Briefing(), s.budget())))
	}
	asked := transcript.User(prompt)
	asked.Facts.Time = time.Now().UTC()
	return append(messages, asked)
}

func (s *session) budget() string {
	if s.opts.Limits.Timeout == 0 {
		return fmt.Sprintf("You have at most %d replies.", s.opts.Limits.Iterations)
	}
	return fmt.Sprintf("You have at most %d replies and %.0f seconds.", s.opts.Limits.Iterations, s.opts.Limits.Timeout.Seconds())
}

func paragraphs(texts ...string) string { return strings.Join(texts, "\n\n") }

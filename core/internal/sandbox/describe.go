package sandbox

import (
	"strings"

	"github.com/retake-harness/retake/core/internal/rules"
)

// Describe tells a model the rules for commands, so that it need not learn them by being refused.
func (s *Sandbox) Describe() string {
	if s.Level() == None {
		return "This machine cannot run commands, so do not call this."
	}
	text := []string{
		"Run one program. There is no shell: no &&, ;, pipes, redirects, heredocs, cd or $VAR. " +
			"Quotes, globs and NAME=value work.",
		"A command must begin with one of: " + s.listedCommands() + "; or the path of a program built here.",
	}
	if s.opts.Commands == Shell {
		text = []string{"Run a bash command. Each call has a new shell, and what it leaves running is ended."}
	}
	text = append(text, "Long output is cut for you. The project's Python environment is active.")
	if s.opts.Lifted.Enforces(rules.Network) {
		text = append(text, "There is no network, so install nothing.")
	}
	if s.opts.Lifted.Enforces(rules.GitWrite) {
		text = append(text, "You cannot commit, stash or switch branches.")
	}
	return strings.Join(text, " ")
}

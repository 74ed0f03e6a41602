package sandbox

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/core/internal/rules"
)

// A CommandMode says what a command line may be.
type CommandMode string

// The command modes. The zero value means Listed.
const (
	Listed CommandMode = "listed" // one program from the list, which no shell sees
	Shell  CommandMode = "shell"  // anything, run by bash
)

// Commands returns the command mode, and the user's additions to the list.
func (s *Sandbox) Commands() (mode CommandMode, allowed []string) {
	return cmp.Or(s.opts.Commands, Listed), s.opts.Allowed
}

// CheckMode returns an error if the command mode cannot be used on this machine.
func (s *Sandbox) CheckMode() error {
	if s.opts.Commands == Shell && s.Level() == None {
		return s.refuseUnconfinedShell()
	}
	return s.checkShell()
}

// checkShell is [Sandbox.CheckMode] as far as it goes without trying a confinement.
func (s *Sandbox) checkShell() error {
	switch {
	case s.opts.Commands != Shell:
		return nil
	case Level(s.opts.Mode) == Off:
		return s.refuseUnconfinedShell()
	case s.bash() == "":
		return fmt.Errorf("MINIMAX_COMMANDS=shell needs bash: %w", &NotFoundError{"bash"})
	}
	return nil
}

func (s *Sandbox) refuseUnconfinedShell() error {
	rule := rules.Unconfined
	rule.WayOut = "The user can set MINIMAX_COMMANDS=listed."
	if Level(s.opts.Mode) == Off {
		return rule.Refuse("MINIMAX_COMMANDS=shell is refused with MINIMAX_SANDBOX=off, since nothing confines it")
	}
	return rule.Refuse("MINIMAX_COMMANDS=shell is refused, since this machine cannot confine it (%v)", s.missing)
}

func (s *Sandbox) bash() string { return s.onServerPath("bash") }

// onServerPath finds a program without looking among the project's.
func (s *Sandbox) onServerPath(name string) string {
	return findProgram(filepath.SplitList(s.getenv("PATH")), name)
}

// parseScript notes the programs that a shell command names, for the rules and grants that go by them.
func (s *Sandbox) parseScript(line, cwd string) (*Command, error) {
	if err := s.checkShell(); err != nil {
		return nil, err
	}
	file, err := parseSyntax(line)
	if err != nil {
		return nil, err
	}
	command := &Command{script: line, cwd: cwd}
	syntax.Walk(file, func(node syntax.Node) bool {
		if expression, ok := node.(*syntax.CallExpr); ok && len(expression.Args) > 0 {
			args := literals(expression.Args)
			command.calls = append(command.calls, call{args, cwd})
			cwd, _ = afterCd(args, cwd)
		}
		return true
	})
	return command, nil
}

// literals returns words without their quotes. What only a running shell could expand comes out empty.
func literals(words []*syntax.Word) []string {
	args := make([]string, len(words))
	for i, word := range words {
		if refuseExpansions(word) == nil {
			args[i], _ = expand.Literal(&expand.Config{}, word)
		}
	}
	return args
}

// afterCd returns the folder in which the commands after args run.
func afterCd(args []string, cwd string) (next string, moves bool) {
	switch {
	case len(args) != 2 || args[0] != "cd":
		return cwd, false
	case path.IsAbs(args[1]):
		return args[1], true
	}
	return path.Join(cwd, args[1]), true
}

// activates reports whether args enter a Python virtual environment.
func activates(args []string) bool {
	return beginsWithWords(args, "source|.") && len(args) == 2 && path.Base(args[1]) == "activate"
}

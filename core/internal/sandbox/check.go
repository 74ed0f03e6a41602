package sandbox

import (
	"errors"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/core/internal/rules"
)

// ParseCheck is [Sandbox.Parse] for a command from the agent's caller, whose exit code is a verdict.
func (s *Sandbox) ParseCheck(line string) (*Command, error) {
	if s.Level() == None {
		return nil, s.refuseUnconfined()
	}
	command, err := s.Parse(line, ".")
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok && refusal.Rule == rules.CommandChain {
		// The usual advice names tools that the caller does not have.
		return nil, rules.CommandChain.Refuse("it must be one program; name the check that matters most, " +
			"or a script of npm or a target of make that runs them all")
	}
	if err != nil || command.script == "" {
		return command, err
	}
	file, _ := parseSyntax(line) // it has just been parsed
	if keepVerdicts(file.Stmts) {
		command.script = printed(file)
	}
	return command, s.findPrograms(command)
}

// keepVerdicts keeps a final head, tail, cat or tee from hiding the failure before it, as in "npm test | tail", and
// reports whether it changed anything. The option pipefail would also change pipelines that are right as they are.
func keepVerdicts(statements []*syntax.Stmt) (changed bool) {
	for _, statement := range statements {
		if len(statement.Redirs) > 0 {
			continue // something may need the output as it is
		}
		switch command := statement.Cmd.(type) {
		case *syntax.Subshell:
			changed = keepVerdicts(command.Stmts) || changed
		case *syntax.Block:
			changed = keepVerdicts(command.Stmts) || changed
		case *syntax.BinaryCmd:
			switch {
			case command.Op == syntax.AndStmt || command.Op == syntax.OrStmt:
				changed = keepVerdicts([]*syntax.Stmt{command.X, command.Y}) || changed
			case runs(command.Y, "head|tail|cat") && len(command.Y.Redirs) == 0:
				rest := &syntax.Block{Stmts: []*syntax.Stmt{command.X}} // without braces, "((" could begin a sum
				keepVerdicts(rest.Stmts)
				statement.Cmd = &syntax.Subshell{Stmts: []*syntax.Stmt{{Cmd: rest}}}
				changed = true
			case runs(command.Y, "tee"):
				pipefail, _ := parseSyntax("set -o pipefail")
				statement.Cmd = &syntax.Subshell{Stmts: append(pipefail.Stmts, &syntax.Stmt{Cmd: command})}
				changed = true
			}
		}
	}
	return changed
}

var builtins = strings.Fields(": [ break cd continue echo exit false printf pwd read return set shopt test trap true " +
	"ulimit umask unset wait")

// findPrograms returns an error if a script names a program that is not there. Running it would not show that while
// an earlier step fails. A script that looks for programs itself, or changes where they are found, is left alone.
func (s *Sandbox) findPrograms(command *Command) error {
	for _, mark := range []string{"||", "()", "function ", "PATH", "if "} {
		if strings.Contains(command.script, mark) {
			return nil
		}
	}
	for _, call := range command.calls {
		name := call.args[0]
		switch {
		case beginsWithWords(call.args, "source|.|command|which|type|hash|eval|exec|pushd|alias"):
			return nil
		case name == "" || strings.Contains(name, "/") || slices.Contains(builtins, name):
		case s.lookPath(name, call.cwd) == "":
			return &NotFoundError{name}
		}
	}
	return nil
}

package sandbox

import (
	"errors"
	"fmt"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

func (s *Sandbox) parseListed(line, cwd string) (*Command, error) {
	file, err := parseSyntax(line)
	if err != nil {
		return nil, err
	}
	statement := file.Stmts[0]
	expression, simple := simpleCommand(statement)
	hasOperator := statement.Background || statement.Negated || statement.Coprocess
	if len(file.Stmts) > 1 || !simple || hasOperator {
		const reason = "a command is one program, without &&, ;, |, & or a second line; %s"
		return nil, rules.CommandChain.Refuse(reason, s.unchained(file, cwd))
	}
	command := &Command{cwd: cwd, words: expression.Args}
	if err := command.redirect(statement.Redirs); err != nil {
		return nil, rules.CommandRedirect.Refuse("%v; %s", err, withoutRedirection(statement.Redirs, literals(command.words)))
	}
	if err := refuseExpansions(statement); err != nil {
		return nil, err
	}
	args, err := expand.Fields(&expand.Config{}, command.words...)
	if err != nil {
		return nil, err
	}
	if len(args) == 0 {
		return nil, errors.New("the command names no program")
	}
	if err := command.assign(expression.Assigns); err != nil {
		return nil, err
	}
	if !s.listed(args, cwd) {
		start := clip.Head(strings.Join(args[:min(2, len(args))], " "), 80)
		return nil, rules.CommandList.Refuse("%s is not an allowed command; %s", start, s.alternative(args, cwd))
	}
	command.calls = []call{{args, cwd}}
	return command, nil
}

// simpleCommand returns the words of a statement that is no chain, loop or the like. A redirection alone has none.
func simpleCommand(statement *syntax.Stmt) (*syntax.CallExpr, bool) {
	if statement.Cmd == nil {
		return new(syntax.CallExpr), true
	}
	call, simple := statement.Cmd.(*syntax.CallExpr)
	return call, simple
}

func refuseExpansions(within syntax.Node) (err error) {
	syntax.Walk(within, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.ParamExp:
			err = rules.EnvSecrets.Refuse("variables are not expanded, and commands do not get the server's " +
				"environment; write the value out, or put a literal $ in single quotes")
		case *syntax.CmdSubst, *syntax.ProcSubst, *syntax.ArithmExp, *syntax.ExtGlob:
			err = rules.CommandSubstitution.Refuse("$(…), backticks and <(…) are not run")
		}
		return err == nil
	})
	return err
}

// redirecting matches the variables that would make an allowed name run another program.
var redirecting = lazyregexp.New(`^(PATH|BASH_ENV|ENV|LD_.*|DYLD_.*)$`)

func (c *Command) assign(assignments []*syntax.Assign) error {
	for _, assignment := range assignments {
		name := assignment.Name.Value
		plain := assignment.Array == nil && assignment.Index == nil && !assignment.Append
		if redirecting().MatchString(name) || !plain {
			return rules.CommandEnv.Refuse("a command may not set %s", name)
		}
		value, err := expand.Literal(&expand.Config{}, assignment.Value)
		if err != nil {
			return err
		}
		c.env = append(c.env, name+"="+value)
	}
	return nil
}

// redirect accepts only the redirections that need no file: between the two outputs, and to or from /dev/null.
func (c *Command) redirect(redirections []*syntax.Redirect) error {
	for _, r := range redirections {
		from, to := "1", r.Word.Lit()
		if r.N != nil {
			from = r.N.Value
		}
		writes := r.Op == syntax.RdrOut || r.Op == syntax.AppOut
		switch {
		case r.Op == syntax.DplOut && from == "2" && to == "1":
			c.quietErr = c.quietOut
		case r.Op == syntax.DplOut && from == "1" && to == "2":
			c.quietOut = c.quietErr
		case to == "/dev/null" && writes && from == "1":
			c.quietOut = true
		case to == "/dev/null" && writes && from == "2":
			c.quietErr = true
		case to == "/dev/null" && r.Op == syntax.RdrAll:
			c.quietOut, c.quietErr = true, true
		case to == "/dev/null" && r.Op == syntax.RdrIn:
		default:
			return fmt.Errorf("%s%s is not redirected", r.Op, clip.Head(to, 80))
		}
	}
	return nil
}

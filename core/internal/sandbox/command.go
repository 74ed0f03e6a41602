package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

const maxCommandBytes = 100_000

// A Command is one program and its arguments, which the rules allow. No shell ever sees it.
type Command struct {
	Args []string // before globs are expanded

	words              []*syntax.Word
	env                []string
	quietOut, quietErr bool // sent to /dev/null
}

// Parse reads a command line in shell syntax and applies the rules to it. A broken rule is a [rules.Refusal]. The
// command must not be run if there is an error.
func (s *Sandbox) Parse(line string) (*Command, error) {
	command, err := parse(line)
	if err != nil {
		return nil, err
	}
	args := command.Args
	if !allowed(args, s.opts.Commands) && !allowed(s.byName(args), s.opts.Commands) {
		start := clip.Head(strings.Join(args[:min(2, len(args))], " "), 80)
		list := strings.Join(s.Allowed(), ", ")
		return nil, rules.CommandList.Refuse("%s is not an allowed command; these are: %s", start, list)
	}
	return command, s.refuseSecretsInHistory(args)
}

// byName drops the folder from a program that is one of the project's installed tools, or the one on PATH.
func (s *Sandbox) byName(args []string) []string {
	dir, name := path.Split(args[0])
	if slices.Contains(projectPrograms, path.Clean(dir)) || s.lookPath(name) == args[0] {
		return append([]string{name}, args[1:]...)
	}
	return args
}

// CheckRunnable returns an error if nothing can confine the command, or it names a program that is not there.
// A path is not checked, since a task may make it.
func (s *Sandbox) CheckRunnable(command *Command) error {
	if s.Level() == None {
		return s.refuseUnconfined()
	}
	if name := command.Args[0]; !strings.Contains(name, "/") && s.lookPath(name) == "" {
		return notInstalled(name)
	}
	return nil
}

func notInstalled(name string) error {
	return fmt.Errorf("%s is not installed, or not on the server's PATH", name)
}

func parse(line string) (*Command, error) {
	if len(line) > maxCommandBytes || strings.ContainsRune(line, 0) {
		return nil, fmt.Errorf("a command is text of at most %d bytes; put a long script in a file", maxCommandBytes)
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(line), "command")
	if err != nil {
		return nil, fmt.Errorf("%w; check its quotes", err)
	}
	if len(file.Stmts) == 0 {
		return nil, errors.New("the command is empty")
	}
	statement := file.Stmts[0]
	call, simple := statement.Cmd.(*syntax.CallExpr)
	hasOperator := statement.Background || statement.Negated || statement.Coprocess
	if len(file.Stmts) > 1 || !simple || hasOperator {
		return nil, rules.CommandChain.Refuse("a command is one program, without &&, ;, |, & or a second line")
	}
	if err := refuseExpansions(statement); err != nil {
		return nil, err
	}
	command := &Command{words: call.Args}
	if command.Args, err = expand.Fields(&expand.Config{}, call.Args...); err != nil {
		return nil, err
	}
	if len(command.Args) == 0 {
		return nil, errors.New("the command names no program")
	}
	if err := errors.Join(command.assign(call.Assigns), command.redirect(statement.Redirs)); err != nil {
		return nil, err
	}
	return command, nil
}

func refuseExpansions(statement *syntax.Stmt) (err error) {
	syntax.Walk(statement, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.ParamExp:
			err = rules.EnvSecrets.Refuse("variables are not expanded, and commands do not get the server's " +
				"environment; put a literal $ in single quotes")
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
			return rules.CommandRedirect.Refuse("%s%s is not redirected", r.Op, clip.Head(to, 80))
		}
	}
	return nil
}

// expand expands the globs of a command and finds its program.
func (s *Sandbox) expand(command *Command) (args []string, program string, err error) {
	// The server does this unconfined, so a glob must not list what a command could not.
	readInside := func(dir string) ([]fs.DirEntry, error) {
		resolved, err := filepath.EvalSymlinks(dir)
		if err != nil {
			return nil, err
		}
		inside, ok := rules.Within(s.dir, resolved)
		if ok && s.opts.Lifted.CheckPath(inside, false) == nil {
			return os.ReadDir(resolved)
		}
		return nil, nil
	}
	config := &expand.Config{Env: expand.ListEnviron("PWD=" + s.dir), ReadDir2: readInside, GlobStar: true}
	args, err = expand.Fields(config, command.words...)
	if err != nil {
		return nil, "", err
	}
	program = s.lookPath(args[0])
	if program == "" {
		return nil, "", notInstalled(args[0])
	}
	return args, program, nil
}

package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/core/internal/rules"
)

const maxCommandBytes = 100_000

// A Command is a command line that the rules allow.
type Command struct {
	cwd   string // relative to the working directory
	calls []call // a listed command has one

	script string // for bash; empty for a listed command

	words              []*syntax.Word
	env                []string
	quietOut, quietErr bool // sent to /dev/null
}

// A call is one program that a command line names.
type call struct {
	args []string // before globs are expanded
	cwd  string
}

// String names the command for a message.
func (c *Command) String() string {
	if len(c.calls) != 1 {
		return "the command"
	}
	return c.calls[0].args[0]
}

// lastCwd returns the folder in which the command's last program runs.
func (c *Command) lastCwd() string {
	if len(c.calls) == 0 {
		return c.cwd
	}
	return c.calls[len(c.calls)-1].cwd
}

// Programs names the programs that the command line runs, in order.
func (c *Command) Programs() []string {
	names := make([]string, len(c.calls))
	for i, call := range c.calls {
		names[i] = call.args[0]
	}
	return names
}

// Parse reads a command line in shell syntax and applies the rules to it. It is to run in cwd, a folder's path in
// the working directory. A broken rule is a [rules.Refusal]. The command must not be run if there is an error.
func (s *Sandbox) Parse(line, cwd string) (*Command, error) {
	if len(line) > maxCommandBytes || strings.ContainsRune(line, 0) {
		return nil, fmt.Errorf("a command is text of at most %d bytes; put a long script in a file", maxCommandBytes)
	}
	parse := s.parseListed
	if s.opts.Commands == Shell {
		parse = s.parseScript
	}
	command, err := parse(line, cwd)
	if err != nil {
		return nil, err
	}
	for _, call := range command.calls {
		if err := s.refuseSecretsInHistory(call.args); err != nil {
			return nil, err
		}
	}
	return command, nil
}

// A NotFoundError says that a command's program is not there.
type NotFoundError struct{ Program string }

func (e *NotFoundError) Error() string {
	if strings.Contains(e.Program, "/") {
		return e.Program + " does not exist, or is not executable"
	}
	return e.Program + " is not installed, or not on the server's PATH"
}

func parseSyntax(line string) (*syntax.File, error) {
	file, err := syntax.NewParser().Parse(strings.NewReader(line), "command")
	if err != nil {
		return nil, fmt.Errorf("%w; check its quotes", err)
	}
	if len(file.Stmts) == 0 {
		return nil, errors.New("the command is empty")
	}
	return file, nil
}

// expand returns the program that runs a command, and its arguments with their globs expanded.
func (s *Sandbox) expand(command *Command) (args []string, program string, err error) {
	if command.script != "" {
		return []string{"bash", "-c", command.script}, s.bash(), nil
	}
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
	here := expand.ListEnviron("PWD=" + s.folder(command.cwd))
	config := &expand.Config{Env: here, ReadDir2: readInside, GlobStar: true}
	args, err = expand.Fields(config, command.words...)
	if err != nil {
		return nil, "", err
	}
	program = s.lookPath(args[0], command.cwd)
	if program == "" {
		return nil, "", &NotFoundError{args[0]}
	}
	return args, program, nil
}

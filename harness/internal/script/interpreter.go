package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// An Interpreter runs a script once. All its fields are required.
type Interpreter struct {
	Shell *Shell
	Verbs Verbs

	// Environment returns the variables that the script starts with. The script's files exist by then.
	Environment func(Folders) map[string]string
	// Condition evaluates a [condition] that [IsBuiltinCondition] does not know, or "short" or "net".
	Condition func(name string) (bool, error)
	// BeginStep hears of each line whose conditions hold, before it runs.
	BeginStep func(Line)

	failure       error // from our own verbs and callbacks, which testscript would keep only as text
	conditionLine int   // whose conditions are being evaluated
}

// Folders are a script's own, side by side.
type Folders struct{ Work, Home, Temp string }

// A Skip is the error of a script that skipped itself.
type Skip struct{ Reason string }

func (s Skip) Error() string { return s.Reason }

// Run runs the script's steps in folders that it makes within dir, up to the first that fails.
// Once ctx has ended, its cause is the failure. [Shell.Line] says where that happened.
func (in *Interpreter) Run(ctx context.Context, s *Script, dir string) error {
	file := filepath.Join(dir, "work.txtar")
	if err := os.WriteFile(file, []byte(translate(s, in.Verbs)), 0o600); err != nil {
		return err
	}
	params := testscript.Params{
		Files:       []string{file},
		WorkdirRoot: dir,
		Cmds:        map[string]func(*testscript.TestScript, bool, []string){},
		Setup: func(env *testscript.Env) error {
			in.failure = in.setUp(env, s, dir)
			return in.failure
		},
		Condition: func(name string) (bool, error) {
			holds, err := in.condition(ctx, s, name)
			in.failure = err
			return holds, err
		},
	}
	for name, verb := range in.Verbs {
		params.Cmds[ownPrefix+name] = func(ts *testscript.TestScript, neg bool, args []string) {
			in.Shell.ts = ts
			in.failure = call(ctx, verb, neg, args)
			ts.Check(in.failure)
		}
	}
	outcome := runTestscript(params)
	switch {
	case outcome.skipped:
		return Skip{cmp.Or(outcome.message, "skipped by the scenario")}
	case !outcome.failed:
		return nil
	case in.failure != nil:
		return in.failure
	}
	return outcome.builtinFailure(file)
}

func (in *Interpreter) setUp(env *testscript.Env, s *Script, dir string) error {
	folders := Folders{Work: env.WorkDir, Home: filepath.Join(dir, "home"), Temp: filepath.Join(dir, "tmp")}
	if err := os.Mkdir(folders.Home, 0o755); err != nil {
		return err
	}
	// Within the work folder, testscript's temporary one would show in listings and diffs.
	if err := os.Rename(filepath.Join(folders.Work, ".tmp"), folders.Temp); err != nil {
		return err
	}
	goldens, err := s.extract(folders)
	if err != nil {
		return err
	}
	variables := in.Environment(folders)
	in.Shell.goldens, in.Shell.variables = goldens, variables
	for name, value := range variables {
		env.Setenv(name, value)
	}
	env.Setenv(hashVariable, "#")
	return nil
}

func (in *Interpreter) condition(ctx context.Context, s *Script, name string) (bool, error) {
	if digits, isStep := strings.CutPrefix(name, stepCondition); isStep {
		number, _ := strconv.Atoi(digits) // translate wrote it
		return true, in.beginStep(ctx, s.Lines[number-1])
	}
	if digits, isLine := strings.CutPrefix(name, lineCondition); isLine {
		in.conditionLine, _ = strconv.Atoi(digits)
		return true, nil
	}
	name = strings.TrimPrefix(name, ownPrefix)
	holds, err := in.Condition(name)
	if err != nil {
		return false, ErrorAt(in.conditionLine, fmt.Errorf("bad condition %q: %w", name, err))
	}
	return holds, nil
}

func (in *Interpreter) beginStep(ctx context.Context, line Line) error {
	in.Shell.line = line
	in.BeginStep(line)
	if in.Verbs[line.Verb].Checks || builtins[line.Verb].Checks {
		in.Shell.CountCheck()
	}
	// testscript would expand an unset variable to nothing, and an empty pattern matches anything.
	for _, name := range line.Variables {
		_, set := in.Shell.variables[name]
		if !set && name != "exe" && name != "devnull" {
			return fmt.Errorf("$%s is not set; put text with a $ in single quotes", name)
		}
	}
	return context.Cause(ctx)
}

func call(ctx context.Context, verb Verb, neg bool, args []string) error {
	if neg && !verb.Negates {
		return fmt.Errorf("this command cannot follow !; usage: %s", verb.Usage)
	}
	err := verb.Run(neg, args)
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, ErrUsage):
		return fmt.Errorf("%w: %s", err, verb.Usage)
	}
	return err
}

package suite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/coverage"
	"github.com/retake-harness/retake/harness/internal/worker"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/process"
)

// ErrNotBuilt stops the scenarios of a suite whose build failure another one has reported.
var ErrNotBuilt = errors.New("the suite's build failed")

// Build runs the build command once, into a new folder within runDir, and declares what the suite is to cover.
// Only the first caller gets a failure in full, and the others [ErrNotBuilt].
func (s *Suite) Build(ctx context.Context, runDir string, tracker *coverage.Tracker) (err error) {
	s.buildOnce.Do(func() { err = s.build(ctx, runDir, tracker) })
	if err == nil && s.bin == "" {
		return ErrNotBuilt
	}
	return err
}

// Bin returns the folder that [Suite.Build] has filled.
func (s *Suite) Bin() string { return s.bin }

// Condition evaluates one of the suite's conditions, once, after [Suite.Build]. ok is false if there is no such one.
func (s *Suite) Condition(name string) (holds, ok bool) {
	evaluate, ok := s.conditions[name]
	return ok && evaluate(), ok
}

func (s *Suite) build(ctx context.Context, runDir string, tracker *coverage.Tracker) error {
	bin, err := os.MkdirTemp(runDir, "bin-")
	if err != nil {
		return err
	}
	printed, err := s.shell(ctx, s.BuildCommand, bin)
	if err != nil {
		return &check.Mismatch{
			Message: fmt.Sprintf("the build in %s failed (%v): %s", s.file(), err, s.BuildCommand),
			Stderr:  printed.stdout + printed.stderr,
		}
	}
	s.conditions = map[string]func() bool{}
	for name, command := range s.Conditions {
		s.conditions[name] = sync.OnceValue(func() bool {
			// The answer serves every scenario, so it must outlast the one that began the build.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.Timeout)
			defer cancel()
			_, err := s.shell(ctx, command, bin)
			return err == nil
		})
	}
	for _, group := range s.Coverage {
		items, err := s.listItems(ctx, group, bin)
		if err != nil {
			return err
		}
		optional := group.When != "" && !s.conditions[group.When]()
		tracker.Declare(group.Name, "", items, optional)
	}
	s.bin = bin
	return nil
}

// listItems returns a group's items, with those that its command prints.
func (s *Suite) listItems(ctx context.Context, group *coverage.Group, bin string) ([]string, error) {
	printed, err := s.shell(ctx, group.List, bin)
	items := slices.Clone(group.Items)
	for line := range strings.Lines(printed.stdout) {
		if item := strings.TrimSpace(line); item != "" {
			items = append(items, item)
		}
	}
	if err == nil && len(items) == 0 {
		err = errors.New("it printed nothing")
	}
	if err != nil {
		return nil, &check.Mismatch{
			Message: fmt.Sprintf("the list of %s failed (%v): %s", group.Name, err, group.List),
			Stderr:  printed.stderr,
		}
	}
	return items, nil
}

type output struct{ stdout, stderr string }

// shell runs a command of retake.yaml in its folder, the same way on every system, and returns its output.
func (s *Suite) shell(ctx context.Context, command, bin string) (output, error) {
	program, err := syntax.NewParser().Parse(strings.NewReader(command), File)
	if err != nil || len(program.Stmts) == 0 {
		return output{}, err
	}
	stdout, err := worker.NewOutput(filepath.Dir(bin))
	if err != nil {
		return output{}, err
	}
	defer stdout.Close()
	stderr, err := worker.NewOutput(filepath.Dir(bin))
	if err != nil {
		return output{}, err
	}
	defer stderr.Close()

	started := process.Remains{Mark: process.NewMark()}
	release := janitor.GuardProcesses(started)
	defer release()
	path := bin + string(os.PathListSeparator) + os.Getenv("PATH")
	environ := append(os.Environ(), "BIN="+filepath.ToSlash(bin), "PATH="+path, started.Mark)
	runner, err := interp.New(
		interp.Dir(s.Dir),
		interp.Env(expand.ListEnviron(environ...)),
		interp.StdIO(nil, stdout.File, stderr.File),
		interp.Params("-e"),
	)
	if err != nil {
		return output{}, err
	}
	err = runner.Run(ctx, program)
	// Only a command that was stopped is cleaned up after. One that finishes may leave a daemon, as build tools do.
	if ctx.Err() != nil {
		started.Kill()
	}
	return output{stdout.String(), stderr.String()}, err
}

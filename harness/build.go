package harness

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/internal/janitor"
	proc "github.com/retake-harness/retake/internal/process"
)

// errNotBuilt stops the scenarios of a suite whose build failure another one has reported.
var errNotBuilt = errors.New("the suite's build failed")

// build runs the build command once. Only the first caller gets its failure in full.
func (r *runner) build(ctx context.Context, s *suite) (err error) {
	s.buildOnce.Do(func() {
		var bin string
		if bin, err = os.MkdirTemp(r.dir, "bin-"); err != nil {
			return
		}
		if output, failure := s.shell(ctx, s.Build, bin); failure != nil {
			file := relative(filepath.Join(s.dir, suiteFile))
			message := fmt.Sprintf("the build in %s failed (%v): %s", file, failure, s.Build)
			err = &mismatch{message: message, stderr: output.stdout + output.stderr}
			return
		}
		s.conditions = map[string]func() bool{}
		for name, command := range s.Conditions {
			s.conditions[name] = sync.OnceValue(func() bool {
				ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.Timeout)
				defer cancel()
				_, failure := s.shell(ctx, command, bin)
				return failure == nil
			})
		}
		if err = s.declareCoverage(ctx, bin, r.coverage); err == nil {
			s.bin = bin
		}
	})
	if err == nil && s.bin == "" {
		return errNotBuilt
	}
	return err
}

type shellOutput struct{ stdout, stderr string }

// shell runs a command of retake.yaml in its folder, the same way on every system, and returns its output.
func (s *suite) shell(ctx context.Context, command, bin string) (shellOutput, error) {
	program, err := syntax.NewParser().Parse(strings.NewReader(command), suiteFile)
	if err != nil || len(program.Stmts) == 0 {
		return shellOutput{}, err
	}
	var files [2]*os.File
	for i := range files {
		if files[i], err = os.CreateTemp(filepath.Dir(bin), "output-"); err != nil {
			return shellOutput{}, err
		}
		defer files[i].Close()
	}
	mark := proc.NewMark()
	release := janitor.GuardProcesses(proc.Remains{Mark: mark})
	defer release()
	path := bin + string(os.PathListSeparator) + os.Getenv("PATH")
	environment := expand.ListEnviron(append(os.Environ(), "BIN="+filepath.ToSlash(bin), "PATH="+path, mark)...)
	shell, err := interp.New(
		interp.Dir(s.dir), interp.Env(environment), interp.StdIO(nil, files[0], files[1]), interp.Params("-e"))
	if err == nil {
		err = shell.Run(ctx, program)
	}
	// A command that finishes may leave a daemon on purpose, as build tools do.
	if ctx.Err() != nil {
		proc.Remains{Mark: mark}.Kill()
	}
	return shellOutput{readOutput(files[0].Name()), readOutput(files[1].Name())}, err
}

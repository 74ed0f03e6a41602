package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/retake-harness/retake/reports"
)

// interpret runs the script's steps with testscript, and returns the failure of the first that fails.
func (s *scenario) interpret() error {
	file := filepath.Join(s.root, "work.txtar")
	if err := os.WriteFile(file, []byte(s.script.translated), 0o600); err != nil {
		return err
	}
	params := testscript.Params{
		Files: []string{file}, WorkdirRoot: s.root, Condition: s.condition,
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){},
		Setup: func(env *testscript.Env) error { s.failed = s.setUp(env); return s.failed },
	}
	for name, v := range verbs {
		params.Cmds[verbPrefix+name] = func(ts *testscript.TestScript, neg bool, args []string) {
			s.ts = ts
			if s.failed = s.call(v, neg, args); s.failed != nil {
				ts.Fatalf("%v", s.failed)
			}
		}
	}
	var t scriptT
	t.Run("", func(t testscript.T) { testscript.RunT(t, params) })
	s.endStep()
	switch {
	case t.skipped:
		s.skip(cmp.Or(t.message, "skipped by the scenario"))
		return nil
	case !t.failed:
		return nil
	case s.failed != nil:
		return s.failed
	}
	return s.builtinFailure(&t, file)
}

func (s *scenario) call(v verb, neg bool, args []string) error {
	if neg && !v.negates {
		return fmt.Errorf("this command cannot follow !; usage: %s", v.usage)
	}
	err := v.run(s, neg, args)
	switch {
	case err != nil && s.ctx.Err() != nil:
		return context.Cause(s.ctx)
	case errors.Is(err, errUsage):
		return fmt.Errorf("%w: %s", err, v.usage)
	}
	return err
}

// builtinFailure recovers, from testscript's log, why one of its own commands failed.
func (s *scenario) builtinFailure(t *scriptT, file string) error {
	_, report, found := strings.Cut(t.log, "FAIL: "+file+":")
	if !found {
		return errors.New(t.message)
	}
	number, message, _ := strings.Cut(report, ": ")
	line, _ := strconv.Atoi(number)
	failure := &mismatch{message: strings.TrimSpace(message)}
	if verb := s.script.lines[line-1].verb; isOutput(verb) {
		_, pattern, _ := strings.Cut(s.script.lines[line-1].text, verb)
		failure.expected, failure.actual = "a match for"+pattern, "(empty)"
		if strings.HasPrefix(message, "unexpected match") {
			failure.expected = "no match for" + pattern
		}
		failure.actual = cmp.Or(s.inspected, failure.actual)
	}
	return lineError{line, failure}
}

// condition evaluates the [conditions] that testscript does not know.
func (s *scenario) condition(name string) (bool, error) {
	if number, ok := strings.CutPrefix(name, lineCondition); ok {
		line, _ := strconv.Atoi(number)
		s.failed = s.beginStep(line)
		return true, s.failed
	}
	if variable, ok := strings.CutPrefix(name, "env:"); ok {
		return s.environment[variable] != "", nil
	}
	if holds := s.suite.conditions[name]; holds != nil {
		return holds(), nil
	}
	switch name {
	case "root":
		return os.Geteuid() == 0, nil
	case "sealed":
		return s.network.sealed(), nil
	case "live", verbPrefix + "net":
		return s.opts.Mode.ReachesUpstream(), nil
	case verbPrefix + "short":
		return testing.Testing() && testing.Short(), nil
	}
	return false, errors.New("unknown condition; use an OS, exec:PROGRAM, env:NAME, root, live, sealed or one from retake.yaml")
}

func (s *scenario) beginStep(number int) error {
	s.endStep()
	s.proxy.InterceptCassettes()
	line := s.script.lines[number-1]
	s.result.Steps = append(s.result.Steps, reports.Step{Line: number, Text: s.shown(strings.TrimSpace(line.text))})
	s.stepStarted = time.Now()
	if isOutput(line.verb) && s.ts != nil {
		var err error
		if s.inspected, err = s.read(line.verb); err != nil {
			return err
		}
	}
	if verbs[line.verb].checks || builtins[line.verb] {
		s.result.Checks++
	}
	for _, name := range line.variables {
		if _, ok := s.environment[name]; !ok && name != "exe" && name != "devnull" {
			return fmt.Errorf("$%s is not set; put text with a $ in single quotes", name)
		}
	}
	return context.Cause(s.ctx)
}

func (s *scenario) endStep() {
	if n := len(s.result.Steps); n > 0 {
		s.result.Steps[n-1].DurationMs = reports.Millis(time.Since(s.stepStarted))
	}
}

// line returns the number of the line that is running, or ran last.
func (s *scenario) line() int {
	if n := len(s.result.Steps); n > 0 {
		return s.result.Steps[n-1].Line
	}
	return 0
}

// scriptT lets testscript run one script outside go test.
type scriptT struct {
	failed, skipped bool
	message, log    string
}

func (t *scriptT) Parallel()       {}
func (t *scriptT) Verbose() bool   { return false }
func (t *scriptT) Log(args ...any) { t.log += fmt.Sprint(args...) }

func (t *scriptT) Skip(args ...any) {
	t.skipped, t.message = true, fmt.Sprint(args...)
	runtime.Goexit()
}

func (t *scriptT) Fatal(args ...any) {
	t.message = fmt.Sprint(args...)
	t.FailNow()
}

func (t *scriptT) FailNow() {
	t.failed = true
	runtime.Goexit()
}

func (t *scriptT) Run(_ string, run func(testscript.T)) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil {
				t.failed, t.message = true, fmt.Sprint("panic: ", cause)
			}
		}()
		run(t)
	}()
	<-done
}

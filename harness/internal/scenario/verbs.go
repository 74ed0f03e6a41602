package scenario

import (
	"context"
	"fmt"
	"maps"
	"net"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/suite"
)

// verbs returns the scenario language, which docs/scenarios.md describes.
func (s *scenario) verbs() script.Verbs {
	f := &files{
		shell: s.shell, script: s.script, scrubber: s.credentials.scrubber,
		updating: s.runner.updatesGolden(),
	}
	verbs := script.Verbs{
		"ask":      {Run: s.models.ask, Usage: askUsage},
		"called":   assertion(s.models.called, "called TOOL [k=text | k:=json | k=@file]…"),
		"capture":  {Run: f.capture, Usage: "capture [-file FILE] VAR PATH, or VAR matches REGEXP"},
		"cassette": {Run: s.traffic.cassette, Usage: "cassette NAME"},
		"cmp":      assertion(f.cmp, "cmp ACTUAL GOLDEN"),
		"cmpenv":   assertion(f.cmpenv, "cmpenv ACTUAL GOLDEN"),
		"cost":     {Run: s.traffic.cost, Usage: "cost [-prices FILE] [-known] [OP] USD|unknown"},
		"env":      {Run: f.env, Usage: "env NAME=VALUE… | env -u NAME…"},
		"exec":     {Run: s.programs.exec, Usage: "exec [-status N] PROGRAM [ARG…] [&NAME&]", Negates: true},
		"grep":     assertion(f.grep, "grep [-count=N] 'pattern' file"),
		"json":     assertion(f.json, "json [-file FILE] PATH OP [VALUE]"),
		"judge":    assertion(s.models.judge, judgeUsage),
		"kill":     {Run: s.programs.kill, Usage: "kill [-INT|-TERM|-KILL] [NAME]"},
		"mcp":      {Run: s.servers.mcp, Usage: mcpUsage, Negates: true},
		"reply":    {Run: s.traffic.reply, Usage: replyUsage},
		"request":  {Run: s.traffic.request, Usage: requestUsage, Negates: true},
		"sleep":    {Run: s.deadline.sleep, Usage: "sleep DURATION"},
		"stderr":   assertion(f.stderr, "stderr [-count=N] 'pattern'"),
		"stdin":    {Run: s.programs.stdin, Usage: "stdin FILE"},
		"stdout":   assertion(f.stdout, "stdout [-count=N] 'pattern'"),
		"timeout":  {Run: s.deadline.timeout, Usage: "timeout DURATION"},
		"wait":     {Run: s.programs.wait, Usage: "wait [NAME]"},
		"watch":    {Run: s.programs.watch, Usage: "watch VAR REGEXP"},
		"write":    {Run: f.write, Usage: "write [-append] [-repeat N] FILE TEXT"},
	}
	for name, bind := range s.runner.Verbs {
		verbs[name] = bind(Step{s.shell, s})
	}
	return verbs
}

// assertion returns a verb that counts as a check, and may follow "!".
func assertion(run func(neg bool, args []string) error, usage string) script.Verb {
	return script.Verb{Run: run, Usage: usage, Checks: true, Negates: true}
}

// IsVerb reports whether the scenario language has a verb of that name.
func IsVerb(name string) bool {
	blank := (&Runner{}).newScenario(Trial{File: File{Suite: &suite.Suite{}}}, nil)
	return blank.verbs().Has(name)
}

// A Step is what a verb of the caller's own may use of its scenario. harness.Step documents it.
type Step struct {
	*script.Shell
	scenario *scenario
}

// Context ends with the scenario.
func (s Step) Context() context.Context { return s.scenario.deadline.ctx }

// Cleanup has f called when the scenario's processes have ended.
func (s Step) Cleanup(f func()) { s.scenario.cleanups = append(s.scenario.cleanups, f) }

// Dial connects to HOST:PORT within the scenario's network.
func (s Step) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	return s.scenario.launcher.dial(ctx, network, address)
}

// condition evaluates the [conditions] that testscript does not know.
func (s *scenario) condition(name string) (bool, error) {
	if variable, ok := strings.CutPrefix(name, "env:"); ok && !strings.Contains(variable, "=") {
		return s.shell.Getenv(variable) != "", nil
	}
	if holds, ok := s.Suite.Condition(name); ok {
		return holds, nil
	}
	if evaluate, ok := s.runner.Conditions[name]; ok {
		return evaluate()
	}
	if evaluate, ok := conditions[name]; ok {
		return evaluate(s.runner), nil
	}
	known := append([]string{"root", "live", "sealed"}, slices.Sorted(maps.Keys(s.runner.Conditions))...)
	return false, fmt.Errorf("unknown condition; use an OS, exec:PROGRAM, env:NAME, %s or one from %s",
		strings.Join(known, ", "), suite.File)
}

var conditions = map[string]func(*Runner) bool{
	"live":   func(r *Runner) bool { return r.Mode.ReachesUpstream() },
	"net":    func(r *Runner) bool { return r.Mode.ReachesUpstream() },
	"root":   func(*Runner) bool { return os.Geteuid() == 0 },
	"sealed": func(r *Runner) bool { return r.Network.Sealed() },
	"short":  func(*Runner) bool { return testing.Testing() && testing.Short() },
}

// IsCondition reports whether the scenario language has a condition of that name.
func IsCondition(name string) bool {
	return conditions[name] != nil || strings.HasPrefix(name, "env:") || script.IsBuiltinCondition(name)
}

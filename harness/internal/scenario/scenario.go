// Package scenario runs one scenario, from its file to its result.
//
// The parts of a running scenario each own some state and the verbs that work on it:
//
//   - files: the checks of output and files, and the scenario's variables.
//   - programs: the processes that exec starts.
//   - servers: the MCP servers and their calls.
//   - traffic: what the proxy answers, and what that cost.
//   - models: the questions that the scenario itself asks a model, and what models have called.
//   - deadline: the time that is left.
//
// The others serve them: launcher, credentials, observer, recorder and tracer. verbs.go joins them all.
package scenario

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/coverage"
	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/network"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/rmtree"
	"github.com/retake-harness/retake/reports"
)

// DirPrefix begins the name of each scenario's folder.
const DirPrefix = "scenario-"

// A Runner holds what the scenarios of one run share. It is safe for concurrent use.
type Runner struct {
	Mode         proxy.Mode
	Dir          string // holds the built binaries and each scenario's folder
	KeepWork     bool   // leave the folders of failed scenarios
	UpdateGolden bool   // a recording rewrites the golden files that differ
	FixedTimeout bool   // the user chose the deadline, so it is not stretched
	Trace        bool   // give each step its events
	Network      *network.Network
	Coverage     *coverage.Tracker
	Budget       *proxy.Budget

	RecordNew func(Trial) string // returns the command that records what a trial's cassettes lack

	Verbs      map[string]func(Step) script.Verb // the caller's own
	Conditions map[string]func() (bool, error)   // likewise

	unsaved map[string]*cassette.Cassette // in a replay for learning, what has just been recorded, by path
}

// A File is a scenario that has been found but not yet read.
type File struct {
	Name  string // its path within the suite, without the extension
	Path  string // as the user would write it
	Suite *suite.Suite
}

// A Trial is one run of a scenario.
type Trial struct {
	File
	Fault           proxy.Fault
	Number, Repeats int    // among the runs of a live scenario
	Model           string // if set, what ask takes in place of its own

	Sleep func(time.Duration) // if set, how it waits between two replays, when it has no process
}

// title names the trial without its fault or its number.
func (t Trial) title() string {
	if t.Model == "" {
		return t.Name
	}
	return t.Name + " on " + t.Model
}

func (t Trial) faulted() bool { return t.Fault.Kind != "" }

// A scenario is a trial while it runs. Its parts exist from the start, and get their link with [scenario.connect].
type scenario struct {
	Trial
	runner *Runner
	script *script.Script // nil if the file cannot be read
	shell  *script.Shell

	credentials *credentials
	recorder    *recorder
	tracer      *tracer // nil unless the run is traced
	observer    *observer
	deadline    *deadline
	launcher    *launcher
	programs    *programs
	servers     *servers
	traffic     *traffic
	models      *models

	cleanups []func() // of the caller's own verbs
	aside    []string // what became of the recordings that are not saved
}

// Run runs a trial and cleans up after it. Whatever goes wrong is a part of the result.
func (r *Runner) Run(ctx context.Context, t Trial) *reports.Scenario {
	parsed, err := script.Read(t.Path)
	return r.run(ctx, t, parsed, err)
}

// run is [Runner.Run] for a script that has been read, or has failed to be with err.
func (r *Runner) run(ctx context.Context, t Trial, parsed *script.Script, err error) *reports.Scenario {
	s := r.newScenario(t, parsed)
	defer s.maskResult()
	verbs := s.verbs()
	if err == nil {
		err = verbs.Validate(parsed)
	}
	if err == nil {
		if reason := s.skipReason(); reason != "" {
			s.recorder.skip(reason)
			return s.recorder.result
		}
		err = errors.Join(context.Cause(ctx), t.Suite.Build(ctx, r.Dir, r.Coverage))
	}
	started := time.Now()
	if err == nil {
		err = s.execute(ctx, verbs)
	}
	s.conclude(ctx, err)
	s.cleanUp()
	s.recorder.result.DurationMs = reports.Millis(time.Since(started))
	return s.recorder.result
}

func (r *Runner) newScenario(t Trial, parsed *script.Script) *scenario {
	s := &scenario{Trial: t, runner: r, script: parsed, shell: &script.Shell{}}
	s.credentials = newCredentials(t.Suite, parsed, s.shell)
	s.recorder = newRecorder(t, parsed, s.credentials.scrubber)
	s.shell.OnPrint = s.recorder.noteOutput
	if r.Trace {
		s.tracer = &tracer{stderrAt: map[*child]int{}}
	}
	s.deadline = &deadline{stretched: r.Mode.ReachesUpstream() && !r.FixedTimeout}
	s.traffic = &traffic{
		file: t.File, mode: r.Mode, prices: t.Suite.Prices,
		shell: s.shell, deadline: s.deadline, credentials: s.credentials,
	}
	s.observer = &observer{trial: t, hits: coverage.Hits{}, traffic: s.traffic, credentials: s.credentials}
	s.launcher = &launcher{shell: s.shell, deadline: s.deadline, credentials: s.credentials}
	s.programs = &programs{
		shell: s.shell, deadline: s.deadline, launcher: s.launcher, observer: s.observer, recorder: s.recorder,
	}
	s.servers = &servers{
		suite: t.Suite, coverage: r.Coverage, byName: map[string]*server{},
		shell: s.shell, deadline: s.deadline, launcher: s.launcher, programs: s.programs,
		scrubber: s.credentials.scrubber,
		observer: s.observer, recorder: s.recorder, tracer: s.tracer,
		listens: parsed != nil && parsed.UsesWith("mcp", "notifications", "answer"),
	}
	s.models = &models{
		suite: t.Suite, rival: t.Model,
		shell: s.shell, deadline: s.deadline, launcher: s.launcher,
		traffic: s.traffic, servers: s.servers, recorder: s.recorder,
	}
	return s
}

// skipReason says why the run's mode has nothing to do here, if so.
func (s *scenario) skipReason() string {
	switch mode := s.runner.Mode; {
	case s.traffic.recording() && !s.script.Uses("cassette"):
		return "no cassette to record"
	case mode == proxy.Synthesize && !s.script.Uses("reply"):
		return "no replies to make a cassette of"
	case mode == proxy.Live && s.script.Uses("reply"):
		return "its replies are scripted"
	case s.Model != "" && !s.script.Uses("ask"):
		return "it asks no model"
	case s.faulted() && s.asksAModel():
		return "a fault might hit a request of retake's own"
	case mode == proxy.Live && s.runner.Budget.Reached():
		return proxy.ErrCapReached.Error()
	}
	return ""
}

func (s *scenario) asksAModel() bool { return s.script.Uses("ask") || s.script.Uses("judge") }

// execute runs the steps, ends what they started, and saves what a passing scenario recorded.
func (s *scenario) execute(ctx context.Context, verbs script.Verbs) error {
	if s.runner.Mode == proxy.Learn {
		s.awaitNextSecond()
	}
	link, err := s.connect()
	if err != nil {
		return err
	}
	s.deadline.start(ctx, s.Suite.Timeout)
	defer s.deadline.stop()
	s.deadline.onEnd(link.KillAll)

	stepsErr := s.runSteps(verbs)
	undeclared := link.Close()
	s.programs.recordBackground()
	s.recordTraffic()
	if err := s.verdict(stepsErr, undeclared); err != nil || s.faulted() {
		s.salvage(ctx)
		return err
	}
	return s.save(ctx)
}

// errMiss ends a scenario at once, since a program that is refused tries other requests, which would only bury the first.
var errMiss = errors.New("a request is not in the cassette")

// connect gives the scenario its folder, its proxy and a place for its processes.
func (s *scenario) connect() (*network.Link, error) {
	dir, err := os.MkdirTemp(s.runner.Dir, DirPrefix)
	if err != nil {
		return nil, err
	}
	s.launcher.dir = dir
	opts := proxy.Options{
		Mode: s.runner.Mode, Rules: s.Suite.Rules, Scrubber: s.credentials.scrubber, Unsaved: s.runner.unsaved,
		Fault: s.Fault, Budget: s.runner.Budget, Prices: s.Suite.Prices,
	}
	opts.Rules.Facts = s.facts(dir)
	if !s.faulted() { // after a fault, a program may well ask for something else
		opts.OnMiss = func() { s.deadline.cancel(errMiss) }
	}
	link, err := s.runner.Network.Connect(s.Suite, dir, opts)
	if err != nil {
		return nil, err
	}
	s.launcher.link = link
	s.traffic.proxy = link.Proxy
	return link, nil
}

// runSteps interprets the script, and then stops the work that it left in the background.
func (s *scenario) runSteps(verbs script.Verbs) error {
	interpreter := script.Interpreter{
		Shell:       s.shell,
		Verbs:       verbs,
		Environment: s.environment,
		Condition:   s.condition,
		BeginStep: func(line script.Line) {
			s.tracer.beginStep()
			s.recorder.beginStep(line)
			s.traffic.proxy.InterceptCassettes()
		},
	}
	err := interpreter.Run(s.deadline.ctx, s.script, s.launcher.dir)
	s.recorder.endStep()
	mayDieLate := s.faulted() && !check.IsBreakdown(err) // a server may, just after reporting the fault
	if mayDieLate {
		err = cmp.Or(s.servers.awaitCrash(), err)
	}
	switch {
	case err == nil:
		return s.finishBackground()
	case mayDieLate:
		return cmp.Or(s.servers.shutDown(), err)
	}
	return err
}

// finishBackground fails if any background work had gone wrong unobserved.
func (s *scenario) finishBackground() error {
	if err := context.Cause(s.deadline.ctx); err != nil {
		return err // and what has been killed for that is no failure of its own
	}
	if err := s.servers.unawaited(); err != nil {
		return err
	}
	if err := s.programs.failedInBackground(); err != nil {
		return err
	}
	if err := s.servers.shutDown(); err != nil {
		return err
	}
	return context.Cause(s.deadline.ctx)
}

// save writes what a passing scenario recorded or refreshed, once that has been seen to replay.
func (s *scenario) save(ctx context.Context) error {
	tapes, err := s.traffic.proxy.Finish()
	if err != nil || s.runner.unsaved != nil { // the scenario that recorded those saves them
		return err
	}
	if s.runner.Mode == proxy.Synthesize {
		s.script.Drop("reply") // the cassette holds them now
	}
	result := s.recorder.result
	if len(tapes) > 0 {
		if err := s.prove(ctx, tapes); err != nil {
			return s.reject(tapes, err)
		}
		if err := s.proveShared(ctx, tapes); err != nil {
			return s.reject(tapes, err)
		}
		result.Replaced = s.credentials.scrubber.Replaced()
		result.Varying = match.Describe(varyingOf(tapes))
		result.Cassettes = s.traffic.cassettes() // they have a new provenance
	}
	if s.script.Edited() {
		if err := s.script.CheckUnchanged(); err != nil {
			return s.reject(tapes, err)
		}
	}
	for _, tape := range tapes {
		if err := tape.Cassette.Save(tape.Path); err != nil {
			return err
		}
		s.dropAside(tape)
		result.Updated = append(result.Updated, suite.ShortPath(tape.Path))
	}
	if !s.script.Edited() {
		return nil
	}
	result.Updated = append(result.Updated, s.Path)
	return s.script.Save()
}

func (s *scenario) cleanUp() {
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	dir, failure := s.launcher.dir, s.recorder.result.Failure
	switch {
	case dir == "":
	case s.runner.KeepWork && failure != nil:
		failure.Problems = append(failure.Problems, "its files are kept in "+dir)
	default:
		rmtree.Force(dir)
	}
}

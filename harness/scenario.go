package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/rmtree"
	"github.com/retake-harness/retake/reports"
)

const scenarioDirPrefix = "scenario-"

// A scenario is one script while it runs. Its verbs are its methods.
type scenario struct {
	trial
	opts      Options
	coverage  *coverage
	budget    *proxy.Budget
	network   *network
	sightings map[sighting]bool
	watch     faultWatch
	script    *script
	result    *reports.Scenario
	root      string // holds the work, home and temporary folders
	goldens   map[string]*txtar.File
	scrubber  *secret.Scrubber
	standIns  map[string]string // what the subject gets for each of the user's credential variables
	proxy     *proxy.Proxy
	tapes     []*proxy.Tape
	prices    *pricing.Table

	ctx      context.Context // ends with the scenario; held here since testscript passes none to verbs
	cancel   context.CancelCauseFunc
	deadline *time.Timer

	ts          *testscript.TestScript // nil until one of our verbs has run
	environment map[string]string      // what processes get
	stepStarted time.Time
	inspected   string // the output that the current step looks at, which testscript clears when it fails
	silentLine  int    // if set, the last step with output is this one, whose work went on in the background
	failed      error  // what our verb returned

	processes processSet
	input     string // for the next exec
	jobs      []*job
	servers   map[string]*server
	pending   []*call // calls in the background
	lastCall  *call
}

// run runs one scenario and cleans up after it.
func (r *runner) run(ctx context.Context, t trial) *reports.Scenario {
	s := &scenario{
		trial: t, opts: r.opts, prices: t.suite.prices, coverage: r.coverage, budget: r.budget, network: r.network,
		result:  &reports.Scenario{Name: t.name, File: t.path, Status: reports.Passed},
		servers: map[string]*server{}, sightings: map[sighting]bool{},
	}
	if t.fault.Kind != "" {
		s.result.Name, s.result.Fault = t.name+" with "+t.fault.String(), t.fault.String()
	} else if r.opts.Repeat > 1 {
		s.result.Name = fmt.Sprintf("%s, run %d", t.name, t.number)
	}
	err := s.load()
	s.learnCredentials()
	defer s.maskResult()
	if reason := s.skipReason(); err == nil && reason != "" {
		s.skip(reason)
		return s.result
	}
	if err == nil {
		err = errors.Join(context.Cause(ctx), r.build(ctx, t.suite))
	}
	started := time.Now()
	if err == nil {
		err = s.execute(ctx, r.dir)
	}
	if errors.Is(err, errNotBuilt) {
		s.skip(errNotBuilt.Error())
	} else if err != nil {
		s.fail(err)
	}
	if s.opts.Mode == proxy.Live {
		s.finishLive(ctx)
	}
	if s.result.Status == reports.Passed && t.fault.Kind == "" {
		r.coverage.credit(s.result.Name, s.sightings)
	}
	s.cleanUp()
	s.result.DurationMs = reports.Millis(time.Since(started))
	return s.result
}

func (s *scenario) load() (err error) {
	if s.script, err = readScript(s.path); s.script != nil {
		s.result.Title = s.script.title()
	}
	return err
}

func (s *scenario) skip(reason string) {
	s.result.Status, s.result.SkipReason, s.result.Failure = reports.Skipped, reason, nil
}

// skipReason says why the run's mode has nothing to do here, if so.
func (s *scenario) skipReason() string {
	switch mode := s.opts.Mode; {
	case s.script == nil:
	case s.recording() && !s.script.uses("cassette"):
		return "no cassette to record"
	case mode == proxy.Synthesize && !s.script.uses("reply"):
		return "no replies to make a cassette of"
	case mode == proxy.Live && s.script.uses("reply"):
		return "its replies are scripted"
	case mode == proxy.Live && s.budget.Reached():
		return proxy.ErrCapReached.Error()
	}
	return ""
}

func (s *scenario) execute(ctx context.Context, runDir string) (err error) {
	if s.root, err = os.MkdirTemp(runDir, scenarioDirPrefix); err != nil {
		return err
	}
	err = s.connect(proxy.Options{
		Mode: s.opts.Mode, Upstreams: s.suite.upstreams, Scrubber: s.scrubber, Rules: s.suite.rules,
		Fault: s.fault, Budget: s.budget, Prices: s.prices,
	})
	if err != nil {
		return err
	}
	s.ctx, s.cancel = context.WithCancelCause(ctx)
	defer s.cancel(nil)
	s.setDeadline(s.suite.Timeout)
	defer func() { s.deadline.Stop() }()
	defer context.AfterFunc(s.ctx, s.processes.killAll)()

	err = s.interpret()
	if err == nil && s.result.Status == reports.Passed {
		err = s.finishBackground()
	} else if _, broke := errors.AsType[breakdown](err); !broke && s.fault.Kind != "" {
		err = cmp.Or(s.stopServers(), err) // a subject may die just after reporting the fault
	}
	trespass := s.disconnect()
	s.reportTraffic()
	if trespass != nil {
		return withTrespass(err, trespass)
	}
	if s.fault.Kind != "" {
		return s.judgeFault(err)
	}
	if err != nil || s.result.Status != reports.Passed {
		return err
	}
	if err := s.verdict(); err != nil {
		return err
	}
	return s.save()
}

// setDeadline gives the scenario limit from now, or ten times that while a real upstream answers.
func (s *scenario) setDeadline(limit time.Duration) {
	if s.opts.Mode.ReachesUpstream() && s.opts.Timeout == 0 {
		limit *= 10
	}
	if s.deadline != nil {
		s.deadline.Stop()
	}
	s.deadline = time.AfterFunc(limit, func() {
		s.cancel(fmt.Errorf("timed out after %s; if the scenario needs longer, raise it with the timeout verb", limit))
	})
}

// finishBackground stops what still runs, and fails if any of it had gone wrong unobserved.
func (s *scenario) finishBackground() error {
	if len(s.pending) > 0 {
		return lineError{s.pending[0].record.Line, errors.New("this background call was never awaited; add mcp wait or mcp cancel")}
	}
	for _, job := range s.jobs {
		if job.process.exited() {
			if err := job.outcome(); err != nil {
				return lineError{job.line, err}
			}
		}
	}
	return cmp.Or(s.stopServers(), context.Cause(s.ctx))
}

func (s *scenario) stopServers() error {
	for _, name := range slices.Sorted(maps.Keys(s.servers)) {
		// Past the deadline it has been killed, which is no crash.
		if err := s.servers[name].shutDown(); err != nil && s.ctx.Err() == nil {
			return lineError{s.servers[name].line, breakdown{err}}
		}
	}
	return nil
}

// verdict judges a scenario whose steps all passed.
func (s *scenario) verdict() error {
	if len(s.proxy.Problems()) > 0 {
		return lineError{0, errors.New("the proxy could not answer a request, though the subject carried on")}
	}
	if err := s.proxy.Leftovers(); err != nil {
		return lineError{0, err}
	}
	if s.result.Checks == 0 {
		return lineError{0, errors.New("the scenario checks nothing; add a check such as json, stdout, request or cost")}
	}
	return nil
}

// save writes what a passing scenario recorded or refreshed.
func (s *scenario) save() error {
	saved, err := s.proxy.Save()
	for _, path := range saved {
		s.result.Updated = append(s.result.Updated, relative(path))
	}
	s.reportCassettes()
	if len(saved) > 0 {
		s.result.Replaced = s.scrubber.Replaced()
	}
	if s.opts.Mode == proxy.Synthesize {
		s.script.dropReplies()
	}
	if err == nil && s.script.edited {
		s.result.Updated = append(s.result.Updated, s.path)
		err = s.script.save()
	}
	return err
}

func (s *scenario) cleanUp() {
	switch {
	case s.root == "":
	case s.opts.KeepWork && s.result.Failure != nil:
		s.result.Failure.Problems = append(s.result.Failure.Problems, "its files are kept in "+s.root)
	default:
		rmtree.Force(s.root)
	}
}

// onEnd closes c when the scenario ends or runs out of time.
func (s *scenario) onEnd(c io.Closer) {
	context.AfterFunc(s.ctx, func() { _ = c.Close() })
}

func (s *scenario) recording() bool {
	return s.opts.Mode == proxy.Record || s.opts.Mode == proxy.Synthesize
}

// print makes text the scenario's stdout, which later checks read.
func (s *scenario) print(stdout, stderr string) {
	s.silentLine = 0
	_, _ = io.WriteString(s.ts.Stdout(), stdout)
	_, _ = io.WriteString(s.ts.Stderr(), stderr)
}

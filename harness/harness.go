// Package harness runs scenarios: testscript files that drive an MCP server or an
// agent as a real process, while a proxy records or replays its HTTP calls.
//
// [Run] runs them and returns a report; [Test] runs them as subtests of a Go test.
// On Linux the processes are sealed in a network whose only way out is the proxy. For that, and to
// clean up after a kill, the calling program is started again; the copies never reach its main.
// The scenario language is described in docs/scenarios.md.
package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/rmtree"
	"github.com/retake-harness/retake/reports"
)

// Options say which scenarios to run, and how. The zero value replays ./scenarios.
type Options struct {
	Paths     []string          // scenario files, or folders to search
	Run       *regexp.Regexp    // if set, run only the scenarios whose names match
	Mode      proxy.Mode        // empty means proxy.Replay
	Jobs      int               // scenarios at once; 0 means twice the number of CPUs
	Timeout   time.Duration     // if set, each scenario's deadline in place of the suite's
	Upstreams map[string]string // URLs by upstream name, in place of the suite's
	KeepWork  bool              // leave the folders of failed scenarios for inspection
	Shard     Shard
	Faults    *Faults     // if set, run only the scenarios with a cassette, and then again under faults
	Repeat    int         // how often each scenario runs in proxy.Live mode
	MaxCost   pricing.USD // the cap on what proxy.Live mode spends

	OnStart  func(scenarios int)     // called before anything is built, and again for the faults or repeats
	OnResult func(*reports.Scenario) // called as each scenario ends, possibly from several goroutines
}

// A Shard is the Index-th of Count parts of a suite, from 1. Its zero value is the whole.
type Shard struct{ Index, Count int }

// ErrNoScenarios means that the paths and the filter left nothing to run.
var ErrNoScenarios = errors.New("no scenario found")

// Run runs the scenarios in parallel. A failing scenario is a part of the report;
// an error means that none could run.
func Run(ctx context.Context, opts Options) (*reports.Report, error) {
	started := time.Now()
	r, err := newRunner(opts)
	if err != nil {
		return nil, err
	}
	defer r.close()
	trials := make([]trial, len(r.files))
	for i, file := range r.files {
		trials[i] = trial{scenarioFile: file, number: 1}
	}
	results := r.runAll(ctx, trials)
	var further []trial
	for i, file := range r.files {
		further = append(append(further, r.faultTrials(file, results[i])...), r.liveTrials(file, results[i])...)
	}
	// Taking the repeats in rounds spreads a budget that runs out over all the scenarios.
	slices.SortStableFunc(further, func(a, b trial) int { return a.number - b.number })
	results = append(results, r.runAll(ctx, further)...)

	report := reports.New(string(r.opts.Mode), started, results)
	report.Coverage = r.coverage.report()
	r.network.describe(report)
	if opts.Shard.Count > 0 {
		report.Shard, report.ShardList = fmt.Sprintf("%d/%d", opts.Shard.Index, opts.Shard.Count), r.shardList
	}
	if r.opts.Mode == proxy.Live {
		report.CostCap, report.CapReached = &opts.MaxCost, r.budget.Reached()
	}
	return report, nil
}

func (r *runner) runAll(ctx context.Context, trials []trial) []*reports.Scenario {
	if r.opts.OnStart != nil && len(trials) > 0 {
		r.opts.OnStart(len(trials))
	}
	results := make([]*reports.Scenario, len(trials))
	var group errgroup.Group
	group.SetLimit(cmp.Or(r.opts.Jobs, 2*runtime.GOMAXPROCS(0)))
	for i, t := range trials {
		group.Go(func() error {
			results[i] = r.run(ctx, t)
			if r.opts.OnResult != nil {
				r.opts.OnResult(results[i])
			}
			return nil
		})
	}
	_ = group.Wait()
	return results
}

// A trial is one run of a scenario.
type trial struct {
	scenarioFile
	fault  proxy.Fault
	number int // among the repeats of a live run
}

// A runner holds what the scenarios of one run share.
type runner struct {
	opts      Options
	dir       string // temporary; holds the built binaries and each scenario's folder
	suites    map[string]*suite
	files     []scenarioFile
	shardList string // a digest of the scenarios that the shards divide
	coverage  *coverage
	budget    *proxy.Budget
	network   *network
	release   func() // takes dir off the janitor's list
}

func newRunner(opts Options) (*runner, error) {
	opts.Mode = cmp.Or(opts.Mode, proxy.Replay)
	if len(opts.Paths) == 0 {
		opts.Paths = []string{"scenarios"}
	}
	r := &runner{opts: opts, suites: map[string]*suite{}, coverage: newCoverage()}
	r.budget = proxy.NewBudget(opts.MaxCost)
	if err := r.find(); err != nil {
		return nil, err
	}
	if len(r.files) == 0 {
		paths := strings.Join(opts.Paths, ", ")
		if opts.Run != nil {
			return nil, fmt.Errorf("%w in %s with a name that matches %q", ErrNoScenarios, paths, opts.Run)
		}
		return nil, fmt.Errorf("%w in %s: a scenario is a file that ends in %s", ErrNoScenarios, paths, scenarioExt)
	}
	for name := range opts.Upstreams {
		if !slices.ContainsFunc(r.files, func(f scenarioFile) bool { return f.suite.Upstreams[name] != nil }) {
			return nil, fmt.Errorf("no %s declares an upstream named %q", suiteFile, name)
		}
	}
	if err := r.narrow(); err != nil {
		return nil, err
	}
	if err := r.open(); err != nil {
		return nil, err
	}
	return r, nil
}

// open makes the run's folder and its network.
func (r *runner) open() error {
	dir, err := os.MkdirTemp("", "retake-")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err == nil {
		r.dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return err
	}
	r.release = func() {}
	if !r.opts.KeepWork {
		r.release = janitor.GuardDir(r.dir)
	}
	if r.network, err = openNetwork(r.dir); err != nil {
		rmtree.Force(r.dir)
		r.release()
	}
	return err
}

// close removes the run's folder, unless it holds the work of failed scenarios.
func (r *runner) close() {
	r.network.workers.Close()
	kept, _ := filepath.Glob(filepath.Join(r.dir, scenarioDirPrefix+"*"))
	if !r.opts.KeepWork || len(kept) == 0 {
		rmtree.Force(r.dir)
	}
	r.release()
}

// relative shortens a path for messages, if it can be reached from the current folder.
func relative(path string) string {
	if cwd, err := os.Getwd(); err == nil {
		if short, err := filepath.Rel(cwd, path); err == nil && len(short) < len(path) {
			return filepath.ToSlash(short)
		}
	}
	return path
}

// Live is temporary.
const Live = proxy.Live

package harness

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/retake-harness/retake/harness/internal/coverage"
	"github.com/retake-harness/retake/harness/internal/network"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/scenario"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/rmtree"
	"github.com/retake-harness/retake/reports"
)

// A runner holds the scenarios of one run, and what they share.
type runner struct {
	scenario.Runner
	opts      Options
	files     []scenario.File
	shardList string // a digest of the scenarios that the shards divide
	release   func() // takes the run's folder off the janitor's list
}

func newRunner(opts Options) (*runner, error) {
	opts, err := opts.withDefaults()
	if err != nil {
		return nil, err
	}
	r := &runner{opts: opts, Runner: scenario.Runner{
		Mode:         proxy.Mode(opts.Mode),
		KeepWork:     opts.KeepWork,
		Trace:        opts.Trace,
		UpdateGolden: opts.UpdateGolden,
		FixedTimeout: opts.Timeout != 0,
		Coverage:     coverage.NewTracker(),
		Budget:       proxy.NewBudget(opts.MaxCost),
		RecordNew:    opts.recordNew,
	}}
	if r.files, err = find(opts); err != nil {
		return nil, err
	}
	if r.Verbs, err = ownVerbs(opts.Verbs); err != nil {
		return nil, err
	}
	if r.Conditions, err = ownConditions(opts.Conditions, r.files); err != nil {
		return nil, err
	}
	if opts.Shard.Count > 0 {
		r.files, r.shardList = opts.Shard.of(r.files)
	}
	return r, r.open()
}

// open makes the run's folder and its network.
func (r *runner) open() error {
	dir, err := os.MkdirTemp("", "retake-")
	if err != nil {
		return err
	}
	// Programs print the path as they resolve it, and it must still be recognised then.
	if dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	if r.Dir, err = filepath.EvalSymlinks(dir); err != nil {
		return err
	}
	r.release = func() {}
	if !r.opts.KeepWork {
		r.release = janitor.GuardDir(r.Dir)
	}
	r.Network, err = network.Open(r.Dir)
	if err != nil {
		rmtree.Force(r.Dir)
		r.release()
	}
	return err
}

// close removes the run's folder, unless it holds the work of failed scenarios.
func (r *runner) close() {
	r.Network.Close()
	kept, _ := filepath.Glob(filepath.Join(r.Dir, scenario.DirPrefix+"*"))
	if !r.opts.KeepWork || len(kept) == 0 {
		rmtree.Force(r.Dir)
	}
	r.release()
}

// runAll returns the results in the order of the trials.
func (r *runner) runAll(ctx context.Context, trials []scenario.Trial) []*reports.Scenario {
	if r.opts.OnStart != nil && len(trials) > 0 {
		r.opts.OnStart(len(trials))
	}
	results := make([]*reports.Scenario, len(trials))
	var group sync.WaitGroup
	slots := semaphore.NewWeighted(int64(r.opts.Jobs))
	for i, trial := range trials {
		job := startJob(slots)
		if r.opts.Jobs > 1 { // with one, each scenario must end before the next begins
			trial.Sleep = job.sleep
		}
		group.Go(func() {
			defer job.release()
			results[i] = r.Run(ctx, trial)
			if failure := results[i].Failure; failure != nil {
				failure.Rerun = r.opts.rerun(trial)
			}
			if r.opts.OnResult != nil {
				r.opts.OnResult(results[i])
			}
		})
	}
	group.Wait()
	return results
}

// firstTrials returns one run of each scenario, on each model that is compared.
func (r *runner) firstTrials() (trials []scenario.Trial) {
	models := r.opts.Models
	if len(models) == 0 {
		models = []string{""}
	}
	for _, file := range r.files {
		for _, model := range models {
			trials = append(trials, scenario.Trial{File: file, Number: 1, Repeats: r.opts.Repeat, Model: model})
		}
	}
	return trials
}

// furtherTrials returns the faults and the repeats that the results of [runner.firstTrials] call for.
func (r *runner) furtherTrials(first []*reports.Scenario) []scenario.Trial {
	var trials []scenario.Trial
	for i, trial := range r.firstTrials() {
		if r.opts.Faults != nil && first[i].Status == reports.Passed {
			trials = append(trials, r.opts.Faults.trials(trial.File, first[i])...)
		}
		// Only a live run that said something about the upstream is a trial in the report.
		for number := 2; first[i].Trial != nil && number <= r.opts.Repeat; number++ {
			trial.Number = number
			trials = append(trials, trial)
		}
	}
	// Taking the repeats in rounds spreads a budget that runs out over all the scenarios.
	slices.SortStableFunc(trials, func(a, b scenario.Trial) int { return a.Number - b.Number })
	return trials
}

// trials returns a run for each fault at each exchange that the cassette answered in the clean run.
func (f *Faults) trials(file scenario.File, clean *reports.Scenario) []scenario.Trial {
	var trials []scenario.Trial
	at := 0
	for _, exchange := range clean.Exchanges {
		if exchange.Source != string(proxy.FromCassette) {
			continue
		}
		at++
		for _, kind := range proxy.FaultKinds() {
			wanted := (f.Kind == "" || f.Kind == string(kind)) && (f.At == 0 || f.At == at)
			if wanted {
				fault := proxy.Fault{Kind: kind, At: at, Seed: f.Seed}
				trials = append(trials, scenario.Trial{File: file, Fault: fault})
			}
		}
	}
	return trials
}

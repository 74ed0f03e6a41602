// Package harness runs scenarios: testscript files that drive an MCP server or an
// agent as a real process, while a proxy records or replays its HTTP calls.
//
// [Run] runs them and returns a report; [Test] runs them as subtests of a Go test.
// On Linux the processes are sealed in a network whose only way out is the proxy. For that, and to
// clean up after a kill, the calling program is started again; the copies never reach its main.
// The scenario language is described in docs/scenarios.md. A [Verb] or a [Condition] adds to it.
package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"time"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/reports"
)

// Options say which scenarios to run, and how. The zero value replays ./scenarios.
type Options struct {
	Paths     []string          // scenario files, or folders to search
	Run       *regexp.Regexp    // if set, run only the scenarios whose names match
	Shard     Shard             // if set, run only that part of them
	Mode      Mode              // empty means Replay
	Jobs      int               // scenarios at once; 0 means twice the number of CPUs
	Timeout   time.Duration     // if set, each scenario's deadline in place of the suite's
	Upstreams map[string]string // URLs by upstream name, in place of the suite's
	KeepWork  bool              // leave the folders of failed scenarios for inspection
	Trace     bool              // give each step its JSON-RPC and HTTP traffic, and its servers' stderr

	UpdateGolden bool // Record, RecordNew and Synthesize also rewrite the golden files that differ

	Faults  *Faults     // if set, run only the scenarios with a cassette, and then again under faults
	Repeat  int         // how often each scenario runs in Live mode
	MaxCost reports.USD // the cap on what Live mode spends
	Models  []string    // if set, Live mode runs each scenario once for each, as the model of its ask steps

	Verbs      map[string]Verb      // your own, by name
	Conditions map[string]Condition // likewise

	OnStart  func(scenarios int)     // called before anything is built, and again for the faults or repeats
	OnResult func(*reports.Scenario) // called as each scenario ends, possibly from several goroutines
}

// A Mode says what answers a request that no reply line takes.
type Mode string

// The modes. Only Record, RecordNew and Live open an outside connection, and so may cost money.
const (
	Replay     Mode = "replay"     // the cassette, strictly
	Update     Mode = "update"     // the cassette, whose requests are refreshed where they differ, as are golden files
	Record     Mode = "record"     // the upstream, whose answers become the cassette
	RecordNew  Mode = "record-new" // the cassette if it can, and else the upstream, whose answers are added
	Learn      Mode = "learn"      // a cassette just recorded from this very program; what differs is saved as varying
	Live       Mode = "live"       // the upstream, up to [Options.MaxCost]; nothing is saved
	Synthesize Mode = "synthesize" // nothing; the reply lines become the cassette
)

// A Shard is the Index-th of Count parts of a suite, from 1. Its zero value is the whole.
type Shard struct{ Index, Count int }

// Faults asks for each cassette scenario to be run again with each fault at each exchange.
type Faults struct {
	Seed uint64
	Kind string // if set, only this fault: 429, 500, reset, stall, cut, chunks or garbage
	At   int    // if set, only at this exchange of those that the cassette answers, from 1
}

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
	results := r.runAll(ctx, r.firstTrials())
	results = append(results, r.runAll(ctx, r.furtherTrials(results))...)

	report := reports.New(string(r.opts.Mode), started, results)
	report.Coverage = r.Coverage.Report()
	r.Network.Describe(report)
	if opts.Shard.Count > 0 {
		report.Shard = fmt.Sprintf("%d/%d", opts.Shard.Index, opts.Shard.Count)
		report.ShardList = r.shardList
	}
	if r.opts.Mode == Live {
		report.CostCap = &opts.MaxCost
		report.CapReached = r.Budget.Reached()
	}
	return report, nil
}

// withDefaults fills in the zero fields, and refuses what would otherwise run nothing, or something else.
func (o Options) withDefaults() (Options, error) {
	o.Mode = cmp.Or(o.Mode, Replay)
	o.Jobs = cmp.Or(o.Jobs, 2*runtime.GOMAXPROCS(0))
	if o.Jobs < 0 {
		o.Jobs = math.MaxInt
	}
	if len(o.Paths) == 0 {
		o.Paths = []string{"scenarios"}
	}
	if !slices.Contains([]Mode{Replay, Update, Record, RecordNew, Learn, Live, Synthesize}, o.Mode) {
		return o, fmt.Errorf("unknown mode %q; use one of the constants, such as harness.Replay", o.Mode)
	}
	if len(o.Models) > 0 && o.Mode != Live {
		return o, errors.New("models can only be compared in a live run, since a cassette holds the answers of one")
	}
	if o.Faults != nil && o.Faults.Kind != "" && !slices.Contains(proxy.FaultKinds(), proxy.FaultKind(o.Faults.Kind)) {
		return o, fmt.Errorf("unknown fault %q; the kinds are %v", o.Faults.Kind, proxy.FaultKinds())
	}
	return o, nil
}

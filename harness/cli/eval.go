package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/reports"
)

// evalFlags choose how eval runs the scenarios.
type evalFlags struct {
	runFlags
	update, live, faults, bundled bool
	fault                         proxy.Fault
	seed                          uint64
}

func evalCommand(opts Options) *cobra.Command {
	var f evalFlags
	cmd := &cobra.Command{
		Use:   "eval [PATH…]",
		Short: "Run scenarios offline and write the reports",
		Example: `  retake eval                      # everything under ./scenarios
  retake eval --run 'chat/'        # the scenarios whose names match
  retake eval --update a.txtar     # accept changed requests and golden files
  retake eval --faults             # again, with the upstream misbehaving
  retake eval --bundled sandbox    # check the installed sandbox on this kernel
  retake eval --live --repeat 5 --max-cost 2 scenarios/tasks`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := f.chooseMode(); err != nil {
				return err
			}
			if f.bundled {
				return f.runBundled(cmd, opts.Bundle, paths)
			}
			return f.run(cmd, paths)
		},
	}
	f.define(cmd, opts)
	flags := cmd.Flags()
	flags.BoolVar(&f.update, "update", false, "refresh golden files and cassettes' requests, keeping their responses")
	flags.BoolVar(&f.faults, "faults", false, "run each cassette scenario again with each fault at each exchange")
	flags.Func("fault", "only this fault, as `KIND[@N]`: 429, 500, reset, stall, cut, chunks or garbage", func(text string) (err error) {
		f.fault, err = proxy.ParseFault(text)
		return err
	})
	flags.Uint64Var(&f.seed, "seed", 1, "the seed of the faults")
	flags.BoolVar(&f.live, "live", false, "run against the real upstream, which costs money; needs --max-cost")
	flags.IntVar(&f.Repeat, "repeat", 1, "run each live scenario `N` times")
	flags.Func("max-cost", "the most `USD` that a live run spends", func(text string) (err error) {
		f.MaxCost, err = pricing.ParseUSD(text)
		return err
	})
	flags.Func("shard", "run only part `I/N` of the scenarios", func(text string) error {
		shard := &f.Shard
		if _, err := fmt.Sscanf(text+"\n", "%d/%d\n", &shard.Index, &shard.Count); err != nil || shard.Index < 1 || shard.Index > shard.Count {
			return errors.New("write it as I/N, with I from 1 to N")
		}
		return nil
	})
	if opts.Bundle != nil {
		flags.BoolVar(&f.bundled, "bundled", false,
			"run the built-in suite against the installed "+opts.Bundle.Program+"; PATH names a part of it")
		cmd.MarkFlagsMutuallyExclusive("update", "bundled")
	}
	cmd.MarkFlagsMutuallyExclusive("update", "live", "faults")
	cmd.MarkFlagsMutuallyExclusive("update", "live", "fault")
	return cmd
}

func (f *evalFlags) chooseMode() error {
	switch {
	case f.live && (f.MaxCost <= 0 || f.Repeat < 1):
		return errors.New("--live spends money, so it needs a --max-cost above 0, and a --repeat of 1 or more")
	case f.live:
		f.Mode = harness.Live
	case f.Repeat != 1 || f.MaxCost != 0:
		return errors.New("--repeat and --max-cost go with --live")
	case f.update:
		f.Mode = harness.Update
	case f.faults || f.fault.Kind != "":
		f.Faults = &harness.Faults{Seed: f.seed, Kind: string(f.fault.Kind), At: f.fault.At}
	}
	return nil
}

func recordCommand(opts Options) *cobra.Command {
	var flags runFlags
	var synthetic bool
	cmd := &cobra.Command{
		Use:   "record [PATH…]",
		Short: "Record the scenarios' cassettes from the real upstream",
		Long:  "Record runs each scenario that names a cassette against the suite's upstream, which may cost money.\nA cassette is replaced only if its scenario passes.",
		Example: `  MINIMAX_API_KEY=… retake record --run 'chat/'
  retake record --upstream minimax=https://api.minimaxi.com
  retake record --synthetic scenarios/new.txtar`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if flags.Mode = harness.Record; synthetic {
				flags.Mode = harness.Synthesize
			}
			return flags.run(cmd, paths)
		},
	}
	flags.define(cmd, opts)
	cmd.Flags().BoolVar(&synthetic, "synthetic", false, "contact nothing: move each scenario's reply lines into its cassette")
	return cmd
}

// runFlags are the flags of the commands that run scenarios.
type runFlags struct {
	harness.Options
	filter string
	output
}

func (f *runFlags) define(cmd *cobra.Command, opts Options) {
	f.Verbs, f.Conditions = opts.Verbs, opts.Conditions
	flags := cmd.Flags()
	flags.StringVar(&f.filter, "run", "", "run only the scenarios whose names match this `regexp`")
	f.output.define(cmd)
	flags.IntVarP(&f.Jobs, "jobs", "j", 0, "run `N` scenarios at once (default: twice the number of CPUs)")
	flags.DurationVar(&f.Timeout, "timeout", 0, "each scenario's deadline (default: the suite's, or 30s)")
	flags.StringToStringVar(&f.Upstreams, "upstream", nil, "reach upstream `NAME=URL` at this address instead")
	flags.BoolVar(&f.KeepWork, "keep", false, "keep the folders of failed scenarios")
}

func (f *runFlags) run(cmd *cobra.Command, paths []string) (err error) {
	if f.Jobs < 0 {
		return errors.New("--jobs must be 1 or more")
	}
	if f.filter != "" {
		if f.Run, err = regexp.Compile(f.filter); err != nil {
			return fmt.Errorf("--run: %w", err)
		}
	}
	terminal, err := f.open()
	if err != nil {
		return err
	}
	f.Paths, f.OnStart, f.OnResult = paths, terminal.Start, terminal.Scenario
	report, err := harness.Run(cmd.Context(), f.Options)
	if err != nil {
		return err
	}
	faulted := slices.ContainsFunc(report.Scenarios, func(s *reports.Scenario) bool { return s.Fault != "" })
	if f.Faults != nil && !faulted && report.Summary.Failed == 0 && report.Shard == "" {
		return errors.New("no fault was tried, since no scenario replays that many requests from a cassette")
	}
	return f.finish(terminal, report)
}

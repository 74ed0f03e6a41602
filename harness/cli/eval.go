package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/internal/pricing"
)

// evalFlags choose how eval runs the scenarios.
type evalFlags struct {
	runFlags
	update, live, faults, bundled, watch, statements bool
	fault                                            proxy.Fault
	seed                                             uint64
}

func evalCommand(opts Options) *cobra.Command {
	var f evalFlags
	cmd := &cobra.Command{
		Use:   "eval [PATH…]",
		Short: "Run scenarios offline and write the reports",
		Example: `  retake eval                      # everything under ./scenarios
  retake eval --run 'chat/'        # the scenarios whose names match
  retake eval -v --watch a.txtar   # show its traffic, and again at each change
  retake eval --update a.txtar     # accept changed requests and golden files
  retake eval --faults             # again, with the upstream misbehaving
  retake eval --bundled sandbox    # check the installed sandbox on this kernel
  retake eval --live --repeat 5 --max-cost 2 scenarios/tasks`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := f.chooseMode(); err != nil {
				return err
			}
			switch {
			case f.bundled:
				return f.runBundled(cmd, opts.Bundle, paths)
			case f.statements:
				return f.runCountingStatements(cmd, paths)
			case f.watch:
				return f.runAndWatch(cmd, paths)
			}
			return f.run(cmd, paths)
		},
	}
	f.define(cmd, opts)
	flags := cmd.Flags()
	flags.BoolVar(&f.update, "update", false, "refresh golden files and cassettes' requests, keeping their responses")
	flags.BoolVar(&f.faults, "faults", false, "run each cassette scenario again with each fault at each exchange")
	flags.Func("fault", "only this fault, as `KIND[@N]`: 429, 500, reset, stall, cut, chunks or garbage", f.setFault)
	flags.Uint64Var(&f.seed, "seed", 1, "the seed of the faults")
	flags.BoolVar(&f.live, "live", false, "run against the real upstream, which costs money; needs --max-cost")
	flags.IntVar(&f.Repeat, "repeat", 1, "run each live scenario `N` times")
	flags.StringSliceVar(&f.Models, "model", nil, "compare these `MODELS` live, each in the place of the one that ask names")
	flags.Func("max-cost", "the most `USD` that a live run spends", func(text string) (err error) {
		f.MaxCost, err = pricing.ParseUSD(text)
		return err
	})
	flags.BoolVar(&f.watch, "watch", false, "stay, and run again what each change of a file affects")
	flags.BoolVar(&f.statements, "statements", false, "report which statements of a Go program the scenarios ran")
	flags.Func("shard", "run only part `I/N` of the scenarios", f.setShard)
	if opts.Bundle != nil {
		flags.BoolVar(&f.bundled, "bundled", false,
			"run the built-in suite against the installed "+opts.Bundle.Program+"; PATH names a part of it")
		cmd.MarkFlagsMutuallyExclusive("update", "bundled", "watch")
		cmd.MarkFlagsMutuallyExclusive("statements", "bundled")
	}
	cmd.MarkFlagsMutuallyExclusive("update", "live", "faults")
	cmd.MarkFlagsMutuallyExclusive("update", "live", "fault")
	cmd.MarkFlagsMutuallyExclusive("watch", "update", "live")
	cmd.MarkFlagsMutuallyExclusive("watch", "shard")
	cmd.MarkFlagsMutuallyExclusive("watch", "statements")
	return cmd
}

func (f *evalFlags) setFault(text string) (err error) {
	f.fault, err = proxy.ParseFault(text)
	return err
}

func (f *evalFlags) setShard(text string) error {
	shard := &f.Shard
	_, err := fmt.Sscanf(text+"\n", "%d/%d\n", &shard.Index, &shard.Count) // the newline refuses trailing text
	if err != nil || shard.Index < 1 || shard.Index > shard.Count {
		return errors.New("write it as I/N, with I from 1 to N")
	}
	return nil
}

// chooseMode turns the flags into the run's mode, and refuses those that do not go together.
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

package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/proxy"
	"github.com/retake-harness/retake/reports"
)

func evalCommand() *cobra.Command {
	var flags runFlags
	var update bool
	cmd := &cobra.Command{
		Use:   "eval [PATH…]",
		Short: "Run scenarios offline and write the reports",
		Example: `  retake eval                      # everything under ./scenarios
  retake eval --run 'chat/'        # the scenarios whose names match
  retake eval --update a.txtar     # accept changed requests and golden files`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if update {
				flags.Mode = proxy.Update
			}
			return flags.run(cmd, paths)
		},
	}
	flags.define(cmd)
	cmd.Flags().BoolVar(&update, "update", false, "refresh golden files and cassettes' requests, keeping their responses")
	return cmd
}

func recordCommand() *cobra.Command {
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
			if flags.Mode = proxy.Record; synthetic {
				flags.Mode = proxy.Synthesize
			}
			return flags.run(cmd, paths)
		},
	}
	flags.define(cmd)
	cmd.Flags().StringToStringVar(&flags.Upstreams, "upstream", nil, "record upstream `NAME=URL` from this address instead")
	cmd.Flags().BoolVar(&synthetic, "synthetic", false, "contact nothing: move each scenario's reply lines into its cassette")
	return cmd
}

// runFlags are the flags of the commands that run scenarios.
type runFlags struct {
	harness.Options
	filter string
	out    string
}

func (f *runFlags) define(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.filter, "run", "", "run only the scenarios whose names match this `regexp`")
	flags.StringVar(&f.out, "out", "reports/out", "write the reports to this `folder`")
	flags.IntVarP(&f.Jobs, "jobs", "j", 0, "run `N` scenarios at once (default: twice the number of CPUs)")
	flags.DurationVar(&f.Timeout, "timeout", 0, "each scenario's deadline (default: the suite's, or 30s)")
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
	interactive := term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
	terminal := &reports.Terminal{Out: os.Stdout, Interactive: interactive, Color: interactive && os.Getenv("NO_COLOR") == ""}
	f.Paths, f.OnStart, f.OnResult = paths, terminal.Start, terminal.Scenario
	report, err := harness.Run(cmd.Context(), f.Options)
	if err != nil {
		return err
	}
	if err = report.Write(f.out); err == nil {
		fmt.Printf("\nReports: %s\n", f.out)
	}
	terminal.Summary(report)
	if err == nil && report.Summary.Failed > 0 {
		return errFailed
	}
	return err
}

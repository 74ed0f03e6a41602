package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/internal/scenario"
	"github.com/retake-harness/retake/reports"
)

// runFlags are the flags of the commands that run scenarios.
type runFlags struct {
	harness.Options
	filter string
	bundle string // the folder of the bundled scenarios, if those are run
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
	flags.BoolVarP(&f.Trace, "verbose", "v", false, "show each step, with its JSON-RPC and HTTP traffic and the server's log")
}

// run runs the scenarios under paths and reports on them. It returns errFailed if they did not pass.
func (f *runFlags) run(cmd *cobra.Command, paths []string) error {
	_, err := f.evaluate(cmd, paths)
	return err
}

// evaluate is [runFlags.run] for a caller that wants the report, if it came to one.
func (f *runFlags) evaluate(cmd *cobra.Command, paths []string) (report *reports.Report, err error) {
	if f.Jobs < 0 {
		return nil, errors.New("--jobs must be 1 or more")
	}
	if f.filter != "" {
		f.Run, err = regexp.Compile(f.filter)
		if err != nil {
			return nil, fmt.Errorf("--run: %w", err)
		}
	}
	terminal, err := f.open()
	if err != nil {
		return nil, err
	}
	terminal.Verbose = f.Trace
	f.Paths = paths
	f.OnStart = terminal.Start
	f.OnResult = func(s *reports.Scenario) {
		if s.Failure != nil {
			s.Failure.Rerun = f.asTyped(s.Failure.Rerun)
		}
		terminal.Scenario(s)
	}
	report, err = harness.Run(cmd.Context(), f.Options)
	if err != nil && f.Shard.Count > 0 {
		_ = os.Remove(filepath.Join(f.dir, reports.JSONFile)) // or merge would take an earlier run's for this one's
	}
	if err != nil {
		return nil, err
	}
	faulted := slices.ContainsFunc(report.Scenarios, func(s *reports.Scenario) bool { return s.Fault != "" })
	// A failure says more than this error would, and the faults may all lie in other shards.
	excused := report.Summary.Failed > 0 || report.Shard != ""
	if f.Faults != nil && !faulted && !excused {
		return nil, errors.New("no fault was tried, since no scenario replays that many requests from a cassette")
	}
	return report, f.finish(terminal, report)
}

// asTyped makes a command name this program as the user did, and a bundled scenario as --bundled does.
func (f *runFlags) asTyped(command string) string {
	command = strings.TrimPrefix(command, "retake")
	if f.bundle != "" {
		command = strings.Replace(command, filepath.ToSlash(f.bundle)+"/", "", 1) + " --bundled"
	}
	return scenario.ShellWord(os.Args[0]) + command
}

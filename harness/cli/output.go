package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/retake-harness/retake/reports"
)

// output holds the flags that say what to do with a report.
type output struct {
	dir          string
	policy       reports.Policy
	baselinePath string
	baseline     *reports.Baseline
}

func (o *output) define(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.dir, "out", "reports/out", "write the reports to this `folder`")
	flags.BoolVar(&o.policy.RequireCoverage, "require-coverage", false,
		"fail if no scenario exercised a tool or a declared item")
	flags.StringVar(&o.baselinePath, "baseline", "",
		"show what changed since this `REPORT`: a report.json, or its folder")
	flags.BoolVar(&o.policy.NewFailuresOnly, "new-failures-only", false,
		"excuse the scenarios that failed in the baseline too")
	flags.Func("max-cost-increase", "fail if a scenario costs more than in the baseline by over this `PERCENT`",
		o.setMaxCostIncrease)
}

func (o *output) setMaxCostIncrease(text string) error {
	percent, err := strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64)
	if err != nil || percent < 0 || math.IsNaN(percent) || math.IsInf(percent, 0) {
		return errors.New("write a percentage of 0 or more, such as 10%")
	}
	o.policy.MaxCostIncrease = &percent
	return nil
}

// open checks the flags before anything runs, and returns the terminal to report on.
// It reads the baseline now, since that may be the file that this run replaces.
func (o *output) open() (*reports.Terminal, error) {
	if o.baselinePath != "" {
		if err := o.readBaseline(); err != nil {
			return nil, fmt.Errorf("--baseline: %w", err)
		}
	} else if o.policy.NewFailuresOnly || o.policy.MaxCostIncrease != nil {
		return nil, errors.New("--new-failures-only and --max-cost-increase need a --baseline to compare with")
	}
	interactive := term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
	color := interactive && os.Getenv("NO_COLOR") == ""
	terminal := &reports.Terminal{Out: os.Stdout, Interactive: interactive, Color: color}
	return terminal, reports.Prepare(o.dir)
}

func (o *output) readBaseline() error {
	path := o.baselinePath
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, reports.JSONFile)
	}
	earlier, err := reports.Load(path)
	if err != nil {
		return err
	}
	o.baseline = earlier.AsBaseline()
	replacesItself := absolute(path) == absolute(filepath.Join(o.dir, reports.JSONFile))
	if replacesItself && earlier.RegressedWhenSaved(o.policy) {
		return fmt.Errorf("%s failed this gate against the report that it replaced, and would excuse the same change; "+
			"name another baseline, or accept the change with a run that has none", path)
	}
	return nil
}

// finish writes the reports and the summary, and returns errFailed if the run did not pass.
func (o *output) finish(terminal *reports.Terminal, report *reports.Report) error {
	report.Policy = o.policy
	if o.baseline != nil {
		report.Compare(o.baseline)
	}
	if err := report.Write(o.dir); err != nil {
		return err
	}
	fmt.Printf("\nReports: %s\n", o.dir)
	terminal.Summary(report)
	if !report.OK() {
		return errFailed
	}
	return nil
}

package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/retake-harness/retake/reports"
)

// output holds the flags that say what to do with a report.
type output struct {
	dir             string
	requireCoverage bool
}

func (o *output) define(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.dir, "out", "reports/out", "write the reports to this `folder`")
	cmd.Flags().BoolVar(&o.requireCoverage, "require-coverage", false, "fail if no scenario exercised a tool or a declared item")
}

// open checks the flags before anything runs, and returns the terminal to report on.
func (o *output) open() (*reports.Terminal, error) {
	interactive := term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
	terminal := &reports.Terminal{Out: os.Stdout, Interactive: interactive, Color: interactive && os.Getenv("NO_COLOR") == ""}
	return terminal, os.MkdirAll(o.dir, 0o755)
}

// finish writes the reports and the summary, and returns errFailed if the run did not pass.
func (o *output) finish(terminal *reports.Terminal, report *reports.Report) error {
	if err := report.Write(o.dir); err != nil {
		return err
	}
	fmt.Printf("\nReports: %s\n", o.dir)
	holes := report.Holes()
	if !o.requireCoverage {
		holes = nil
	}
	for _, hole := range holes {
		fmt.Println("NOT COVERED", hole)
	}
	terminal.Summary(report)
	if report.Summary.Failed > 0 || len(holes) > 0 || report.CapReached {
		return errFailed
	}
	return nil
}

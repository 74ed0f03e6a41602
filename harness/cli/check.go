package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness/internal/conformance"
	"github.com/retake-harness/retake/internal/jsonenc"
)

func checkCommand() *cobra.Command {
	var opts conformance.Options
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check -- COMMAND…",
		Short: "Check that a stdio server keeps to the protocol",
		Long: "Check starts the server a few times, in this folder and environment, " +
			"and tries it against the MCP specification.\n" +
			"A broken MUST fails; a broken SHOULD is a warning. No tool that may change or cost anything is called.",
		Example: `  retake check -- node server.js
  retake check --json --timeout 30s -- uv run server.py`,
		Args: needsCommand,
		RunE: func(cmd *cobra.Command, command []string) error {
			if opts.Timeout <= 0 {
				return errors.New("--timeout must be above zero")
			}
			opts.Command = command
			if !asJSON {
				opts.OnFinding = printFinding
			}
			findings, err := conformance.Check(cmd.Context(), opts)
			if err != nil {
				return err
			}
			count := map[conformance.Status]int{}
			for _, finding := range findings {
				count[finding.Status]++
			}
			if asJSON {
				err = jsonenc.Write(os.Stdout, findings)
			} else {
				fmt.Printf("\n%d passed, %d failed, %d warned, %d skipped\n",
					count[conformance.Passed], count[conformance.Failed],
					count[conformance.Warned], count[conformance.Skipped])
			}
			if count[conformance.Failed] > 0 {
				return errFailed
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false) // the flags after the command are the server's
	flags.DurationVar(&opts.Timeout, "timeout", 10*time.Second, "the deadline of each check, with the server's start")
	flags.BoolVar(&asJSON, "json", false, "print the findings as a JSON array")
	return cmd
}

func needsCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("give the command that starts the server: retake %s -- node server.js", cmd.Name())
	}
	return nil
}

var statusLabels = map[conformance.Status]string{
	conformance.Passed:  "ok",
	conformance.Failed:  "FAIL",
	conformance.Warned:  "WARN",
	conformance.Skipped: "skip",
}

func printFinding(f conformance.Finding) {
	fmt.Printf("%-4s  %-14s  %-6s  %s\n", statusLabels[f.Status], f.Check, f.Level, f.Rule)
	for line := range strings.Lines(f.Detail) {
		fmt.Println("       ", strings.TrimSuffix(line, "\n"))
	}
}

// Package cli is the command line of retake. A program of your own can offer it, with verbs and conditions added.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/internal/capture"
	"github.com/retake-harness/retake/internal/buildinfo"
)

// errFailed ends a command whose output has already said what failed.
var errFailed = errors.New("failed")

// Options extend the command line.
type Options struct {
	Verbs      map[string]harness.Verb      // as in [harness.Options]
	Conditions map[string]harness.Condition // likewise
	Bundle     *Bundle                      // if set, eval has the flag --bundled
}

// Main runs the command line in [os.Args], and exits.
func Main(opts Options) {
	capture.TakeOver()
	paceCollector()
	os.Exit(run(opts))
}

// cancelSignals returns the signals that cancel a run. Under nohup it leaves out SIGHUP, since catching that would
// stop it being ignored.
func cancelSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if signal.Ignored(syscall.SIGHUP) {
		return signals
	}
	return append(signals, syscall.SIGHUP)
}

// run executes the command line, and returns the exit status.
func run(opts Options) int {
	root := &cobra.Command{
		Use:   "retake",
		Short: "Test an MCP server or agent as a real process, offline",
		Long: "Retake runs scenarios against a real process, and records and replays its HTTP calls.\n\n" +
			"Exit status: 0 if all passed, 1 if something failed, 2 for a usage error or no scenario.",
		Version:       buildinfo.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		captureCommand(), initCommand(), evalCommand(opts), recordCommand(opts),
		replayCommand(), checkCommand(), mergeCommand(), schemaCommand(),
	)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	ctx, stop := signal.NotifyContext(context.Background(), cancelSignals()...)
	defer stop()
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return 0
	case errors.Is(err, errFailed):
		return 1
	default:
		fmt.Fprintln(os.Stderr, "retake:", err)
		return 2
	}
}

package cli

import (
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness/internal/capture"
)

func captureCommand() *cobra.Command {
	var opts capture.Options
	var showLog bool
	cmd := &cobra.Command{
		Use:   "capture -- COMMAND…",
		Short: "Turn a real client's session with a server into a scenario",
		Long: "Capture stands in for a stdio server in your client's configuration, and passes everything through.\n" +
			"When the session ends, it writes a scenario with checks, its cassette, and what retake.yaml needs.",
		Example: `  claude mcp add weather -e WEATHER_KEY=… -- retake capture -- node server.js
  retake capture --log`,
		RunE: func(cmd *cobra.Command, command []string) error {
			if showLog {
				return printCaptures()
			}
			if err := needsCommand(cmd, command); err != nil {
				return err
			}
			opts.Command = command
			state, err := capture.Run(opts, append(cancelSignals(), syscall.SIGQUIT))
			if err == nil {
				exitAs(state)
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false)
	flags.StringVar(&opts.Dir, "dir", "scenarios", "write the scenario to this `folder`, whose suite may exist")
	flags.StringVar(&opts.Name, "name", "", "the scenario's `name` (default: that of the first tool called)")
	flags.BoolVar(&opts.Unsealed, "unsealed", false,
		"replay the session even where that cannot be kept from real hosts and files, as on macOS")
	flags.BoolVar(&showLog, "log", false, "print what came of the latest sessions, and start nothing")
	return cmd
}

func printCaptures() error {
	const latest = 5
	entries, running, err := capture.Log(func() {
		fmt.Fprintln(os.Stderr, "Waiting for a capture that is being finished…")
	})
	if err != nil {
		return err
	}
	const ending = " One ends when its client exits, or drops the server."
	entries = entries[max(0, len(entries)-latest):]
	if running {
		entries = append(entries, "A session is still running, or about to be finished."+ending)
	} else if len(entries) == 0 {
		entries = []string{"No captured session has ended yet." + ending}
	}
	fmt.Println(strings.Join(entries, "\n\n"))
	return nil
}

// exitAs ends this process as another one ended. Go answers most signals with a trace, so for those
// it exits with the status that a shell would report.
func exitAs(state *os.ProcessState) {
	status, ok := state.Sys().(syscall.WaitStatus)
	if !ok || !status.Signaled() {
		os.Exit(state.ExitCode())
	}
	switch sig := status.Signal(); sig {
	case syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL:
		signal.Reset(sig)
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(sig) == nil {
			time.Sleep(100 * time.Millisecond) // it may go to another thread
		}
	}
	os.Exit(128 + int(status.Signal()))
}

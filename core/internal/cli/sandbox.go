package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/cli/startup"
	"github.com/retake-harness/retake/core/internal/sandbox"
)

func sandboxCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sandbox [COMMAND…]",
		Short: "Name the sandbox level, or run a command as the agent would",
		Long: `With no command, print how this machine confines commands, and fail if it cannot.
With one, run it in the current folder under the agent's rules. This costs nothing,
and shows what the command needs before a task does.`,
		Example: "  minimax-bridge sandbox\n  minimax-bridge sandbox go test ./...",
		RunE: func(_ *cobra.Command, words []string) error {
			if len(words) > 0 {
				return startup.RunConfined(a.envFile, words)
			}
			cfg, err := a.config()
			if err != nil {
				return err
			}
			return printLevel(cfg.Sandbox)
		},
	}
	cmd.Flags().SetInterspersed(false)
	return cmd
}

func printLevel(opts sandbox.Options) error {
	level, missing := sandbox.Detect(opts)
	fmt.Println(level)
	if level == sandbox.None {
		return missing
	}
	if missing != nil {
		fmt.Fprintf(os.Stderr, "The full level is not available: %v.\n", missing)
	}
	for _, lack := range level.Lacks() {
		fmt.Fprintf(os.Stderr, "At this level, %s.\n", lack)
	}
	return nil
}

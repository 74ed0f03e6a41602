package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/plugin"
	"github.com/retake-harness/retake/core/mcpserver"
	"github.com/retake-harness/retake/core/trajectory"
)

func trajectoryCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trajectory",
		Short: "Summarise and view local MiniMax Code sessions",
		Long:  "Summarise and view the sessions in MINIMAX_DATA_DIR, or in ~/.minimax. It needs no key and no network.",
		Example: `  minimax-bridge trajectory list
  minimax-bridge trajectory get | jq .summary.lifetime
  minimax-bridge trajectory show --detail-level full`,
		Args: cobra.NoArgs,
		RunE: showHelp,
	}
	cmd.AddCommand(trajectoryListCommand(a), trajectoryInstallCommand(a),
		trajectoryReadCommand(a, "get", "Print a session's totals and newest events as JSON"),
		trajectoryReadCommand(a, "show", "Write a session's timeline as an offline page, and print its address"))
	return cmd
}

func trajectoryListCommand(a *app) *cobra.Command {
	var limit int
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "Print the most recently active sessions as JSON",
		Example: "  minimax-bridge trajectory list --limit 5",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			arguments := mcpserver.SessionsArguments{Limit: new(float64(limit))}
			return runTrajectoryTool(cmd, a, "list_minimax_sessions", arguments)
		},
	}
	limitFlag(cmd, &limit, "limit", "how many sessions", trajectory.SessionLimit)
	return cmd
}

func trajectoryReadCommand(a *app, verb, short string) *cobra.Command {
	var arguments mcpserver.TrajectoryArguments
	var records int
	cmd := &cobra.Command{
		Use:   verb + " [SESSION]",
		Short: short,
		Long:  short + ". The default is the most recently active session.",
		Example: fmt.Sprintf(`  minimax-bridge trajectory %s
  minimax-bridge trajectory %[1]s mvs_1a2b… --detail-level full --max-records 1000`, verb),
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && arguments.SessionID != "" {
				return errors.New("name the session once: as an argument or with --session-id")
			}
			if len(args) > 0 {
				arguments.SessionID = args[0]
			}
			arguments.MaxRecords = new(float64(records))
			return runTrajectoryTool(cmd, a, verb+"_minimax_trajectory", arguments)
		},
	}
	cmd.Flags().StringVar(&arguments.SessionID, "session-id", "", "the session's `id`, in place of the argument")
	cmd.Flags().StringVar(&arguments.Detail, "detail-level", trajectory.Brief,
		"summary, or full for tool names and redacted previews")
	limitFlag(cmd, &records, "max-records", "how many of the newest events", trajectory.EventLimit)
	return cmd
}

func limitFlag(cmd *cobra.Command, value *int, name, usage string, limit trajectory.Limit) {
	cmd.Flags().IntVar(value, name, limit.Default, fmt.Sprintf("%s, from %d to %d", usage, limit.Min, limit.Max))
}

func runTrajectoryTool(cmd *cobra.Command, a *app, name string, arguments any) error {
	cfg, err := a.config()
	if err != nil {
		return err
	}
	server, err := mcpserver.New(cfg, "trajectory")
	if err != nil {
		return err
	}
	result, err := server.Call(cmd.Context(), name, arguments, nil)
	if err != nil {
		return err
	}
	return printJSON(result)
}

func trajectoryInstallCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "install",
		Short: "Add the three trajectory tools and their skill to MiniMax Code",
		Long: "Add the three trajectory tools and their skill to MiniMax Code, " +
			"as a plugin with its own copy of this program. Run it again to update that copy.",
		Example: `  minimax-bridge trajectory install
  MINIMAX_DATA_DIR=~/.minimax-work minimax-bridge trajectory install`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			cfg, err := a.config()
			if err != nil {
				return err
			}
			program, err := os.Executable()
			if err != nil {
				return err
			}
			dir, err := plugin.Install(cfg.McodeDataDir(), program)
			if err != nil {
				return err
			}
			const next = "Restart MiniMax Code and ask it for a timeline of your last task."
			_, err = fmt.Printf("Installed %s\n%s\n", dir, next)
			return err
		},
	}
}

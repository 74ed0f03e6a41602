package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/cli/startup"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/setup"
)

func initCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "init [register|server|shell|rules|hook]",
		Short: "Print what to add to Claude Code's configuration",
		Long: "Print what to add to Claude Code's configuration: all of it, or one piece alone.\n" +
			"It overwrites nothing, and creates only an empty session log.",
		Example: `  minimax-bridge init
  minimax-bridge init rules >> ~/.claude/CLAUDE.md`,
		ValidArgs: []string{"register", "server", "shell", "rules", "hook"},
		Args:      cobra.MatchAll(cobra.MaximumNArgs(1), cobra.OnlyValidArgs),
		RunE: func(_ *cobra.Command, args []string) error {
			cfg, err := a.config()
			if err != nil {
				return err
			}
			program, err := os.Executable()
			if err != nil {
				return err
			}
			snippets, err := setup.Snippets(program, cfg.UserEnvFile, cfg.SessionTarget)
			if err != nil {
				return err
			}
			for _, snippet := range snippets {
				if len(args) == 0 {
					fmt.Printf("==> %s\n\n%s\n", snippet.Where, snippet.Text)
				} else if args[0] == snippet.Name {
					_, err := fmt.Print(snippet.Text)
					return err
				}
			}
			fmt.Println("==> Then run minimax-bridge doctor.")
			if err := setup.CreateLog(cfg.UsageLog); err != nil {
				return fmt.Errorf("the session log cannot be written: %w; fix that or set MINIMAX_USAGE_LOG", err)
			}
			return nil
		},
	}
}

func doctorCommand(a *app) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the key, region, model, quota, logs and sandbox",
		Long: "Check the key, region, model, quota, logs and sandbox, and give the fix for each fault.\n" +
			"It costs nothing, and exits with 1 if a check fails.",
		Example: `  minimax-bridge doctor
  minimax-bridge doctor --json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return printCheckup(asJSON, setup.Doctor(cmd.Context(), a.envFile))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// printCheckup prints the findings, and fails if any check has.
func printCheckup(asJSON bool, checkup *setup.Checkup) error {
	if err := printReport(asJSON, checkup, checkup.Text); err != nil {
		return err
	}
	if !checkup.Healthy {
		return startup.ErrFailed
	}
	return nil
}

func modelsCommand(a *app) *cobra.Command {
	var asJSON, offline bool
	cmd := &cobra.Command{
		Use:   "models",
		Short: "List the models that the API offers, with their prices",
		Example: `  minimax-bridge models
  minimax-bridge models --offline --json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := a.config()
			if err != nil {
				return err
			}
			ids := cfg.API.Prices().IDs()
			if !offline {
				if ids, err = minimax.New(cfg.API).Models(cmd.Context()); err != nil {
					return fmt.Errorf("%w\nWith --offline, it lists the price table without asking the API", err)
				}
			}
			list := setup.ListPrices(cfg.API.Prices(), cfg.Model, ids)
			return printReport(asJSON, list, list.Text)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.Flags().BoolVar(&offline, "offline", false, "list the price table, without asking the API")
	return cmd
}

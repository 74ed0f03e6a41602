package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/cli/startup"
	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/setup"
	"github.com/retake-harness/retake/core/paperclip"
)

func paperclipCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "paperclip",
		Short:   "Run MiniMax agents in Paperclip",
		Example: "  minimax-bridge paperclip install\n  minimax-bridge paperclip doctor",
		Args:    cobra.NoArgs,
		RunE:    showHelp,
	}
	cmd.AddCommand(paperclipInstall(a), paperclipRun(a), paperclipDoctor(a), paperclipList(a))
	cmd.AddCommand(paperclipRepairCards(), paperclipHook(a))
	return cmd
}

func paperclipInstall(a *app) *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:   "install",
		Short: "Add the minimax adapter to a running Paperclip server",
		Long: "Add the minimax adapter to a running Paperclip server. " +
			"Run it on the server's machine, as the server's user,\n" +
			"and again if this program moves or is upgraded. An --env-file given here is read by every run.",
		Example: `  minimax-bridge paperclip install
  PAPERCLIP_API_URL=http://localhost:3200 minimax-bridge paperclip install --env-file ~/minimax.env`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := config.LoadPaperclip(a.envFile, nil, nil)
			if err != nil {
				return err
			}
			program, err := os.Executable()
			if err != nil {
				return err
			}
			command := []string{program, "paperclip", "hook"}
			if a.envFile != "" {
				envFile, err := filepath.Abs(a.envFile)
				if err != nil {
					return err
				}
				command = append(command, "--env-file", envFile)
			}
			if dir, err = paperclip.Install(cmd.Context(), cfg, dir, command); err != nil {
				return err
			}
			fmt.Printf("Paperclip at %s now has the adapter %q, from %s.\n", cfg.URL, paperclip.AdapterType, dir)
			fmt.Println("Create an agent with it. Its Harness / Runtime takes the key and any access to files.")
			fmt.Printf("A key for all agents can go in %s.\n", cfg.UserEnvFile)
			return nil
		},
	}
	cmd.Flags().StringVar(&dir, "dir", "", "write the adapter to this `folder` (default: in the state folder)")
	return cmd
}

func paperclipRun(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "run",
		Short: "Carry out one run under Paperclip's process adapter",
		Long: "Carry out one run under Paperclip's process adapter, which gives it the run's id and token.\n" +
			"Use it where adapters cannot be installed.",
		Example: `  "adapterType": "process", ` +
			`"adapterConfig": {"command": "minimax-bridge", "args": ["paperclip", "run"]}`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			result := paperclip.Run(cmd.Context(), a.envFile, os.Stdout)
			if result.ExitCode != 0 {
				return startup.ErrFailed
			}
			return nil
		},
	}
}

func paperclipDoctor(a *app) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "doctor",
		Short:   "Check the key, the model, the Paperclip server and the adapter",
		Example: "  minimax-bridge paperclip doctor\n  minimax-bridge paperclip doctor --json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return printCheckup(asJSON, paperclip.Doctor(cmd.Context(), a.envFile))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func paperclipList(a *app) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the models that an agent can use, with their prices",
		Example: "  minimax-bridge paperclip list",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := config.LoadPaperclip(a.envFile, nil, nil)
			if err != nil {
				return err
			}
			ids, err := minimax.New(cfg.API).Models(cmd.Context())
			if err != nil {
				const hint = "minimax-bridge models --offline lists the price table without asking the API"
				return fmt.Errorf("%w\n%s", err, hint)
			}
			list := setup.ListPrices(cfg.API.Prices(), cfg.Model, ids)
			return printReport(asJSON, list, list.Text)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func paperclipRepairCards() *cobra.Command {
	return &cobra.Command{
		Use:   "repair-cards FOLDER",
		Short: "Mend the fault that keeps Paperclip's pages from showing an adapter's tool cards",
		Long: "Mend the fault that keeps Paperclip's pages from showing an adapter's tool cards.\n" +
			"It changes two lines of the Paperclip that is installed in FOLDER. Reinstalling undoes that.",
		Example: `  minimax-bridge paperclip repair-cards "$(npm root -g)/paperclipai"`,
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			changed, err := paperclip.RepairCards(args[0])
			for _, path := range changed {
				fmt.Printf("Repaired %s. Reload Paperclip's page without the browser's cache.\n", path)
			}
			if err == nil && len(changed) == 0 {
				fmt.Println("This Paperclip does not have the fault.")
			}
			return err
		},
	}
}

// paperclipHook is what the shim runs. Installed shims outlive upgrades, so its arguments and input must stay as
// they are.
func paperclipHook(a *app) *cobra.Command {
	const maxInput = 64 << 20
	return &cobra.Command{
		Use:       "hook execute|test|form|models|skills",
		Short:     "Answer one call of Paperclip's, given as JSON on stdin",
		Hidden:    true,
		ValidArgs: []string{"execute", "test", "form", "models", "skills"},
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		RunE: func(cmd *cobra.Command, args []string) error {
			var in paperclip.Input
			stdin := json.NewDecoder(io.LimitReader(os.Stdin, maxInput))
			if err := stdin.Decode(&in); err != nil && err != io.EOF {
				return fmt.Errorf("stdin is not the JSON that the adapter sends: %w", err)
			}
			switch args[0] {
			case "execute":
				return printJSON(paperclip.Execute(cmd.Context(), a.envFile, in, stdin, os.Stderr))
			case "test":
				return printJSON(paperclip.TestEnvironment(cmd.Context(), a.envFile, in.Config))
			case "form":
				return printJSON(paperclip.Form())
			case "skills":
				return printJSON(paperclip.Skills(in.Config))
			}
			cfg, err := config.LoadPaperclip(a.envFile, nil, nil)
			if cfg == nil {
				return err
			}
			return printJSON(paperclip.Models(cmd.Context(), cfg))
		},
	}
}

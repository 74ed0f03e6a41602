// Package cli is the command line of minimax-bridge: its flags, and the wiring of each command.
package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/cli/startup"
	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// app holds the flags that all commands share.
type app struct {
	envFile string
}

// Main runs the command line in [os.Args], and exits.
func Main() {
	var a app
	root := rootCommand(&a)
	root.PersistentFlags().StringVar(&a.envFile, "env-file", "", "read settings from this .env `file`")
	root.AddCommand(
		initCommand(&a), doctorCommand(&a), modelsCommand(&a), inventoryCommand(&a),
		chatCommand(&a), generateCommand(&a), planCommand(&a),
		agentCommand(&a), changesCommand(&a), tasksCommand(&a), sandboxCommand(&a),
		savingsCommand(&a), digestCommand(&a), endSessionCommand(&a),
		trajectoryCommand(&a), mcodeCommand(&a), paperclipCommand(&a),
	)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	startup.Main(root.ExecuteContext)
}

func (a *app) config() (*config.Config, error) { return startup.Config(a.envFile) }

// showHelp is the action of a command that only groups others.
func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

func printJSON(value any) error { return jsonenc.Pretty.Write(os.Stdout, value) }

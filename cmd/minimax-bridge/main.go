// Minimax-bridge hands coding work to MiniMax. With no arguments it serves MCP on stdio.
package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/cmd/minimax-bridge/internal/startup"
	"github.com/retake-harness/retake/core/config"
)

// app holds the flags that all commands share.
type app struct {
	envFile string
}

func main() {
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

func printJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/retake-harness/retake/core/mcpserver"
	"github.com/retake-harness/retake/internal/buildinfo"
)

func rootCommand(a *app) *cobra.Command {
	var toolsets []string
	cmd := &cobra.Command{
		Use:   "minimax-bridge",
		Short: "Hand coding work to MiniMax",
		Long:  "Hand coding work to MiniMax. With no command, it serves MCP on stdio.",
		Example: `  claude mcp add --scope user minimax -e MINIMAX_API_KEY=… -- minimax-bridge
  minimax-bridge --toolsets code,usage`,
		Version:       buildinfo.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := a.config()
			if err != nil {
				return err
			}
			server, err := mcpserver.New(cfg, toolsets...)
			if err != nil {
				return err
			}
			if term.IsTerminal(int(os.Stdin.Fd())) {
				fmt.Fprintln(os.Stderr, "Serving MCP on stdio. See --help for the commands; Ctrl-D ends it.")
			}
			return server.ServeStdio(cmd.Context(), os.Stdin, os.Stdout)
		},
	}
	cmd.Flags().StringSliceVar(&toolsets, "toolsets", nil, "offer only these tools: "+strings.Join(mcpserver.Toolsets(), ", "))
	return cmd
}

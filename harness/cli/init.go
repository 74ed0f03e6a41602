package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness/internal/scaffold"
)

func initCommand() *cobra.Command {
	var opts scaffold.Options
	cmd := &cobra.Command{
		Use:   "init -- COMMAND…",
		Short: "Write a first suite from a server's tool list",
		Long: "Init writes retake.yaml, a snapshot of each tool's definition and a scenario for each tool.\n" +
			"It calls only the tools that are marked read-only and closed-world. " +
			"The others are left as skipped scenarios.",
		Example: `  retake init -- node server.js
  retake init --env API_KEY=test --dir tests/mcp -- ./my-server --stdio`,
		Args: needsCommand,
		RunE: func(cmd *cobra.Command, command []string) error {
			opts.Command = command
			suite, err := scaffold.Write(cmd.Context(), opts)
			if err != nil {
				return err
			}
			for _, s := range suite.Scenarios {
				if s.Skip == "" {
					fmt.Printf("ready    %s\n", s.Name)
				} else {
					fmt.Printf("to edit  %s: %s\n", s.Name, s.Skip)
				}
			}
			for _, name := range suite.LeftOut {
				fmt.Printf("left out %q: a scenario cannot hold that name\n", name)
			}
			fmt.Printf("\nWrote %d scenarios. Run them with: retake eval %s\n", len(suite.Scenarios), opts.Dir)
			if slices.ContainsFunc(suite.Scenarios, func(s *scaffold.Scenario) bool { return s.Skip != "" }) {
				fmt.Printf("To get scenarios with real arguments and recorded APIs, "+
					"use the tools once through your client, with this as the server's command:\n"+
					"  retake capture --dir %s -- %s\n", opts.Dir, strings.Join(command, " "))
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false)
	flags.StringVar(&opts.Dir, "dir", "scenarios", "write the suite to this new `folder`")
	flags.StringArrayVar(&opts.Env, "env", nil,
		"give the server `NAME=VALUE`; NAME alone passes on your variable without storing it")
	flags.StringVar(&opts.Protocol, "protocol", "", "the protocol `version`, for a server that speaks only 2026-07-28")
	return cmd
}

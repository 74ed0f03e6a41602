package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/retake-harness/retake/core/mcpserver"
	"github.com/retake-harness/retake/internal/buildinfo"
)

func rootCommand(a *app) *cobra.Command {
	var toolsets []string
	var address string
	cmd := &cobra.Command{
		Use:   "minimax-bridge",
		Short: "Hand coding work to MiniMax",
		Long: "Hand coding work to MiniMax. With no command, it serves MCP on stdio.\n\n" +
			"The flags --init, --end-session and --savings-report run init, end-session and savings.",
		Example: `  claude mcp add --scope user minimax -e MINIMAX_API_KEY=… -- minimax-bridge
  minimax-bridge --toolsets code,usage
  minimax-bridge --http 8080`,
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
			if cmd.Flags().Changed("http") {
				announce := func(url string) { fmt.Fprintln(os.Stderr, "Serving MCP at", url) }
				err = server.ServeStreamableHTTP(cmd.Context(), address, announce)
			} else {
				if term.IsTerminal(int(os.Stdin.Fd())) {
					fmt.Fprintln(os.Stderr, "Serving MCP on stdio. See --help for the commands; Ctrl-D ends it.")
				}
				err = server.ServeStdio(cmd.Context(), os.Stdin, os.Stdout)
			}
			endErr := server.EndSession() // however the serving ended
			return errors.Join(err, endErr)
		},
	}
	cmd.Flags().StringSliceVar(&toolsets, "toolsets", nil,
		"offer only these tools: "+strings.Join(mcpserver.Toolsets(), ", "))
	cmd.Flags().StringVar(&address, "http", "",
		"serve streamable HTTP at `[ADDR]`, a port or HOST:PORT (default "+defaultAddress+"); "+
			"any but loopback needs MINIMAX_HTTP_TOKEN")
	cmd.SetArgs(withDefaultAddress(withCommandForFlag(os.Args[1:])))
	return cmd
}

const defaultAddress = "127.0.0.1:8765"

// withDefaultAddress gives a bare --http its value. With cobra's optional values, "--http 8080" would not work.
func withDefaultAddress(args []string) []string {
	at := slices.Index(args, "--http")
	hasValue := at+1 < len(args) && !strings.HasPrefix(args[at+1], "-")
	if at < 0 || !strings.HasPrefix(args[0], "-") || hasValue {
		return args
	}
	return slices.Insert(slices.Clone(args), at+1, defaultAddress)
}

// commandForFlag holds the TypeScript server's flags, which live on in users' hooks.
var commandForFlag = map[string]string{"--init": "init", "--end-session": "end-session", "--savings-report": "savings"}

// withCommandForFlag replaces such a flag by its command, unless the arguments begin with one.
func withCommandForFlag(args []string) []string {
	at := slices.IndexFunc(args, func(arg string) bool { return commandForFlag[arg] != "" })
	if at < 0 || !strings.HasPrefix(args[0], "-") {
		return args
	}
	return slices.Concat([]string{commandForFlag[args[at]]}, args[:at], args[at+1:])
}

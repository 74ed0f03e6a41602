package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/mcpserver"
	"github.com/retake-harness/retake/internal/clip"
)

// toolFlags are the flags of the commands that run an MCP tool.
type toolFlags struct {
	*app
	dir   string
	json  bool
	quiet bool
}

// define adds the flags to cmd, and returns it.
func (f *toolFlags) define(cmd *cobra.Command, withDir bool) *cobra.Command {
	cmd.Flags().BoolVar(&f.json, "json", false, "print the tool's whole result as JSON")
	cmd.Flags().BoolVarP(&f.quiet, "quiet", "q", false, "print no progress or cost on stderr")
	if withDir {
		cmd.Flags().StringVarP(&f.dir, "dir", "d", "", "work in this `folder` (default: the current one)")
	}
	return cmd
}

// note writes a line for the person at the terminal.
func (f *toolFlags) note(format string, args ...any) {
	if !f.quiet {
		fmt.Fprintln(os.Stderr, clip.Printable(fmt.Sprintf(format, args...)))
	}
}

func (f *toolFlags) noteSpend(spend usage.Spend) {
	cost := "cost unknown"
	if spend.Cost != nil {
		cost = spend.Cost.Dollars(6)
	}
	f.note("%d tokens in, %d out, %s", spend.Tokens.Input, spend.Tokens.Output, cost)
	if spend.CostNote != "" {
		fmt.Fprintln(os.Stderr, "minimax-bridge:", spend.CostNote)
	}
}

// callTool runs a tool as the server would, and prints its result as JSON or with show.
// If dir is not nil, it is set to the chosen folder before the arguments are read.
func callTool[Result any](
	cmd *cobra.Command, f *toolFlags, name string, arguments any, dir *string, show func(*Result),
) (*Result, error) {
	cfg, err := f.config()
	if err != nil {
		return nil, err
	}
	chosen, err := filepath.Abs(f.dir)
	if err != nil {
		return nil, err
	}
	// The current folder is only the default base directory, so a folder that the user names may lie outside it.
	switch {
	case rules.IsWithin(cfg.BaseDir, chosen):
	case !cfg.BaseSet:
		cfg.BaseDir = chosen
	case f.dir == "":
		chosen = cfg.BaseDir
	}
	if dir != nil {
		*dir = chosen
	}
	server, err := mcpserver.New(cfg)
	if err != nil {
		return nil, err
	}
	result, err := server.Call(cmd.Context(), name, arguments, func(message string) { f.note("%s", message) })
	if err != nil {
		return nil, err
	}
	if f.json {
		return result.(*Result), printJSON(result)
	}
	show(result.(*Result))
	return result.(*Result), nil
}

// printText prints a model's text: as it is into a pipe, and without control characters on a terminal.
func printText(text string) {
	if term.IsTerminal(int(os.Stdout.Fd())) {
		text = clip.Printable(text)
	}
	fmt.Println(strings.TrimSuffix(text, "\n"))
}

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/syntax"

	_ "github.com/retake-harness/retake/cmd/minimax-bridge/internal/preheat" // see its comment
	"github.com/retake-harness/retake/core/sandbox"
	"github.com/retake-harness/retake/core/workspace"
)

func sandboxCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sandbox [COMMAND…]",
		Short: "Name the sandbox level, or run a command as the agent would",
		Long: `With no command, print how this machine confines commands, and fail if it cannot.
With one, run it in the current folder under the agent's rules. This costs nothing,
and shows what the command needs before a task does.`,
		Example: "  minimax-bridge sandbox\n  minimax-bridge sandbox go test ./...",
		RunE: func(cmd *cobra.Command, words []string) error {
			cfg, err := a.config()
			if err != nil {
				return err
			}
			if len(words) == 0 {
				return printLevel(cfg.Sandbox)
			}
			cwd, _ := filepath.Abs(".") // a failure shows in Open
			files, err := workspace.Open(cwd, ".", cfg.Lifted)
			if err != nil {
				return err
			}
			defer files.Close()
			box := sandbox.New(files.Dir(), cfg.Sandbox)
			defer box.Close()
			return runConfined(cmd, box, words)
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

// runConfined takes a single word as a whole command line, and several as they are.
func runConfined(cmd *cobra.Command, box *sandbox.Sandbox, words []string) (err error) {
	for i := 0; len(words) > 1 && i < len(words); i++ {
		name, value, assigns := strings.Cut(words[i], "=")
		if name += "="; !assigns || !syntax.ValidName(name[:len(name)-1]) {
			name, value = "", words[i]
		}
		if value, err = syntax.Quote(value, syntax.LangBash); err != nil {
			return err
		}
		words[i] = name + value
	}
	command, err := box.Parse(strings.Join(words, " "))
	if err != nil {
		return err
	}
	result, err := box.Run(cmd.Context(), command, nil)
	if err != nil {
		return err
	}
	fmt.Print(result.Output)
	for _, refusal := range result.Refusals {
		fmt.Fprintln(os.Stderr, refusal)
	}
	if result.ExitCode != 0 {
		return fmt.Errorf("%s ended with exit code %d", command.Args[0], result.ExitCode)
	}
	return nil
}

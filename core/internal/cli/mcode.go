package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/cli/startup"
	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/internal/pricing"
)

// mcodeApp holds what the mcode commands share.
type mcodeApp struct {
	client mcode.Client
	prices *pricing.Table
	json   bool
}

func mcodeCommand(a *app) *cobra.Command {
	var m mcodeApp
	cmd := mcodeGroup("mcode", "Inspect and manage MiniMax Code",
		m.doctor(), m.info(), m.replay(), m.login(), m.sessions(),
		m.plugins(), m.providers(), m.agents(), m.cron(), m.mcp())
	flags := cmd.PersistentFlags()
	flags.BoolVar(&m.json, "json", false, "print JSON rather than a table")
	flags.StringVar(&m.client.Binary, "mcode", "", "the mcode `program` (default MCODE_PATH, or mcode on PATH)")
	flags.StringVar(&m.client.DataDir, "data-dir", "",
		"mcode's data `folder` (default MINIMAX_DATA_DIR, or ~/.minimax)")
	cmd.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		cfg, err := a.config()
		if err != nil {
			return err
		}
		m.prices = cfg.API.Prices()
		if !cmd.Flags().Changed("mcode") {
			m.client.Binary = cfg.McodeBinary()
		}
		if !cmd.Flags().Changed("data-dir") {
			m.client.DataDir = cfg.McodeDataDir()
		}
		return nil
	}
	return cmd
}

// mcodeGroup makes a command of subcommands, with the first example of each.
func mcodeGroup(name, short string, subcommands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: showHelp}
	var examples []string
	for _, sub := range subcommands {
		first, _, _ := strings.Cut(sub.Example, "\n")
		examples = append(examples, first)
	}
	cmd.Example = strings.Join(examples, "\n")
	cmd.AddCommand(subcommands...)
	return cmd
}

// An mcodeLookup finds what a command prints.
type mcodeLookup[T any] func(ctx context.Context, args []string) (T, error)

// mcodeLeaf makes a command that takes the arguments named in use, and prints what it finds as JSON or with show.
// If that has a failed method which reports true, the exit status is 1.
func mcodeLeaf[T any](m *mcodeApp, use, short, example string, find mcodeLookup[T], show func(T)) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Example: "  minimax-bridge mcode " + example,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != strings.Count(use, " ") {
				return fmt.Errorf("usage: %s", cmd.UseLine())
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			value, err := find(cmd.Context(), args)
			if err != nil {
				return err
			}
			if !m.json {
				show(value)
			} else if err := printJSON(value); err != nil {
				return err
			}
			if report, ok := any(value).(interface{ failed() bool }); ok && report.failed() {
				return startup.ErrFailed
			}
			return nil
		},
	}
}

// mcodeStored runs a lookup with the database open, read-only.
func mcodeStored[T any](m *mcodeApp, find func(context.Context, *store.Store, []string) (T, error)) mcodeLookup[T] {
	return func(ctx context.Context, args []string) (none T, _ error) {
		db, err := store.Open(ctx, store.Options{Client: m.client, Prices: m.prices})
		if err != nil {
			return none, err
		}
		defer db.Close()
		return find(ctx, db, args)
	}
}

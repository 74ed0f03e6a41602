package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/environ"
	"github.com/retake-harness/retake/core/internal/plugin"
	"github.com/retake-harness/retake/core/internal/sessions"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/mcpserver"
	"github.com/retake-harness/retake/core/trajectory"
)

// trajectoryApp holds the flags that the trajectory commands share.
type trajectoryApp struct {
	*app
	dataDir string
	source  string
}

func trajectoryCommand(a *app) *cobra.Command {
	t := &trajectoryApp{app: a}
	cmd := &cobra.Command{
		Use:   "trajectory",
		Short: "See what an agent did, why it failed and what it cost",
		Long: "See what an agent did, why it failed and what it cost: in MiniMax Code's sessions, " +
			"this program's own tasks, and its Paperclip runs. It needs no key and no network.",
		Example: `  minimax-bridge trajectory list
  minimax-bridge trajectory costs --month 2026-12
  minimax-bridge trajectory show --detail-level local
  minimax-bridge trajectory export > session.md`,
		Args: cobra.NoArgs,
		RunE: showHelp,
	}
	cmd.PersistentFlags().StringVar(&t.dataDir, "data-dir", "",
		"mcode's data `folder` (default MINIMAX_DATA_DIR, or ~/.minimax)")
	cmd.AddCommand(t.list(), t.costs(), t.get(), t.show(), t.export(), t.install())
	return cmd
}

func (t *trajectoryApp) library() (*config.Config, sessions.Library, error) {
	cfg, err := t.config()
	if err != nil {
		return nil, sessions.Library{}, err
	}
	library := sessions.Library{
		Mcode:     mcpserver.Trajectories(cfg),
		Tasks:     storedTasks(cfg),
		Paperclip: filepath.Join(cfg.StateDir, "paperclip", "agents"),
		Usage:     cfg.UsageOptions(),
	}
	if t.dataDir != "" {
		library.Mcode.DataDir, _ = filepath.Abs(t.dataDir)
		if _, err := os.Stat(t.dataDir); err != nil {
			return nil, library, fmt.Errorf("--data-dir: %w; name mcode's data folder, such as ~/.minimax", err)
		}
	}
	return cfg, library, nil
}

// storedTasks returns the tasks for reading, which neither makes their folder nor falls back on another.
func storedTasks(cfg *config.Config) task.Store {
	return task.Store{Dir: filepath.Join(cfg.StateDir, "tasks")}
}

func (t *trajectoryApp) sourceFlag(cmd *cobra.Command, sources ...string) {
	cmd.Flags().StringVar(&t.source, "source", sessions.All, "whose: "+strings.Join(sources, ", ")+" or all")
}

// filterFlags are the flags of the commands that report on many sessions.
type filterFlags struct {
	reportFlags
	project string
}

func (f *filterFlags) define(cmd *cobra.Command) {
	f.reportFlags.define(cmd)
	cmd.Flags().StringVar(&f.project, "project", "",
		"only in this `folder` and below it, such as . ; a bare name is any folder of that name")
}

func (f *filterFlags) filter(source string) (sessions.Filter, error) {
	period, err := f.period()
	project := f.project
	if strings.HasPrefix(project, "~/") { // as the costs print it
		project = environ.Current().Absolute(project)
	}
	return sessions.Filter{Source: source, Period: period, Project: project}, err
}

func (t *trajectoryApp) list() *cobra.Command {
	var flags filterFlags
	var limit, offset uint32
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the most recently active sessions, with their cost and failures",
		Long:  "List the most recently active sessions: as a table on a terminal, and otherwise as JSON.",
		Example: `  minimax-bridge trajectory list --source tasks --project .
  minimax-bridge trajectory list --from 2026-12-01 --limit 50 --offset 50`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			filter, badFilter := flags.filter(t.source)
			_, library, err := t.library()
			if err = errors.Join(badFilter, err); err != nil {
				return err
			}
			list, err := library.List(cmd.Context(), filter, sessions.Page{Offset: int(offset), Limit: int(limit)})
			if err != nil {
				return err
			}
			width, onTerminal := terminalWidth()
			if !cmd.Flags().Changed("json") {
				flags.asJSON = !onTerminal
			}
			return printReport(flags.asJSON, list, func() string { return list.Text(width) })
		},
	}
	flags.define(cmd)
	t.sourceFlag(cmd, sessions.Sources...)
	cmd.Flags().Lookup("json").Usage = "print JSON on a terminal too; --json=false prints the table into a pipe"
	cmd.Flags().Uint32Var(&limit, "limit", uint32(trajectory.SessionLimit.Default), "at most `N` sessions; 0 means all")
	cmd.Flags().Uint32Var(&offset, "offset", 0, "leave out the first `N`")
	return cmd
}

// terminalWidth returns the columns of stdout, which are unlimited unless it is a terminal that knows them.
func terminalWidth() (width int, onTerminal bool) {
	width, _, _ = term.GetSize(int(os.Stdout.Fd()))
	if width <= 0 {
		width = math.MaxInt
	}
	return width, term.IsTerminal(int(os.Stdout.Fd()))
}

func (t *trajectoryApp) costs() *cobra.Command {
	var flags filterFlags
	cmd := &cobra.Command{
		Use:   "costs",
		Short: "Sum what was spent by day, project, model and source",
		Long: "Sum what was spent, at API prices, by day, project, model and source. " +
			"The source tools is every other call in the cost log, such as chat.",
		Example: `  minimax-bridge trajectory costs
  minimax-bridge trajectory costs --month 2026-12 --project . --json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			filter, badFilter := flags.filter(t.source)
			cfg, library, err := t.library()
			if err = errors.Join(badFilter, err); err != nil {
				return err
			}
			costs, err := library.Costs(cmd.Context(), filter)
			if err != nil {
				return err
			}
			return printReport(flags.asJSON, costs, func() string { return costs.Text(cfg.Home) })
		},
	}
	flags.define(cmd)
	t.sourceFlag(cmd, append(slices.Clone(sessions.Sources), sessions.Tools)...)
	return cmd
}

// A sessionUse is what a command does with the session that it has read.
type sessionUse func(*cobra.Command, *config.Config, *trajectory.Trajectory) error

// reading completes a command that reads one session. query holds the defaults of its flags.
func (t *trajectoryApp) reading(cmd *cobra.Command, query *trajectory.Query, use sessionUse) *cobra.Command {
	cmd.Long = cmp.Or(cmd.Long, cmd.Short+".") +
		"\n\nSESSION is an id from the list, or the start of one. The default is the most recently active."
	cmd.Args = cobra.MaximumNArgs(1)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 && query.SessionID != "" {
			return errors.New("name the session once: as an argument or with --session-id")
		}
		if len(args) > 0 {
			query.SessionID = args[0]
		}
		cfg, library, err := t.library()
		if err != nil {
			return err
		}
		session, err := library.Read(cmd.Context(), t.source, *query)
		if err != nil {
			return err
		}
		return use(cmd, cfg, session)
	}
	t.sourceFlag(cmd, sessions.Sources...)
	cmd.Flags().StringVar(&query.SessionID, "session-id", "", "the session's `id`, in place of the argument")
	cmd.Flags().StringVar(&query.Detail, "detail-level", query.Detail,
		"summary; full, with tool names and masked previews; or local, with arguments, results and errors too")
	return cmd
}

func (t *trajectoryApp) get() *cobra.Command {
	query := &trajectory.Query{Detail: trajectory.Brief}
	cmd := t.reading(&cobra.Command{
		Use:   "get [SESSION]",
		Short: "Print a session's totals and newest events as JSON",
		Example: `  minimax-bridge trajectory get | jq .summary.lifetime
  minimax-bridge trajectory get mvs_1a2b --detail-level full --all`,
	}, query, func(_ *cobra.Command, _ *config.Config, session *trajectory.Trajectory) error {
		return printJSON(session)
	})
	limit := trajectory.EventLimit
	cmd.Flags().IntVar(&query.MaxRecords, "max-records", limit.Default,
		fmt.Sprintf("how many of the newest events, from %d to %d", limit.Min, limit.Max))
	cmd.Flags().BoolVar(&query.Whole, "all", false, "print every event")
	cmd.MarkFlagsMutuallyExclusive("all", "max-records")
	return cmd
}

func (t *trajectoryApp) show() *cobra.Command {
	query := &trajectory.Query{Detail: trajectory.Brief, Whole: true}
	cmd := t.reading(&cobra.Command{
		Use:   "show [SESSION]",
		Short: "Write a session's timeline as an offline page, and print its address",
		Example: `  minimax-bridge trajectory show
  minimax-bridge trajectory show mvs_1a2b --detail-level local`,
	}, query, func(_ *cobra.Command, cfg *config.Config, session *trajectory.Trajectory) error {
		shown, err := mcpserver.ShowTrajectory(cfg, session)
		if err != nil {
			return err
		}
		return printJSON(shown)
	})
	cmd.Flags().Int("max-records", 0, "")
	_ = cmd.Flags().MarkDeprecated("max-records", "the page has the whole session")
	return cmd
}

func (t *trajectoryApp) install() *cobra.Command {
	return &cobra.Command{
		Use:   "install",
		Short: "Add the three trajectory tools and their skill to MiniMax Code",
		Long: "Add the three trajectory tools and their skill to MiniMax Code, " +
			"as a plugin with its own copy of this program. Run it again to update that copy.",
		Example: `  minimax-bridge trajectory install
  minimax-bridge trajectory install --data-dir ~/.minimax-work`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, library, err := t.library()
			if err != nil {
				return err
			}
			program, err := os.Executable()
			if err != nil {
				return err
			}
			dir, err := plugin.Install(library.Mcode.DataDir, program)
			if err != nil {
				return err
			}
			const next = "Restart MiniMax Code and ask it for a timeline of your last task."
			_, err = fmt.Printf("Installed %s\n%s\n", dir, next)
			return err
		},
	}
}

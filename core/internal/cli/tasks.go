package cli

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/cli/startup"
	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/mcpserver"
	"github.com/retake-harness/retake/internal/clip"
)

func tasksCommand(a *app) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "tasks",
		Short: "List the agent's tasks, with their folder, state, cost and changes",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, store, err := a.taskStore()
			if err != nil {
				return err
			}
			tasks, err := store.List()
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(mcpserver.TasksResult{Tasks: tasks, Total: len(tasks)})
			}
			return printTasks(tasks)
		},
	}
	cmd.PersistentFlags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.AddCommand(pruneCommand(a, &asJSON), awaitCommand(a, &asJSON, "wait"), awaitCommand(a, &asJSON, "cancel"))
	return cmd
}

func (a *app) taskStore() (*config.Config, task.Store, error) {
	cfg, err := a.config()
	if err != nil {
		return nil, task.Store{}, err
	}
	server, err := mcpserver.New(cfg, "code")
	if err != nil {
		return nil, task.Store{}, err
	}
	return cfg, server.Tasks(), nil
}

func printTasks(tasks []task.Status) error {
	if len(tasks) == 0 {
		fmt.Println("There are no tasks.")
		return nil
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tUPDATED\tSTATE\tCOST\tCHANGES\tFOLDER\tTASK")
	for _, t := range tasks {
		state := t.State
		cost, changes := "unknown", "unknown"
		if t.Undone {
			state += ", undone"
		}
		if t.Cost != nil {
			cost = "$" + t.Cost.String()
		}
		if c := t.Changes; c != nil {
			changes = fmt.Sprintf("%d +%d -%d", c.Files, c.Added, c.Removed)
		}
		cells := []string{t.ID, t.Updated.Local().Format("2006-01-02 15:04"), state, cost, changes, t.Dir, t.Task}
		for i, cell := range cells {
			cells[i] = clip.Printable(strings.NewReplacer("\t", " ", "\n", " ").Replace(cell))
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}

// awaitCommand waits for a task of any process to end, after asking it to if the action is cancel.
func awaitCommand(a *app, asJSON *bool, action string) *cobra.Command {
	short := map[string]string{"wait": "Wait for a task to end, and fail unless it succeeded", "cancel": "Stop a task, and keep its changes"}
	return &cobra.Command{
		Use:   action + " TASK_ID",
		Short: short[action],
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			_, store, err := a.taskStore()
			if err != nil {
				return err
			}
			id, err := store.Find(args[0])
			if err == nil && action == "cancel" {
				err = store.Cancel(id)
			}
			if err != nil {
				return err
			}
			state, err := mcpserver.AwaitTask(cmd.Context(), store, id)
			if err = cmp.Or(err, cmd.Context().Err()); err != nil {
				return err
			}
			if *asJSON {
				err = printJSON(state)
			} else {
				err = printTasks([]task.Status{state.Status})
			}
			if err == nil && action == "wait" && !state.Succeeded() {
				return startup.ErrFailed
			}
			return err
		},
	}
}

func pruneCommand(a *app, asJSON *bool) *cobra.Command {
	var days uint16
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "prune",
		Short: "Drop old tasks, which then cannot be undone, and unused build caches",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			cfg, store, err := a.taskStore()
			if err != nil {
				return err
			}
			age := time.Duration(days) * 24 * time.Hour
			pruned, err := store.Prune(task.Retention{Age: age, All: true}, dryRun)
			if err != nil {
				return err
			}
			cacheBytes := sandbox.PruneCaches(cfg.CacheDir, age, dryRun)
			if *asJSON {
				return printJSON(struct {
					task.Pruned
					CacheBytes int64 `json:"cacheBytes"`
				}{pruned, cacheBytes})
			}
			verb := "Dropped"
			if dryRun {
				verb = "Would drop"
			}
			fmt.Printf("%s %d task(s) of %.1f MiB, and %.1f MiB of build caches.\n",
				verb, len(pruned.Tasks), mebibytes(pruned.Bytes), mebibytes(cacheBytes))
			return nil
		},
	}
	cmd.Flags().Uint16Var(&days, "days", 7,
		"keep what has been used within this many `days`; 0 drops all that is not running")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "only say what would go")
	return cmd
}

func mebibytes(bytes int64) float64 { return float64(bytes) / (1 << 20) }

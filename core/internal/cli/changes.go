package cli

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/cli/startup"
	"github.com/retake-harness/retake/core/mcpserver"
	"github.com/retake-harness/retake/internal/clip"
)

func changesCommand(a *app) *cobra.Command {
	flags := &toolFlags{app: a}
	actions := map[string]*bool{}
	cmd := &cobra.Command{
		Use:     "changes TASK_ID [PATH]",
		Short:   "Show, undo or redo what an agent task changed",
		Example: "  minimax-bridge changes TASK_ID | less\n  minimax-bridge changes TASK_ID --undo",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < 1 || len(args) > 2 {
				const hint = "give an id that the task or minimax-bridge tasks printed, and at most one path: "
				return errors.New(hint + cmd.UseLine())
			}
			in := mcpserver.ChangesArguments{TaskID: args[0], Whole: true}
			if len(args) == 2 {
				in.Path = args[1]
			}
			for action, chosen := range actions {
				if *chosen {
					in.Action = action
				}
			}
			result, err := callTool(cmd, flags, "minimax_task_changes", in, nil, showChanges)
			if err == nil && result.TaskUndo != nil && !result.Success {
				return startup.ErrFailed
			}
			return err
		},
	}
	actions["undo"] = cmd.Flags().Bool("undo", false, "take the task's changes out, and keep everyone else's")
	actions["redo"] = cmd.Flags().Bool("redo", false, "take an undo back")
	actions["copies"] = cmd.Flags().Bool("copies", false, "list the saved contents of the files")
	cmd.MarkFlagsMutuallyExclusive("undo", "redo", "copies")
	return flags.define(cmd, true)
}

func showChanges(r *mcpserver.ChangesResult) {
	switch {
	case r.TaskUndo != nil:
		showUndo(r.TaskUndo)
	case r.TaskDiff == nil:
		for _, saved := range r.Copies {
			printText(fmt.Sprintf("%s  %s  %s", saved.Time.Local().Format(time.DateTime), saved.Path, saved.File))
		}
	default:
		printText(r.Patches)
	}
}

func showUndo(undo *mcpserver.TaskUndo) {
	for _, path := range undo.Restored {
		printText("restored " + path)
	}
	if undo.NewIgnored > 0 {
		fmt.Println("and", undo.NewIgnored, "new ignored file(s)")
	}
	for _, conflict := range undo.NotRestored {
		fmt.Fprintln(os.Stderr, clip.Printable("not restored: "+conflict.Path+": "+conflict.Reason))
		for _, saved := range conflict.Saved {
			fmt.Fprintln(os.Stderr, clip.Printable("  an earlier content is in "+saved))
		}
	}
}

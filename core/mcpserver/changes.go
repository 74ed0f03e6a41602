package mcpserver

import (
	"context"
	"path"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/task"
	"github.com/retake-harness/retake/core/workspace"
	"github.com/retake-harness/retake/internal/clip"
)

// maxDiffBytes keeps a diff from filling the caller's context.
const maxDiffBytes = 60_000

// ChangesArguments are the arguments of minimax_task_changes.
type ChangesArguments struct {
	TaskID string `json:"taskId"`
	Action string `json:"action"`
	Path   string `json:"path"`
	Whole  bool   `json:"whole"` // lifts the limits on the result's size; only the command line can ask
}

// ChangesResult is the result of minimax_task_changes: a diff or an undo.
type ChangesResult struct {
	TaskID           string `json:"taskId"`
	WorkingDirectory string `json:"workingDirectory"`
	*TaskDiff
	*TaskUndo
}

// A TaskDiff is what a task changed.
type TaskDiff struct {
	task.Changed
	Diff    string `json:"diff"`
	LeftOut int    `json:"filesLeftOutOfDiff,omitempty"`
}

// A TaskUndo is what an undo did.
type TaskUndo struct {
	Success     bool                 `json:"success"`
	Unlisted    int                  `json:"unlisted,omitempty"` // files beyond those that the two lists name
	Restored    []string             `json:"restored"`
	NotRestored []workspace.Conflict `json:"notRestored"`
}

func taskChangesTool() tool {
	return newTool(mcp.NewTool("minimax_task_changes",
		mcp.WithDescription("Show the diff of what an agent task changed, or undo it. Undo leaves alone any file that was edited since, and names it. It is free."),
		requiredText("taskId", "From the result of minimax_agent_task."),
		mcp.WithString("action", mcp.Enum("diff", "undo"), mcp.Description("Default: diff.")),
		optionalText("path", "Only this file or folder, relative to the task's working directory."),
		annotate("Show or undo a task's changes", effects{writes: true, replaces: true, repeating: true}),
	), taskChanges)
}

func taskChanges(_ context.Context, c *call, in ChangesArguments) (*ChangesResult, error) {
	record, err := task.OpenRecord(c.taskStore(), in.TaskID)
	if err != nil {
		return nil, err
	}
	defer record.Close()
	files, err := c.openWorkspace(record.Dir)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	journal := record.Journal(files)
	if in.Path != "" {
		if journal, err = journal.Only(path.Clean(in.Path)); err != nil {
			return nil, err
		}
	}
	result := &ChangesResult{TaskID: record.ID, WorkingDirectory: record.Dir}
	if in.Action == "undo" {
		restored, conflicts := journal.Undo()
		undo := &TaskUndo{Success: len(conflicts) == 0, Restored: restored, NotRestored: conflicts}
		if !in.Whole {
			undo.Restored, undo.NotRestored = restored[:min(len(restored), task.MaxListed)], conflicts[:min(len(conflicts), task.MaxListed)]
			undo.Unlisted = len(restored) + len(conflicts) - len(undo.Restored) - len(undo.NotRestored)
		}
		result.TaskUndo = undo
		return result, nil
	}
	changes := journal.Changes()
	result.TaskDiff = &TaskDiff{Changed: task.Summarize(changes)}
	var diff strings.Builder
	for _, change := range changes {
		if in.Whole || diff.Len()+len(change.Diff) <= maxDiffBytes {
			diff.WriteString(change.Diff)
		} else if result.LeftOut++; len(changes) == 1 {
			diff.WriteString(clip.Head(change.Diff, maxDiffBytes) + "\n[cut; minimax-bridge changes " + record.ID + " prints it whole]\n")
		}
	}
	result.Diff = diff.String()
	return result, nil
}

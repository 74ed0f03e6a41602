package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/internal/clip"
)

// These keep a diff from filling the caller's context.
const (
	maxDiffBytes   = 60_000
	maxBinaryBytes = 4000
)

// ChangesArguments are the arguments of minimax_task_changes.
type ChangesArguments struct {
	TaskID string `json:"taskId"`
	Action string `json:"action"`
	Path   string `json:"path"`
	Whole  bool   `json:"whole"` // lifts the masks, and the limits on the result's size; only the command line can ask
}

// ChangesResult is the result of minimax_task_changes: a diff, an undo or redo, or a list of copies.
type ChangesResult struct {
	TaskID           string `json:"taskId"`
	WorkingDirectory string `json:"workingDirectory"`
	*TaskDiff
	*TaskUndo
	Copies []journal.Copy `json:"copies,omitzero"`
}

// A TaskDiff is what a task changed.
type TaskDiff struct {
	task.Changed
	task.Diff
}

// A TaskUndo is what an undo or a redo did.
type TaskUndo struct {
	Success     bool               `json:"success"`
	Unlisted    int                `json:"unlisted,omitempty"` // files beyond those that the two lists name
	Restored    []string           `json:"restored"`
	NotRestored []journal.Conflict `json:"notRestored"`
	NewIgnored  int                `json:"newIgnoredFiles,omitempty"` // build output, which is counted and not named
}

func taskChangesTool() tool {
	return newTool(mcp.NewTool("minimax_task_changes",
		mcp.WithDescription("Show the diff of what an agent task changed, or undo it. "+
			"Undo keeps the edits that others have made since, and names any file where those conflict. "+
			"Redo takes an undo back. It is free."),
		requiredText("taskId", "From minimax_agent_task or minimax_tasks."),
		mcp.WithString("action", mcp.Enum("diff", "undo", "redo", "copies"),
			mcp.Description("Default: diff. copies lists the saved contents of the files.")),
		optionalText("path", "Only this file or folder, relative to the task's working directory."),
		annotate("Show or undo a task's changes", effects{writes: true, replaces: true, idempotent: true}),
	), taskChanges)
}

func taskChanges(_ context.Context, c *call, in ChangesArguments) (*ChangesResult, error) {
	record, err := c.Tasks().Open(in.TaskID)
	if err != nil {
		return nil, err
	}
	defer record.Close()
	if _, err := os.Stat(record.Dir); errors.Is(err, fs.ErrNotExist) {
		const format = "the task worked in %s, which is gone; if you have moved that folder, move it back for this"
		return nil, fmt.Errorf(format, record.Dir)
	}
	files, err := c.openWorkspace(record.Dir)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	j, err := record.Journal(files)
	if err != nil {
		return nil, err
	}
	only := path.Clean(in.Path)
	result := &ChangesResult{TaskID: record.ID, WorkingDirectory: record.Dir}
	switch {
	case in.Action == "undo":
		defer record.NoteUndoing()
		result.TaskUndo, err = in.reverse(j.Undo, only)
	case in.Action == "redo":
		defer record.NoteUndoing()
		result.TaskUndo, err = in.reverse(j.Redo, only)
	case in.Action == "copies":
		result.Copies = listed(j.Copies(only), in.Whole)
	case in.Whole:
		result.TaskDiff, err = wholeDiff(j, only)
	default:
		secrets := append(sandbox.Credentials(record.Dir, c.config.Sandbox), c.config.API.Key)
		result.TaskDiff, err = diffToRead(j, only, record.ID, secrets)
	}
	return result, err
}

// listed cuts a list to what a result may name, unless the whole was asked for.
func listed[T any](items []T, whole bool) []T {
	if whole {
		return items
	}
	return items[:min(len(items), task.MaxListed)]
}

// reverse runs an undo or a redo, and reports on it.
func (in ChangesArguments) reverse(run func(string) (journal.UndoResult, error), only string) (*TaskUndo, error) {
	done, err := run(only)
	undo := &TaskUndo{
		Success:     len(done.Conflicts) == 0,
		NewIgnored:  done.Ignored,
		Restored:    listed(done.Restored, in.Whole),
		NotRestored: listed(done.Conflicts, in.Whole),
	}
	undo.Unlisted = len(done.Restored) + len(done.Conflicts) - len(undo.Restored) - len(undo.NotRestored)
	return undo, err
}

// wholeDiff is for git apply.
func wholeDiff(j *journal.Journal, only string) (*TaskDiff, error) {
	changes, err := j.Changes(only, math.MaxInt)
	return &TaskDiff{task.Summarize(changes), task.DiffWithin(changes, math.MaxInt)}, err
}

// diffToRead is for the caller's model, so it is short and masked.
func diffToRead(j *journal.Journal, only, taskID string, secrets []string) (*TaskDiff, error) {
	changes, err := j.Changes(only, maxBinaryBytes)
	limit := maxDiffBytes
	if len(changes.Files) == 1 {
		limit = math.MaxInt // no narrower path could show it, so it is cut rather than left out
	}
	plain := task.DiffWithin(changes, limit)
	diff := plain.Masked(secrets)
	switch whole := "minimax-bridge changes " + taskID + " prints it whole]\n"; {
	case len(diff.Patches) > maxDiffBytes:
		diff.Patches = clip.Head(diff.Patches, maxDiffBytes) + "\n[cut; " + whole
	case diff.Patches != plain.Patches:
		diff.Patches += "[secrets are masked; " + whole
	}
	return &TaskDiff{task.Summarize(changes), diff}, err
}

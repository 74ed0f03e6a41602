package mcpserver

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/task"
)

// tasksArguments are the arguments of minimax_tasks.
type tasksArguments struct {
	Action           string  `json:"action"`
	WorkingDirectory string  `json:"workingDirectory"`
	Limit            float64 `json:"limit"`
}

// TasksResult is the result of minimax_tasks.
type TasksResult struct {
	Tasks []task.Status `json:"tasks"`
	Total int           `json:"total"` // before the limit
}

const defaultTasksListed = 20

func tasksTool() tool {
	return newTool(mcp.NewTool("minimax_tasks",
		mcp.WithDescription("List the agent's tasks, the latest first, with their folder, state, cost and changes. "+
			"Use it to find the taskId of one whose call timed out or was cancelled. It is free."),
		mcp.WithString("action", mcp.Enum("list"), mcp.Description("Default: list.")),
		optionalText("workingDirectory", "Only the tasks in this folder, or below it. "+
			"Default: the server's base directory."),
		mcp.WithInteger("limit", mcp.Min(1), mcp.Max(200), mcp.Description("Default 20.")),
		annotate("List tasks", effects{idempotent: true}),
	), listTasks)
}

func listTasks(_ context.Context, c *call, in tasksArguments) (*TasksResult, error) {
	files, err := c.openWorkspace(in.WorkingDirectory)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	tasks, err := c.Tasks().List()
	tasks = slices.DeleteFunc(tasks, func(status task.Status) bool {
		_, inside := rules.Within(files.Dir(), status.Dir)
		return !inside
	})
	limit := cmp.Or(int(in.Limit), defaultTasksListed)
	return &TasksResult{Tasks: tasks[:min(len(tasks), limit)], Total: len(tasks)}, err
}

// Tasks returns the store of the server's tasks.
func (s *Server) Tasks() task.Store {
	return task.Store{Dir: filepath.Join(s.stateDir(), "tasks"), SaveLimit: s.config.Tasks.SaveBytes}
}

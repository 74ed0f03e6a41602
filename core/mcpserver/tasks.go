package mcpserver

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/task"
)

// tasksArguments are the arguments of minimax_tasks.
type tasksArguments struct {
	Action           string   `json:"action"`
	TaskID           string   `json:"taskId"`
	TimeoutSeconds   *float64 `json:"timeoutSeconds"`
	WorkingDirectory string   `json:"workingDirectory"`
	Limit            float64  `json:"limit"`
}

// TasksResult is the result of minimax_tasks for a list.
type TasksResult struct {
	Tasks []task.Status `json:"tasks"`
	Total int           `json:"total"` // before the limit
}

// A TaskState is the result of minimax_tasks for one task.
type TaskState struct {
	task.Status
	Message string          `json:"message,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"` // an [AgentResult], once it has ended
}

// Succeeded reports whether the task has ended with success.
func (s *TaskState) Succeeded() bool { return gjson.GetBytes(s.Result, "success").Bool() }

const (
	defaultTasksListed = 20
	// defaultWait is below the minute after which some clients give a call up.
	defaultWait = 50
)

func tasksTool() tool {
	return newTool(mcp.NewTool("minimax_tasks",
		mcp.WithDescription("List the agent's tasks, the latest first, with their folder, state, cost and changes. "+
			"Or wait for one, such as a background task or one whose call timed out, and get its result. "+
			"Or cancel one, which keeps its changes. It is free."),
		mcp.WithString("action", mcp.Enum("list", "wait", "cancel"),
			mcp.Description("Default: wait if a taskId is given, and otherwise list.")),
		optionalText("taskId", "The task to wait for or to cancel."),
		mcp.WithNumber("timeoutSeconds", mcp.Min(0), mcp.Max(maxTaskSeconds),
			mcp.Description("How long to wait before answering that it is still running. Default 50.")),
		optionalText("workingDirectory", "List only the tasks in this folder, or below it. "+
			"Default: the server's base directory."),
		mcp.WithInteger("limit", mcp.Min(1), mcp.Max(200), mcp.Description("How many to list. Default 20.")),
		annotate("List, await or cancel tasks", effects{writes: true, idempotent: true}),
	), func(ctx context.Context, c *call, in tasksArguments) (any, error) {
		if in.Action == "list" || in.Action == "" && in.TaskID == "" {
			return listTasks(c, in)
		}
		return waitOrCancel(ctx, c, in)
	})
}

// waitOrCancel waits for a task to end, after asking it to if the action is cancel.
func waitOrCancel(ctx context.Context, c *call, in tasksArguments) (*TaskState, error) {
	if in.TaskID == "" {
		return nil, fmt.Errorf("invalid arguments: %s needs a taskId; the action list finds it", in.Action)
	}
	store := c.Tasks()
	id, err := store.Find(in.TaskID)
	if err != nil {
		return nil, err
	}
	if err := c.checkInBase(store.Status(id).Dir); err != nil {
		return nil, err
	}
	if in.Action == "cancel" {
		if err := store.Cancel(id); err != nil {
			return nil, err
		}
	}
	c.progress("waiting for task " + id)
	ctx, cancel := context.WithTimeout(ctx, seconds(*cmp.Or(in.TimeoutSeconds, new(float64(defaultWait)))))
	defer cancel()
	return AwaitTask(ctx, store, id)
}

// AwaitTask says how a task stands once it has ended, or ctx has.
func AwaitTask(ctx context.Context, store task.Store, id string) (state *TaskState, err error) {
	state = &TaskState{Status: store.Wait(ctx, id)}
	if state.State == task.Running {
		state.Message = howToWait(id)
		return state, nil
	}
	if state.Result, err = store.Result(id); state.Result == nil {
		state.Message = "It left no result. minimax_task_changes shows what it changed, and resumeTaskId goes on."
	}
	return state, err
}

func howToWait(id string) string {
	return "It is running. For its result, call minimax_tasks with action=wait and taskId=" + id + "."
}

// checkInBase refuses a task's folder, which may be gone, unless it is the base directory or lies below it.
func (c *call) checkInBase(dir string) error {
	base, err := c.openWorkspace("")
	if err != nil {
		return err
	}
	defer base.Close()
	if !rules.IsWithin(base.Dir(), dir) {
		return rules.PathOutside.Refuse("that task worked outside the base directory")
	}
	return nil
}

func listTasks(c *call, in tasksArguments) (*TasksResult, error) {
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

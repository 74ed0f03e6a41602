package mcpserver

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/telemetry"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/redact"
)

// AgentArguments are the arguments of minimax_agent_task. A zero limit means the server's. Counts are floats,
// since JSON may write an integer as 25.0.
type AgentArguments struct {
	Task             string       `json:"task"`
	WorkingDirectory string       `json:"workingDirectory"`
	Model            string       `json:"model"`
	MaxIterations    float64      `json:"maxIterations"`
	MaxInputTokens   float64      `json:"maxInputTokens"`
	MaxCost          *pricing.USD `json:"maxCostUsd"`
	SystemPrompt     string       `json:"systemPrompt"`
	VerifyCommand    string       `json:"verifyCommand"`
	ResumeTaskID     string       `json:"resumeTaskId"`
	TimeoutSeconds   float64      `json:"timeoutSeconds"`
	Effort           string       `json:"reasoningEffort"`
	Background       bool         `json:"background"`
}

// AgentResult is the result of minimax_agent_task.
type AgentResult struct {
	*task.Result
	usage.Spend
}

// A runningTask is the answer about a task that has no result yet.
type runningTask struct {
	TaskID  string `json:"taskId"`
	State   string `json:"state"`
	Message string `json:"message"`
}

func agentTaskTool() tool {
	return newTool(mcp.NewTool("minimax_agent_task",
		mcp.WithDescription("Hand a coding task to a MiniMax agent, which reads, edits and runs tests by itself, "+
			"confined to one directory and without a network. "+
			"It sees none of this conversation, so state the goal, the files and what done means. "+
			"Give a verifyCommand so that success is checked, not claimed. "+
			"The result has the files that really changed, their diff if it is small, and the commands run; "+
			"minimax_task_changes shows the whole diff, or undoes it."),
		requiredText("task", "What to do. When resuming: a hint, or just \"continue\"."),
		requiredText("workingDirectory", "The project's folder: the server's base directory, or one below it."),
		optionalText("verifyCommand", "One command, such as \"go test ./...\", "+
			"that must pass for the task to succeed. It is tried first; the agent sees a failure and goes on."),
		optionalText("resumeTaskId", "The taskId of an earlier task, "+
			"to go on with all that it has learned and with fresh limits."),
		mcp.WithBoolean("background", mcp.Description("Return the taskId as soon as the task has started. "+
			"minimax_tasks waits for its result, or cancels it.")),
		mcp.WithNumber("timeoutSeconds", mcp.Min(1), mcp.Max(maxTaskSeconds),
			mcp.Description("The most time. Default 300. Beyond your own limit for a call, use background.")),
		modelArgument(),
		mcp.WithString("reasoningEffort", mcp.Enum(account.Efforts...),
			mcp.Description("How hard M4 and M3.1-Flash think. Default: medium.")),
		mcp.WithInteger("maxIterations", mcp.Min(1), mcp.Max(10_000),
			mcp.Description("The most model requests. Default 25.")),
		mcp.WithInteger("maxInputTokens", mcp.Min(1), mcp.Max(1e12),
			mcp.Description("The most input tokens, not counting cache reads. Default 500000.")),
		mcp.WithNumber("maxCostUsd", mcp.Min(0), mcp.Description("Make no further request once this much is spent.")),
		optionalText("systemPrompt", "Replaces the agent's built-in instructions."),
		annotate("Run a coding agent", effects{writes: true, replaces: true, network: true}),
		mcp.WithTaskSupport(mcp.TaskSupportOptional),
	), agentTask)
}

const maxTaskSeconds = 24 * 60 * 60

// fewIterations is about what it takes to read, edit and test once, and to mend one mistake.
const fewIterations = 10

// agentTask returns a result however the task ends, since files may have changed and money was spent.
func agentTask(ctx context.Context, c *call, in AgentArguments) (*AgentResult, error) {
	c.useModel(in.Model) // for telemetry, should the call fail before a resumed task's model is known
	files, err := c.openWorkspace(in.WorkingDirectory)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	if err := c.client.CheckKey(); err != nil {
		return nil, err
	}
	record := c.Tasks().New()
	if in.ResumeTaskID != "" {
		if record, err = c.Tasks().Open(in.ResumeTaskID); err != nil {
			return nil, err
		}
	}
	defer record.Close()
	if record.Dir != "" && record.Dir != files.Dir() {
		return nil, fmt.Errorf("task %s worked in %s; resume it with that workingDirectory", record.ID, record.Dir)
	}
	if in.MaxIterations > 0 && in.MaxIterations < fewIterations {
		slog.Warn("few tasks finish with so low a limit", "maxIterations", in.MaxIterations)
	}
	cfg := c.config
	box := sandbox.New(files.Dir(), cfg.Sandbox)
	defer box.Close()
	result, err := task.Run(ctx, task.Options{
		Effort: cmp.Or(in.Effort, record.Effort, cfg.Agent.Effort),
		Begun: func() {
			if in.Background {
				c.detach(runningTask{record.ID, task.Running, howToWait(record.ID)})
			}
		},
		Client:   c.client,
		Model:    c.useModel(in.Model, record.Model),
		Place:    task.Place{Files: files, Sandbox: box, Record: record, Secret: cfg.API.Key},
		Prompt:   in.Task,
		System:   in.SystemPrompt,
		Verify:   in.VerifyCommand,
		Progress: c.progress,
		Searches: cfg.Agent.MaxWebSearches,
		Cost:     func() *pricing.USD { return c.bill.Spend().WholeCost() },
		Limits: agent.Limits{
			Iterations:  cmp.Or(int(in.MaxIterations), cfg.Agent.MaxIterations),
			InputTokens: cmp.Or(int64(in.MaxInputTokens), int64(cfg.Agent.MaxInputTokens)),
			Cost:        cmp.Or(in.MaxCost, cfg.Agent.MaxCost, record.LastMaxCost()),
			Timeout:     cmp.Or(seconds(in.TimeoutSeconds), cfg.Agent.Timeout),
		},
	})
	if err != nil {
		return nil, err
	}
	c.Tasks().PruneDaily(task.Retention{Age: cfg.Tasks.Lifetime, Bytes: cfg.Tasks.StoreBytes})
	result.Summary = redact.Tokens(result.Summary, cfg.API.Key)
	c.iterations = result.Iterations
	c.stepErrors = result.StepErrors
	c.failure = result.Err
	if d := result.Diagnostics; d != nil {
		c.reached = &telemetry.Progress{StillProgressing: d.StillProgressing, FilesModified: len(d.FilesModified)}
	}
	answer := &AgentResult{result, c.bill.Spend()}
	if err := record.SaveResult(json.RawMessage(jsonenc.Text(answer))); err != nil {
		slog.Warn("the task's result cannot be saved for minimax_tasks", "task", record.ID, "error", err)
	}
	return answer, nil
}

func seconds(count float64) time.Duration { return time.Duration(count * float64(time.Second)) }

package mcpserver

import (
	"context"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/extract"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/usage"
)

// PlanArguments are the arguments of minimax_plan.
type PlanArguments struct {
	Task            string `json:"task"`
	CodebaseContext string `json:"codebaseContext"`
	Model           string `json:"model"`
}

// PlanResult is the result of minimax_plan.
type PlanResult struct {
	Plan *extract.Plan `json:"plan"`
	usage.Spend
}

func planTool() tool {
	return newTool(mcp.NewTool("minimax_plan",
		mcp.WithDescription("Have MiniMax draft an implementation plan: ordered steps, the files to touch, "+
			"dependencies, complexity and risks, as checked JSON. It reads no files, so describe the code base."),
		requiredText("task", "What is to be built or changed."),
		optionalText("codebaseContext", "The layout, conventions and code that the plan must fit."),
		modelArgument(),
		annotate("Plan an implementation", effects{network: true}),
	), plan)
}

const planPrompt = `You plan software changes. Answer with one JSON object of this shape, and nothing else:
{"steps":[{"order":1,"description":"…","files":["path"],"dependencies":[]}],"files":[{"path":"…","action":"create|modify|delete","description":"…"}],"dependencies":[{"name":"…","version":"…","reason":"…"}],"estimatedComplexity":"low|medium|high","risks":["…"]}
A step's dependencies are the orders of the steps that must come first. The top-level dependencies are new packages.`

// plan asks again once if the answer is no valid plan, since the API does not enforce a response format.
func plan(ctx context.Context, c *call, in PlanArguments) (*PlanResult, error) {
	request := minimax.Request{Model: c.useModel(in.Model), Messages: []transcript.Message{
		transcript.System(planPrompt), transcript.User(withContext(in.CodebaseContext, in.Task)),
	}}
	for retried := false; ; retried = true {
		reply, err := c.client.Complete(ctx, request)
		if err != nil {
			return nil, err
		}
		parsed, err := extract.ParsePlan(reply.Text)
		if err == nil {
			return &PlanResult{Plan: parsed, Spend: c.bill.Spend()}, nil
		}
		if retried {
			return nil, withReply(fmt.Errorf("the model gave no valid plan in two tries: %w", err), reply)
		}
		request.Messages = append(request.Messages, reply.Message,
			transcript.User(fmt.Sprintf("That is not a valid plan: %v\nSend the corrected JSON object alone.", err)))
	}
}

package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/cli/startup"
	"github.com/retake-harness/retake/core/mcpserver"
	"github.com/retake-harness/retake/internal/pricing"
)

func agentCommand(a *app) *cobra.Command {
	var in mcpserver.AgentArguments
	var iterations, inputTokens uint
	var timeout time.Duration
	flags := &toolFlags{app: a}
	cmd := &cobra.Command{
		Use:   "agent TASK",
		Short: "Run the coding agent in a folder",
		Long:  "Run the coding agent in a folder. The exit status is 0 only if the task succeeded.",
		Example: `  minimax-bridge agent 'Fix the failing test' --verify 'go test ./...' --max-cost 0.25
  minimax-bridge agent --resume TASK_ID`,
		RunE: func(cmd *cobra.Command, words []string) (err error) {
			if in.ResumeTaskID != "" && len(words) == 0 {
				words = []string{"Continue."}
			}
			if in.Task, err = flags.prompt(words); err != nil {
				return err
			}
			if in.Effort != "" && !slices.Contains(account.Efforts, in.Effort) {
				return fmt.Errorf("--effort %q: it must be one of %s", in.Effort, strings.Join(account.Efforts, ", "))
			}
			in.MaxIterations, in.MaxInputTokens = float64(iterations), float64(inputTokens)
			in.TimeoutSeconds = timeout.Seconds()
			for name, limit := range map[string]float64{
				"max-iterations": in.MaxIterations, "max-input-tokens": in.MaxInputTokens, "timeout": in.TimeoutSeconds,
			} {
				if flag := cmd.Flag(name); flag.Changed && limit <= 0 {
					return fmt.Errorf("--%s %s: it must be above zero", name, flag.Value)
				}
			}
			show := func(r *mcpserver.AgentResult) {
				printText(r.String())
				flags.noteSpend(r.Spend)
			}
			result, err := callTool(cmd, flags, "minimax_agent_task", &in, &in.WorkingDirectory, show)
			if err == nil && !result.Success {
				return startup.ErrFailed
			}
			return err
		},
	}
	cmd.Flags().StringVar(&in.VerifyCommand, "verify", "", "a `command` that must pass for the task to succeed")
	cmd.Flags().StringVar(&in.ResumeTaskID, "resume", "", "go on with the task that has this `id`")
	cmd.Flags().StringVar(&in.SystemPrompt, "system", "", "instructions in place of the built-in ones")
	cmd.Flags().UintVar(&iterations, "max-iterations", 0, "the most model requests (default 25)")
	cmd.Flags().UintVar(&inputTokens, "max-input-tokens", 0,
		"the most input tokens, not counting cache reads (default 500000)")
	cmd.Flags().Func("max-cost", "make no further request once this many `dollars` are spent", func(text string) error {
		amount, err := pricing.ParseUSD(text)
		in.MaxCost = &amount
		return err
	})
	cmd.Flags().DurationVar(&timeout, "timeout", 0, "the most time, such as 20m (default 5m)")
	cmd.Flags().StringVar(&in.Effort, "effort", "",
		"how hard a model that has this setting thinks: "+strings.Join(account.Efforts, ", ")+
			" (default: MINIMAX_REASONING_EFFORT)")
	modelFlag(cmd, &in.Model)
	return flags.define(cmd, true)
}

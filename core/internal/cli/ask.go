package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/mcpserver"
)

func chatCommand(a *app) *cobra.Command {
	var in mcpserver.ChatArguments
	flags := &toolFlags{app: a}
	cmd := &cobra.Command{
		Use:   "chat MESSAGE",
		Short: "Ask MiniMax a question",
		Example: `  minimax-bridge chat 'What is a monad?'
  git diff | minimax-bridge chat 'Review this diff.' -`,
		RunE: func(cmd *cobra.Command, words []string) (err error) {
			if in.Message, err = flags.prompt(words); err != nil {
				return err
			}
			result, err := callTool(cmd, flags, "minimax_chat", in, nil, func(r *mcpserver.ChatResult) {
				printText(r.Response)
				flags.noteSpend(r.Spend)
				if r.DroppedTurns > 0 {
					flags.note("the conversation is long, so the model no longer sees its first %d turns", r.DroppedTurns)
				}
				flags.note("%s", cmp.Or(r.Warning, "go on with --conversation "+r.ConversationID))
			})
			if err == nil && result.Truncated {
				return errors.New("the answer was cut off at the output limit")
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&in.ConversationID, "conversation", "c", "", "continue the conversation with this `id`")
	cmd.Flags().StringVar(&in.SystemPrompt, "system", "", "instructions for a new conversation")
	modelFlag(cmd, &in.Model)
	return flags.define(cmd, false)
}

func modelFlag(cmd *cobra.Command, model *string) {
	cmd.Flags().StringVarP(model, "model", "m", "", "the model's `id` (default: MINIMAX_DEFAULT_MODEL)")
}

func generateCommand(a *app) *cobra.Command {
	var in mcpserver.GenerateArguments
	flags := &toolFlags{app: a}
	cmd := &cobra.Command{
		Use:     "generate TASK",
		Short:   "Write one piece of code",
		Example: "  minimax-bridge generate -l python 'Parse an ISO week date' -o weeks.py",
		RunE: func(cmd *cobra.Command, words []string) (err error) {
			if in.Task, err = flags.prompt(words); err != nil {
				return err
			}
			in.Language = cmp.Or(in.Language, languageOf(in.FilePath), "typescript")
			show := func(r *mcpserver.GenerateResult) {
				if r.FilePath == "" {
					printText(r.Code)
				} else {
					fmt.Println("Wrote", r.FilePath)
				}
				if r.TaskID != "" {
					flags.note("to get back the file that this replaced: minimax-bridge changes %s --undo", r.TaskID)
				}
				flags.noteSpend(r.Spend)
			}
			_, err = callTool(cmd, flags, "minimax_generate_code", &in, &in.WorkingDirectory, show)
			return err
		},
	}
	cmd.Flags().StringVarP(&in.Language, "language", "l", "",
		"the programming language (default: that of the file's name, or typescript)")
	cmd.Flags().StringVarP(&in.FilePath, "output", "o", "", "save the code in this `file`")
	cmd.Flags().StringVar(&in.Context, "context", "", "types and conventions that the code must fit")
	modelFlag(cmd, &in.Model)
	return flags.define(cmd, true)
}

// languageOf returns a file's extension, or a name such as Dockerfile or Makefile.
func languageOf(file string) string {
	if name := filepath.Base(file); filepath.Ext(name) == "" && strings.HasSuffix(name, "file") {
		return name
	}
	return strings.TrimPrefix(filepath.Ext(file), ".")
}

func planCommand(a *app) *cobra.Command {
	var in mcpserver.PlanArguments
	flags := &toolFlags{app: a}
	cmd := &cobra.Command{
		Use:     "plan TASK",
		Short:   "Draft an implementation plan",
		Example: `  minimax-bridge plan 'Add rate limiting' --context "$(git ls-files)"`,
		RunE: func(cmd *cobra.Command, words []string) (err error) {
			if in.Task, err = flags.prompt(words); err != nil {
				return err
			}
			_, err = callTool(cmd, flags, "minimax_plan", in, nil, func(r *mcpserver.PlanResult) {
				printText(r.Plan.String())
				flags.noteSpend(r.Spend)
			})
			return err
		},
	}
	cmd.Flags().StringVar(&in.CodebaseContext, "context", "", "the layout and conventions that the plan must fit")
	modelFlag(cmd, &in.Model)
	return flags.define(cmd, false)
}

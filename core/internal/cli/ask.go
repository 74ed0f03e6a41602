package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/mcpserver"
	"github.com/retake-harness/retake/internal/clip"
)

// toolFlags are the flags of the commands that run an MCP tool.
type toolFlags struct {
	*app
	dir   string
	json  bool
	quiet bool
}

func (f *toolFlags) define(cmd *cobra.Command, withDir bool) *cobra.Command {
	cmd.Flags().BoolVar(&f.json, "json", false, "print the tool's whole result as JSON")
	cmd.Flags().BoolVarP(&f.quiet, "quiet", "q", false, "print no progress or cost on stderr")
	if withDir {
		cmd.Flags().StringVarP(&f.dir, "dir", "d", "", "work in this `folder` (default: the current one)")
	}
	return cmd
}

// note writes a line for the person at the terminal.
func (f *toolFlags) note(format string, args ...any) {
	if !f.quiet {
		fmt.Fprintln(os.Stderr, clip.Printable(fmt.Sprintf(format, args...)))
	}
}

func (f *toolFlags) noteSpend(spend usage.Spend) {
	cost := "cost unknown"
	if spend.Cost != nil {
		cost = spend.Cost.Dollars(6)
	}
	f.note("%d tokens in, %d out, %s", spend.Tokens.Input, spend.Tokens.Output, cost)
	if spend.CostNote != "" {
		fmt.Fprintln(os.Stderr, "minimax-bridge:", spend.CostNote)
	}
}

// callTool runs a tool as the server would, and prints its result as JSON or with show.
// If dir is not nil, it is set to the chosen folder before the arguments are read.
func callTool[Result any](cmd *cobra.Command, f *toolFlags, name string, arguments any, dir *string, show func(*Result)) (*Result, error) {
	cfg, err := f.config()
	if err != nil {
		return nil, err
	}
	chosen, err := filepath.Abs(f.dir)
	if err != nil {
		return nil, err
	}
	// The current folder is only a default for the base directory, so a folder that the user names may lie outside it.
	if _, inside := rules.Within(cfg.BaseDir, chosen); !inside && !cfg.BaseSet {
		cfg.BaseDir = chosen
	} else if !inside && f.dir == "" {
		chosen = cfg.BaseDir
	}
	if dir != nil {
		*dir = chosen
	}
	server, err := mcpserver.New(cfg)
	if err != nil {
		return nil, err
	}
	result, err := server.Call(cmd.Context(), name, arguments, func(message string) { f.note("%s", message) })
	if err != nil {
		return nil, err
	}
	if f.json {
		return result.(*Result), printJSON(result)
	}
	show(result.(*Result))
	return result.(*Result), nil
}

// prompt returns the words of a command, or standard input if there are none or they are "-".
func prompt(words []string) (string, error) {
	text := strings.Join(words, " ")
	if text == "-" || len(words) == 0 && !term.IsTerminal(int(os.Stdin.Fd())) {
		input, err := io.ReadAll(io.LimitReader(os.Stdin, minimax.MaxPromptBytes+1))
		if err != nil {
			return "", err
		}
		if len(input) > minimax.MaxPromptBytes {
			return "", fmt.Errorf("standard input is above the limit of %d MiB, which no model's context holds; send less", minimax.MaxPromptBytes>>20)
		}
		text = string(input)
	}
	if strings.TrimSpace(text) == "" {
		return "", errors.New("there is nothing to ask; give the text as an argument or on standard input")
	}
	return text, nil
}

// printText prints a model's text: as it is into a pipe, and without control characters on a terminal.
func printText(text string) {
	if term.IsTerminal(int(os.Stdout.Fd())) {
		text = clip.Printable(text)
	}
	fmt.Println(strings.TrimSuffix(text, "\n"))
}

func chatCommand(a *app) *cobra.Command {
	var in mcpserver.ChatArguments
	flags := &toolFlags{app: a}
	cmd := &cobra.Command{
		Use:     "chat MESSAGE",
		Short:   "Ask MiniMax a question",
		Example: "  minimax-bridge chat 'What is a monad?'\n  git diff | minimax-bridge chat --system 'Review this diff.'",
		RunE: func(cmd *cobra.Command, words []string) (err error) {
			if in.Message, err = prompt(words); err != nil {
				return err
			}
			result, err := callTool(cmd, flags, "minimax_chat", in, nil, func(r *mcpserver.ChatResult) {
				printText(r.Response)
				flags.noteSpend(r.Spend)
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
			if in.Task, err = prompt(words); err != nil {
				return err
			}
			in.Language = cmp.Or(in.Language, strings.TrimPrefix(filepath.Ext(in.FilePath), "."), "typescript")
			_, err = callTool(cmd, flags, "minimax_generate_code", &in, &in.WorkingDirectory, func(r *mcpserver.GenerateResult) {
				if r.FilePath == "" {
					printText(r.Code)
				} else {
					fmt.Println("Wrote", r.FilePath)
				}
				flags.noteSpend(r.Spend)
			})
			return err
		},
	}
	cmd.Flags().StringVarP(&in.Language, "language", "l", "", "the programming language (default: the file's extension, or typescript)")
	cmd.Flags().StringVarP(&in.FilePath, "output", "o", "", "save the code in this `file`")
	cmd.Flags().StringVar(&in.Context, "context", "", "types and conventions that the code must fit")
	modelFlag(cmd, &in.Model)
	return flags.define(cmd, true)
}

func planCommand(a *app) *cobra.Command {
	var in mcpserver.PlanArguments
	flags := &toolFlags{app: a}
	cmd := &cobra.Command{
		Use:     "plan TASK",
		Short:   "Draft an implementation plan",
		Example: `  minimax-bridge plan 'Add rate limiting' --context "$(git ls-files)"`,
		RunE: func(cmd *cobra.Command, words []string) (err error) {
			if in.Task, err = prompt(words); err != nil {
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

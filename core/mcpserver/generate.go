package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/extract"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/usage"
)

// GenerateArguments are the arguments of minimax_generate_code.
type GenerateArguments struct {
	Task             string `json:"task"`
	Language         string `json:"language"`
	FilePath         string `json:"filePath"`
	WorkingDirectory string `json:"workingDirectory"`
	Model            string `json:"model"`
	Context          string `json:"context"`
}

// GenerateResult is the result of minimax_generate_code.
type GenerateResult struct {
	Code             string `json:"code"`
	FilePath         string `json:"filePath,omitempty"`
	WorkingDirectory string `json:"workingDirectory"`
	TaskID           string `json:"taskId,omitempty"` // if a file was replaced, for minimax_task_changes
	usage.Spend
}

func generateCodeTool() tool {
	return newTool(mcp.NewTool("minimax_generate_code",
		mcp.WithDescription("Have MiniMax write one piece of code from a description, "+
			"and optionally save it as a file. "+
			"It sees only what you pass; for changes to existing code, or work that needs testing, "+
			"use minimax_agent_task. An incomplete reply never replaces a file."),
		requiredText("task", "What the code must do."),
		requiredText("language", "The programming language."),
		optionalText("filePath", "Where to save it, inside workingDirectory. An existing file is replaced whole."),
		workingDirectoryArgument(),
		modelArgument(),
		optionalText("context", "Types, signatures and conventions that the code must fit."),
		annotate("Generate code", effects{writes: true, replaces: true, network: true}),
	), generateCode)
}

const generatePrompt = "You write complete, working %s. " +
	"Answer with exactly one fenced code block that holds the whole file, and nothing outside it. " +
	"Leave no placeholders. If the file itself contains a fence, make yours longer."

func generateCode(ctx context.Context, c *call, in GenerateArguments) (*GenerateResult, error) {
	model := c.useModel(in.Model)
	files, err := c.openWorkspace(in.WorkingDirectory)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	if in.FilePath != "" { // refused before anything is paid
		if _, err := files.CheckWritable(in.FilePath); err != nil {
			return nil, err
		}
	}
	reply, err := c.client.Complete(ctx, minimax.Request{Model: model, Messages: []transcript.Message{
		transcript.System(fmt.Sprintf(generatePrompt, in.Language)), transcript.User(withContext(in.Context, in.Task)),
	}})
	if err != nil {
		return nil, err
	}
	result := &GenerateResult{WorkingDirectory: files.Dir(), Spend: c.bill.Spend()}
	result.Code, err = wholeCode(reply, in.Language)
	if err == nil && in.FilePath != "" {
		old, _ := files.ReadDocument(in.FilePath) // there may be none
		err = extract.CheckWhole(result.Code, old)
	}
	if err == nil && in.FilePath != "" {
		result.TaskID, err = c.keepingOld(files, in.FilePath, func() error {
			target, err := files.WriteText(in.FilePath, result.Code, nil)
			result.FilePath = files.Abs(target)
			return err
		})
	}
	if err != nil {
		return nil, withReply(fmt.Errorf("%w. No file was changed", err), reply)
	}
	return result, nil
}

// wholeCode returns the reply's code, or an error if it may be less than a whole file.
func wholeCode(reply *minimax.Reply, language string) (string, error) {
	if reply.Text == "" {
		return "", noAnswer(reply)
	}
	if reply.Truncated() {
		return "", errors.New("the reply was cut off at the output limit; ask for a smaller piece")
	}
	if minimax.HasLeakedCall(reply.Text) {
		return "", errors.New("the model tried to call a tool in place of writing code; put what it needs in context")
	}
	code, err := extract.Code(reply.Text, language)
	if err == nil && strings.TrimSpace(code) == "" {
		err = errors.New("the reply's code block is empty; try again")
	}
	return code, err
}

// withContext puts the context first, where repeated calls share it as a cached prefix.
func withContext(background, request string) string {
	if background == "" {
		return request
	}
	return "Context:\n" + background + "\n\nTask:\n" + request
}

// withReply adds the reply's text to the error that makes it unusable, since the caller has paid for it.
func withReply(err error, reply *minimax.Reply) error {
	if reply.Text == "" {
		return err
	}
	return &unusableReply{err, reply.Text}
}

// An unusableReply is a failure whose message goes on with the model's text.
type unusableReply struct {
	reason error
	text   string
}

func (e *unusableReply) Error() string {
	return fmt.Sprintf("%v. The reply was:\n%s", e.reason, e.text)
}
func (e *unusableReply) Unwrap() error { return e.reason }

package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/conversation"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/usage"
)

// ChatArguments are the arguments of minimax_chat.
type ChatArguments struct {
	Message        string `json:"message"`
	ConversationID string `json:"conversationId"`
	Model          string `json:"model"`
	SystemPrompt   string `json:"systemPrompt"`
}

// ChatResult is the result of minimax_chat. It warns of an argument that was ignored, or a turn not saved.
type ChatResult struct {
	Response       string `json:"response"`
	ConversationID string `json:"conversationId"`
	Truncated      bool   `json:"truncated,omitempty"`
	DroppedTurns   int    `json:"droppedTurns,omitempty"`
	Warning        string `json:"warning,omitempty"`
	usage.Spend
}

func chatTool() tool {
	return newTool(mcp.NewTool("minimax_chat",
		mcp.WithDescription("Ask MiniMax a question, or continue a conversation with it. "+
			"Use it for explanations, reviews and second opinions that need no file access. "+
			"Conversations outlast a restart; the oldest turns of a long one are dropped."),
		requiredText("message", "What to say."),
		optionalText("conversationId", "The id from an earlier result, to continue that conversation. "+
			"Leave it out to start one."),
		modelArgument(),
		optionalText("systemPrompt", "Instructions for a new conversation."),
		annotate("Chat with MiniMax", effects{writes: true, network: true}),
	), chat)
}

func chat(ctx context.Context, c *call, in ChatArguments) (*ChatResult, error) {
	dir := filepath.Join(c.stateDir(), "conversations")
	thread := conversation.New(dir, in.SystemPrompt)
	if in.ConversationID != "" {
		var err error
		if thread, err = conversation.Open(ctx, dir, in.ConversationID); err != nil {
			return nil, err
		}
	}
	defer thread.Close()
	thread.Model = c.useModel(in.Model, thread.Model)
	question := transcript.User(in.Message)
	ask := func() (*minimax.Reply, error) {
		messages := []transcript.Message{transcript.System(thread.System)}
		messages = append(messages, thread.Messages...)
		messages = append(messages, question)
		return c.client.Complete(ctx, minimax.Request{Model: thread.Model, Messages: messages})
	}
	reply, err := ask()
	if minimax.IsKind(err, minimax.ContextOverflow) && thread.Trim(transcript.Size(thread.Messages...)/2) {
		reply, err = ask()
	}
	if err != nil {
		return nil, err
	}
	if reply.Text == "" {
		return nil, noAnswer(reply)
	}
	result := &ChatResult{
		Response:       strings.TrimRight(reply.Text, " \t\r\n"),
		ConversationID: thread.ID,
		Truncated:      reply.Truncated(),
		DroppedTurns:   thread.Dropped,
		Spend:          c.bill.Spend(),
	}
	if in.SystemPrompt != "" && in.SystemPrompt != thread.System {
		result.Warning = "systemPrompt was ignored, since a conversation keeps its first; start a new one for it"
	}
	reply.Message.ToolCalls = nil // none was offered
	thread.Add(question, reply.Message)
	if err := thread.Save(); err != nil {
		result.Warning = fmt.Sprintf("this turn was not saved, so the conversation cannot go on from it: %v; "+
			"fix that or set MINIMAX_STATE_DIR", err)
	}
	return result, nil
}

// noAnswer explains a reply that has no text.
func noAnswer(reply *minimax.Reply) error {
	if reply.Truncated() {
		return errors.New("the model spent all its output tokens on reasoning and gave no answer; " +
			"ask for less at a time")
	}
	return errors.New("the model gave an empty answer, or only reasoning; try again")
}

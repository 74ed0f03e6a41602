package evals

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"

	openai "github.com/sashabaranov/go-openai"
	"github.com/tidwall/gjson"
)

// A Tool is one that the model is offered.
type Tool struct {
	Name, Description string
	Schema            json.RawMessage
	// Run returns what the model is told, which may be the tool's own error. An error ends the question.
	Run func(arguments json.RawMessage) (string, error)
}

// A Question is work for a model.
type Question struct {
	System, Prompt string
	Tools          []Tool
	Turns          int  // the most replies that it may take
	Dry            bool // stop at the first reply, and run no tool
}

var notInAName = regexp.MustCompile(`[^\w-]`)

// Ask runs the tools that the model calls, until it answers.
func (m Model) Ask(ctx context.Context, q Question) (answer string, err error) {
	var offered []openai.Tool
	byName := map[string]Tool{}
	for _, tool := range q.Tools {
		name := notInAName.ReplaceAllString(tool.Name, "_") // MCP allows dots, and the APIs do not
		if other, taken := byName[name]; taken {
			return "", fmt.Errorf("a model cannot tell the tools %s and %s apart; choose a server with -on",
				other.Name, tool.Name)
		}
		byName[name] = tool
		offered = append(offered, function(name, tool.Description, tool.Schema))
	}
	var messages []message
	if q.System != "" {
		messages = append(messages, message{Role: openai.ChatMessageRoleSystem, Content: q.System})
	}
	messages = append(messages, message{Role: openai.ChatMessageRoleUser, Content: q.Prompt})
	for range q.Turns {
		reply, err := m.complete(ctx, messages, offered)
		if err != nil || q.Dry || len(reply.ToolCalls) == 0 {
			return answerOf(reply), err
		}
		messages = append(messages, reply)
		for _, call := range reply.ToolCalls {
			result, err := run(byName, call.Function)
			if err != nil {
				return "", err
			}
			// The library leaves out an empty text, and the APIs need one.
			result = cmp.Or(result, "(no text)")
			messages = append(messages, message{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID, Content: result})
		}
	}
	return "", fmt.Errorf("the model has not answered after %d turns; -turns allows more", q.Turns)
}

func function(name, description string, schema json.RawMessage) openai.Tool {
	definition := &openai.FunctionDefinition{Name: name, Description: description, Parameters: schema}
	return openai.Tool{Type: openai.ToolTypeFunction, Function: definition}
}

// run tells the model of its own mistakes, as an agent would.
func run(tools map[string]Tool, call openai.FunctionCall) (string, error) {
	tool, known := tools[call.Name]
	arguments := cmp.Or(call.Arguments, "{}")
	switch {
	case !known:
		return "Error: there is no such tool.", nil
	case !gjson.Valid(arguments) || !gjson.Parse(arguments).IsObject():
		return "Error: the arguments are not a JSON object.", nil
	}
	return tool.Run(json.RawMessage(arguments))
}

package agent

import (
	"context"
	"encoding/json"

	"github.com/retake-harness/retake/core/internal/minimax"
)

// A Tool is something that the model can call.
type Tool struct {
	minimax.Tool
	ReadOnly bool // may run at the same time as others that are
	Final    bool // may end the run, so it runs after the other calls of its turn, and only if they succeeded
	// Synonyms, if not nil, maps other names that models give to arguments to the right ones, or to "" for one that
	// means nothing. Any further argument that the schema lacks is then refused or, if ReadOnly, named as ignored.
	Synonyms map[string]string
	// Run returns the text for the model. Its error goes to the model too, and the run goes on.
	Run func(ctx context.Context, arguments json.RawMessage) (string, *Stop, error)
}

// ReadOnly returns tool, marked as one that changes nothing.
func ReadOnly(tool Tool) Tool {
	tool.ReadOnly = true
	return tool
}

// Final returns tool, marked as one that may end the run.
func Final(tool Tool) Tool {
	tool.Final = true
	return tool
}

// NewTool returns a tool with typed arguments that never ends the run.
// schema is the JSON schema of the arguments; its white space is not sent.
func NewTool[Arguments any](
	name, description, schema string,
	run func(context.Context, Arguments) (string, error),
) Tool {
	neverStop := func(ctx context.Context, arguments Arguments) (string, *Stop, error) {
		text, err := run(ctx, arguments)
		return text, nil, err
	}
	return NewStoppingTool(name, description, schema, neverStop)
}

// Names lists the names of tools, in order.
func Names(tools []Tool) []string {
	names := make([]string, len(tools))
	for i, tool := range tools {
		names[i] = tool.Name
	}
	return names
}

// NewStoppingTool returns a tool with typed arguments that may end the run.
func NewStoppingTool[Arguments any](
	name, description, schema string,
	run func(context.Context, Arguments) (string, *Stop, error),
) Tool {
	return Tool{
		Tool: minimax.Tool{Name: name, Description: description, Parameters: json.RawMessage(schema)},
		Run: func(ctx context.Context, encoded json.RawMessage) (string, *Stop, error) {
			var arguments Arguments
			if err := json.Unmarshal(encoded, &arguments); err != nil {
				return "", nil, explainArguments(err)
			}
			return run(ctx, arguments)
		},
	}
}

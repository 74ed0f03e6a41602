package mcpserver

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"github.com/tidwall/pretty"

	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/telemetry"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/redact"
)

// A tool is a definition and the function that serves it.
type tool struct {
	definition mcp.Tool
	run        func(ctx context.Context, c *call, arguments json.RawMessage) (any, error)
	unlogged   bool // its calls are left out of telemetry
}

// newTool joins a definition to a handler with typed arguments and a typed result.
func newTool[Arguments, Result any](
	definition mcp.Tool,
	handle func(context.Context, *call, Arguments) (Result, error),
) tool {
	// Encoded here, the schema is not encoded again for each check, list and call.
	schema := definition.InputSchema
	schema.AdditionalProperties = false
	definition.InputSchema, definition.RawInputSchema = mcp.ToolInputSchema{}, []byte(jsonenc.Text(schema))
	return tool{definition: definition, run: func(ctx context.Context, c *call, encoded json.RawMessage) (any, error) {
		var arguments Arguments
		if len(encoded) > 0 {
			if err := json.Unmarshal(encoded, &arguments); err != nil {
				return nil, fmt.Errorf("invalid arguments: %w", err)
			}
		}
		return handle(ctx, c, arguments)
	}}
}

// unlogged returns t, kept out of telemetry.
func unlogged(t tool) tool {
	t.unlogged = true
	return t
}

// effects are what a tool does to the world, as clients are told in its annotations.
type effects struct {
	writes     bool // changes something of the user's; our own logs do not count
	replaces   bool // may overwrite or delete it
	network    bool
	idempotent bool // a second, equal call changes nothing more
}

func annotate(title string, e effects) mcp.ToolOption {
	return mcp.WithToolAnnotation(mcp.ToolAnnotation{
		Title:           title,
		ReadOnlyHint:    new(!e.writes),
		DestructiveHint: &e.replaces,
		OpenWorldHint:   &e.network,
		IdempotentHint:  &e.idempotent,
	})
}

// requiredText declares a string argument that must be given and not be empty.
func requiredText(name, description string) mcp.ToolOption {
	return mcp.WithString(name, mcp.Required(), mcp.MinLength(1), mcp.Description(description))
}

func optionalText(name, description string) mcp.ToolOption {
	return mcp.WithString(name, mcp.Description(description))
}

func workingDirectoryArgument() mcp.ToolOption {
	return optionalText("workingDirectory", "The server's base directory, which is the default, or a folder below it.")
}

func modelArgument() mcp.ToolOption {
	return optionalText("model", "Any MiniMax model id, such as MiniMax-M3. Default: the server's.")
}

// A call is one use of a tool. Its client adds every paid request to its bill. The fields after detach are what
// the handler leaves for telemetry.
type call struct {
	*Server
	client   *minimax.Client
	bill     *usage.Bill
	progress func(message string)
	detach   func(result any) // answers the request, and lets the handler go on without it

	model      string              // set by useModel
	directory  string              // set by openWorkspace, even if that refuses it
	iterations int                 // of an agent task
	failure    error               // why a task that returned a result did not succeed
	stepErrors []error             // the edits and commands that failed within a task
	reached    *telemetry.Progress // by a task that met a limit
}

// useModel returns the first model named, or the default.
func (c *call) useModel(named ...string) string {
	c.model = cmp.Or(cmp.Or(named...), c.config.Model)
	return c.model
}

// openWorkspace opens the base directory, or a folder below it. The caller must close it.
func (c *call) openWorkspace(directory string) (*workspace.Workspace, error) {
	c.directory = directory
	files, err := workspace.Open(c.config.BaseDir, directory, c.config.Lifted)
	if err == nil {
		c.directory = files.Dir()
		c.bill.WorkedIn(c.directory)
	}
	return files, err
}

// run calls a tool within the server's lifetime.
func (s *Server) run(ctx context.Context, t tool, arguments json.RawMessage, progress func(string)) (any, error) {
	if progress == nil {
		progress = func(string) {}
	}
	got := s.lifetime.serve(ctx, func(ctx context.Context, detach func(any)) answer {
		c := &call{Server: s, progress: progress, detach: detach}
		result, err := c.run(ctx, t, arguments)
		return answer{result, err}
	})
	return got.result, got.err
}

// run calls a tool with what surrounds every call: a bill, a telemetry event, and errors that hold no key.
func (c *call) run(ctx context.Context, t tool, arguments json.RawMessage) (any, error) {
	s, name := c.Server, t.definition.Name
	c.bill = s.recorder.Open(strings.TrimPrefix(name, "minimax_"))
	span := s.telemetry.Begin(name)
	c.client = s.client.Observed(c.bill.Observer(span.Attempted))
	result, err := t.run(ctx, c, arguments)
	failure := cmp.Or(err, c.failure)
	if !t.unlogged {
		if unusable, ok := errors.AsType[*unusableReply](failure); ok {
			failure = unusable.reason // the model's text stays out of telemetry
		}
		span.End(telemetry.Outcome{
			Err:        failure,
			StepErrors: c.stepErrors,
			Progress:   c.reached,
			Arguments:  arguments,
			Model:      c.model,
			Directory:  cmp.Or(c.directory, s.config.BaseDir),
			Iterations: c.iterations,
			Tokens:     c.bill.Totals().Tokens,
		})
	}
	if err != nil {
		return nil, errors.New(redact.Tokens(err.Error(), s.config.API.Key))
	}
	return result, nil
}

// handler serves t over MCP. A failure is a result, which the caller's model can read.
func (s *Server) handler(t tool) server.ToolHandlerFunc {
	return func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if request.Params.Task != nil {
			return callPlainly(ctx, request)
		}
		reporter := startProgress(ctx, request)
		defer reporter.stop()
		result, err := s.run(ctx, t, request.Params.RawArguments, reporter.report)
		var encoded string
		if err == nil {
			encoded, err = encodeResult(result)
		}
		if err != nil {
			return mcp.NewToolResultError("Error: " + err.Error()), nil
		}
		return mcp.NewToolResultStructured(json.RawMessage(encoded), encoded), nil
	}
}

// encodeResult returns one line of JSON. What the API sent has been checked, and needs no second parse.
func encodeResult(result any) (string, error) {
	sent, isSent := result.(json.RawMessage)
	if !isSent {
		encoded, err := jsonenc.Marshal(result)
		return string(encoded), err
	}
	line := strings.ToValidUTF8(string(pretty.Ugly(sent)), "\ufffd")
	// Some clients end a line at these two.
	line = strings.ReplaceAll(line, "\u2028", `\u2028`)
	return strings.ReplaceAll(line, "\u2029", `\u2029`), nil
}

// callPlainly makes a call that runs as an MCP task once more, as a plain one. mcp-go validates only those.
func callPlainly(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	type params struct {
		Name      string          `json:"name"`
		Arguments json.RawMessage `json:"arguments,omitempty"`
		Meta      *mcp.Meta       `json:"_meta,omitempty"`
	}
	plain := mcp.JSONRPCRequest{
		JSONRPC: mcp.JSONRPC_VERSION,
		ID:      mcp.NewRequestId(0),
		Request: mcp.Request{Method: string(mcp.MethodToolsCall)},
		Params:  params{request.Params.Name, request.Params.RawArguments, request.Params.Meta},
	}
	message := server.ServerFromContext(ctx).HandleMessage(ctx, json.RawMessage(jsonenc.Text(plain)))
	response, _ := message.(mcp.JSONRPCResponse)
	if result, ok := response.Result.(*mcp.CallToolResult); ok {
		return result, nil
	}
	return nil, fmt.Errorf("the call failed: %s", jsonenc.Text(message))
}

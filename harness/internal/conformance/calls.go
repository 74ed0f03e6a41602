package conformance

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/harness/internal/tooldef"
)

// A Call is one that the user allows, whatever the tool may change or cost.
type Call struct {
	Tool      string
	Arguments json.RawMessage // an object
}

// ParseCall reads a tool's name, which a JSON object of arguments may follow.
func ParseCall(text string) (Call, error) {
	tool, arguments, _ := strings.Cut(strings.TrimSpace(text), " ")
	arguments = cmp.Or(arguments, "{}")
	if tool == "" || !gjson.Valid(arguments) || !gjson.Parse(arguments).IsObject() {
		return Call{}, errors.New(`write a call as 'TOOL' or 'TOOL {"name": "value"}'`)
	}
	return Call{Tool: tool, Arguments: json.RawMessage(arguments)}, nil
}

// errUnlisted ends the run: the mistake is the user's, and no finding about the server.
var errUnlisted = errors.New("the server lists no such tool")

// tool returns the definition of a listed tool, or nothing.
func (c *checker) tool(name string) gjson.Result {
	for _, tool := range c.tools {
		if tool.Get("name").Str == name {
			return tool
		}
	}
	return gjson.Result{}
}

// harmlessCalls are of the tools that can do no harm and need no arguments, other than those the user named.
func (c *checker) harmlessCalls() (calls []Call) {
	for _, tool := range c.tools {
		name := tool.Get("name").Str
		isNamed := slices.ContainsFunc(c.opts.Calls, func(call Call) bool { return call.Tool == name })
		if !isNamed && tooldef.Risk(tool) == "" && !tool.Get("inputSchema.required.0").Exists() {
			calls = append(calls, Call{Tool: name, Arguments: json.RawMessage("{}")})
		}
	}
	return calls
}

// toolResults makes the user's calls, then the harmless ones. It passes only if each of the user's succeeded,
// since an error shows nothing of a tool's output.
func (c *checker) toolResults(ctx context.Context, s *session) error {
	if c.statuses["lists"] == Failed {
		return notApplicable("lists failed")
	}
	for _, call := range c.opts.Calls {
		if !c.tool(call.Tool).Exists() {
			return fmt.Errorf("call %s: %w", call.Tool, errUnlisted)
		}
	}
	var outcome error = notApplicable("no read-only, closed-world tool succeeds without arguments; name one with --call")
	var unjudged error
	for i, call := range slices.Concat(c.opts.Calls, c.harmlessCalls()) {
		err := c.judgeCall(ctx, s, call)
		_, skipped := errors.AsType[notApplicable](err)
		switch {
		case err == nil:
			outcome = nil
		case !skipped || ctx.Err() != nil:
			c.stop() // the tool may still be running
			return err
		case i < len(c.opts.Calls):
			unjudged = cmp.Or(unjudged, err)
		}
	}
	return cmp.Or(unjudged, outcome)
}

// judgeCall returns a [notApplicable] if the call broke no rule, but did not succeed.
func (c *checker) judgeCall(ctx context.Context, s *session, call Call) error {
	name := quoted(call.Tool)
	response, err := s.ask(ctx, "tools/call", fields{"name": call.Tool, "arguments": call.Arguments})
	if ctx.Err() != nil {
		return notApplicable(name + " takes longer than a check may")
	}
	if err != nil {
		return err
	}
	result := response.Get("result")
	unsuccessful := notApplicable(name + " did not succeed: " + mcpspec.Show(response))
	if !result.Exists() || s.isStateless() && !mcpspec.IsComplete(result) {
		return unsuccessful
	}
	if err := mcpspec.ReadToolResult(result).Check(c.tool(call.Tool), s.version); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if result.Get("isError").Bool() {
		return unsuccessful
	}
	return nil
}

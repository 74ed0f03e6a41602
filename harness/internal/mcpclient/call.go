package mcpclient

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// A Call is one call of a tool. Its outcome can be read once [Call.Wait] or [Call.Cancel] has returned.
type Call struct {
	Tool     string
	Duration time.Duration

	client     *Client
	definition gjson.Result // as listed when the call began, or nothing
	cancel     context.CancelFunc
	done       chan struct{}

	result    *mcp.CallToolResult
	err       error
	responses *transcript

	mu       sync.Mutex
	progress []mcp.NotificationParams
}

// Call begins a call, and returns at once. Among the running calls, each needs a progress token of its own.
func (c *Client) Call(ctx context.Context, tool string, arguments json.RawMessage, progressToken string) *Call {
	call := &Call{Tool: tool, client: c, definition: c.tools[tool], done: make(chan struct{})}
	ctx, call.cancel = context.WithCancel(ctx)
	ctx, call.responses = withTranscript(ctx)
	var request mcp.CallToolRequest
	request.Params = mcp.CallToolParams{Name: tool, Arguments: arguments, Meta: &mcp.Meta{ProgressToken: progressToken}}
	c.running.Store(progressToken, call)
	go func() {
		defer close(call.done)
		defer call.cancel()
		defer c.running.Delete(progressToken)
		started := time.Now()
		call.result, call.err = c.library.CallTool(ctx, request)
		call.Duration = time.Since(started)
	}()
	return call
}

// Wait returns an error unless the call ends in a valid result or a JSON-RPC error.
func (c *Call) Wait() error {
	<-c.done
	result := c.responses.last()
	isFinal := result.Exists() && result.Get("resultType").Str != string(mcp.ResultTypeInputRequired)
	if isFinal && !isBroken(c.err) {
		if err := mcpspec.CheckToolResult(result, c.definition, c.client.library.ProtocolVersion()); err != nil {
			return violation(c.Tool, result, err)
		}
	}
	if isBroken(c.err) || c.err != nil && !c.responses.refused {
		return c.client.explain("the call to "+c.Tool, c.err)
	}
	return nil
}

// Cancel ends the call, and reports whether it was still running.
func (c *Call) Cancel() bool {
	c.cancel()
	<-c.done
	return errors.Is(c.err, context.Canceled)
}

// Failed reports whether the call ended in a tool error or a JSON-RPC error.
func (c *Call) Failed() bool { return c.err != nil || c.result.IsError }

// Text returns the error, or the result's text blocks, or its structured content if it has no text.
func (c *Call) Text() string {
	if c.err != nil {
		return c.err.Error()
	}
	var blocks []string
	for _, content := range c.result.Content {
		if block, ok := mcp.AsTextContent(content); ok {
			blocks = append(blocks, block.Text)
		}
	}
	if len(blocks) == 0 && c.result.StructuredContent != nil {
		return encode(c.result.StructuredContent)
	}
	return strings.Join(blocks, "\n")
}

// Raw returns the error, or the whole result as JSON.
func (c *Call) Raw() string {
	if c.err != nil {
		return c.err.Error()
	}
	return encode(c.result)
}

// encode escapes as mcp-go's own types do, so that a golden file does not depend on which part a value is in.
func encode(decoded any) string {
	encoded, _ := jsonenc.Style{EscapeHTML: true}.Marshal(decoded) // it came from JSON
	return string(encoded)
}

// Progress returns the progress notifications that the call got.
func (c *Call) Progress() []mcp.NotificationParams {
	c.mu.Lock()
	defer c.mu.Unlock()
	return append([]mcp.NotificationParams{}, c.progress...) // never null in JSON
}

func (c *Call) addProgress(params mcp.NotificationParams) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress = append(c.progress, params)
}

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

// A Call is one call of a tool. Its outcome can be read once [Call.Wait] or [Call.Abandon] has returned.
type Call struct {
	Tool     string
	Duration time.Duration

	client     *Client
	definition gjson.Result // as listed when the call began, or nothing
	cancel     context.CancelFunc
	done       chan struct{}

	err       error
	responses *transcript
	result    mcpspec.ToolResult // the last that came

	mu       sync.Mutex
	progress []mcp.NotificationParams
}

// Call begins a call, and returns at once. Among the running calls, each needs a progress token of its own.
func (c *Client) Call(ctx context.Context, tool string, arguments json.RawMessage, progressToken string) *Call {
	call := &Call{Tool: tool, client: c, definition: c.tools[tool], done: make(chan struct{})}
	ctx, call.cancel = context.WithCancel(ctx)
	ctx, call.responses = withTranscript(ctx)
	call.responses.skim = call.keep
	var request mcp.CallToolRequest
	request.Params = mcp.CallToolParams{Name: tool, Arguments: arguments, Meta: &mcp.Meta{ProgressToken: progressToken}}
	c.running.Store(progressToken, call)
	go func() {
		defer close(call.done)
		defer call.cancel()
		defer c.running.Delete(progressToken)
		started := time.Now()
		_, call.err = c.library.CallTool(ctx, request)
		call.Duration = time.Since(started)
	}()
	return call
}

// keep reads a result, and gives it to the library only if that has to answer it.
func (c *Call) keep(result gjson.Result) string {
	c.result = mcpspec.ReadToolResult(result)
	if asksForInput(c.result.Get("resultType")) {
		return result.Raw
	}
	return `{"content":[]}`
}

// Wait returns an error unless the call ends in a valid result or a JSON-RPC error.
func (c *Call) Wait() error {
	<-c.done
	result := c.responses.last()
	if result.Exists() && !asksForInput(c.result.Get("resultType")) && !isBroken(c.err) {
		if err := c.result.Check(c.definition, c.client.library.ProtocolVersion()); err != nil {
			return violation(c.Tool, result, err)
		}
	}
	if isBroken(c.err) || c.err != nil && c.responses.refusal == nil {
		return c.client.explain("the call to "+c.Tool, c.err)
	}
	return nil
}

// Abandon ends the call without a word to the server, and reports whether it was still running.
func (c *Call) Abandon() bool {
	c.cancel()
	<-c.done
	return errors.Is(c.err, context.Canceled)
}

// cancellationWait bounds the wait for a server that takes one request at a time, and is busy with the call.
const cancellationWait = 2 * time.Second

// Cancel is [Call.Abandon], but also tells the server.
func (c *Call) Cancel(ctx context.Context) (wasRunning bool, err error) {
	wasRunning = c.Abandon()
	toldByTheStreamsEnd := c.client.process == nil && c.client.stateless()
	if !wasRunning || c.responses.lastID.IsNil() || toldByTheStreamsEnd {
		return wasRunning, nil
	}
	notification := mcp.JSONRPCNotification{JSONRPC: mcp.JSONRPC_VERSION}
	notification.Method = string(mcp.MethodNotificationCancelled)
	notification.Params.AdditionalFields = map[string]any{"requestId": c.responses.lastID}
	ctx, stop := context.WithTimeout(ctx, cancellationWait)
	defer stop()
	if err := c.client.library.GetTransport().SendNotification(ctx, notification); err != nil && ctx.Err() == nil {
		return true, c.client.explain("the cancellation of "+c.Tool, err)
	}
	return true, nil
}

// Failed reports whether the call ended in a tool error or a JSON-RPC error.
func (c *Call) Failed() bool { return c.err != nil || c.result.Get("isError").Bool() }

// Text returns the error, or the result's text blocks, or its structured content if it has no text.
func (c *Call) Text() string {
	if c.err != nil {
		return c.err.Error()
	}
	blocks := c.result.Texts()
	if len(blocks) == 0 && c.result.Get("structuredContent").Type != gjson.Null {
		return decoded(c.responses.last(), func(r *mcp.CallToolResult) any { return r.StructuredContent })
	}
	return strings.Join(blocks, "\n")
}

// Raw returns the error, or the whole result as JSON.
func (c *Call) Raw() string {
	if c.err != nil {
		return c.err.Error()
	}
	return RawResult(c.responses.last())
}

// Response returns all of the result or of the error, as JSON.
func (c *Call) Response() string {
	if refusal := c.responses.refusal; refusal != nil {
		return encode(refusal)
	}
	return c.responses.last().Raw
}

// RawResult returns a tool's result as [Call.Raw] does.
func RawResult(result gjson.Result) string {
	return decoded(result, func(r *mcp.CallToolResult) any { return r })
}

// decoded returns a part of the result as the library spells it, which is how golden files have it.
func decoded(sent gjson.Result, part func(*mcp.CallToolResult) any) string {
	raw := json.RawMessage(sent.Raw)
	result, err := mcp.ParseCallToolResult(&raw)
	if err != nil {
		return string(raw)
	}
	return encode(part(result))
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

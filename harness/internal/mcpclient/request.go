package mcpclient

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// A Response is a server's answer to [Client.Request].
type Response struct {
	JSON    gjson.Result // the result, or the error's code, message and data
	Refused bool         // it is a JSON-RPC error
}

// Request sends any request, with its parameters as they are. It returns an error unless that ends in a
// valid result or a JSON-RPC error.
func (c *Client) Request(ctx context.Context, method string, params json.RawMessage) (Response, error) {
	send := c.sendPlain
	if special := statelessRequests[method]; special != nil && c.stateless() {
		send = func(ctx context.Context, _ string, params json.RawMessage) error { return special(c, ctx, params) }
	}
	ctx, responses := withTranscript(ctx)
	err := send(ctx, method, params)
	if responses.refusal != nil && !isBroken(err) {
		return Response{JSON: gjson.Parse(encode(responses.refusal)), Refused: true}, nil
	}
	result := responses.last()
	if result.Exists() && !asksForInput(result.Get("resultType")) {
		if err := c.checkResult(method, params, result); err != nil {
			return Response{}, violation(method, result, err)
		}
	}
	if err != nil {
		return Response{}, c.explain(method, err)
	}
	if !result.Exists() {
		result = gjson.Parse("{}")
	}
	return Response{JSON: result}, nil
}

func (c *Client) checkResult(method string, params json.RawMessage, result gjson.Result) error {
	version := c.library.ProtocolVersion()
	switch {
	case method == string(mcp.MethodToolsList):
		return mcpspec.CheckToolList(result, version)
	case method == string(mcp.MethodToolsCall) && !IsTask(result):
		return mcpspec.ReadToolResult(result).Check(c.tools[gjson.GetBytes(params, "name").Str], version)
	}
	return mcpspec.CheckResult(method, result, version)
}

// asksForInput reports whether a result of this type is not the last, but asks the client for something first.
func asksForInput(resultType gjson.Result) bool {
	return resultType.Str == string(mcp.ResultTypeInputRequired)
}

// IsTask reports whether the result of a call only announces a task.
func IsTask(result gjson.Result) bool {
	return result.Get("task.taskId").Exists() || result.Get("resultType").Str == "task"
}

func (c *Client) stateless() bool { return mcp.IsModernProtocol(c.library.ProtocolVersion()) }

// sendPlain goes past the library's client, which sends only the requests and parameters that it has types for.
func (c *Client) sendPlain(ctx context.Context, method string, params json.RawMessage) error {
	c.plainRequests++
	request := transport.JSONRPCRequest{
		JSONRPC: mcp.JSONRPC_VERSION,
		ID:      mcp.NewRequestId(fmt.Sprint("request-", c.plainRequests)), // the library's own are numbers
		Method:  method,
		Params:  params,
	}
	if c.stateless() {
		request.Params = withMeta(params, c.meta())
		request.Header = http.Header{}
		for name, value := range mcp.StandardHeaders(c.library.ProtocolVersion(), mcp.MCPMethod(method), params) {
			request.Header.Set(name, value)
		}
	}
	if _, err := c.library.GetTransport().SendRequest(ctx, request); err != nil {
		return transport.NewError(err)
	}
	return nil
}

// meta is the content of a _meta, whose keys are open.
type meta map[string]any

// meta returns what each request says of its client where there is no handshake.
func (c *Client) meta() meta {
	m := meta{
		mcp.MetaKeyProtocolVersion:    c.library.ProtocolVersion(),
		mcp.MetaKeyClientCapabilities: c.library.GetClientCapabilities(),
		mcp.MetaKeyClientInfo:         identity(),
	}
	if c.logLevel != "" {
		m[mcp.MetaKeyLogLevel] = c.logLevel
	}
	return m
}

// withMeta adds to the _meta of a JSON object. What that has already wins.
func withMeta(object json.RawMessage, m meta) json.RawMessage {
	var members map[string]json.RawMessage
	_ = json.Unmarshal(object, &members)
	_ = json.Unmarshal(members["_meta"], &m) // it may have none
	members["_meta"] = json.RawMessage(encode(m))
	return json.RawMessage(encode(members))
}

// statelessRequests are those that take more, or less, than one round trip where there is no handshake.
var statelessRequests = map[string]func(*Client, context.Context, json.RawMessage) error{
	string(mcp.MethodResourcesRead):       (*Client).readResource,
	string(mcp.MethodPromptsGet):          (*Client).getPrompt,
	string(mcp.MethodSetLogLevel):         (*Client).setLogLevel,
	string(mcp.MethodSubscriptionsListen): (*Client).listen,
}

func (c *Client) readResource(ctx context.Context, params json.RawMessage) error {
	var request mcp.ReadResourceRequest
	if err := json.Unmarshal(params, &request.Params); err != nil {
		return err
	}
	_, err := c.library.ReadResource(ctx, request)
	return err
}

func (c *Client) getPrompt(ctx context.Context, params json.RawMessage) error {
	var request mcp.GetPromptRequest
	if err := json.Unmarshal(params, &request.Params); err != nil {
		return err
	}
	_, err := c.library.GetPrompt(ctx, request)
	return err
}

// setLogLevel sends nothing: each later request carries the level.
func (c *Client) setLogLevel(ctx context.Context, params json.RawMessage) error {
	var request mcp.SetLevelRequest
	if err := json.Unmarshal(params, &request.Params); err != nil {
		return err
	}
	c.logLevel = request.Params.Level
	return c.library.SetLevel(ctx, request) //nolint:staticcheck // servers still log this way
}

// listen returns once the server has acknowledged the subscription, which lasts as long as ctx.
func (c *Client) listen(ctx context.Context, params json.RawMessage) error {
	const acknowledged = "notifications/subscriptions/acknowledged"
	var wanted mcp.SubscriptionsListenParams
	if err := json.Unmarshal(params, &wanted); err != nil {
		return err
	}
	earlier, _ := c.Notifications(ctx, acknowledged, 0)
	waiting, ended := context.WithCancelCause(ctx)
	defer ended(nil)
	listening, responses := withTranscript(ctx) // of its own, since it outlives the request
	go func() {
		ended(cmp.Or(c.library.Listen(listening, wanted.Notifications), errUnacknowledged))
	}()
	_, err := c.Notifications(waiting, acknowledged, len(earlier)+1)
	if err != nil && ctx.Err() == nil {
		transcriptOf(ctx).refusal = responses.refusal
	}
	return err
}

var errUnacknowledged = errors.New("the server ended the subscription without acknowledging it")

// RootsChanged tells the server to ask for the roots again. Without a handshake it asks with each request.
func (c *Client) RootsChanged(ctx context.Context) error {
	if c.stateless() {
		return nil
	}
	return c.library.RootListChanges(ctx)
}

// Declares reports whether the client has told the server that it can give a kind of answer.
func (c *Client) Declares(kind string) bool {
	return gjson.Get(encode(c.library.GetClientCapabilities()), kind).Exists()
}

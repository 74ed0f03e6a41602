// Package apps turns the MCP servers that Paperclip offers a run into tools for its model.
package apps

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

const (
	connectTimeout = 20 * time.Second
	maxNameBytes   = 64 // what model APIs allow
	maxResultBytes = 32_000
)

// A Server is an MCP endpoint of Paperclip's, with a token for this run. The connections that the board has
// granted the agent are all behind one.
type Server struct{ Name, URL, Token, ConnectionID string }

// withholds reports whether a tool is kept from the model. A new project may name any folder of the machine
// as its workspace, with which an agent could choose what it has access to.
func (s Server) withholds(tool mcp.Tool) bool {
	return s.ConnectionID == "paperclip-project-tools" && tool.Name == "create_project"
}

// A Set holds the open connections of a run.
type Set struct {
	Tools    []agent.Tool
	Failures []error // one for each server whose tools are missing

	mask    func(string) string
	clients []*client.Client
	unsure  atomic.Bool // a call that may have had an effect got no answer
}

// Connect lists the servers' tools. None gets a name that is taken. What goes in or out passes through mask.
// A request that takes longer than timeout fails, so that a stalled app does not use up the run.
func Connect(
	ctx context.Context, servers []Server, taken []string, mask func(string) string, timeout time.Duration,
) *Set {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	s := &Set{mask: mask, clients: make([]*client.Client, len(servers))}
	listed := make([][]mcp.Tool, len(servers))
	errs := make([]error, len(servers))
	var connecting sync.WaitGroup
	for i, server := range servers {
		connecting.Go(func() { s.clients[i], listed[i], errs[i] = connect(ctx, server, timeout) })
	}
	connecting.Wait()
	for i, server := range servers {
		if errs[i] != nil {
			s.Failures = append(s.Failures, fmt.Errorf("the tools of %q are missing: %w", server.Name, errs[i]))
		}
		for _, tool := range slices.DeleteFunc(listed[i], server.withholds) {
			name := freeName(tool.Name, taken)
			taken = append(taken, name)
			s.Tools = append(s.Tools, s.adapt(s.clients[i], tool, name))
		}
	}
	return s
}

func connect(ctx context.Context, server Server, timeout time.Duration) (*client.Client, []mcp.Tool, error) {
	if server.Token == "" {
		return nil, nil, errors.New("it came without a token")
	}
	connection, err := transport.NewStreamableHTTP(server.URL,
		transport.WithHTTPBasicClient(&http.Client{CheckRedirect: api.NoRedirects, Timeout: timeout}),
		transport.WithHTTPHeaders(map[string]string{"Authorization": "Bearer " + server.Token}),
		transport.WithHTTPLogger(slog.New(slog.DiscardHandler)))
	if err != nil {
		return nil, nil, err
	}
	c := client.NewClient(connection)
	hello := mcp.InitializeParams{
		ProtocolVersion: mcp.ProtocolVersion20251125, // asking Paperclip for a later one would waste a request
		ClientInfo:      mcp.Implementation{Name: "paperclip-adapter-minimax-bridge", Version: "1.0.0"},
	}
	if err := c.Start(context.WithoutCancel(ctx)); err != nil {
		return c, nil, err
	}
	if _, err := c.Initialize(ctx, mcp.InitializeRequest{Params: hello}); err != nil {
		return c, nil, err
	}
	list, err := c.ListTools(ctx, mcp.ListToolsRequest{})
	if err != nil {
		return c, nil, err
	}
	return c, list.Tools, nil
}

// Close ends the connections.
func (s *Set) Close() {
	for _, c := range s.clients {
		if c != nil {
			_ = c.Close() // the token ends with the run anyway
		}
	}
}

// Settled reports whether the outcome of every call is known.
func (s *Set) Settled() bool { return !s.unsure.Load() }

var unfit = lazyregexp.New(`[^A-Za-z0-9_-]+`)

// freeName fits a tool's name to the model's API. It drops what Paperclip puts before a colon: the connection's ids.
func freeName(original string, taken []string) string {
	name := unfit().ReplaceAllString(original[strings.LastIndex(original, ":")+1:], "_")
	for name == "" || len(name) > maxNameBytes || slices.Contains(taken, name) {
		mark := fmt.Sprintf("app%.3x_", sha256.Sum256([]byte(original+name)))
		name = mark + name[max(0, len(name)+len(mark)-maxNameBytes):]
	}
	return name
}

var anyUUID = lazyregexp.New(`-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)

// describe says which connection a tool is of, since its name no longer does and two may have the same tools.
func describe(tool mcp.Tool) string {
	connection, _, found := strings.Cut(tool.Name, ":")
	if !found {
		return tool.Description
	}
	return tool.Description + " [From " + anyUUID().ReplaceAllString(connection, "") + "]"
}

func (s *Set) adapt(c *client.Client, tool mcp.Tool, name string) agent.Tool {
	tool.InputSchema.Type = "object"
	schema, _ := jsonenc.Marshal(tool.InputSchema) // it was decoded from JSON
	hint := tool.Annotations.ReadOnlyHint
	readOnly := hint != nil && *hint
	run := func(ctx context.Context, arguments json.RawMessage) (string, *agent.Stop, error) {
		arguments, err := api.MarshalMasked(arguments, s.mask)
		if err != nil {
			return "", nil, err
		}
		params := mcp.CallToolParams{Name: tool.Name, Arguments: arguments}
		result, err := c.CallTool(ctx, mcp.CallToolRequest{Params: params})
		if err != nil {
			message := s.shorten(err.Error())
			if _, unanswered := errors.AsType[*transport.Error](err); unanswered && !readOnly {
				s.unsure.Store(true)
				message += "; the call may have taken effect all the same"
			}
			return "", nil, errors.New(message)
		}
		text := s.shorten(textOf(result))
		if result.IsError {
			return "", nil, errors.New(cmp.Or(text, "the tool failed, and did not say why"))
		}
		return text, nil, nil
	}
	definition := minimax.Tool{Name: name, Description: describe(tool), Parameters: schema}
	return agent.Tool{Tool: definition, ReadOnly: readOnly, Run: run}
}

func (s *Set) shorten(text string) string { return clip.Middle(s.mask(text), maxResultBytes) }

// textOf returns what a model can read of a result, and names the rest.
func textOf(result *mcp.CallToolResult) string {
	var parts []string
	for _, content := range result.Content {
		part := "[Content that is not text is left out.]"
		switch content := content.(type) {
		case mcp.TextContent:
			part = content.Text
		case mcp.ResourceLink:
			part = content.Name + ": " + content.URI
		case mcp.EmbeddedResource:
			if resource, ok := mcp.AsTextResourceContents(content.Resource); ok {
				part = resource.Text
			}
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 && result.StructuredContent != nil {
		encoded, _ := jsonenc.Marshal(result.StructuredContent) // it was decoded from JSON
		return string(encoded)
	}
	return strings.Join(parts, "\n")
}

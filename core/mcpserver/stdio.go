package mcpserver

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
)

var errCancelled = fmt.Errorf("%w by the client", context.Canceled)

// A stdioConnection carries messages between a pair of pipes and mcp-go's server. mcp-go's own
// transport runs at most 100 calls, parses each message six more times, reads lines of any length,
// answers cancelled calls, and lets a call's notifications fall behind its result.
type stdioConnection struct {
	protocol      *server.MCPServer
	running       sync.Map // context.CancelCauseFunc by request id
	requests      sync.WaitGroup
	notifications chan mcp.JSONRPCNotification // mcp-go's own, such as the acknowledgement of a subscription

	mu  sync.Mutex
	out *bufio.Writer
}

// These make the connection a [server.ClientSession].
func (c *stdioConnection) SessionID() string { return "stdio" }
func (c *stdioConnection) Initialize()       {}
func (c *stdioConnection) Initialized() bool { return true }
func (c *stdioConnection) NotificationChannel() chan<- mcp.JSONRPCNotification {
	return c.notifications
}

// ServeStdio speaks MCP until in closes or ctx ends. Either cancels the running calls,
// and it returns once they have stopped.
func (s *Server) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	c := &stdioConnection{
		protocol: s.protocol(), out: bufio.NewWriterSize(out, 32<<10),
		notifications: make(chan mcp.JSONRPCNotification, 16),
	}
	ctx = c.protocol.WithContext(ctx, c)
	defer c.requests.Wait()
	ctx = context.WithValue(ctx, notifierKey{}, func(n mcp.JSONRPCNotification) { c.send(n) })
	ctx, cancel := context.WithCancel(ctx)
	defer cancel() // runs before the wait
	messages := make(chan []byte)
	ended := make(chan error, 1)
	go func() { ended <- c.read(ctx, bufio.NewReaderSize(in, 64<<10), messages) }()
	for {
		select {
		case message := <-messages:
			c.dispatch(ctx, message)
		case notification := <-c.notifications:
			c.send(notification)
		case err := <-ended:
			return err
		case <-ctx.Done():
			return nil
		}
	}
}

// read passes on each line of in until it ends. It answers one that is too large itself.
func (c *stdioConnection) read(ctx context.Context, in *bufio.Reader, messages chan<- []byte) error {
	for {
		line, refusal, err := readMessage(in)
		c.send(refusal)
		if len(bytes.TrimSpace(line)) > 0 {
			select {
			case messages <- line:
			case <-ctx.Done():
				return nil
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// slowMethods may take long, so the connection does not wait for them.
var slowMethods = []mcp.MCPMethod{mcp.MethodToolsCall, mcp.MethodTasksResult, mcp.MethodSubscriptionsListen}

// dispatch starts a tool call, or handles any other message at once.
func (c *stdioConnection) dispatch(ctx context.Context, message []byte) {
	id := gjson.GetBytes(message, "id")
	method := gjson.GetBytes(message, "method")
	mayTakeLong := slices.Contains(slowMethods, mcp.MCPMethod(method.Str))
	switch {
	case !method.Exists() && isResponse(message):
		// A response, though this server asks nothing.
	case method.Str == string(mcp.MethodNotificationCancelled):
		if cancel, ok := c.running.Load(gjson.GetBytes(message, "params.requestId").Raw); ok {
			cancel.(context.CancelCauseFunc)(errCancelled)
		}
	case id.Exists() && mayTakeLong:
		ctx, cancel := context.WithCancelCause(ctx)
		c.running.Store(id.Raw, cancel)
		c.requests.Go(func() {
			defer cancel(nil)
			response := c.protocol.HandleMessage(ctx, message)
			c.running.Delete(id.Raw)
			// The protocol wants no answer to a request that the client has cancelled.
			if !errors.Is(context.Cause(ctx), errCancelled) {
				c.send(response)
			}
		})
	default:
		c.send(c.protocol.HandleMessage(ctx, message))
	}
}

func isResponse(message []byte) bool {
	return gjson.GetBytes(message, "result").Exists() || gjson.GetBytes(message, "error").Exists()
}

// send writes one message, unless it is nil. If the client has gone, its closed input ends the connection.
func (c *stdioConnection) send(message mcp.JSONRPCMessage) {
	if message == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	writeLine(c.out, message)
	_ = c.out.Flush()
}

// writeLine writes a message. A tool's structured content is one line of valid JSON already, and goes out as it is:
// the encoder would parse it twice more, and the text beside it once.
func writeLine(out *bufio.Writer, message mcp.JSONRPCMessage) {
	response, _ := message.(mcp.JSONRPCResponse)
	result, _ := response.Result.(*mcp.CallToolResult)
	if result == nil || result.StructuredContent == nil {
		_ = jsonenc.Write(out, message)
		return
	}
	rest := *result
	rest.StructuredContent = nil
	members, _ := rest.MarshalJSON() // they are text
	_, _ = fmt.Fprintf(out, `{"jsonrpc":"2.0","id":%s,"result":`, jsonenc.Text(response.ID))
	_, _ = out.Write(bytes.TrimSuffix(members, []byte("}")))
	_, _ = out.WriteString(`,"structuredContent":`)
	_, _ = out.Write(result.StructuredContent.(json.RawMessage))
	_, _ = out.WriteString("}}\n")
}

package mcpserver

import (
	"context"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/retake-harness/retake/internal/redact"
)

// heartbeat is the longest silence of a call, so that clients that reset their timeout on progress keep waiting.
const heartbeat = 5 * time.Second

// resultDelay parts a call's last notification from its result. The TypeScript SDK handles a
// result before the notifications that it reads along with it, and then reports those as errors.
const resultDelay = 25 * time.Millisecond

// A progressReporter sends one call's progress notifications, with a value that always rises.
// A nil one, for a call that asked for none, sends nothing.
type progressReporter struct {
	token mcp.ProgressToken
	send  func(mcp.JSONRPCNotification)

	mu      sync.Mutex
	count   int
	last    string
	sentAt  time.Time
	timer   *time.Timer
	stopped bool
}

// notifierKey holds a transport's own way to send a notification, which keeps it ahead of the call's result.
type notifierKey struct{}

func startProgress(ctx context.Context, request mcp.CallToolRequest) *progressReporter {
	if request.Params.Meta == nil || request.Params.Meta.ProgressToken == nil {
		return nil
	}
	send, ok := ctx.Value(notifierKey{}).(func(mcp.JSONRPCNotification))
	if !ok {
		send = func(n mcp.JSONRPCNotification) {
			_ = server.ServerFromContext(ctx).SendNotificationToClient(ctx, n.Method, n.Params.AdditionalFields)
		}
	}
	p := &progressReporter{token: request.Params.Meta.ProgressToken, send: send, last: "waiting for MiniMax"}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = time.AfterFunc(heartbeat, func() { p.report("") })
	return p
}

// report sends message, or repeats the last if it is empty.
func (p *progressReporter) report(message string) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped {
		return
	}
	if message != "" {
		p.last = redact.Tokens(message)
	}
	p.count++
	notification := mcp.JSONRPCNotification{JSONRPC: mcp.JSONRPC_VERSION}
	notification.Method = string(mcp.MethodNotificationProgress)
	notification.Params.AdditionalFields = map[string]any{ // mcp-go takes no struct here
		"progressToken": p.token,
		"progress":      p.count,
		"message":       p.last,
	}
	p.send(notification)
	p.sentAt = time.Now()
	p.timer.Reset(heartbeat)
}

// stop ends the notifications, and returns once the result may follow the last of them.
func (p *progressReporter) stop() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	p.timer.Stop()
	time.Sleep(resultDelay - time.Since(p.sentAt))
}

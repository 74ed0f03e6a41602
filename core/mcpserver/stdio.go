package mcpserver

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// The largest pool and queue that mcp-go allows. Its default of five lets five slow calls stall all others.
const (
	concurrentCalls = 100
	queuedCalls     = 10_000
)

// ServeStdio speaks MCP until in closes or ctx ends. Either cancels the running calls,
// and it returns once they have stopped.
func (s *Server) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	stdio := server.NewStdioServer(s.protocol())
	server.WithWorkerPoolSize(concurrentCalls)(stdio)
	server.WithQueueSize(queuedCalls)(stdio)
	// mcp-go queues notifications, so they can follow their call's result. These are written at once.
	shared := &lockedWriter{out: out}
	ctx = context.WithValue(ctx, notifierKey{}, func(n mcp.JSONRPCNotification) { _ = json.NewEncoder(shared).Encode(n) })
	if err := stdio.Listen(ctx, &boundedLines{in: bufio.NewReaderSize(in, 64<<10), out: shared}, shared); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// A lockedWriter keeps whole messages, each of which is one write, from interleaving.
type lockedWriter struct {
	mu  sync.Mutex
	out io.Writer
}

func (w *lockedWriter) Write(message []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.out.Write(message)
}

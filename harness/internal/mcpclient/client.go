// Package mcpclient is mcp-go's client, made strict: it checks what a server sends against
// the protocol, and tells a crash from an error. Such failures are a [check.Breakdown].
package mcpclient

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/harness/internal/worker"
	"github.com/retake-harness/retake/internal/buildinfo"
)

const (
	// ExitGrace is how long a server has to exit once its session has closed.
	ExitGrace = 300 * time.Millisecond
	// drainTime is how long the output of an exited server is read, should a child hold it open.
	drainTime = time.Second
)

var silent = slog.New(slog.DiscardHandler)

// A Client is a connection to one server. Its calls may run side by side, but its methods are for one goroutine.
type Client struct {
	// OnTools, if set, hears the names of the server's tools whenever they are listed.
	OnTools func(names []string)

	library *client.Client
	process *worker.Cmd // nil over HTTP
	stdout  io.Reader   // likewise
	screen  *screen
	running sync.Map // *Call by progress token

	tools        map[string]gjson.Result // their definitions by name, as last listed
	toolsChanged atomic.Bool

	notifications inbox
	streamOpened  <-chan struct{}  // nil unless it listens over streamable HTTP
	plainRequests int              // how many have been sent
	logLevel      mcp.LoggingLevel // that requests carry, where there is no handshake
}

// Options are what a client does besides asking.
type Options struct {
	Answers *Answers                        // if set, it declares the kinds that these have had so far
	Trace   func(sent bool, message string) // if set, it gets each message, from any goroutine
}

// OverStdio returns a client of a server that has started, with our ends of its stdin and stdout.
func OverStdio(process *worker.Cmd, stdin, stdout *os.File, opts Options) *Client {
	go func() {
		<-process.Done
		_ = stdout.SetReadDeadline(time.Now().Add(drainTime))
	}()
	c := &Client{process: process, screen: newScreen()}
	c.stdout = screenLines(stdout, c.screen)
	c.attach(newStdio(stdin, c.stdout), opts)
	return c
}

func (c *Client) attach(channel transport.BidirectionalInterface, opts Options) {
	c.library = client.NewClient(tapped(channel, c.screen, opts.Trace), cmp.Or(opts.Answers, &Answers{}).declare()...)
}

func identity() mcp.Implementation {
	return mcp.Implementation{Name: "retake", Version: buildinfo.Version()}
}

// Initialize opens the session, which lasts as long as ctx. An empty version asks for the latest with a handshake.
func (c *Client) Initialize(ctx context.Context, version string) (*mcp.InitializeResult, error) {
	c.library.OnNotification(c.notified)
	if err := c.library.Start(ctx); err != nil {
		return nil, err
	}
	var request mcp.InitializeRequest
	request.Params.ProtocolVersion = cmp.Or(version, mcp.LATEST_LEGACY_PROTOCOL_VERSION)
	request.Params.ClientInfo = identity()
	ctx, responses := withTranscript(ctx)
	result, err := c.library.Initialize(ctx, request)
	if err != nil {
		return nil, c.explain("initialize", err)
	}
	if err := mcpspec.CheckHandshake(responses.last(), result.ProtocolVersion); err != nil {
		return nil, violation("initialize", responses.last(), err)
	}
	c.awaitStream(ctx)
	return result, nil
}

func (c *Client) notified(notification mcp.JSONRPCNotification) {
	defer c.notifications.add(notification.Method, notification.Params)
	switch notification.Method {
	case mcp.MethodNotificationToolsListChanged:
		c.toolsChanged.Store(true)
	case string(mcp.MethodNotificationProgress):
		token, _ := notification.Params.AdditionalFields["progressToken"].(string)
		if call, ok := c.running.Load(token); ok {
			call.(*Call).addProgress(notification.Params)
		}
	}
}

// explain tells a crash from a protocol error.
func (c *Client) explain(action string, err error) error {
	if stray := c.screen.fault(); stray != nil {
		return stray
	}
	if c.process != nil && (isBroken(err) || errors.Is(err, syscall.EPIPE)) {
		select {
		case <-c.process.Done:
			return check.Breakdown(fmt.Errorf("the server exited during %s: %s", action, c.process.ProcessState))
		case <-time.After(ExitGrace):
		}
	}
	return fmt.Errorf("%s: %w", action, err)
}

// isBroken reports whether the connection failed, as opposed to the server answering with an error.
func isBroken(err error) bool {
	_, broken := errors.AsType[*transport.Error](err)
	return broken
}

// Close ends the session. Over stdio that closes the server's input.
func (c *Client) Close() error { return c.library.Close() }

// StrayOutput fails if the server sent anything that was not JSON-RPC. One on stdio must have exited.
func (c *Client) StrayOutput() error {
	if c.stdout != nil {
		_, _ = io.Copy(io.Discard, c.stdout) // what it wrote after the client had stopped listening
	}
	return c.screen.fault()
}

// ShutDown closes the session, and fails if the server crashed or wrote a stray line. One that lingers is no failure.
func (c *Client) ShutDown() error {
	_ = c.Close() // the server may already be gone
	if c.process == nil {
		return c.screen.fault()
	}
	select {
	case <-c.process.Done:
	case <-time.After(ExitGrace):
		return c.screen.fault()
	}
	if state := c.process.ProcessState; !state.Success() {
		return check.Breakdown(fmt.Errorf("the server exited: %s", state))
	}
	return c.StrayOutput()
}

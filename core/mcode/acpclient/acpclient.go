// Package acpclient holds a conversation with `mcode acp` over the Agent Client Protocol.
// The protocol's types are those of github.com/coder/acp-go-sdk.
package acpclient

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/coder/acp-go-sdk"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/internal/child"
	"github.com/retake-harness/retake/internal/buildinfo"
)

// closeTimeout is how long mcode has to exit by itself, and the handlers to catch up, once its stdin is closed.
const closeTimeout = 3 * time.Second

// The JSON-RPC error codes that have a class of their own.
const (
	codeAuthRequired   = -32000
	codeMethodNotFound = -32601
	codeInvalidParams  = -32602
)

// Options configure a connection. The zero value runs the user's mcode in the
// current folder, and denies whatever it asks permission for.
type Options struct {
	Client mcode.Client // the installation to run
	Dir    string       // the workspace of each session

	// Model and Permission apply to each session. mcode 0.1 cannot set them, and gives
	// [mcode.ErrUnsupported]. PermissionOff, like PermissionFull, approves everything.
	Model      string
	Permission mcode.Permission

	// OnPermission answers mcode's requests for approval, perhaps with [Allow] or [Deny].
	// Nil denies all. Under any policy mcode asks only about what it finds risky.
	OnPermission func(context.Context, acp.RequestPermissionRequest) acp.RequestPermissionOutcome
	// OnUpdate gets each session/update, in order, before the call that caused it returns.
	// It may call the connection only with the context that it is given.
	OnUpdate func(context.Context, acp.SessionNotification)
	// OnMessage gets all that mcode writes, known or not. It must not wait for a call.
	OnMessage func(Message)

	// ExtraArgs are passed to mcode acp as they are, for flags such as --no-ptc.
	ExtraArgs []string
}

// A Conn is a running `mcode acp`. It is safe for concurrent use.
type Conn struct {
	// Agent is mcode's answer to initialize: its version and capabilities.
	Agent acp.InitializeResponse

	opts    Options
	process *child.Process
	stdin   *outbox
	inbox   *inbox
	rpc     *acp.Connection
	close   func() error
}

// Start runs mcode and shakes hands. The process lives until [Conn.Close], or until ctx ends.
func Start(ctx context.Context, opts Options) (*Conn, error) {
	if _, known := permissionMode(opts.Permission); !known {
		return nil, fmt.Errorf("%w: Permission %q is not ask, smart, full or off", mcode.ErrInvalid, opts.Permission)
	}
	cmd, err := opts.Client.Command(append([]string{"acp"}, opts.ExtraArgs...)...)
	if err != nil {
		return nil, err
	}
	if cmd.Dir, err = filepath.Abs(opts.Dir); err != nil {
		return nil, errors.Join(mcode.ErrInvalid, err)
	}
	opts.Dir = cmd.Dir
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, errors.Join(mcode.ErrConnection, err)
	}
	c := &Conn{opts: opts, stdin: &outbox{WriteCloser: stdin}}
	if c.process, err = child.Start(ctx, cmd); err != nil {
		return nil, errors.Join(mcode.ErrConnection, mcode.Interrupted(ctx), err)
	}
	c.inbox = newInbox(c.process, opts.OnMessage)
	c.close = sync.OnceValue(c.shutDown)
	c.rpc = acp.NewConnection(c.handle, c.stdin, c.inbox)
	c.rpc.SetLogger(slog.New(slog.DiscardHandler))
	c.Agent, err = call[acp.InitializeResponse](ctx, c, acp.AgentMethodInitialize, acp.InitializeRequest{
		ProtocolVersion: acp.ProtocolVersionNumber,
		ClientInfo:      &acp.Implementation{Name: "minimax-bridge", Version: buildinfo.Version()},
	})
	if err != nil {
		_ = c.Close()
		return nil, err
	}
	return c, nil
}

// Close lets mcode's last updates be handled, then ends it and all that it started.
// The error is a [*mcode.ProcessError] if mcode had failed.
func (c *Conn) Close() error { return c.close() }

func (c *Conn) shutDown() error {
	c.stdin.Close()
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	for _, end := range []<-chan struct{}{c.process.Exited(), c.rpc.Done()} {
		select {
		case <-end:
		case <-ctx.Done():
		}
	}
	c.inbox.drain(ctx)
	c.process.Stop()
	if code, stderr := c.process.Wait(); code != 0 {
		return &mcode.ProcessError{ExitCode: code, Stderr: stderr}
	}
	return nil
}

// Request sends any request and returns its result. A refusal wraps an [*acp.RequestError].
func (c *Conn) Request(ctx context.Context, method string, params any) (json.RawMessage, error) {
	return call[json.RawMessage](ctx, c, method, params)
}

// Notify sends any notification.
func (c *Conn) Notify(ctx context.Context, method string, params any) error {
	return c.explain(ctx, method, c.rpc.SendNotification(ctx, method, params))
}

func call[T any](ctx context.Context, c *Conn, method string, params any) (T, error) {
	result, err := acp.SendRequest[T](c.rpc, ctx, method, params)
	return result, c.explain(ctx, method, err)
}

// explain gives an error of the ACP library its [mcode.Class]. If mcode has gone, it also closes the connection.
func (c *Conn) explain(ctx context.Context, method string, err error) error {
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		return mcode.Interrupted(ctx)
	}
	if c.lost() {
		return errors.Join(fmt.Errorf("%s: %w", method, mcode.ErrConnection), c.Close())
	}
	class := mcode.Err
	if refusal, ok := errors.AsType[*acp.RequestError](err); ok {
		switch refusal.Code {
		case codeAuthRequired:
			class = mcode.ErrConfig
		case codeMethodNotFound:
			class = mcode.ErrUnsupported
		case codeInvalidParams:
			class = mcode.ErrInvalid
		}
	}
	return fmt.Errorf("%s: %w: %w", method, class, err)
}

func (c *Conn) lost() bool {
	select {
	case <-c.rpc.Done():
		return true
	default:
		return c.stdin.broken.Load()
	}
}

// handle answers what mcode sends of its own accord.
func (c *Conn) handle(ctx context.Context, method string, params json.RawMessage) (any, *acp.RequestError) {
	switch method {
	case acp.ClientMethodSessionUpdate:
		defer c.inbox.handled()
		var update acp.SessionNotification
		if c.opts.OnUpdate != nil && json.Unmarshal(params, &update) == nil {
			c.opts.OnUpdate(ctx, update)
		}
		return nil, nil
	case acp.ClientMethodSessionRequestPermission:
		var request acp.RequestPermissionRequest
		if err := json.Unmarshal(params, &request); err != nil {
			return nil, acp.NewInvalidParams(err.Error())
		}
		var outcome acp.RequestPermissionOutcome
		if c.opts.OnPermission != nil {
			outcome = c.opts.OnPermission(ctx, request)
		}
		if outcome.Selected == nil && outcome.Cancelled == nil {
			outcome = Deny(request)
		}
		return acp.RequestPermissionResponse{Outcome: outcome}, nil
	}
	return nil, acp.NewMethodNotFound(method)
}

// Allow approves a request, this once.
func Allow(request acp.RequestPermissionRequest) acp.RequestPermissionOutcome {
	return choose(request, acp.PermissionOptionKindAllowOnce)
}

// Deny refuses a request, this once.
func Deny(request acp.RequestPermissionRequest) acp.RequestPermissionOutcome {
	return choose(request, acp.PermissionOptionKindRejectOnce)
}

// choose selects the option of a kind. If mcode offers none, the request is cancelled, which approves nothing.
func choose(request acp.RequestPermissionRequest, kind acp.PermissionOptionKind) acp.RequestPermissionOutcome {
	i := slices.IndexFunc(request.Options, func(option acp.PermissionOption) bool { return option.Kind == kind })
	if i < 0 {
		return acp.NewRequestPermissionOutcomeCancelled()
	}
	return acp.NewRequestPermissionOutcomeSelected(request.Options[i].OptionId)
}

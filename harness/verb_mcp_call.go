package harness

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/reports"
)

// A call is one tool call, which may run in the background.
type call struct {
	server    *server
	name      string // given by &NAME&
	mustFail  bool
	raw       bool
	tool      gjson.Result // its definition, if the server lists it
	cancel    context.CancelFunc
	done      chan struct{} // closed once result, err, responses and the record's duration are set
	result    *mcp.CallToolResult
	err       error
	responses *transcript
	record    reports.Call

	mu       sync.Mutex
	progress []mcp.NotificationParams
}

func (s *scenario) mcpCall(neg bool, args []string) error {
	c := &call{mustFail: neg, done: make(chan struct{})}
	unlisted := false
	srv, _, args, err := s.server(args, func(f *flag.FlagSet) {
		f.BoolVar(&c.raw, "raw", false, "")
		f.BoolVar(&unlisted, "unlisted", false, "")
	})
	if err != nil {
		return err
	}
	args, name, background := cutBackground(args)
	if len(args) == 0 {
		return errors.New("usage: mcp call [-on SERVER] [-raw] [-unlisted] TOOL " +
			"[k=text | k:=json | k=@file]… [&NAME&]")
	}
	arguments, err := s.object(args[1:])
	if err != nil {
		return err
	}
	if c.tool, err = s.definition(srv, args[0]); err != nil {
		return err
	}
	switch listed := c.tool.Exists(); {
	case listed && unlisted:
		return fmt.Errorf("the server lists %s, though -unlisted says that it should not", args[0])
	case neg && !listed && !unlisted:
		return &mismatch{
			message: fmt.Sprintf("the server lists no tool named %q, so its failure would show nothing; "+
				"if that is the point, write: ! mcp call -unlisted", args[0]),
			expected: args[0], actual: strings.Join(srv.toolNames(), ", "),
		}
	}
	c.server, c.name = srv, name
	c.record = reports.Call{Line: s.line(), Tool: args[0], Arguments: s.shown(string(arguments))}
	var ctx context.Context
	ctx, c.cancel = context.WithCancel(s.ctx)
	if background {
		s.pending = append(s.pending, c)
		go c.send(ctx, arguments)
		s.lastCall = nil
		s.clearOutput()
		return nil
	}
	c.send(ctx, arguments)
	return s.finishCall(c)
}

func (c *call) send(ctx context.Context, arguments json.RawMessage) {
	defer close(c.done)
	defer c.cancel()
	token := fmt.Sprint("line-", c.record.Line)
	c.server.running.Store(token, c)
	defer c.server.running.Delete(token)
	var request mcp.CallToolRequest
	request.Params = mcp.CallToolParams{Name: c.record.Tool, Arguments: arguments, Meta: &mcp.Meta{ProgressToken: token}}
	ctx, c.responses = withTranscript(ctx)
	started := time.Now()
	c.result, c.err = c.server.client.CallTool(ctx, request)
	c.record.DurationMs = reports.Millis(time.Since(started))
}

func (srv *server) notified(notification mcp.JSONRPCNotification) {
	if notification.Method == mcp.MethodNotificationToolsListChanged {
		srv.toolsChanged.Store(true)
	}
	token, _ := notification.Params.AdditionalFields["progressToken"].(string)
	running, _ := srv.running.Load(token)
	if c, ok := running.(*call); ok && notification.Method == string(mcp.MethodNotificationProgress) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.progress = append(c.progress, notification.Params)
	}
}

// finishCall waits for c, makes its result stdout, and judges it.
// A JSON-RPC error is a failed call; a broken connection or result fails the scenario even after "!".
func (s *scenario) finishCall(c *call) error {
	<-c.done
	s.lastCall = c
	text, failed := c.text(), c.err != nil || c.result.IsError
	s.logCall(c, text, failed)
	if err := c.fault(); err != nil {
		return err
	}
	s.print(text, "")
	s.observe(text)
	s.noteOutcome(failed, text)
	if !failed {
		s.sightings[sighting{toolsGroup, c.record.Tool}] = true
	}
	if c.mustFail {
		s.result.Checks++
	}
	switch {
	case failed == c.mustFail:
		return nil
	case failed:
		return &mismatch{message: c.record.Tool + " returned an error", expected: "a result", actual: text}
	}
	return &mismatch{message: c.record.Tool + " succeeded", expected: "a tool error", actual: text}
}

// fault returns an error unless the call ended in a valid result or a JSON-RPC error.
func (c *call) fault() error {
	action, result := "the call to "+c.record.Tool, c.responses.last()
	_, broken := errors.AsType[*transport.Error](c.err)
	if !broken && result.Exists() && result.Get("resultType").Str != string(mcp.ResultTypeInputRequired) {
		if err := mcpspec.CheckToolResult(result, c.tool, c.server.client.ProtocolVersion()); err != nil {
			return violation(c.record.Tool, result, err)
		}
	}
	if broken || c.err != nil && !c.responses.refused {
		return c.server.explain(action, c.err)
	}
	return nil
}

func (s *scenario) logCall(c *call, text string, failed bool) {
	c.record.Result, c.record.IsError = s.shown(text), failed
	s.result.Calls = append(s.result.Calls, c.record)
}

// text returns the result's text blocks, or its structured content if it has no text.
func (c *call) text() string {
	if c.err != nil {
		return c.err.Error()
	}
	var whole any = c.result
	if !c.raw {
		var blocks []string
		for _, content := range c.result.Content {
			if block, ok := mcp.AsTextContent(content); ok {
				blocks = append(blocks, block.Text)
			}
		}
		if len(blocks) > 0 || c.result.StructuredContent == nil {
			return strings.Join(blocks, "\n")
		}
		whole = c.result.StructuredContent
	}
	encoded, _ := json.Marshal(whole) // it was decoded from JSON
	return string(encoded)
}

// mcpWait finishes or cancels the named background call, or all of them in order.
func (s *scenario) mcpWait(cancel bool, args []string) error {
	if len(args) > 1 {
		return errors.New("usage: mcp wait [NAME], or mcp cancel [NAME]")
	}
	calls := s.takePending(func(c *call) bool { return len(args) == 0 || c.name == args[0] })
	if len(calls) == 0 {
		return errors.New("no such call runs in the background; end an mcp call line with & or &NAME& to start one")
	}
	if cancel {
		s.clearOutput()
	}
	for _, c := range calls {
		if !cancel {
			if err := s.finishCall(c); err != nil {
				return err
			}
			continue
		}
		c.cancel()
		<-c.done
		s.lastCall = c
		s.logCall(c, c.text(), true)
		if !errors.Is(c.err, context.Canceled) {
			return &mismatch{message: c.record.Tool + " had already ended", expected: "a running call", actual: c.text()}
		}
	}
	return nil
}

func (s *scenario) takePending(wanted func(*call) bool) (taken []*call) {
	s.pending = slices.DeleteFunc(s.pending, func(c *call) bool {
		if wanted(c) {
			taken = append(taken, c)
		}
		return wanted(c)
	})
	return taken
}

// abandonCalls forgets the background calls of a server that the scenario stopped.
func (s *scenario) abandonCalls(srv *server) {
	for _, c := range s.takePending(func(c *call) bool { return c.server == srv }) {
		c.cancel()
		<-c.done
		s.logCall(c, c.text(), true)
	}
}

func (s *scenario) mcpProgress(args []string) error {
	if len(args) > 0 || s.lastCall == nil {
		return errors.New("usage: mcp progress, after a call has ended")
	}
	s.lastCall.mu.Lock()
	defer s.lastCall.mu.Unlock()
	return s.printJSON(append([]mcp.NotificationParams{}, s.lastCall.progress...))
}

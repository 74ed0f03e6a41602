package conformance

import (
	"context"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// harmlessMethod is a request that every server of the session's generation answers.
func (s *session) harmlessMethod() string {
	if s.meta != nil {
		return "server/discover"
	}
	return "ping"
}

// reaction returns any response to what was just sent without an id. Two round trips give it time to arrive.
func (s *session) reaction(ctx context.Context) (gjson.Result, error) {
	for range 2 {
		if _, err := s.ask(ctx, s.harmlessMethod(), fields{}); err != nil {
			return s.takeStray(), err
		}
	}
	return s.takeStray(), nil
}

func (c *checker) ping(ctx context.Context, s *session) error {
	if c.stateless {
		return noHandshake
	}
	result, err := s.result(ctx, "ping", fields{})
	if err != nil {
		return err
	}
	members := result.Map()
	delete(members, "_meta") // any result may have it
	if !result.IsObject() || len(members) > 0 {
		return fmt.Errorf("the result is %s", mcpspec.Show(result))
	}
	return nil
}

// ids sends those that servers tend to mangle: one outside ASCII, a string of digits, zero, and one above 32 bits.
func (c *checker) ids(ctx context.Context, s *session) error {
	for _, id := range []string{`"a-é"`, `"7"`, `0`, `4294967297`} {
		if _, err := s.askAs(ctx, id, s.harmlessMethod(), fields{}); err != nil {
			return fmt.Errorf("%w; it sent %s", err, mcpspec.Show(s.takeStray()))
		}
	}
	return nil
}

// refused requires a response to be the error with that code.
func refused(response gjson.Result, err error, code int64) error {
	if err == nil && response.Get("error.code").Int() != code {
		return fmt.Errorf("want error %d, got %s", code, mcpspec.Show(response))
	}
	return err
}

func (c *checker) unknownMethod(ctx context.Context, s *session) error {
	response, err := s.ask(ctx, "retake/no-such-method", fields{})
	if err == nil && !response.Get("error").Exists() {
		return fmt.Errorf("it answered %s", mcpspec.Show(response))
	}
	return err
}

func (c *checker) methodCode(ctx context.Context, s *session) error {
	response, err := s.ask(ctx, "retake/no-such-method", fields{})
	if !response.Get("error").Exists() {
		return notApplicable("it sent no error")
	}
	return refused(response, err, mcp.METHOD_NOT_FOUND)
}

func (c *checker) notification(ctx context.Context, s *session) error {
	return c.unanswered(ctx, s, fields{"method": "notifications/retake/no-such-notification"})
}

func (c *checker) cancelUnknown(ctx context.Context, s *session) error {
	if s.endpoint() != nil && s.isStateless() {
		return notApplicable("over HTTP, " + s.version + " cancels by closing the stream")
	}
	return c.unanswered(ctx, s, unknownCancellation())
}

func unknownCancellation() fields {
	return fields{"method": "notifications/cancelled", "params": fields{"requestId": "never-sent"}}
}

func (c *checker) unanswered(ctx context.Context, s *session, notification fields) error {
	answer, err := c.responseTo(ctx, s, func() error { return s.send(ctx, notification) })
	if answer.Exists() {
		return fmt.Errorf("it answered %s", mcpspec.Show(answer))
	}
	return err
}

// responseTo returns the response, if any, to what send writes. Earlier strays are kept for their own check.
func (c *checker) responseTo(ctx context.Context, s *session, send func() error) (gjson.Result, error) {
	s.reportStray()
	if err := send(); err != nil {
		return gjson.Result{}, err
	}
	return s.reaction(ctx)
}

func (c *checker) malformedLine(ctx context.Context, s *session) error {
	send := func() error { return s.transport.send(ctx, `{"jsonrpc": "2.0", "method": `) }
	if e := s.endpoint(); e != nil {
		s.reportStray()
		err := send()
		s.takeStray() // the error, if it came with a status of success
		return refused(gjson.Parse(e.last.body), err, mcp.PARSE_ERROR)
	}
	answer, err := c.responseTo(ctx, s, send)
	return refused(answer, err, mcp.PARSE_ERROR)
}

func (c *checker) exit(ctx context.Context, s *session) error {
	defer c.stop()
	server := s.transport.(*pipes)
	_ = server.stdin.Close()
	select {
	case <-server.tree.Exited():
		return nil
	case <-ctx.Done():
		return fmt.Errorf("it was still running: %w", context.Cause(ctx))
	}
}

package conformance

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/buildinfo"
)

type check struct {
	name    string
	level   Level
	rule    string
	run     func(*checker, context.Context) error
	passive bool // it judges what the others saw
}

// checks run in this order. The levels follow the MCP specification and JSON-RPC 2.0;
// what they describe without a MUST is a Should.
var checks = []check{
	{name: "handshake", level: Must, rule: "states its version, capabilities and name", run: (*checker).handshake},
	{name: "ping", level: Must, rule: "answers a ping with an empty result", run: ready((*checker).ping)},
	{name: "ids", level: Must, rule: "echoes string and number ids", run: ready((*checker).ids)},
	{name: "unknown-method", level: Must, rule: "refuses an unknown method", run: ready((*checker).unknownMethod)},
	{name: "error-code", level: Should, rule: "does so with -32601", run: ready((*checker).methodCode)},
	{name: "notification", level: Must, rule: "does not answer a notification", run: ready((*checker).notification)},
	{name: "cancel-unknown", level: Should, rule: "ignores the cancellation of an unknown id", run: ready((*checker).cancelUnknown)},
	{name: "lists", level: Must, rule: "lists the tools, prompts and resources that it declares", run: ready((*checker).lists)},
	{name: "pagination", level: Should, rule: "ends its pages, and refuses a wrong cursor with -32602", run: ready((*checker).pagination)},
	{name: "tool-schemas", level: Must, rule: "gives each tool valid JSON Schemas of objects", run: (*checker).toolSchemas},
	{name: "tool-names", level: Should, rule: "has unique tool names of up to 128 letters, digits, _ - and .", run: (*checker).toolNames},
	{name: "unknown-tool", level: Should, rule: "refuses an unknown tool with a protocol error", run: ready((*checker).unknownTool)},
	{name: "bad-arguments", level: Must, rule: "validates a tool's arguments", run: ready((*checker).badArguments)},
	{name: "tool-results", level: Must, rule: "returns valid content that fits the tool's output schema",
		run: ready((*checker).toolResults)},
	{name: "malformed-line", level: Should, rule: "answers a line that is not JSON with -32700, and goes on", run: ready((*checker).malformedLine)},
	{name: "exit", level: Should, rule: "exits when its stdin closes", run: ready((*checker).exit)},
	{name: "negotiation", level: Must, rule: "answers an unknown version with one that it supports", run: (*checker).negotiation},
	{name: "stateless", level: Must, rule: "keeps to " + statelessVersion + ", if it offers that", run: (*checker).statelessGeneration},
	{name: "responses", level: Must, rule: "sends one response to each request, and no other", run: (*checker).responses, passive: true},
	{name: "stdout", level: Must, rule: "writes nothing but JSON-RPC on stdout", run: (*checker).cleanStdout, passive: true},
}

const (
	handshakeVersion = mcp.LATEST_LEGACY_PROTOCOL_VERSION
	statelessVersion = mcpspec.StatelessVersion
	unknownVersion   = "2999-01-01"
	noHandshake      = notApplicable("the server speaks only " + statelessVersion)
)

func clientInfo() fields { return fields{"name": "retake", "version": buildinfo.Version()} }

func statelessMeta(version string) fields {
	return fields{mcp.MetaKeyProtocolVersion: version, mcp.MetaKeyClientInfo: clientInfo(), mcp.MetaKeyClientCapabilities: fields{}}
}

// initialize shakes hands, and returns the whole response.
func (s *session) initialize(ctx context.Context, version string) (gjson.Result, error) {
	response, err := s.ask(ctx, "initialize", fields{"protocolVersion": version, "capabilities": fields{}, "clientInfo": clientInfo()})
	if response.Get("result").Exists() {
		s.send(fields{"method": "notifications/initialized"})
	}
	return response, err
}

// discover returns the server's description of itself, if it offers the stateless generation.
func (s *session) discover(ctx context.Context) (gjson.Result, bool) {
	s.meta = statelessMeta(statelessVersion)
	result, _ := s.result(ctx, "server/discover", fields{})
	return result, slices.ContainsFunc(result.Get("supportedVersions").Array(), func(v gjson.Result) bool { return v.Str == statelessVersion })
}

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

func (c *checker) handshake(ctx context.Context) error {
	response, err := c.current.initialize(ctx, handshakeVersion)
	if err != nil {
		return err
	}
	result := response.Get("result")
	if !result.Exists() {
		if result, c.stateless = c.current.discover(ctx); !c.stateless {
			return fmt.Errorf("initialize was refused: %s", show(response.Get("error")))
		}
	}
	c.version, c.capabilities = result.Get("protocolVersion").Str, result.Get("capabilities")
	if c.stateless {
		c.version = statelessVersion
	}
	return mcpspec.CheckGreeting(result, c.version)
}

func (c *checker) negotiation(ctx context.Context) error {
	if c.stateless {
		return noHandshake
	}
	propose := func(version string) (gjson.Result, error) {
		s, err := c.restart()
		if err != nil {
			return gjson.Result{}, err
		}
		return s.initialize(ctx, version)
	}
	response, err := propose(unknownVersion)
	if err != nil || response.Get("error").Exists() { // the specification has an example of such a refusal
		return err
	}
	offered := response.Get("result.protocolVersion").Str
	if offered == unknownVersion {
		return fmt.Errorf("it agreed to %s, which does not exist", unknownVersion)
	}
	if response, err = propose(offered); err == nil && response.Get("result.protocolVersion").Str != offered {
		return fmt.Errorf("it offered %q, but answers a request for that with %s", offered, show(response))
	}
	return err
}

func (c *checker) ping(ctx context.Context, s *session) error {
	if c.stateless {
		return noHandshake
	}
	result, err := s.result(ctx, "ping", fields{})
	members := result.Map()
	if delete(members, "_meta"); err == nil && (!result.IsObject() || len(members) > 0) {
		return fmt.Errorf("the result is %s", show(result))
	}
	return err
}

func (c *checker) ids(ctx context.Context, s *session) error {
	for _, id := range []string{`"a-é"`, `"7"`, `0`, `4294967297`} {
		if _, err := s.askAs(ctx, id, s.harmlessMethod(), fields{}); err != nil {
			return fmt.Errorf("%w; it sent %s", err, show(s.takeStray()))
		}
	}
	return nil
}

// refused requires a response to be the error with that code.
func refused(response gjson.Result, err error, code int64) error {
	if err == nil && response.Get("error.code").Int() != code {
		return fmt.Errorf("want error %d, got %s", code, show(response))
	}
	return err
}

func (c *checker) unknownMethod(ctx context.Context, s *session) error {
	response, err := s.ask(ctx, "retake/no-such-method", fields{})
	if response.Get("error").Exists() {
		return nil
	} else if err == nil {
		err = fmt.Errorf("it answered %s", show(response))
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
	return c.unanswered(ctx, s, fields{"method": "notifications/cancelled", "params": fields{"requestId": "never-sent"}})
}

func (c *checker) unanswered(ctx context.Context, s *session, notification fields) error {
	answer, err := c.provoke(ctx, s, func() { s.send(notification) })
	if answer.Exists() {
		return fmt.Errorf("it answered %s", show(answer))
	}
	return err
}

// provoke returns the response, if any, to what send writes. Earlier strays are kept for their own check.
func (c *checker) provoke(ctx context.Context, s *session, send func()) (gjson.Result, error) {
	if earlier := s.takeStray(); !c.stray.Exists() {
		c.stray = earlier
	}
	send()
	return s.reaction(ctx)
}

func (c *checker) malformedLine(ctx context.Context, s *session) error {
	answer, err := c.provoke(ctx, s, func() { s.sendLine(`{"jsonrpc": "2.0", "method": `) })
	return refused(answer, err, mcp.PARSE_ERROR)
}

func (c *checker) exit(ctx context.Context, s *session) error {
	defer c.stop()
	_ = s.stdin.Close()
	select {
	case <-s.tree.Exited():
		return nil
	case <-ctx.Done():
		return fmt.Errorf("it was still running: %w", context.Cause(ctx))
	}
}

func (c *checker) statelessGeneration(ctx context.Context) error {
	s, err := c.restart()
	if err != nil {
		return err
	}
	description, offered := s.discover(ctx)
	if !offered {
		return notApplicable("not offered")
	}
	results := []gjson.Result{description}
	if description.Get("capabilities.tools").Exists() {
		listed, err := s.result(ctx, "tools/list", fields{})
		if err != nil {
			return err
		}
		results = append(results, listed)
	}
	for _, result := range results {
		for _, member := range []string{"resultType", "ttlMs", "cacheScope"} {
			if !result.Get(member).Exists() {
				return fmt.Errorf("%s is missing from %s", member, show(result))
			}
		}
	}
	response, err := s.ask(ctx, "server/discover", fields{"_meta": statelessMeta(unknownVersion)})
	if err := refused(response, err, mcp.UNSUPPORTED_PROTOCOL_VERSION); err != nil {
		return fmt.Errorf("for an unknown version: %w", err)
	}
	return nil
}

func (c *checker) responses(context.Context) error {
	if c.stop(); c.stray.Exists() {
		return fmt.Errorf("no request was waiting for %s", show(c.stray))
	}
	return nil
}

func (c *checker) cleanStdout(context.Context) error {
	if c.stop(); c.noise != "" {
		return errors.New("it wrote " + c.noise + "; logs belong on stderr")
	}
	return nil
}

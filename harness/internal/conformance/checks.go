package conformance

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// A check tries one rule. Its run returns nil for a pass, and a [notApplicable] to be skipped.
type check struct {
	name    string
	level   Level
	rule    string // what the server must do, in the words of the report
	run     func(*checker, context.Context) error
	passive bool // it judges what the others saw, so it runs even if the handshake failed
}

// checks run in this order. The levels follow the MCP specification and JSON-RPC 2.0;
// what they describe without a MUST is a Should.
var checks = []check{
	{
		name: "handshake", level: Must, run: (*checker).handshake,
		rule: "states its version, capabilities and name",
	},
	{
		name: "ping", level: Must, run: ready((*checker).ping),
		rule: "answers a ping with an empty result",
	},
	{
		name: "ids", level: Must, run: ready((*checker).ids),
		rule: "echoes string and number ids",
	},
	{
		name: "unknown-method", level: Must, run: ready((*checker).unknownMethod),
		rule: "refuses an unknown method",
	},
	{
		name: "error-code", level: Should, run: ready((*checker).methodCode),
		rule: "does so with -32601",
	},
	{
		name: "notification", level: Must, run: ready((*checker).notification),
		rule: "does not answer a notification",
	},
	{
		name: "cancel-unknown", level: Should, run: ready((*checker).cancelUnknown),
		rule: "ignores the cancellation of an unknown id",
	},
	{
		name: "lists", level: Must, run: ready((*checker).lists),
		rule: "lists the tools, prompts and resources that it declares",
	},
	{
		name: "pagination", level: Should, run: ready((*checker).pagination),
		rule: "ends its pages, and refuses a wrong cursor with -32602",
	},
	{
		name: "tool-schemas", level: Must, run: (*checker).toolSchemas,
		rule: "gives each tool valid JSON Schemas of objects",
	},
	{
		name: "tool-names", level: Should, run: (*checker).toolNames,
		rule: "has unique tool names of up to 128 letters, digits, _ - and .",
	},
	{
		name: "unknown-tool", level: Should, run: ready((*checker).unknownTool),
		rule: "refuses an unknown tool with a protocol error",
	},
	{
		name: "bad-arguments", level: Must, run: ready((*checker).badArguments),
		rule: "validates a tool's arguments",
	},
	{
		name: "tool-results", level: Must, run: ready((*checker).toolResults),
		rule: "returns valid content that fits the tool's output schema",
	},
	{
		name: "malformed-line", level: Should, run: ready((*checker).malformedLine),
		rule: "answers a line that is not JSON with -32700, and goes on",
	},
	{
		name: "exit", level: Should, run: ready((*checker).exit),
		rule: "exits when its stdin closes",
	},
	{
		name: "negotiation", level: Must, run: (*checker).negotiation,
		rule: "answers an unknown version with one that it supports",
	},
	{
		name: "stateless", level: Must, run: (*checker).statelessGeneration,
		rule: "keeps to " + mcpspec.StatelessVersion + ", if it offers that",
	},
	{
		name: "responses", level: Must, run: (*checker).responses, passive: true,
		rule: "sends one response to each request, and no other",
	},
	{
		name: "stdout", level: Must, run: (*checker).cleanStdout, passive: true,
		rule: "writes nothing but JSON-RPC on stdout",
	},
}

const (
	handshakeVersion = mcp.LATEST_LEGACY_PROTOCOL_VERSION
	unknownVersion   = "2999-01-01"
	noHandshake      = notApplicable("the server speaks only " + mcpspec.StatelessVersion)
)

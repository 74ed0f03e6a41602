package conformance

import (
	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// A check tries one rule. Its run returns nil for a pass, and a [notApplicable] to be skipped.
type check struct {
	name             string
	level            Level
	rule             string // what the server must do, in the words of the report
	run              checkFunc
	only             notApplicable // why it is skipped over the other transport, if it is
	needsNoHandshake bool          // it runs even if the handshake failed, which it may explain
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
		name: "exit", level: Should, only: onlyStdio, run: ready((*checker).exit),
		rule: "exits when its stdin closes",
	},
	{
		name: "negotiation", level: Must, run: (*checker).negotiation,
		rule: "answers an unknown version with one that it supports",
	},
	{
		name: "http-origin", level: Must, only: onlyHTTP, run: ready((*checker).origin),
		rule: "refuses a foreign Origin with 403",
	},
	{
		name: "http-accepted", level: Must, only: onlyHTTP, run: ready((*checker).accepted),
		rule: "accepts a notification with 202 and no body",
	},
	{
		name: "http-version", level: Must, only: onlyHTTP, run: ready((*checker).versionHeader),
		rule: "refuses an unknown MCP-Protocol-Version with 400",
	},
	{
		name: "http-get", level: Must, only: onlyHTTP, run: ready((*checker).listeningStream),
		rule: "answers GET with an event stream or 405",
	},
	{
		name: "http-delete", level: Should, only: onlyHTTP, run: ready((*checker).deletion),
		rule: "ends a session whose DELETE it accepts",
	},
	{
		name: "http-session", level: Must, only: onlyHTTP, run: ready((*checker).endedSession),
		rule: "has session ids of visible ASCII, and answers an ended one with 404",
	},
	{
		name: "stateless", level: Must, run: (*checker).statelessGeneration,
		rule: "describes itself and lists what it declares in " + mcpspec.StatelessVersion,
	},
	{
		name: "stateless-calls", level: Must, run: whenStateless((*checker).statelessResults),
		rule: "returns valid content in that version too",
	},
	{
		name: "unknown-version", level: Must, run: whenStateless((*checker).unsupportedVersion),
		rule: "refuses an unknown version with -32022, and names its own",
	},
	{
		name: "required-meta", level: Must, run: whenStateless((*checker).requiredMeta),
		rule: "refuses a request without clientCapabilities with -32602",
	},
	{
		name: "http-headers", level: Must, only: onlyHTTP, run: whenStateless((*checker).mirroredHeaders),
		rule: "refuses headers that differ from the body with 400 and -32020",
	},
	{
		name: "http-not-found", level: Must, only: onlyHTTP, run: whenStateless((*checker).methodNotFound),
		rule: "refuses an unknown method with 404 and -32601",
	},
	{
		name: checkResultType, level: Must, run: inStatelessSessions(checkResultType),
		rule: "gives each result a known resultType",
	},
	{
		name: checkCacheHints, level: Must, run: inStatelessSessions(checkCacheHints),
		rule: "gives each list a valid ttlMs and cacheScope",
	},
	{
		name: checkRequests, level: Must, run: inStatelessSessions(checkRequests),
		rule: "sends no requests of its own in " + mcpspec.StatelessVersion,
	},
	{
		name: checkLogs, level: Must, run: (*checker).logMessages,
		rule: "sends log messages only as declared or asked for",
	},
	{
		name: checkProgress, level: Must, run: inAnySession(checkProgress),
		rule: "reports only rising progress, for the token of a request in flight",
	},
	{
		name: checkResponses, level: Must, run: inAnySession(checkResponses), needsNoHandshake: true,
		rule: "sends one response to each request, and no other",
	},
	{
		name: checkBodies, level: Must, only: onlyHTTP, run: inAnySession(checkBodies),
		rule: "answers with JSON-RPC, as JSON or an event stream",
	},
	{
		name: checkStdout, level: Must, only: onlyStdio, run: inAnySession(checkStdout), needsNoHandshake: true,
		rule: "writes nothing but JSON-RPC on stdout",
	},
}

const (
	handshakeVersion = mcp.LATEST_LEGACY_PROTOCOL_VERSION
	unknownVersion   = "2999-01-01"
	noHandshake      = notApplicable("the server speaks only " + mcpspec.StatelessVersion)
	noStateless      = notApplicable("the server does not offer " + mcpspec.StatelessVersion)
	onlyHTTP         = notApplicable("only over HTTP")
	onlyStdio        = notApplicable("only over stdio")
)

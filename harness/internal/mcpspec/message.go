// Package mcpspec judges what an MCP server sends, by the specification and by the server's own schemas.
// It reads the raw JSON, since a client library forgives much that other clients throw on.
package mcpspec

import (
	"cmp"
	"unicode/utf8"

	"github.com/go-faster/jx"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/clip"
)

// WellFormed reports whether a line is one JSON-RPC message.
func WellFormed(line string) bool {
	_, wellFormed := ReadMessage(line)
	return wellFormed
}

// ReadMessage returns the members of a line, and whether it is one JSON-RPC message.
func ReadMessage(line string) (message map[string]gjson.Result, wellFormed bool) {
	if !utf8.ValidString(line) || !jx.Valid([]byte(line)) {
		return nil, false
	}
	message = gjson.Parse(line).Map()
	result, failure := message["result"], message["error"]
	switch {
	case message["jsonrpc"].Str != "2.0":
		return nil, false
	case message["method"].Type == gjson.String:
		return message, !result.Exists() && !failure.Exists()
	case failure.Exists():
		complete := failure.Get("code").Type == gjson.Number && isString(failure.Get("message"))
		return message, complete && !result.Exists()
	}
	return message, result.IsObject()
}

// ShownBytes is how much of a server's text goes into a message.
const ShownBytes = 300

// Show returns the start of a value's JSON, for a message.
func Show(value gjson.Result) string { return cmp.Or(clip.Head(value.Raw, ShownBytes), "nothing") }

func isString(value gjson.Result) bool { return value.Type == gjson.String }

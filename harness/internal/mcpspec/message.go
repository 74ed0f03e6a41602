// Package mcpspec judges what an MCP server sends, by the specification and by the server's own schemas.
// It reads the raw JSON, since a client library forgives much that other clients throw on.
package mcpspec

import (
	"cmp"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/clip"
)

// WellFormed reports whether a line is one JSON-RPC message.
func WellFormed(line string) bool {
	if !utf8.ValidString(line) || !gjson.Valid(line) {
		return false
	}
	message := gjson.Parse(line).Map()
	result, failure := message["result"], message["error"]
	switch {
	case message["jsonrpc"].Str != "2.0":
		return false
	case message["method"].Type == gjson.String:
		return !result.Exists() && !failure.Exists()
	case failure.Exists():
		complete := failure.Get("code").Type == gjson.Number && isString(failure.Get("message"))
		return complete && !result.Exists()
	}
	return result.IsObject()
}

// ShownBytes is how much of a server's text goes into a message.
const ShownBytes = 300

// Show returns the start of a value's JSON, for a message.
func Show(value gjson.Result) string { return cmp.Or(clip.Head(value.Raw, ShownBytes), "nothing") }

func isString(value gjson.Result) bool { return value.Type == gjson.String }

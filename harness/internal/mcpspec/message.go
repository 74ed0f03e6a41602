// Package mcpspec judges what an MCP server sends, by the specification and by the server's own schemas.
// It reads the raw JSON, since a client library forgives much that other clients throw on.
package mcpspec

import (
	"cmp"
	"errors"
	"unicode/utf8"

	"github.com/go-faster/jx"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/clip"
)

// ErrNoMessage is the error of a line that is not even meant as JSON-RPC.
var ErrNoMessage = errors.New("is not a JSON-RPC message")

// WellFormed reports whether a line is one JSON-RPC message.
func WellFormed(line string) bool {
	_, err := ReadMessage(line)
	return err == nil
}

// ReadMessage returns the members of a line. Unless that is one JSON-RPC message, its error goes on from "the line".
func ReadMessage(line string) (map[string]gjson.Result, error) {
	var message members
	if jx.Valid([]byte(line)) {
		message = membersOf(gjson.Parse(line))
	}
	result, failure := message["result"], message["error"]
	isRequest := isString(message["method"])
	switch {
	case !message["jsonrpc"].Exists() && !message["id"].Exists():
		return nil, ErrNoMessage
	case !utf8.ValidString(line):
		return nil, errors.New("is not valid UTF-8")
	case message["jsonrpc"].Str != "2.0":
		return nil, errors.New(`lacks "jsonrpc": "2.0"`)
	case result.Exists() && failure.Exists(), isRequest && (result.Exists() || failure.Exists()):
		return nil, errors.New("has more than one of method, result and error; null does not leave one out")
	case failure.Exists() && (failure.Get("code").Type != gjson.Number || !isString(failure.Get("message"))):
		return nil, errors.New("has an error without a number as its code and a string as its message")
	case !isRequest && !failure.Exists() && !result.IsObject():
		return nil, errors.New("has no method, no error, and no object as its result")
	}
	return message, nil
}

// ShownBytes is how much of a server's text goes into a message.
const ShownBytes = 300

// Show returns the start of a value's JSON, for a message.
func Show(value gjson.Result) string { return cmp.Or(clip.Head(value.Raw, ShownBytes), "nothing") }

func isString(value gjson.Result) bool { return value.Type == gjson.String }

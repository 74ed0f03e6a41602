package mcpserver

import (
	"bufio"
	"encoding/json"
	"strings"
	"testing"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/jsonenc"
)

func TestAResultIsOneLineThatSaysWhatTheLibraryWould(t *testing.T) {
	encoded, err := encodeResult(json.RawMessage("{\r\n \"a b\": [\"<\u2028\u2029\\\" }\", 1.50]\n}\n"))
	require.NoError(t, err)
	result := mcp.NewToolResultStructured(json.RawMessage(encoded), encoded)
	result.ResultType = mcp.ResultTypeComplete
	for _, id := range []any{7, `"x"`} {
		response := mcp.NewJSONRPCResultResponse(mcp.NewRequestId(id), result)
		var line strings.Builder
		connection := stdioConnection{out: bufio.NewWriter(&line)}
		connection.send(response)
		assert.JSONEq(t, jsonenc.Text(response), line.String())
		assert.Regexp(t, `^[ -~]+\n$`, line.String())
		assert.Contains(t, line.String(), `"structuredContent":{"a b":["<\u2028\u2029\" }",1.50]}`)
	}
}

func TestAResultIsUTF8WhateverTheAPISent(t *testing.T) {
	encoded, err := encodeResult(json.RawMessage("{\"a\": \"\xff.\"}"))
	require.NoError(t, err)
	assert.Equal(t, "{\"a\":\"\ufffd.\"}", encoded)
}

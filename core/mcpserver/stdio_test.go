package mcpserver

import (
	"encoding/json"
	"testing"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/jsonenc"
)

func TestAResultIsOneLineAsTheLibraryWouldWriteIt(t *testing.T) {
	encoded, err := encodeResult(json.RawMessage("{\r\n \"a b\": [\"<\u2028\\\" }\", 1.50]\n}\n"))
	require.NoError(t, err)
	result := mcp.NewToolResultStructured(json.RawMessage(encoded), string(encoded))
	result.ResultType = mcp.ResultTypeComplete
	for _, id := range []any{7, `"x"`} {
		response := mcp.NewJSONRPCResultResponse(mcp.NewRequestId(id), result)
		line := string(encodeLine(response))
		assert.Equal(t, jsonenc.Text(response)+"\n", line)
		assert.Contains(t, line, `"structuredContent":{"a b":["\u003c\u2028\" }",1.50]}`)
	}
}

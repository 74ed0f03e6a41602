package mcpserver

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"
)

// maxMessageBytes is the size of the largest MCP message: room for a 20 MB image as a data URL.
const maxMessageBytes = 32 << 20

// readMessage returns the next line or, without holding it whole, the answer to one that is too large.
func readMessage(in *bufio.Reader) (line []byte, refusal mcp.JSONRPCMessage, err error) {
	const endBytes = 200
	var end []byte // of a line that is too large, for its id
	for size := 0; ; {
		piece, err := in.ReadSlice('\n')
		size += len(piece)
		if size <= maxMessageBytes {
			line = append(line, piece...)
		} else {
			end = append(end[max(0, len(end)-endBytes):], piece...)
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case size <= maxMessageBytes:
			return line, nil, err
		default:
			const format = "the message is larger than the limit of %d MiB; pass a large file by its path"
			message := fmt.Sprintf(format, maxMessageBytes>>20)
			return nil, mcp.NewJSONRPCError(requestID(line, end), mcp.INVALID_REQUEST, message, nil), err
		}
	}
}

// requestID finds a request's id at its start or, as some clients write it, among its last members.
func requestID(start, end []byte) mcp.RequestId {
	id := gjson.GetBytes(start, "id")
	if at := bytes.LastIndex(end, []byte(`"id":`)); !id.Exists() && at >= 0 {
		id = gjson.Get("{"+string(end[at:]), "id")
	}
	return mcp.NewRequestId(id.Value())
}

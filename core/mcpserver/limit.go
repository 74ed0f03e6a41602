package mcpserver

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"
)

// maxMessageBytes is the size of the largest MCP message: room for a 20 MB image as a data URL.
const maxMessageBytes = 32 << 20

// boundedLines passes on the lines of in, but answers one that is too large with an error, without holding it whole.
type boundedLines struct {
	in      *bufio.Reader
	out     io.Writer
	pending []byte
}

func (b *boundedLines) Read(p []byte) (n int, err error) {
	for len(b.pending) == 0 && err == nil {
		b.pending, err = b.nextLine()
	}
	n = copy(p, b.pending)
	if b.pending = b.pending[n:]; n > 0 {
		return n, nil
	}
	return 0, err
}

func (b *boundedLines) nextLine() ([]byte, error) {
	const endBytes = 200
	var line, end []byte
	for size := 0; ; {
		piece, err := b.in.ReadSlice('\n')
		if size += len(piece); size <= maxMessageBytes {
			line = append(line, piece...)
		} else {
			end = append(end[max(0, len(end)-endBytes):], piece...)
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case size <= maxMessageBytes:
			return line, err
		default:
			message := fmt.Sprintf("the message is larger than the limit of %d MiB; pass a large file by its path", maxMessageBytes>>20)
			refusal := mcp.NewJSONRPCError(requestID(line, end), mcp.INVALID_REQUEST, message, nil)
			return nil, cmp.Or(json.NewEncoder(b.out).Encode(refusal), err)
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

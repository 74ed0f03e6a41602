package mcpclient

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/mark3labs/mcp-go/client/transport"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// screenLines passes on a server's stdout up to the first line that s does not admit.
func screenLines(stdout io.Reader, s *screen) io.Reader {
	lines := bufio.NewReaderSize(stdout, 64<<10)
	return &pieceReader{next: func() (string, error) {
		line, readErr := lines.ReadString('\n')
		message, awaited, err := s.admit(line)
		result := message["result"]
		switch {
		case err != nil && readErr != nil:
			return "", readErr // a server that is stopped may leave half a line
		case errors.Is(err, mcpspec.ErrNoMessage):
			err = fmt.Errorf("%w; logs belong on stderr", err)
			fallthrough
		case err != nil:
			s.note(line, "on stdout", err)
			return "", io.EOF
		case awaited == nil || !result.Exists():
			return line, nil
		}
		awaited.json.Store(&result.Raw)
		return `{"jsonrpc":"2.0","id":` + message["id"].Raw + `,"result":{}}` + "\n", nil
	}}
}

func newStdio(stdin io.WriteCloser, stdout io.Reader) *transport.Stdio {
	channel := transport.NewIO(stdout, stdin, nil)
	transport.WithCommandLogger(silent)(channel)
	return channel
}

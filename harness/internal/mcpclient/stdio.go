package mcpclient

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/client/transport"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/clip"
)

// A strictStdout passes on a server's stdout up to the first line that is not JSON-RPC,
// which the client library would skip. It is safe for concurrent use.
//
// The library would parse each result four more times, so it gets a ticket in its place, which [stdio] redeems.
type strictStdout struct {
	stray   atomic.Pointer[string]
	results sync.Map // JSON by ticket

	mu      sync.Mutex
	source  *bufio.Reader
	line    string // what is left of the one being passed on
	tickets int    // how many have been given out
}

func (r *strictStdout) Read(buffer []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.line == "" {
		var err error
		if r.line, err = r.nextLine(); err != nil {
			return 0, err
		}
	}
	n := copy(buffer, r.line)
	r.line = r.line[n:]
	return n, nil
}

func (r *strictStdout) nextLine() (string, error) {
	line, err := r.source.ReadString('\n')
	message, wellFormed := mcpspec.ReadMessage(line)
	switch {
	case err != nil && !wellFormed:
		return "", err // a server that is stopped may leave half a line
	case !wellFormed:
		r.stray.CompareAndSwap(nil, new(strings.TrimRight(line, "\r\n")))
		return "", io.EOF
	case !message["result"].Exists():
		return line, nil
	}
	r.tickets++
	ticket := strconv.Itoa(r.tickets)
	result := message["result"]
	r.results.Store(ticket, result.Raw)
	return line[:result.Index] + ticket + line[result.Index+len(result.Raw):], nil
}

// drain reads what a server wrote after the client had stopped listening.
func (r *strictStdout) drain() { _, _ = io.Copy(io.Discard, r) }

// fault returns an error if there has been a stray line. A server over HTTP has none.
func (r *strictStdout) fault() error {
	if r == nil || r.stray.Load() == nil {
		return nil
	}
	return check.Breakdown(fmt.Errorf(
		"the server wrote %q on stdout, which is not a JSON-RPC message; logs belong on stderr",
		clip.Head(*r.stray.Load(), mcpspec.ShownBytes)))
}

// stdio is the library's transport over a [strictStdout].
type stdio struct {
	*transport.Stdio
	stdout *strictStdout
}

func newStdio(stdin io.WriteCloser, stdout *strictStdout) stdio {
	channel := transport.NewIO(stdout, stdin, nil)
	transport.WithCommandLogger(silent)(channel)
	return stdio{channel, stdout}
}

func (s stdio) SendRequest(ctx context.Context, request transport.JSONRPCRequest) (*transport.JSONRPCResponse, error) {
	response, err := s.Stdio.SendRequest(ctx, request)
	if err != nil {
		return nil, err
	}
	if result, held := s.stdout.results.LoadAndDelete(string(response.Result)); held {
		response.Result = []byte(result.(string))
	}
	return response, nil
}

package mcpclient

import (
	"bufio"
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// A strictStdout passes on a server's stdout up to the first line that is not JSON-RPC or answers no request,
// which the client library would skip. It is safe for concurrent use.
type strictStdout struct {
	pieceReader
	source  *bufio.Reader
	stray   *stray
	awaited sync.Map // *awaitedResult by idKey
}

func newStrictStdout(stdout io.Reader, stray *stray) *strictStdout {
	r := &strictStdout{source: bufio.NewReaderSize(stdout, 64<<10), stray: stray}
	r.next = r.nextLine
	return r
}

// An awaitedResult goes past the library, which would parse it four more times.
type awaitedResult struct {
	abandoned func() bool // its request has been cancelled
	json      atomic.Pointer[string]
}

func idKey(id gjson.Result) string { return id.Type.String() + id.String() }

func (r *strictStdout) nextLine() (string, error) {
	line, readErr := r.source.ReadString('\n')
	passed, err := r.accept(line)
	switch {
	case err != nil && readErr != nil:
		return "", readErr // a server that is stopped may leave half a line
	case err != nil:
		r.stray.note(line, "on stdout", err)
		return "", io.EOF
	}
	return passed, nil
}

// accept returns what the library gets of a line.
func (r *strictStdout) accept(line string) (string, error) {
	message, err := mcpspec.ReadMessage(line)
	id, result := message["id"], message["result"]
	refusesUnread := message["error"].Exists() && id.Type == gjson.Null // as for a line that was not JSON
	if err != nil || message["method"].Type == gjson.String || refusesUnread {
		return line, err
	}
	waiting, found := r.awaited.Load(idKey(id))
	if !found {
		return "", errors.New("answers no request that is open; each gets one response, with its very id")
	}
	awaited := waiting.(*awaitedResult)
	if !awaited.abandoned() { // a server may both refuse a cancelled request and finish it
		r.awaited.Delete(idKey(id))
	}
	if !result.Exists() {
		return line, nil
	}
	awaited.json.Store(&result.Raw)
	return `{"jsonrpc":"2.0","id":` + id.Raw + `,"result":{}}` + "\n", nil
}

// drain reads what a server wrote after the client had stopped listening.
func (r *strictStdout) drain() { _, _ = io.Copy(io.Discard, r) }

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
	awaited := &awaitedResult{abandoned: func() bool { return ctx.Err() != nil }}
	s.stdout.awaited.Store(idKey(gjson.Parse(jsonenc.Text(request.ID))), awaited)
	response, err := s.Stdio.SendRequest(ctx, request)
	if result := awaited.json.Load(); err == nil && result != nil {
		response.Result = []byte(*result)
	}
	return response, err
}

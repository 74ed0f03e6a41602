package mcpclient

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/clip"
)

// A transcript holds the responses to the requests made with one context, as the server sent them.
type transcript struct {
	results []gjson.Result
	refusal *mcp.JSONRPCErrorDetails // if the last response was a JSON-RPC error

	skim func(result gjson.Result) string // if set, what the library gets of each, to spare it the decoding
}

type transcriptKey struct{}

func withTranscript(ctx context.Context) (context.Context, *transcript) {
	t := &transcript{}
	return context.WithValue(ctx, transcriptKey{}, t), t
}

// transcriptOf returns nil if none is wanted.
func transcriptOf(ctx context.Context) *transcript {
	t, _ := ctx.Value(transcriptKey{}).(*transcript)
	return t
}

// last returns the last result, or nothing.
func (t *transcript) last() gjson.Result {
	if len(t.results) == 0 || t.refusal != nil {
		return gjson.Result{}
	}
	return t.results[len(t.results)-1]
}

// A strictStdout passes on a server's stdout up to the first line that is not JSON-RPC,
// which the client library would skip. It is safe for concurrent use.
type strictStdout struct {
	stray atomic.Pointer[string]

	mu     sync.Mutex
	source *bufio.Reader
	line   string // what is left of the one being passed on
}

func (r *strictStdout) Read(buffer []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.line == "" {
		line, err := r.source.ReadString('\n')
		wellFormed := mcpspec.WellFormed(line)
		if err != nil && !wellFormed {
			return 0, err // a server that is stopped may leave half a line
		}
		if !wellFormed {
			r.stray.CompareAndSwap(nil, new(strings.TrimRight(line, "\r\n")))
			return 0, io.EOF
		}
		r.line = line
	}
	n := copy(buffer, r.line)
	r.line = r.line[n:]
	return n, nil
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

// violation is the failure for a result that real clients would throw on.
func violation(what string, result gjson.Result, err error) error {
	return check.Breakdown(&check.Mismatch{
		Message:  fmt.Sprintf("the result of %s breaks the protocol: %v", what, err),
		Expected: "a valid result",
		Actual:   result.Raw,
	})
}

package mcpclient

import (
	"context"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/check"
)

// A transcript holds the responses to the requests made with one context, as the server sent them.
type transcript struct {
	lastID  mcp.RequestId // of the last request that was sent, if any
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

// violation is the failure for a result that real clients would throw on.
func violation(what string, result gjson.Result, err error) error {
	return check.Breakdown(&check.Mismatch{
		Message:  fmt.Sprintf("the result of %s breaks the protocol: %v", what, err),
		Expected: "a valid result",
		Actual:   result.Raw,
	})
}

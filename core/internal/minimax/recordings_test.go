package minimax_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

type recording struct {
	Response struct {
		Status      int
		ContentType string `json:"content_type"`
		Body        string
	}
}

type expectation struct {
	Kind, Model, Text, Reasoning, Bucket string
	Status                               int    `json:"http_status"`
	Finish                               string `json:"finish_reason"`
	Calls                                []struct {
		ID, Name  string
		Arguments json.RawMessage
	} `json:"tool_calls"`
	Usage struct{ Prompt, Completion, Cached int64 }
	Error struct {
		Code      int
		Message   string
		Retryable bool
	}
	Models   []string
	Interval float64 `json:"interval_remaining_percent"`
	Weekly   float64 `json:"weekly_remaining_percent"`
}

func readJSON[T any](t *testing.T, path string) (value T) {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &value))
	return value
}

func TestRecordings(t *testing.T) {
	dir := testenv.Shared(t, "data/minimax-recordings")
	expected := readJSON[map[string]expectation](t, filepath.Join(dir, "expected.json"))
	require.Len(t, expected, 21)
	for name, want := range expected {
		recorded := readJSON[recording](t, filepath.Join(dir, name)).Response
		for _, pieceSize := range []int{len(recorded.Body), 7, 2} {
			t.Run(fmt.Sprintf("%s/%d bytes at a time", name, pieceSize), func(t *testing.T) {
				t.Parallel()
				server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
					w.Header().Set("Content-Type", recorded.ContentType)
					w.WriteHeader(recorded.Status)
					for piece := range slices.Chunk([]byte(recorded.Body), pieceSize) {
						_, _ = w.Write(piece)
						w.(http.Flusher).Flush()
					}
				}))
				defer server.Close()
				for _, stream := range []bool{true, false} {
					want.check(t, minimax.New(account.Options{
						Key:        "test",
						BaseURL:    server.URL + "/v1",
						Stream:     stream,
						RetryDelay: time.Millisecond,
					}))
				}
			})
		}
	}
}

func (want expectation) check(t *testing.T, client *minimax.Client) {
	t.Helper()
	switch want.Kind {
	case "models":
		models, err := client.Models(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want.Models, models)
		return
	case "quota":
		quota, err := client.Quota(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []any{want.Bucket, want.Interval, want.Weekly},
			[]any{quota.Bucket, quota.Interval.RemainingPercent, quota.Weekly.RemainingPercent})
		return
	}
	var charges []account.Charge
	client = client.Observed(account.Observer{Charged: func(c account.Charge) { charges = append(charges, c) }})
	reply, err := client.Complete(t.Context(), minimax.Request{
		Model:    "MiniMax-M2.7",
		Messages: []transcript.Message{transcript.User("hi")},
	})
	if want.Kind == "error" {
		var failure *minimax.Error
		require.ErrorAs(t, err, &failure)
		assert.Equal(t, []any{want.Status, want.Error.Code, want.Error.Message, want.Error.Retryable},
			[]any{failure.Status, failure.Code, failure.Message, failure.Retryable()})
		assert.Empty(t, charges)
		return
	}
	require.NoError(t, err)
	assert.Equal(t, []string{want.Model, want.Text, want.Reasoning, want.Finish},
		[]string{reply.Model, strings.TrimSpace(reply.Text), reply.Reasoning, reply.Finish})
	require.Len(t, charges, 1)
	assert.Equal(t, pricing.Tokens{
		Input:  want.Usage.Prompt,
		Output: want.Usage.Completion,
		Cached: want.Usage.Cached,
	}, charges[0].Tokens)
	require.Len(t, reply.Message.ToolCalls, len(want.Calls))
	for i, call := range reply.Message.ToolCalls {
		assert.Equal(t, []string{want.Calls[i].ID, want.Calls[i].Name}, []string{call.ID, call.Function.Name})
		assert.JSONEq(t, string(want.Calls[i].Arguments), call.Function.Arguments)
	}
}

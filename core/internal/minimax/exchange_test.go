package minimax_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/pricing"
)

// An outcome is what came of one call of Complete.
type outcome struct {
	reply    *minimax.Reply
	err      error
	requests []string
	charges  []account.Charge
}

// inEveryForm asks for a stream and for a whole reply, and has each answered in both forms.
// answer is one line of JSON, in which %s stands for the key that holds the message.
func inEveryForm(t *testing.T, history []transcript.Message, answer string, check func(*testing.T, outcome)) {
	for contentType, body := range map[string]string{
		"application/json":  fmt.Sprintf(answer, "message"),
		"text/event-stream": "data: " + fmt.Sprintf(answer, "delta") + "\n\n",
	} {
		for _, stream := range []bool{true, false} {
			t.Run(fmt.Sprintf("%s for stream=%t", contentType, stream), func(t *testing.T) {
				var got outcome
				server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					request, _ := io.ReadAll(r.Body)
					got.requests = append(got.requests, string(request))
					w.Header().Set("Content-Type", contentType)
					_, _ = io.WriteString(w, body)
				}))
				options := account.Options{
					Key: "test", BaseURL: server.URL, Stream: stream, RetryDelay: time.Millisecond,
				}
				observer := account.Observer{Charged: func(c account.Charge) { got.charges = append(got.charges, c) }}
				client := minimax.New(options).Observed(observer)
				got.reply, got.err = client.Complete(t.Context(), minimax.Request{Model: "m", Messages: history})
				server.Close()
				require.NotEmpty(t, got.requests)
				assert.Equal(t, stream, gjson.Get(got.requests[0], "stream").Bool())
				check(t, got)
			})
		}
	}
}

func TestAHistoryIsSentWhole(t *testing.T) {
	history := []transcript.Message{
		transcript.User(`é <b> \u003c \< "}`),
		{
			Role:             transcript.RoleAssistant,
			Reasoning:        "Hm.",
			ReasoningDetails: []transcript.ReasoningDetail{{ID: "r1", Text: "Hm."}},
			ToolCalls:        []transcript.ToolCall{transcript.NewToolCall("c1", "f", "{}")},
		},
		transcript.ToolResult("c1", "1"),
		{Role: transcript.RoleAssistant},
	}
	const answer = `{"choices":[{"%s":{"content":"ok"},"finish_reason":"stop"}]}`
	inEveryForm(t, history, answer, func(t *testing.T, got outcome) {
		require.NoError(t, got.err)
		require.Len(t, got.requests, 1)
		assert.Contains(t, got.requests[0], "<b>")
		assert.JSONEq(t, `[
			{"role": "user", "content": "é <b> \\u003c \\< \"}"},
			{"role": "assistant", "content": "", "reasoning_content": "Hm.",
			 "reasoning_details": [{"id": "r1", "index": 0, "text": "Hm."}],
			 "tool_calls": [{"id": "c1", "type": "function", "function": {"name": "f", "arguments": "{}"}}]},
			{"role": "tool", "content": "1", "tool_call_id": "c1"},
			{"role": "assistant", "content": ""}]`, gjson.Get(got.requests[0], "messages").Raw)
	})
}

func TestArgumentsMayComeAsObjects(t *testing.T) {
	const answer = ` {"choices": [{"finish_reason": "tool_calls", "%s": {"tool_calls": [` +
		`{"index": 0, "id": "a", "function": {"name": "f", "arguments": {"x":"é"}}}, ` +
		`{"index": 1, "id": "b", "function": {"name": "f", "arguments": "{\"y\":2}"}}, ` +
		`{"index": 2, "id": "c", "function": {"name": "f", "arguments": {}}}]}}]}`
	inEveryForm(t, nil, answer, func(t *testing.T, got outcome) {
		require.NoError(t, got.err)
		assert.Equal(t, []transcript.ToolCall{
			transcript.NewToolCall("a", "f", `{"x":"é"}`),
			transcript.NewToolCall("b", "f", `{"y":2}`),
			transcript.NewToolCall("c", "f", `{}`),
		}, got.reply.Message.ToolCalls)
	})
}

func TestAFailedReplyIsChargedForItsUsage(t *testing.T) {
	const usage = `"usage":{"prompt_tokens":7,"completion_tokens":3}`
	for kind, answer := range map[minimax.Kind]string{
		minimax.Filtered: `{"choices":[{"%s":{}}],"base_resp":{"status_code":1027,"status_msg":"no"},` + usage + `}`,
		minimax.Network:  `{"choices":[{"%s":{"content":5},"finish_reason":"stop"}],` + usage + `}`,
	} {
		inEveryForm(t, nil, answer, func(t *testing.T, got outcome) {
			require.True(t, minimax.IsKind(got.err, kind), "%v", got.err)
			require.Len(t, got.charges, len(got.requests))
			assert.Equal(t, pricing.Tokens{Input: 7, Output: 3}, got.charges[0].Tokens)
		})
	}
}

func TestAUsageThatLacksAPartIsUnknown(t *testing.T) {
	for _, usage := range []string{`"completion_tokens":5,"total_tokens":905`, `"prompt_tokens":900,"total_tokens":905`} {
		answer := `{"choices":[{"%s":{"content":"ok"},"finish_reason":"stop"}],"usage":{` + usage + `}}`
		inEveryForm(t, nil, answer, func(t *testing.T, got outcome) {
			require.Len(t, got.charges, 1)
			assert.True(t, got.charges[0].Unmetered)
		})
	}
}

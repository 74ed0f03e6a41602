package minimax_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/harness/mock"
)

// streaming returns a client of a server that answers with body, and the last request's body.
func streaming(t *testing.T, body string) (*minimax.Client, *string) {
	t.Helper()
	var sent string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body)
		sent = string(request)
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = io.WriteString(w, body)
	}))
	t.Cleanup(server.Close)
	return minimax.New(account.Options{Key: "test", BaseURL: server.URL, Stream: true, RetryDelay: time.Hour}), &sent
}

func TestOddStreams(t *testing.T) {
	const whole = `data: {"choices":[{"delta":{"content":"ok"},"finish_reason":"stop"}]}`
	for name, body := range map[string]string{
		"no final newline":      whole,
		"many comments":         strings.Repeat(": ping\n\n", 1000) + whole + "\n\n",
		"odd types in the rest": strings.Replace(whole, "{", `{"id":7,"created":1.5,`, 1),
		"empty data":            "data:\n\n" + whole + "\n\n",
		"CRLF and event names":  "event: message\r\n" + whole + "\r\n\r\ndata: [DONE]\r\n\r\n",
	} {
		t.Run(name, func(t *testing.T) {
			client, _ := streaming(t, body)
			reply, err := client.Complete(t.Context(), minimax.Request{Model: "m"})
			require.NoError(t, err)
			assert.Equal(t, "ok", reply.Text)
		})
	}
}

func TestInterleavedCallsAndAToolWithoutParameters(t *testing.T) {
	client, sent := streaming(t, `data: {"choices":[{"delta":{"tool_calls":[{"index":0,"id":"a","function":{"name":"f","arguments":"{\"x\""}},{"index":1,"id":"a","function":{"name":"g","arguments":"{"}}]}}]}
data: {"choices":[{"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}},{"index":0,"id":"a","function":{"arguments":":1}"}}]},"finish_reason":"tool_calls"}]}
`)
	reply, err := client.Complete(t.Context(), minimax.Request{Model: "m", Tools: []minimax.Tool{{Name: "list"}}})
	require.NoError(t, err)
	assert.Equal(t, []transcript.ToolCall{
		transcript.NewToolCall("a", "f", `{"x":1}`),
		transcript.NewToolCall("a_2", "g", "{}"),
	}, reply.Message.ToolCalls)
	assert.JSONEq(t, `{"type":"object","properties":{}}`, gjson.Get(*sent, "tools.0.function.parameters").Raw)
}

func TestCancellingEndsTheWaitForARetry(t *testing.T) {
	client, _ := streaming(t, `data: {"base_resp":{"status_code":1002,"status_msg":"rate limit"}}`)
	ctx, cancel := context.WithCancel(t.Context())
	client = client.Observed(account.Observer{Attempted: func(account.Attempt) { cancel() }})
	_, err := client.Complete(ctx, minimax.Request{Model: "m"})
	require.ErrorIs(t, err, context.Canceled)
}

func TestOddWholeReplies(t *testing.T) {
	for name, choice := range map[string]string{
		"odd types in a choice":  `"index":"0","logprobs":[],"content_filter_results":[],"message":{"content":"ok"}`,
		"odd types in a message": `"message":{"content":"ok","refusal":false,"function_call":""}`,
		"a chunk":                `"delta":{"content":"ok"}`,
		"reasoning in a tag":     `"message":{"content":"<mm:think>Hm.</mm:think>ok"}`,
		"no opening tag":         `"message":{"content":"Hm.\n</think>\nok"}`,
		"reasoning as a part":    `"message":{"content":[{"type":"reasoning","text":"Hm. "},{"type":"text","text":"ok"}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			model := mock.Start(t)
			model.Script(mock.Reply{Body: `{"choices":[{"finish_reason":"stop",` + choice + `}]}`})
			client := minimax.New(account.Options{Key: "test", BaseURL: model.URL})
			reply, err := client.Complete(t.Context(), minimax.Request{Model: "m"})
			require.NoError(t, err)
			assert.Equal(t, "ok", reply.Text)
		})
	}
}

func TestAnAnswerKeepsAClosingTagOfItsOwn(t *testing.T) {
	const answer = `The template ends in\n</think>\nand a blank line.`
	for _, message := range []string{
		`"content":"` + answer + `","reasoning_content":"Hm."`,
		`"content":"<think>Hm.</think>` + answer + `"`,
	} {
		model := mock.Start(t)
		model.Script(mock.Reply{Body: `{"choices":[{"finish_reason":"stop","message":{` + message + `}}]}`})
		client := minimax.New(account.Options{Key: "test", BaseURL: model.URL})
		reply, err := client.Complete(t.Context(), minimax.Request{Model: "m"})
		require.NoError(t, err)
		assert.Equal(t, "The template ends in\n</think>\nand a blank line.", reply.Text)
	}
}

package dialect_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/harness/internal/dialect"
)

func post(target, body string) dialect.Request {
	path, query, _ := strings.Cut(target, "?")
	return dialect.Request{Method: "POST", URL: &url.URL{Path: path, RawQuery: query}, Body: body}
}

func TestWhichRequestsAreForAModel(t *testing.T) {
	for _, c := range []struct {
		path, body string
		want       *dialect.Dialect
		model      string
	}{
		{"/v1/chat/completions", `{"model":"m"}`, dialect.Chat, "m"},
		{"/openai/deployments/d/chat/completions/", `{}`, dialect.Chat, ""},
		{"/v1/responses", `{"model":"m"}`, dialect.Responses, "m"},
		{"/v1/responses", "\x28\xb5\x2f\xfd", dialect.Responses, ""},
		{"/anthropic/v1/messages?beta=true", `{"model":"m"}`, dialect.Messages, "m"},
		{"/v1/publishers/anthropic/models/m@1:streamRawPredict", `{"anthropic_version":"v"}`, dialect.Messages, "m@1"},
		{"/v1beta/models/m:streamGenerateContent?alt=sse", `{}`, dialect.Gemini, "m"},
		{"/v1/embeddings", `{"model":"m","input":"x"}`, dialect.Embeddings, "m"},
		{"/v1beta/models/m:batchEmbedContents", `{}`, dialect.Embeddings, "m"},
		{"/api/chat", `{"model":"m","messages":[]}`, dialect.Other, "m"},
		{"/v1/images/generations", `{"model":"m","prompt":"x"}`, dialect.Other, "m"},
		{"/openai/deployments/d/images/generations", `{"prompt":"x"}`, dialect.Other, ""},
		{"/v1/images/edits", "--b\r\nContent-Disposition: form-data; name=\"prompt\"\r\n", dialect.Other, ""},
		{"/openai/deployments/d/audio/transcriptions", "--b\r\n", dialect.Other, ""},
		{"/v1/videos", `{"prompt":"x"}`, dialect.Other, ""},
		{"/v2beta/stable-image/generate/core", "--b\r\nContent-Disposition: form-data; name=\"prompt\"\r\n", dialect.Other, ""},
		{"/v1/models/a/b/predictions", `{"input":{"prompt":"x"}}`, dialect.Other, ""},
		{"/v1/predictions", `{"version":"v","input":{}}`, dialect.Other, ""},
		{"/v1/predictions", `{"model":"m","input":"x"}`, dialect.Other, "m"},
		{"/v1/videos", `{"title":"x"}`, nil, ""},
		{"/matches/7/predictions", `{"input":"2-1"}`, nil, ""},
		{"/interviews/7/videos", `{"prompt":"x"}`, nil, ""},
		{"/products/7/images/variations", `{"width":200}`, nil, ""},
		{"/oauth/authorize", "--b\r\nContent-Disposition: form-data; name=\"prompt\"\r\n", nil, ""},
		{"/v1/videos", "--b\r\nContent-Disposition: form-data; name=\"file\"\r\n", nil, ""},
		{"/flashcards", `{"prompt":"x"}`, nil, ""},
		{"/models/a/b", `{"inputs":"Hi"}`, dialect.Other, ""},
		{"/model/m/converse-stream", `{"messages":[]}`, dialect.Other, ""},
		{"/v1/audio/transcriptions", "--b\r\nContent-Disposition: form-data; name=\"model\"\r\n", dialect.Other, ""},
		{"/v1/messages/batches", `{"requests":[]}`, dialect.Other, ""},
		{"/v1/messages/count_tokens", `{"model":"m","messages":[]}`, nil, "m"},
		{"/v1beta/models/m:countTokens", `{"contents":[]}`, nil, "m"},
		{"/channels/7/messages", `{"content":"hello"}`, nil, ""},
		{"/surveys/7/responses", `{"answers":[]}`, nil, ""},
		{"/habits/7/completions", `{"day":1}`, nil, ""},
		{"/cars", `{"model":"estate"}`, nil, "estate"},
	} {
		request := post(c.path, c.body)
		assert.True(t, c.want == dialect.Of(request), c.path)
		assert.Equal(t, c.model, dialect.Model(request), c.path)
		request.Method = "GET"
		assert.Nil(t, dialect.Of(request), c.path)
	}
}

func TestToolResultsAreFoundAndNothingElse(t *testing.T) {
	for _, c := range []struct {
		path, body string
		want       []string
	}{
		{"/v1/chat/completions", `{"messages":[{"role":"user","content":"a"},{"role":"tool","content":"b"}]}`,
			[]string{"messages.1.content"}},
		{"/v1/responses", `{"input":[{"type":"function_call"},{"type":"function_call_output","output":"b"},
			{"type":"custom_tool_call_output","output":[]}]}`, []string{"input.1.output", "input.2.output"}},
		{"/v1/responses", `{"input":"a"}`, nil},
		{"/v1/messages", `{"model":"m","messages":[{"content":"a"},
			{"content":[{"type":"text"},{"type":"tool_result"}]}]}`,
			[]string{"messages.1.content.1.content"}},
		{"/v1/models/m:generateContent", `{"contents":[{"parts":[{"text":"a"},{"functionResponse":{}}]},
			{"parts":[{"function_response":{}}]}]}`,
			[]string{"contents.0.parts.1.functionResponse.response", "contents.1.parts.0.function_response.response"}},
		{"/api/chat", `{"model":"m","messages":[{"role":"tool","content":"b"}]}`, []string{"messages.0.content"}},
		{"/notes", `{"messages":[{"role":"tool","content":"b"}]}`, nil},
	} {
		assert.Equal(t, c.want, dialect.ToolResults(post(c.path, c.body)), c.body)
	}
}

func TestTheEndOfAStream(t *testing.T) {
	for stream, want := range map[string]bool{
		"data: {}\n\ndata: [DONE]\n\n":                                 true,
		"data: {}\r\n\r\ndata:[DONE]":                                  true,
		"data: {}\r\rdata: [DONE]\r\r":                                 true,
		"data: {\"type\":\r\ndata: \"message_stop\"}\r\n\r\n":          true,
		"data: {}\ndata: [DONE]\n":                                     true,
		"event: message_stop\ndata: {\"type\":\"message_stop\"}\n\n":   true,
		"data: {\"type\":\n: ping\ndata: \"response.incomplete\"}\n\n": true,
		`data: {"candidates":[{"finishReason":"STOP"}]}`:               true,
		`data: {"type":"response.completed","response":{"usa`:          false,
		`data: {"type":"message_delta"}`:                               false,
		`data: {"candidates":[{"content":{}}]}`:                        false,
		"data: the text says [DONE]\n\n":                               false,
		"":                                                             false,
	} {
		assert.Equal(t, want, dialect.Ended(stream), stream)
	}
}

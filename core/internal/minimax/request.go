package minimax

import (
	"encoding/json"
	"strings"

	"github.com/sashabaranov/go-openai"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// noParameters stands in for a tool's missing schema, without which the API refuses the tool.
var noParameters = json.RawMessage(`{"type":"object","properties":{}}`)

// chatRequest puts a request into go-openai's types. What those cannot hold, [amend] puts back.
func chatRequest(request Request) openai.ChatCompletionRequest {
	params := openai.ChatCompletionRequest{
		Model:               request.Model,
		MaxCompletionTokens: MaxOutputTokens,
		ReasoningEffort:     request.Effort,
	}
	for _, message := range request.Messages {
		params.Messages = append(params.Messages, chatMessage(message))
	}
	for _, tool := range request.Tools {
		function := &openai.FunctionDefinition{Name: tool.Name, Description: tool.Description, Parameters: noParameters}
		if tool.Parameters != nil {
			function.Parameters = tool.Parameters
		}
		params.Tools = append(params.Tools, openai.Tool{Type: openai.ToolTypeFunction, Function: function})
	}
	return params
}

func chatMessage(m transcript.Message) openai.ChatCompletionMessage {
	message := openai.ChatCompletionMessage{
		Role:             m.Role,
		Content:          m.Content,
		ReasoningContent: m.Reasoning,
		ToolCallID:       m.ToolCallID,
	}
	for _, call := range m.ToolCalls {
		message.ToolCalls = append(message.ToolCalls, openai.ToolCall{
			ID:       call.ID,
			Type:     openai.ToolTypeFunction,
			Function: openai.FunctionCall{Name: call.Function.Name, Arguments: call.Function.Arguments},
		})
	}
	return message
}

// A reasoningDetail is one block of MiniMax's reasoning_details, for which go-openai has no field.
type reasoningDetail struct {
	Type   string `json:"type,omitempty"`
	ID     string `json:"id,omitempty"`
	Format string `json:"format,omitempty"`
	Index  int    `json:"index"`
	Text   string `json:"text"`
}

// omittedMembers returns what go-openai leaves out of a message, as JSON members that each follow a comma.
func omittedMembers(m transcript.Message) string {
	var members string
	if m.Content == "" {
		// Without it, an empty reply would go back as a bare role. Recorded requests have it too.
		members += `,"content":""`
	}
	if len(m.ReasoningDetails) > 0 {
		// MiniMax asks for its reasoning back in the form it came in.
		details := make([]reasoningDetail, len(m.ReasoningDetails))
		for i, detail := range m.ReasoningDetails {
			details[i] = reasoningDetail(detail)
		}
		members += `,"reasoning_details":` + jsonenc.Text(details)
	}
	return members
}

// htmlUnescaper takes back go-openai's escapes of <, > and &, which would make code hard to read in a recording.
// Its first pair steps over an escaped backslash, so that the letters after one are not taken for an escape.
var htmlUnescaper = strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">", `\u0026`, "&")

// amend returns a body that go-openai encoded from messages, with each one's [omittedMembers].
// The library has no hook for extra fields, so they go into the text.
func amend(body string, messages []transcript.Message) []byte {
	body = htmlUnescaper.Replace(body)
	body = strings.Replace(body, `,"stream":false`, "", 1) // the default, which users' cassettes do not have
	amended := make([]byte, 0, len(body))
	copied := 0
	for i, encoded := range gjson.Get(body, "messages").Array() {
		closingBrace := encoded.Index + len(encoded.Raw) - 1
		amended = append(amended, body[copied:closingBrace]...)
		amended = append(amended, omittedMembers(messages[i])...)
		copied = closingBrace
	}
	return append(amended, body[copied:]...)
}

package minimax

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/pricing"
)

// A frame is a stream's chunk or a whole completion.
type frame struct {
	Model   string `json:"model"`
	Choices []struct {
		Delta   *framePart `json:"delta"`
		Message *framePart `json:"message"`
		Finish  string     `json:"finish_reason"`
	} `json:"choices"`
	Usage *openai.Usage `json:"usage"`
}

// A framePart is a message, or a piece of one. Some gateways send arguments as an object, and not as text.
type framePart struct {
	Message
	ToolCalls []struct {
		ToolCall
		Function struct {
			Name      string          `json:"name"`
			Arguments json.RawMessage `json:"arguments"`
		} `json:"function"`
	} `json:"tool_calls"`
}

// An assembler builds one reply from its frames.
type assembler struct {
	model, finish      string
	usage              *pricing.Tokens
	sawChoice          bool
	content, reasoning strings.Builder
	details            []*partial[ReasoningDetail]
	calls              []*partial[ToolCall]
}

// A partial is a value whose text is still arriving.
type partial[T any] struct {
	head T
	text strings.Builder
}

func (a *assembler) add(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	var f frame
	if err := json.Unmarshal(data, &f); err != nil {
		return err
	}
	a.model = cmp.Or(f.Model, a.model)
	if u := f.Usage; u != nil && u.PromptTokens+u.CompletionTokens > 0 {
		// Reasoning tokens are already within the completion's, though they are at times reported as more.
		a.usage = &pricing.Tokens{Input: int64(max(u.PromptTokens, 0)), Output: int64(max(u.CompletionTokens, 0))}
		if u.PromptTokensDetails != nil {
			a.usage.Cached = min(int64(max(u.PromptTokensDetails.CachedTokens, 0)), a.usage.Input)
		}
	}
	if len(f.Choices) == 0 {
		return nil
	}
	choice := f.Choices[0]
	a.finish = cmp.Or(choice.Finish, a.finish)
	switch {
	case choice.Delta != nil:
		a.merge(choice.Delta, false)
	case choice.Message != nil && !a.sawChoice: // some streams repeat the whole message at their end
		a.merge(choice.Message, true)
		a.finish = cmp.Or(a.finish, string(openai.FinishReasonStop))
	}
	a.sawChoice = true
	return nil
}

func (a *assembler) merge(m *framePart, whole bool) {
	a.content.WriteString(m.Content)
	a.reasoning.WriteString(m.Reasoning)
	for _, detail := range m.ReasoningDetails {
		if n := len(a.details); whole || n == 0 || a.details[n-1].head.Index != detail.Index {
			a.details = append(a.details, &partial[ReasoningDetail]{head: detail})
		}
		a.details[len(a.details)-1].text.WriteString(detail.Text)
	}
	for _, sent := range m.ToolCalls {
		piece := sent.ToolCall
		piece.Function = openai.FunctionCall{Name: sent.Function.Name, Arguments: gjson.ParseBytes(sent.Function.Arguments).String()}
		call := a.continued(piece)
		if whole || call == nil {
			call = &partial[ToolCall]{head: piece}
			a.calls = append(a.calls, call)
		}
		call.head.ID = cmp.Or(call.head.ID, piece.ID)
		call.head.Function.Name = cmp.Or(call.head.Function.Name, piece.Function.Name)
		call.text.WriteString(piece.Function.Arguments)
	}
}

// continued finds the latest call with the piece's index and, if both have one, its id.
func (a *assembler) continued(piece ToolCall) *partial[ToolCall] {
	for _, call := range slices.Backward(a.calls) {
		sameIndex := piece.Index == nil || call.head.Index == nil || *piece.Index == *call.head.Index
		if sameIndex && (piece.ID == "" || call.head.ID == "" || piece.ID == call.head.ID) {
			return call
		}
	}
	return nil
}

func (a *assembler) reply() *Reply {
	message := Message{Role: RoleAssistant, Content: a.content.String(), Reasoning: a.reasoning.String()}
	var detailed strings.Builder
	for _, detail := range a.details {
		detail.head.Text = detail.text.String()
		message.ReasoningDetails = append(message.ReasoningDetails, detail.head)
		detailed.WriteString(detail.head.Text)
	}
	ids := map[string]bool{"": true}
	for i, call := range a.calls {
		id := call.head.ID
		if ids[id] { // results are told apart by id
			id = fmt.Sprintf("%s_%d", cmp.Or(id, "call"), i+1)
		}
		ids[id] = true
		message.ToolCalls = append(message.ToolCalls, NewToolCall(id, call.head.Function.Name, call.text.String()))
	}
	inline, text := SplitReasoning(message.Content)
	reply := &Reply{
		Message: message, Text: text, Finish: a.finish, Model: a.model,
		Reasoning: strings.TrimSpace(cmp.Or(message.Reasoning, detailed.String(), inline)),
	}
	if a.usage != nil {
		reply.Usage = *a.usage
	}
	return reply
}

// SplitReasoning separates a leading <think> block from the answer. A later one is a part
// of the answer, since code may hold the tag. A block that never closes leaves no answer.
func SplitReasoning(content string) (reasoning, answer string) {
	answer = content
	if rest, ok := strings.CutPrefix(strings.TrimLeft(content, " \t\r\n"), "<think>"); ok {
		reasoning, answer, _ = strings.Cut(rest, "</think>")
	} else if before, after, ok := strings.Cut(content, "\n</think>\n"); ok && !strings.Contains(before, "<think>") && !strings.Contains(before, "```") {
		reasoning, answer = before, after // some gateways put the opening tag in the prompt
	}
	// Blank lines go; the indent of the first line stays.
	blank := len(answer) - len(strings.TrimLeft(answer, " \t\r\n"))
	if blank == len(answer) {
		return reasoning, ""
	}
	return reasoning, answer[strings.LastIndexByte(answer[:blank], '\n')+1:]
}

package minimax

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/pricing"
)

// An assembler builds one reply from a whole completion, or from the frames of a stream.
type assembler struct {
	model     string
	finish    openai.FinishReason
	usage     *pricing.Tokens // the last that was stated, or nil
	sawChoice bool            // the model has begun to answer

	content   strings.Builder
	reasoning strings.Builder
	details   []*partial[reasoningDetail]
	calls     []*partial[openai.ToolCall]
}

// A partial is a value whose text is still arriving.
type partial[T any] struct {
	head T // its first piece
	text strings.Builder
}

// addFrame decodes one event of a stream. That is a chunk or, at the end of some streams, a whole completion.
func (a *assembler) addFrame(frame []byte) error {
	if len(frame) == 0 {
		return nil
	}
	frame = decodable(frame)
	choice := gjson.GetBytes(frame, "choices.0")
	delta := choice.Get("delta")
	if !delta.IsObject() && choice.Get("message").IsObject() {
		var completion openai.ChatCompletionResponse
		if err := json.Unmarshal(frame, &completion); err != nil {
			return err
		}
		return a.addCompletion(completion, frame)
	}
	var chunk openai.ChatCompletionStreamResponse
	if err := json.Unmarshal(frame, &chunk); err != nil {
		return err
	}
	return a.addChunk(chunk, delta)
}

// addChunk appends a piece of the reply. rawDelta is read only for its reasoning_details.
func (a *assembler) addChunk(chunk openai.ChatCompletionStreamResponse, rawDelta gjson.Result) error {
	a.model = cmp.Or(chunk.Model, a.model)
	a.addUsage(chunk.Usage)
	if len(chunk.Choices) == 0 {
		return nil
	}
	details, err := reasoningDetails(rawDelta)
	if err != nil {
		return err
	}
	choice := chunk.Choices[0]
	a.sawChoice = true
	a.finish = cmp.Or(choice.FinishReason, a.finish)
	a.content.WriteString(choice.Delta.Content)
	a.reasoning.WriteString(choice.Delta.ReasoningContent)
	for _, piece := range choice.Delta.ToolCalls {
		call := a.continuedCall(piece)
		if call == nil {
			call = begin(&a.calls, piece)
		}
		call.head.ID = cmp.Or(call.head.ID, piece.ID)
		call.head.Function.Name = cmp.Or(call.head.Function.Name, piece.Function.Name)
		call.text.WriteString(piece.Function.Arguments)
	}
	for _, piece := range details {
		if len(a.details) == 0 || a.details[len(a.details)-1].head.Index != piece.Index {
			begin(&a.details, piece)
		}
		a.details[len(a.details)-1].text.WriteString(piece.Text)
	}
	return nil
}

// addCompletion takes in a whole reply. raw is its JSON, for what go-openai's type cannot tell.
// After chunks, it only repeats their message, so just its usage and finish reason count.
func (a *assembler) addCompletion(completion openai.ChatCompletionResponse, raw []byte) error {
	a.model = cmp.Or(completion.Model, a.model)
	a.addUsage(&completion.Usage)
	if len(completion.Choices) == 0 {
		return nil
	}
	rawMessage := gjson.GetBytes(raw, "choices.0.message")
	details, err := reasoningDetails(rawMessage)
	if err != nil {
		return err
	}
	choice := completion.Choices[0]
	repeated := a.sawChoice
	a.sawChoice = true
	a.finish = cmp.Or(choice.FinishReason, a.finish)
	if repeated || !rawMessage.IsObject() {
		return nil
	}
	a.finish = cmp.Or(a.finish, openai.FinishReasonStop)
	a.content.WriteString(choice.Message.Content)
	for _, part := range choice.Message.MultiContent {
		if part.Type == openai.ChatMessagePartTypeText { // another kind may be reasoning
			a.content.WriteString(part.Text)
		}
	}
	a.reasoning.WriteString(choice.Message.ReasoningContent)
	for _, call := range choice.Message.ToolCalls {
		begin(&a.calls, call).text.WriteString(call.Function.Arguments)
	}
	for _, detail := range details {
		begin(&a.details, detail).text.WriteString(detail.Text)
	}
	return nil
}

// begin appends a new partial to list, and returns it.
func begin[T any](list *[]*partial[T], head T) *partial[T] {
	p := &partial[T]{head: head}
	*list = append(*list, p)
	return p
}

// addUsage ignores a usage of zero, which is what frames hold before the real one is known, and one whose total shows
// that it leaves out the input or the output.
func (a *assembler) addUsage(usage *openai.Usage) {
	if usage == nil {
		return
	}
	sum := usage.PromptTokens + usage.CompletionTokens
	lacksAPart := min(usage.PromptTokens, usage.CompletionTokens) == 0 && usage.TotalTokens > sum
	if sum <= 0 || lacksAPart {
		return
	}
	// Reasoning tokens are already within the completion's, though they are at times reported as more.
	a.usage = &pricing.Tokens{Input: int64(max(usage.PromptTokens, 0)), Output: int64(max(usage.CompletionTokens, 0))}
	if details := usage.PromptTokensDetails; details != nil {
		a.usage.Cached = min(int64(max(details.CachedTokens, 0)), a.usage.Input)
	}
}

// addUsageOf takes the usage from a reply whose other fields cannot be decoded, since it is billed all the same.
func (a *assembler) addUsageOf(raw []byte) {
	var usage openai.Usage
	if json.Unmarshal([]byte(gjson.GetBytes(raw, "usage").Raw), &usage) == nil {
		a.addUsage(&usage)
	}
}

// continuedCall finds the latest call with the piece's index and id, as far as both have them.
func (a *assembler) continuedCall(piece openai.ToolCall) *partial[openai.ToolCall] {
	for _, call := range slices.Backward(a.calls) {
		sameIndex := piece.Index == nil || call.head.Index == nil || *piece.Index == *call.head.Index
		sameID := piece.ID == "" || call.head.ID == "" || piece.ID == call.head.ID
		if sameIndex && sameID {
			return call
		}
	}
	return nil
}

// reply returns what has arrived. Each tool call has an id of its own, by which its result is told apart.
func (a *assembler) reply() *Reply {
	message := transcript.Message{
		Role:      transcript.RoleAssistant,
		Content:   a.content.String(),
		Reasoning: a.reasoning.String(),
	}
	var detailed strings.Builder
	for _, detail := range a.details {
		detail.head.Text = detail.text.String()
		message.ReasoningDetails = append(message.ReasoningDetails, transcript.ReasoningDetail(detail.head))
		detailed.WriteString(detail.head.Text)
	}
	taken := map[string]bool{"": true}
	for i, call := range a.calls {
		id := call.head.ID
		if taken[id] {
			id = fmt.Sprintf("%s_%d", cmp.Or(id, "call"), i+1)
		}
		taken[id] = true
		whole := transcript.NewToolCall(id, call.head.Function.Name, call.text.String())
		message.ToolCalls = append(message.ToolCalls, whole)
	}
	apart, content := cmp.Or(message.Reasoning, detailed.String()), message.Content
	if apart == "" {
		content = withOpeningTag(content)
	}
	inline, text := SplitReasoning(content)
	reply := &Reply{
		Message:   message,
		Text:      text,
		Reasoning: strings.TrimSpace(cmp.Or(apart, inline)),
		Finish:    string(a.finish),
		Model:     a.model,
	}
	if a.usage != nil {
		reply.Usage = *a.usage
	}
	return reply
}

// reasoningDetails reads them from the JSON of a message or a delta, since go-openai's types drop them.
func reasoningDetails(message gjson.Result) (details []reasoningDetail, err error) {
	if raw := message.Get("reasoning_details").Raw; raw != "" {
		err = json.Unmarshal([]byte(raw), &details)
	}
	return details, err
}

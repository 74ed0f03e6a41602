package minimax

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/sashabaranov/go-openai"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/pricing"
)

const (
	// MaxOutputTokens is the cap that MiniMax advises for M2.x; later models accept it too.
	MaxOutputTokens = 65_536
	// MaxPromptBytes is beyond what the largest context window holds.
	MaxPromptBytes = 8 << 20
)

// A Tool is a function that the model may call.
type Tool struct {
	Name        string
	Description string
	Parameters  json.RawMessage // a JSON schema; nil means no parameters
}

// A Request asks for the next message of a conversation.
type Request struct {
	Model    string
	Effort   string               // one of [account.Efforts], or empty for the API's default
	Messages []transcript.Message // sent as [transcript.Repair] leaves them
	Tools    []Tool
}

// A Reply is the model's complete answer.
type Reply struct {
	Message   transcript.Message // for the history: whole, with its reasoning
	Text      string             // for people: without reasoning
	Reasoning string             // for people, from whichever form it came in
	Finish    string             // the API's finish reason
	Model     string             // as the API names it
	Usage     pricing.Tokens     // zero if the API stated none
}

// Truncated reports whether the model ran out of output tokens.
func (r *Reply) Truncated() bool { return r.Finish == string(openai.FinishReasonLength) }

// Complete asks the model, and retries failures that may pass. Every attempt that may be billed is
// reported to the observer before Complete returns. A reply that was cut off is never returned.
func (c *Client) Complete(ctx context.Context, request Request) (*Reply, error) {
	if size := transcript.Size(request.Messages...); size > MaxPromptBytes {
		const format = "%d bytes of text are above the limit of %d MiB, so nothing was sent"
		return nil, c.wire.fail(ContextOverflow, fmt.Sprintf(format, size, MaxPromptBytes>>20))
	}
	request.Messages = transcript.Repair(request.Messages)
	params := chatRequest(request)
	reply, err := retry(ctx, c, func() (*Reply, error) {
		ctx, billable := c.beginBillable(ctx, request.Model)
		x := &exchange{wire: c.wire, messages: request.Messages}
		err := x.run(ctx, params)
		// A gateway may state a running total, which is not the whole if the reply then breaks off.
		brokeOff := x.parts.sawChoice && x.parts.finish == "" && (err == nil || ctx.Err() != nil || IsKind(err, Network))
		switch used := x.parts.usage; {
		case used != nil && !brokeOff:
			cost := c.opts.Prices().Cost(request.Model, *used)
			c.charge(account.Charge{Model: request.Model, Tokens: *used, Cost: cost})
		case x.parts.sawChoice:
			c.charge(account.Charge{Model: request.Model, Unmetered: true})
		default:
			billable.unanswered(ctx, err)
		}
		return c.finishedReply(&x.parts, err)
	})
	c.nameModels(ctx, err)
	return reply, err
}

// finishedReply returns the reply in parts if it is complete. readErr is what ended the reading, if anything.
// Only a finish reason shows that, since a stream may end without [DONE].
func (c *Client) finishedReply(parts *assembler, readErr error) (*Reply, error) {
	finished := parts.finish != ""
	brokeAfterEnd := finished && parts.usage != nil && IsKind(readErr, Network)
	switch {
	case readErr != nil && !brokeAfterEnd:
		return nil, readErr
	case !finished && parts.sawChoice:
		return nil, c.wire.fail(Network, "the reply was cut off before its end")
	case !finished:
		return nil, c.wire.fail(Unavailable, "the reply was empty")
	case parts.finish == openai.FinishReasonContentFilter:
		return nil, c.wire.fail(Filtered, "the reply was stopped as sensitive content")
	}
	return parts.reply(), nil
}

package minimax

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/sashabaranov/go-openai"

	"github.com/retake-harness/retake/core/internal/account"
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
	Messages []Message // sent as [Repair] leaves them
	Tools    []Tool
}

// A Reply is the model's complete answer.
type Reply struct {
	Message   Message // for the history: whole, with its reasoning
	Text      string  // for people: without reasoning
	Reasoning string
	Finish    string
	Model     string // as the API names it
	Usage     pricing.Tokens
}

// Truncated reports whether the model ran out of output tokens.
func (r *Reply) Truncated() bool { return r.Finish == string(openai.FinishReasonLength) }

// Complete asks the model, and retries failures that may pass.
func (c *Client) Complete(ctx context.Context, request Request) (*Reply, error) {
	if size := Size(request.Messages...); size > MaxPromptBytes {
		return nil, c.wire.fail(ContextOverflow, fmt.Sprintf("%d bytes of text are above the limit of %d MiB, so nothing was sent", size, MaxPromptBytes>>20))
	}
	messages := Repair(request.Messages)
	params := openai.ChatCompletionRequest{
		Model:               request.Model,
		MaxCompletionTokens: MaxOutputTokens,
		StreamOptions:       &openai.StreamOptions{IncludeUsage: true},
	}
	for _, tool := range request.Tools {
		if tool.Parameters == nil {
			tool.Parameters = json.RawMessage(`{"type":"object","properties":{}}`) // the API refuses a tool without
		}
		params.Tools = append(params.Tools, openai.Tool{
			Type:     openai.ToolTypeFunction,
			Function: &openai.FunctionDefinition{Name: tool.Name, Description: tool.Description, Parameters: tool.Parameters},
		})
	}
	return retry(ctx, c, maxAttempts, func() (*Reply, error) {
		var parts assembler
		ctx, flight := c.takeOff(ctx, request.Model)
		exchange := &chatExchange{messages: messages}
		err := c.read(context.WithValue(ctx, chatExchangeKey{}, exchange), params, &parts)
		_ = parts.add(exchange.refused) // only its usage matters
		switch {
		case parts.usage != nil:
			c.charge(account.Charge{Model: request.Model, Tokens: *parts.usage, Cost: c.opts.Prices.Cost(request.Model, *parts.usage)})
		case parts.sawChoice:
			c.charge(account.Charge{Model: request.Model, Unmetered: true})
		default:
			flight.unanswered(ctx, err)
		}
		switch {
		case parts.finish != "" && parts.usage != nil && IsKind(err, Network):
			// The connection broke after the whole reply had arrived.
		case err != nil:
			return nil, err
		case parts.finish == "" && parts.sawChoice:
			return nil, c.wire.fail(Network, "the reply was cut off before its end")
		case parts.finish == "":
			return nil, c.wire.fail(Unavailable, "the reply was empty")
		}
		if parts.finish == string(openai.FinishReasonContentFilter) {
			return nil, c.wire.fail(Filtered, "the reply was stopped as sensitive content")
		}
		return parts.reply(), nil
	})
}

// read feeds one reply's frames to parts. It reads to the end, since usage follows the finish reason.
func (c *Client) read(ctx context.Context, params openai.ChatCompletionRequest, parts *assembler) error {
	stream, err := c.chat.CreateChatCompletionStream(ctx, params)
	if err != nil {
		return err
	}
	defer stream.Close()
	for {
		frame, err := stream.RecvRaw()
		if reported, ok := errors.AsType[*openai.APIError](err); ok {
			return c.wire.classify(http.StatusOK, 0, reported.Message)
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		malformed := parts.add(frame)
		if failure := c.wire.failureIn(http.StatusOK, frame); failure != nil {
			return failure
		}
		if malformed != nil {
			return c.wire.fail(Network, "the reply was cut off or garbled: "+malformed.Error())
		}
	}
}

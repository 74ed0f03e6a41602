// Package evals has a model use a server's tools, or grade a text, through an OpenAI-compatible API.
package evals

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

// A Model is one that can be asked.
type Model struct {
	Name        string
	BaseURL     string // to which /chat/completions is added
	Key         string
	Connections http.RoundTripper
	Pause       time.Duration // before the first retry; it doubles
}

type message = openai.ChatCompletionMessage

// complete tries again after an overload, which says nothing about the tools.
func (m Model) complete(ctx context.Context, messages []message, tools []openai.Tool) (message, error) {
	const retries = 3
	config := openai.DefaultConfig(m.Key)
	config.BaseURL = m.BaseURL
	config.HTTPClient = &http.Client{Transport: m.Connections}
	request := openai.ChatCompletionRequest{Model: m.Name, Messages: messages, Tools: tools}
	for try := 0; ; try++ {
		response, err := openai.NewClientWithConfig(config).CreateChatCompletion(ctx, request)
		switch {
		case err == nil:
			return wholeReply(response)
		case try == retries || !isOverload(err):
			return message{}, err
		}
		select {
		case <-time.After(m.Pause << try):
		case <-ctx.Done():
			return message{}, cmp.Or(context.Cause(ctx), err)
		}
	}
}

// wholeReply refuses one that was cut off or withheld, which would pass every check of what a model must not do.
func wholeReply(response openai.ChatCompletionResponse) (message, error) {
	if len(response.Choices) == 0 {
		return message{}, errors.New("the reply has no choices, so it is no chat completion")
	}
	reply, reason := response.Choices[0].Message, response.Choices[0].FinishReason
	switch {
	case reason == openai.FinishReasonLength || reason == openai.FinishReasonContentFilter:
		return message{}, fmt.Errorf("the reply was cut off: its finish_reason is %s", reason)
	case answerOf(reply) == "" && len(reply.ToolCalls) == 0:
		return message{}, errors.New("the reply has neither text nor a tool call")
	}
	return reply, nil
}

func isOverload(err error) bool {
	var status int
	if refusal, ok := errors.AsType[*openai.APIError](err); ok {
		status = refusal.HTTPStatusCode
	} else if failure, ok := errors.AsType[*openai.RequestError](err); ok {
		status = failure.HTTPStatusCode
	}
	return status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
}

var thoughts = regexp.MustCompile(`(?s)^\s*<think>.*?(</think>|$)`)

// answerOf leaves out the reasoning that some models begin with, in which a check would find anything.
func answerOf(m message) string { return strings.TrimSpace(thoughts.ReplaceAllString(m.Content, "")) }

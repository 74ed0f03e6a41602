package mock_test

import (
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/reports"
)

func TestAClientInTheTestsOwnProcess(t *testing.T) {
	model := mock.Start(t)
	model.Script(mock.Reply{Text: []string{"Hello."}, Usage: reports.Tokens{Input: 100_000, Output: 50_000}})
	require.ErrorContains(t, model.Verify(), "unused reply")
	settings := openai.DefaultConfig("any")
	settings.BaseURL = model.URL + "/v1"
	client := openai.NewClientWithConfig(settings)
	question := openai.ChatCompletionRequest{
		Model: "MiniMax-M2.7", Messages: []openai.ChatCompletionMessage{{Role: "user", Content: "Hi"}},
	}

	answer, err := client.CreateChatCompletion(t.Context(), question)

	require.NoError(t, err)
	assert.Equal(t, "Hello.", answer.Choices[0].Message.Content)
	assert.Equal(t, "/v1/chat/completions", model.Requests()[0].Path)
	// A tenth of a million at $0.30, and a twentieth at $1.20.
	assert.Equal(t, 9*reports.Cent, model.Requests()[0].Spend.Cost)
	require.NoError(t, model.Verify())

	_, err = client.CreateChatCompletion(t.Context(), question)
	require.Error(t, err)
	assert.ErrorContains(t, model.Verify(), "/v1/chat/completions")
}

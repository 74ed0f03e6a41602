//go:build interop

package interop_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

func TestTheMakersSDKsAcceptScriptedReplies(t *testing.T) {
	packages := testenv.NPM(t, "model-sdks", "@anthropic-ai/sdk@1.25.0", "openai@6.49.0", "@google/genai@2.32.0")
	if !testenv.Offline(t) {
		return
	}
	t.Setenv("PACKAGES", packages)
	harness.Test(t, harness.Options{Paths: []string{"testdata/models/sdks"}})
}

// useRealAgents puts Claude Code and Codex on PATH, and reports whether the test is offline and may go on.
func useRealAgents(t *testing.T) bool {
	packages := testenv.NPM(t, "agents", "@anthropic-ai/claude-code@2.1.358", "@openai/codex@0.177.4",
		"@modelcontextprotocol/server-everything@2026.8.31")
	if !testenv.Offline(t) {
		return false
	}
	// Each package brings its program in another, which is named for the platform.
	path := []string{os.Getenv("PATH")}
	for _, pattern := range []string{"@anthropic-ai/claude-code-*/claude", "@openai/codex-*/vendor/*/bin/codex"} {
		programs, err := filepath.Glob(filepath.Join(packages, "node_modules", pattern))
		require.NoError(t, err)
		require.NotEmpty(t, programs, pattern)
		path = slices.Insert(path, 0, filepath.Dir(programs[0]))
	}
	t.Setenv("PATH", strings.Join(path, string(os.PathListSeparator)))
	t.Setenv("PACKAGES", packages)
	return true
}

func TestRealAgentsAreMetered(t *testing.T) {
	if useRealAgents(t) {
		harness.Test(t, harness.Options{Paths: []string{"testdata/models/agents"}})
	}
}

// A pricedReply is a reply, with what genai-prices needs to know to read it.
type pricedReply struct {
	Provider string `json:"providerId"`
	Flavor   string `json:"flavor"`
	Model    string `json:"model"`
	Reply    string `json:"reply"`
	path     string
}

// randomReplies returns a reply in each dialect of the model's maker, with input of about the given size.
func randomReplies(random *rand.Rand, model string, size int) []pricedReply {
	part := func() int { return 1 + random.IntN(size/2) }
	fresh, read, written, hour, out, thought := part(), part(), part(), part(), part(), part()
	input := fresh + read + written
	reply := func(provider, flavor, path, format string, args ...any) pricedReply {
		body := fmt.Sprintf(`{"model":%q,"modelVersion":%[1]q,`, model) + fmt.Sprintf(format, args...) + "}"
		return pricedReply{provider, flavor, model, body, path}
	}
	switch {
	case strings.HasPrefix(model, "claude"):
		return []pricedReply{reply("anthropic", "default", "/v1/messages",
			`"type":"message","usage":{"input_tokens":%d,"cache_read_input_tokens":%d,"cache_creation_input_tokens":%d,
			"cache_creation":{"ephemeral_5m_input_tokens":%d,"ephemeral_1h_input_tokens":%d},"output_tokens":%d,
			"server_tool_use":{"web_search_requests":%d}}`,
			fresh, read, written+hour, written, hour, out, random.IntN(3))}
	case strings.HasPrefix(model, "gemini-embedding"):
		return []pricedReply{reply("google", "default", "/v1/models/"+model+":embedContent",
			`"usageMetadata":{"promptTokenCount":%d}`, input)}
	case strings.HasPrefix(model, "gemini"):
		return []pricedReply{reply("google", "default", "/v1/models/"+model+":generateContent",
			`"usageMetadata":{"promptTokenCount":%d,"cachedContentTokenCount":%d,"toolUsePromptTokenCount":%d,
			"candidatesTokenCount":%d,"thoughtsTokenCount":%d}`, input, read, hour, out, thought)}
	case strings.HasPrefix(model, "text-embedding"):
		return []pricedReply{reply("openai", "embeddings", "/v1/embeddings", `"usage":{"prompt_tokens":%d}`, input)}
	}
	details := fmt.Sprintf(`{"cached_tokens":%d,"cache_write_tokens":%d}`, read, written)
	return []pricedReply{
		reply("openai", "chat", "/v1/chat/completions",
			`"usage":{"prompt_tokens":%d,"prompt_tokens_details":%s,"completion_tokens":%d}`, input, details, out),
		reply("openai", "responses", "/v1/responses",
			`"usage":{"input_tokens":%d,"input_tokens_details":%s,"output_tokens":%d}`, input, details, out),
	}
}

func TestTheMeterAgreesWithGenaiPrices(t *testing.T) {
	packages := testenv.NPM(t, "genai-prices", "@pydantic/genai-prices@0.1.13")
	if !testenv.Offline(t) {
		return
	}
	table, random := pricing.All(), rand.New(rand.NewPCG(1, 1))
	var replies []pricedReply
	for _, row := range table.Models[len(pricing.Default().Models):] {
		for _, model := range append([]string{row.ID}, row.Aliases...) {
			for _, size := range []int{100, 50_000, 200_000, 400_000, 1_000_000} {
				replies = append(replies, randomReplies(random, model, size)...)
			}
		}
	}
	encoded, err := json.Marshal(replies)
	require.NoError(t, err)
	file := filepath.Join(t.TempDir(), "replies.json")
	require.NoError(t, os.WriteFile(file, encoded, 0o644))
	output := testenv.Run(t, "testdata/models", []string{"PACKAGES=" + packages},
		"node", "prices.cjs", file, table.Date)
	var theirs []float64
	require.NoError(t, json.Unmarshal([]byte(output), &theirs), output)
	require.Len(t, theirs, len(replies))

	model := mock.Start(t)
	for _, reply := range replies {
		model.Script(mock.Reply{Status: http.StatusOK, Body: reply.Reply})
		question := strings.NewReader(fmt.Sprintf(`{"model":%q}`, reply.Model))
		response, err := http.Post(model.URL+reply.path, "application/json", question)
		require.NoError(t, err)
		_, err = io.Copy(io.Discard, response.Body)
		require.NoError(t, errors.Join(err, response.Body.Close()))
	}
	requests := model.Requests()
	require.Len(t, requests, len(replies))
	for i, request := range requests {
		assert.InEpsilon(t, theirs[i], float64(request.Spend.Cost)/float64(pricing.Dollar), 1e-9, replies[i].Reply)
	}
	t.Logf("compared %d replies", len(replies))
}

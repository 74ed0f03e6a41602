package apps

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/core/internal/agent"
)

func TestEveryToolGetsAValidNameOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		taken := []string{"a"}
		for _, original := range rapid.SliceOf(rapid.StringMatching(`[a:.漢]{0,3}|b{60,70}`)).Draw(t, "names") {
			name := freeName(original, taken)
			assert.Regexp(t, `^[\w-]{1,64}$`, name)
			assert.NotContains(t, taken, name)
			taken = append(taken, name)
		}
	})
}

func serve(t *testing.T, handlers map[string]server.ToolHandlerFunc) string {
	app := server.NewMCPServer("app", "1", server.WithPaginationLimit(1))
	for name, handler := range handlers {
		app.AddTool(mcp.NewTool(name), handler)
	}
	web := httptest.NewServer(server.NewStreamableHTTPServer(app))
	t.Cleanup(web.Close)
	return web.URL
}

func mask(text string) string { return strings.ReplaceAll(text, "secret", "***") }

func TestCalls(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	url := serve(t, map[string]server.ToolHandlerFunc{
		"create_project": nil,
		"mcp.a:echo": func(_ context.Context, r mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return mcp.NewToolResultImage(strings.ToUpper(r.GetString("text", ""))+" secret", "AA==", "image/png"), nil
		},
		"mcp.a:get_issue": func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return mcp.NewToolResultError("not found"), nil
		},
		"mcp.a:send": func(call context.Context, _ mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			cancel()
			<-call.Done()
			return nil, call.Err()
		},
	})
	set := Connect(ctx, []Server{{"App", url, "t", "paperclip-project-tools"}}, []string{"get_issue"}, mask, time.Minute)
	defer set.Close()
	require.Empty(t, set.Failures)
	require.Regexp(t, `^echo app\w{6}_get_issue send$`, strings.Join(agent.Names(set.Tools), " "))
	call := func(tool int) (string, error) {
		text, _, err := set.Tools[tool].Run(ctx, json.RawMessage(`{"text": "my secret"}`))
		return text, err
	}

	text, err := call(0)
	require.NoError(t, err)
	assert.Equal(t, "MY *** ***\n[Content that is not text is left out.]", text)
	_, err = call(1)
	require.EqualError(t, err, "not found")
	assert.True(t, set.Settled())
	_, err = call(2)
	require.ErrorContains(t, err, "may have taken effect")
	assert.False(t, set.Settled())
}

func TestNoServerIsCalledWithoutItsToken(t *testing.T) {
	url := serve(t, map[string]server.ToolHandlerFunc{"echo": nil})
	moved := httptest.NewServer(http.RedirectHandler(url, http.StatusTemporaryRedirect))
	defer moved.Close()
	set := Connect(t.Context(), []Server{
		{Name: "Bare", URL: url}, {Name: "Moved", URL: moved.URL, Token: "t"},
	}, nil, mask, time.Minute)
	defer set.Close()
	assert.Empty(t, set.Tools)
	assert.Len(t, set.Failures, 2)
}

func TestWhatAModelCanReadOfAResult(t *testing.T) {
	for result, want := range map[string]string{
		`{"content": [{"type": "resource_link", "name": "Plan", "uri": "doc://1"}]}`:           "Plan: doc://1",
		`{"content": [{"type": "resource", "resource": {"uri": "doc://1", "text": "Wave."}}]}`: "Wave.",
		`{"content": [{"type": "resource", "resource": {"uri": "doc://1", "blob": "AA=="}}]}`:  "[Content that is not text is left out.]",
		`{"content": [], "structuredContent": {"n": 7}}`:                                       `{"n":7}`,
	} {
		parsed, err := mcp.ParseCallToolResult(new(json.RawMessage(result)))
		require.NoError(t, err)
		assert.Equal(t, want, textOf(parsed))
	}
}

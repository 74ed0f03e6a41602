//go:build interop

package interop_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/acpclient"
	"github.com/retake-harness/retake/core/pricing"
	"github.com/retake-harness/retake/harness/proxy"
	"github.com/retake-harness/retake/internal/toolbox"
)

// Real mcode works against our proxy; we read what it stored; then it reads that through our plugin.
func TestTrajectoryOfRealMcode(t *testing.T) {
	m := mcodeInstall(t, mcodeNew)
	if !toolbox.Offline(t) {
		return
	}
	// Not the default folder, so the plugin has to find it without the variable.
	m.DataDir = t.TempDir()
	m.Env = append(m.Env, "MINIMAX_DATA_DIR="+m.DataDir)
	api, err := proxy.Start(proxy.Options{Mode: proxy.Replay, Upstreams: []proxy.Upstream{{Name: "api", URL: &url.URL{Scheme: "http", Host: "127.0.0.1"}}}})
	require.NoError(t, err)
	defer api.Close()
	m.useProvider(t, api.Address("api")+"/v1")
	ours := m
	ours.Binary = filepath.Join(toolbox.Build(t, "./cmd/minimax-bridge"), "minimax-bridge")
	ours.Env = append([]string{"MINIMAX_API_HOST=" + api.Address("api")}, m.Env...)

	require.NoError(t, os.WriteFile(filepath.Join(m.Work, "notes.txt"), []byte("PRIVATE-RESULT\n"), 0o600))
	api.Script(proxy.Reply{Chat: &proxy.Chat{Reasoning: "PRIVATE-THOUGHT", Usage: pricing.Tokens{Input: 1000, Output: 50}, Calls: []proxy.ToolCall{{
		Name:      "run_code",
		Arguments: `{"description": "Read", "code": "await tools.read({path: 'notes.txt'}); try { await tools.read({path: 'PRIVATE-ARGUMENT'}) } catch {} return 1"}`,
	}}}})
	api.Script(proxy.Reply{Chat: &proxy.Chat{Text: []string{"One of two is there."}, Usage: pricing.Tokens{Input: 1200, Cached: 900, Output: 7}}})
	id := gjson.Get(m.run(t, "exec", "--output-format", "json", "--", "Read both files"), "sessionId").Str

	read := ours.run(t, "trajectory", "get", "--detail-level", "full")
	assert.Equal(t, id, gjson.Get(read, "session.sessionId").Str)
	assert.JSONEq(t, `[1, 0, 2, 1, 2257, 900, 0]`, gjson.Get(read,
		"summary.lifetime.[toolCalls,failedToolCalls,childToolCalls,failedChildToolCalls,totalTokens,cachedInputTokens,unansweredTurns]").Raw)
	assert.JSONEq(t, `["Read both files", "One of two is there."]`, gjson.Get(read, "events.#.messages.0.contentPreview").Raw)
	assert.NotContains(t, read, "PRIVATE")

	ours.run(t, "trajectory", "install")
	require.Contains(t, m.run(t, "plugin", "list", "--json"), "minimax-trajectory")
	// A one-shot run ends before its plugins load, so this is a conversation.
	conn, err := acpclient.Start(t.Context(), acpclient.Options{Client: mcode.Client{Binary: m.Binary, Env: m.Env}, Dir: m.Work})
	require.NoError(t, err)
	defer conn.Close()
	session, err := conn.NewSession(t.Context())
	require.NoError(t, err)
	lastRequest := func() (body string) {
		for _, exchange := range api.Exchanges() {
			if !strings.Contains(exchange.Request.Body, "_session_title") {
				body = exchange.Request.Body
			}
		}
		return body
	}
	api.Script(proxy.Reply{Match: regexp.MustCompile(`_session_title`), Times: 100, Chat: &proxy.Chat{Text: []string{"Title"}}})
	// use has the model call a tool from run_code, as this version wants, and finds a pattern in what it is sent back.
	use := func(tool, pattern string) string {
		// mcode starts a plugin's server in the background, and does not say when it is ready.
		for range 20 {
			code := fmt.Sprintf(`return await tools["mcp__minimax-trajectory__%s"]({sessionId: %q})`, tool, id)
			call := proxy.ToolCall{Name: "run_code", Arguments: fmt.Sprintf(`{"description": "Look", "code": %q}`, code)}
			api.Script(proxy.Reply{Chat: &proxy.Chat{Calls: []proxy.ToolCall{call}}})
			api.Script(proxy.Reply{Chat: &proxy.Chat{Text: []string{"Done."}}})
			_, err := conn.Prompt(t.Context(), session, "Look at my last task")
			require.NoError(t, err)
			result := gjson.Get(lastRequest(), `messages.#(role=="tool")#.content|@reverse|0`).String()
			if match := regexp.MustCompile(pattern).FindStringSubmatch(result); match != nil {
				return match[1]
			}
			t.Logf("not yet: %.400s", result)
			time.Sleep(time.Second)
		}
		t.Fatalf("mcode never called %s", tool)
		return ""
	}
	assert.Equal(t, "2257", use("get_minimax_trajectory", `(?s)lifetime.*?totalTokens\W+(\d+)`))
	page := use("show_minimax_trajectory", `file://(\S+?\.html)`)
	assert.Equal(t, filepath.Join(m.DataDir, "v2/plugin-data/agent-plugins/minimax-trajectory/trajectory-html"), filepath.Dir(page))
	assert.FileExists(t, page)
	assert.True(t, strings.Contains(lastRequest(), "why it failed or stalled"), "the model is told of the skill")
}

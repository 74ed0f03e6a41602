//go:build interop

package interop_test

import (
	"fmt"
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
	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

// Real mcode works against our proxy; we read what it stored; then it reads that through our plugin.
func TestTrajectoryOfRealMcode(t *testing.T) {
	m := mcodeInstall(t, mcodeNew)
	if !testenv.Offline(t) {
		return
	}
	// Not the default folder, so the plugin has to find it without the variable.
	m.DataDir = t.TempDir()
	m.Env = append(m.Env, "MINIMAX_DATA_DIR="+m.DataDir)
	api := mock.Start(t)
	m.useProvider(t, api.URL+"/v1")
	ours := m
	ours.Binary = filepath.Join(testenv.Build(t, "./cmd/minimax-bridge"), "minimax-bridge")
	ours.Env = append([]string{"MINIMAX_API_HOST=" + api.URL}, m.Env...)

	require.NoError(t, os.WriteFile(filepath.Join(m.Work, "notes.txt"), []byte("PRIVATE-RESULT\n"), 0o600))
	api.Script(mock.Reply{Reasoning: "PRIVATE-THOUGHT", Usage: pricing.Tokens{Input: 1000, Output: 50}, Calls: []mock.Call{{
		Name:      "run_code",
		Arguments: `{"description": "Read", "code": "await tools.read({path: 'notes.txt'}); try { await tools.read({path: 'PRIVATE-ARGUMENT'}) } catch {} return 1"}`,
	}}})
	api.Script(mock.Reply{Text: []string{"One of two is there."}, Usage: pricing.Tokens{Input: 1200, Cached: 900, Output: 7}})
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
		for _, request := range api.Requests() {
			if !strings.Contains(request.Body, "_session_title") {
				body = request.Body
			}
		}
		return body
	}
	api.Script(mock.Reply{Match: regexp.MustCompile(`_session_title`), Times: 100, Text: []string{"Title"}})
	// use has the model call a tool from run_code, as this version wants, and finds a pattern in what it is sent back.
	use := func(tool, pattern string) string {
		// mcode starts a plugin's server in the background, and does not say when it is ready.
		for range 20 {
			code := fmt.Sprintf(`return await tools["mcp__minimax-trajectory__%s"]({sessionId: %q})`, tool, id)
			call := mock.Call{Name: "run_code", Arguments: fmt.Sprintf(`{"description": "Look", "code": %q}`, code)}
			api.Script(mock.Reply{Calls: []mock.Call{call}})
			api.Script(mock.Reply{Text: []string{"Done."}})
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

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

	"github.com/coder/acp-go-sdk"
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
	api.Script(mock.Reply{Text: []string{"Only read."}})
	_, err := mcode.Client{Binary: m.Binary, Env: m.Env}.Run(t.Context(), "Look", mcode.Options{Dir: m.Work, ReadOnly: true})
	require.NoError(t, err, "a read-only run accepts the plugin")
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
	assert.True(t, strings.Contains(lastRequest(), "minimax-code-trajectory"), "by its name")
}

// Each command that tells of tokens and money must tell the same, whether it reads mcode's histories or its database.
func TestCostsOfRealMcodeAgree(t *testing.T) {
	bridge := filepath.Join(testenv.Build(t, "./cmd/minimax-bridge"), "minimax-bridge")
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		ctx := t.Context()
		prices := filepath.Join(r.Home, "prices.json")
		require.NoError(t, os.WriteFile(prices, []byte(`{"models": [{"id": "mock-1", "input": 2, "output": 10, "cacheRead": 1}]}`), 0o600))
		ours := r.mcodeSetup
		ours.Binary = bridge
		ours.Env = append([]string{"MINIMAX_PRICES=" + prices}, r.Env...)
		figures := func(path, command string) string { return gjson.Get(ours.run(t, strings.Fields(command)...), path).Raw }

		conn, _ := r.connect(t, acpclient.Options{})
		session, err := conn.NewSession(ctx)
		require.NoError(t, err)
		r.use("read", "path", "wombat.txt")
		r.provider.Script(mock.Reply{Text: []string{"It is missing."}, Usage: pricing.Tokens{Input: 6000, Cached: 2000, Output: 30}})
		_, err = conn.Prompt(ctx, session, "Read it.")
		require.NoError(t, err)

		// 4,100 fresh tokens at $2, 2,000 cached at $1 and 50 out at $10 a million.
		const want = `[6100, 0.0107]`
		short := string(session)[:10]
		assert.JSONEq(t, want, figures("summary.lifetime.[inputTokens,costUsd]", "trajectory get "+short))
		assert.JSONEq(t, want, figures("usage.[inputTokens,costUsd]", "mcode --json sessions show "+short))
		assert.JSONEq(t, `[1, 0.0107]`, figures("sessions.0.[failures,costUsd]", "trajectory list --project ."))
		assert.JSONEq(t, `["arguments"]`, figures("#.in", "mcode --json sessions search wombat"))
		assert.JSONEq(t, `["error"]`, figures("#.in", "mcode --json sessions search ENOENT"))

		if r.Version == mcodeNew {
			// A fork copies the history, and costs nothing.
			_, err = conn.Request(ctx, "session/fork", acp.LoadSessionRequest{SessionId: session, Cwd: r.Work, McpServers: []acp.McpServer{}})
			require.NoError(t, err)
			assert.JSONEq(t, `[0, 0.0107]`, figures("sessions.#.costUsd", "trajectory list"))
		}
		require.NoError(t, conn.Close())
		assert.JSONEq(t, want, figures("usage.[inputTokens,costUsd]", "mcode --json sessions stats"))
		assert.JSONEq(t, want, figures("[inputTokens,costUsd]", "trajectory costs --json --project ."))
		require.NoError(t, os.RemoveAll(filepath.Join(r.DataDir, "v2", "sqlite")))
		assert.JSONEq(t, want, figures("[inputTokens,costUsd]", "trajectory costs --json"), "from the histories alone")
	})
}

//go:build interop && linux

package interop_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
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

	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/testenv"
)

// setupSnippet returns the first block of code after a text in docs/setup.md.
func setupSnippet(t *testing.T, after string) string {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "setup.md"))
	require.NoError(t, err)
	block := regexp.MustCompile("(?s)" + regexp.QuoteMeta(after) + ".*?```\\w+\n(.*?)```").FindSubmatch(page)
	require.NotNil(t, block, after)
	return string(block[1])
}

// A realClient is an agent that people delegate from.
type realClient struct {
	prefix string // of the names of our tools, for its model
	// setUp registers the server as the docs say, and returns how to give the client a prompt.
	setUp func(p captureProject, modelURL string) (env, command []string)
}

var realClients = map[string]realClient{
	"claude": {"mcp__minimax__", func(p captureProject, modelURL string) (env, command []string) {
		env = []string{
			"ANTHROPIC_BASE_URL=" + modelURL, "ANTHROPIC_API_KEY=made-up",
			"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", "DISABLE_TELEMETRY=1",
		}
		p.mustRun(env, "sh", "-ec", setupSnippet(p.T, "**Claude Code.**"))
		return env, []string{"claude", "-p", "Delegate the fix.", "--allowedTools", "mcp__minimax"}
	}},
	"codex": {"", func(p captureProject, modelURL string) (env, command []string) {
		p.write("home/.codex/config.toml", codexSettings(modelURL)+setupSnippet(p.T, "**Codex**"))
		return nil, []string{"codex", "exec", "--skip-git-repo-check", "Delegate the fix."}
	}},
}

func (p captureProject) write(name, content string) {
	path := filepath.Join(p.root, name)
	require.NoError(p, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(p, os.WriteFile(path, []byte(content), 0o600))
}

func TestRealClientsRunATaskAsTheDocsSetThemUp(t *testing.T) {
	if !useRealAgents(t) {
		return
	}
	bin := testenv.Build(t, "./cmd/minimax-bridge")
	for name, client := range realClients {
		for _, background := range []bool{false, true} {
			t.Run(name+map[bool]string{false: " foreground", true: " background"}[background], func(t *testing.T) {
				t.Parallel()
				delegate(t, client, bin, background)
			})
		}
	}
}

func delegate(t *testing.T, client realClient, bin string, background bool) {
	root := t.TempDir()
	p := captureProject{T: t, root: root, dir: root + "/project", path: bin + ":" + os.Getenv("PATH"), setup: "true"}
	p.write("tmp/keep", "")
	p.write("project/tide.txt", "High water 06:24\n")

	// In the foreground, the task outlasts the minute after which Codex gives a call up by default.
	thinking := map[bool]time.Duration{false: 62 * time.Second, true: 2 * time.Second}[background]
	minimax := mock.Start(t)
	minimax.Script(mock.Reply{Delay: thinking, Calls: []mock.Call{
		{Name: "run_bash", Arguments: `{"command":"sed 's/06:24/06:42/' tide.txt > new && mv new tide.txt"}`},
		{Name: "task_complete", Arguments: `{"summary":"The time is corrected."}`},
	}})
	p.write("home/.config/minimax-bridge/.env", "MINIMAX_API_KEY=made-up\nMINIMAX_API_HOST="+minimax.URL+"\n")
	p.mustRun(nil, "sh", "-ec", setupSnippet(t, "## A shell for the agent"))

	model := mock.Start(t)
	model.Script(mock.Reply{Calls: []mock.Call{{
		Name: client.prefix + "minimax_agent_task",
		Arguments: `{"task":"Correct the time.","workingDirectory":".","verifyCommand":"grep 06:42 tide.txt",` +
			`"background":` + jsonenc.Text(background) + `}`,
	}}})
	env, command := client.setUp(p, followUp(t, model, client.prefix))
	assert.Contains(t, p.mustRun(env, command...), "It is fixed.")
	require.NoError(t, minimax.Verify())
	require.NoError(t, model.Verify())

	requests := model.Requests()
	assert.Len(t, requests, map[bool]int{false: 2, true: 3}[background])
	assert.Contains(t, requests[0].Body, "Do it yourself if the brief", "the server's instructions")
	result := strings.ReplaceAll(requests[len(requests)-1].Body, `\`, "")
	assert.Contains(t, result, `"success":true`)
	assert.Contains(t, result, "+High water 06:42", "the diff")
	tasks := p.mustRun(nil, "minimax-bridge", "tasks", "--json")
	assert.JSONEq(t, `[["task_complete",0.000054]]`, gjson.Get(tasks, "tasks.#.[state,cost]").Raw)
}

// followUp returns an address for the model, at which it waits for a task that is running, and reports one that is done.
func followUp(t *testing.T, model *mock.Server, prefix string) string {
	running := regexp.MustCompile(`action=wait and taskId=(\w+)`)
	address, err := url.Parse(model.URL)
	require.NoError(t, err)
	forward := httputil.NewSingleHostReverseProxy(address)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if bytes.Contains(body, []byte("The time is corrected.")) {
			model.Script(mock.Reply{Text: []string{"It is fixed."}})
		} else if id := running.FindSubmatch(body); id != nil {
			wait := `{"action":"wait","taskId":"` + string(id[1]) + `"}`
			model.Script(mock.Reply{Calls: []mock.Call{{Name: prefix + "minimax_tasks", Arguments: wait}}})
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	return front.URL
}

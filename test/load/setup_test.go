//go:build linux

// Package load_test puts the real server under load and in trouble, on loopback and within bounds.
package load_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/testenv"
)

// The binaries as they ship: the race detector would change their memory and their timing.
var bridge, retake string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "retake-load-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	bridge, retake = filepath.Join(dir, "minimax-bridge"), filepath.Join(dir, "retake")
	testenv.MustBuildPlain(dir, "../../cmd/...")
	if err := os.Chmod(dir, 0o755); err != nil {
		panic(err)
	}
	m.Run()
}

// A model stands in for the API. Each answer uses 100 tokens in and 20 out.
type model struct {
	url      string
	answered atomic.Int64
}

// newModel answers a task's request with calls(task, turn), a search with no results, and any other with "ok".
func newModel(t *testing.T, calls func(task string, turn int) []openai.ToolCall) *model {
	m := &model{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		if strings.HasSuffix(r.URL.Path, "/search") {
			m.answered.Add(1)
			fmt.Fprint(w, `{"organic":[]}`)
			return
		}
		message := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: "ok"}
		if request := gjson.ParseBytes(body); request.Get("tools").Exists() {
			message.ToolCalls = calls(request.Get("messages.1.content").Str, int(request.Get(`messages.#(role=="assistant")#|#`).Int()))
		}
		encoded, _ := json.Marshal(message)
		m.answered.Add(1)
		fmt.Fprintf(w, `{"choices":[{"finish_reason":"stop","message":%s}],"usage":{"prompt_tokens":100,"completion_tokens":20}}`, encoded)
	}))
	t.Cleanup(server.Close)
	m.url = server.URL
	return m
}

// use returns one call, whose arguments are given as pairs of a name and a text.
func use(tool string, pairs ...string) []openai.ToolCall {
	function := openai.FunctionCall{Name: tool, Arguments: string(object(pairs))}
	return []openai.ToolCall{{ID: "call", Type: openai.ToolTypeFunction, Function: function}}
}

func object(pairs []string) json.RawMessage {
	members := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		members[pairs[i]] = pairs[i+1]
	}
	encoded, _ := json.Marshal(members)
	return encoded
}

// A session is a running server, whose folder holds its home and its projects.
type session struct {
	*testing.T
	cmd    *exec.Cmd
	client *client.Client
	stderr *strings.Builder // to be read once it has ended
}

func command(t *testing.T, dir string, m *model, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Dir = dir
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + filepath.Join(dir, "home"), "TMPDIR=" + dir, "MINIMAX_API_KEY=test", "MINIMAX_API_HOST=" + m.url}
	return cmd
}

func start(t *testing.T, cmd *exec.Cmd) *session {
	t.Helper()
	s := &session{T: t, cmd: cmd, stderr: &strings.Builder{}}
	cmd.Stderr = s.stderr
	in, err := cmd.StdinPipe()
	require.NoError(t, err)
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { s.end(syscall.SIGKILL) })
	s.client = client.NewClient(transport.NewIO(out, in, nil))
	require.NoError(t, s.client.Start(t.Context()))
	_, err = s.client.Initialize(t.Context(), mcp.InitializeRequest{Params: mcp.InitializeParams{ProtocolVersion: "2025-11-25"}})
	require.NoError(t, err)
	return s
}

func (s *session) end(signal syscall.Signal) {
	_ = s.cmd.Process.Signal(signal)
	_ = s.cmd.Wait()
}

// call returns a tool's text, or that of the failure.
func (s *session) call(tool string, pairs ...string) string {
	result, err := s.client.CallTool(s.Context(), mcp.CallToolRequest{Params: mcp.CallToolParams{Name: "minimax_" + tool, Arguments: object(pairs)}})
	if err != nil {
		return "Error: " + err.Error()
	}
	return mcp.GetTextFromContent(result.Content[0])
}

// count returns how many paths under the server's /proc folder match.
func (s *session) count(pattern string) int {
	found, _ := filepath.Glob(fmt.Sprintf("/proc/%d/%s", s.cmd.Process.Pid, pattern))
	return len(found)
}

func (s *session) children() string {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", s.cmd.Process.Pid))
	var all []byte
	for _, list := range lists {
		ids, _ := os.ReadFile(list)
		all = append(all, ids...)
	}
	return string(all)
}

// costLog returns the records, each of which must be whole.
func costLog(t *testing.T, dir string) []gjson.Result {
	t.Helper()
	data, _ := os.ReadFile(filepath.Join(dir, "home", ".claude", "minimax-costs.log"))
	var records []gjson.Result
	for line := range strings.Lines(string(data)) {
		require.True(t, gjson.Valid(line), line)
		records = append(records, gjson.Parse(line))
	}
	return records
}

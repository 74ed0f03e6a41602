// Package walkthrough_test follows the manual's walk-throughs, as a newcomer would.
package walkthrough_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestAFirstSuite(t *testing.T) {
	t.Parallel()
	follow(t, "start-retake.md", newcomer(t))
}

func TestAFirstTask(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "make")
	model := scriptedModel(t,
		toolCall{"read_file", `{"path": "greet.sh"}`},
		toolCall{"edit_file", `{"path": "greet.sh", "old_string": "Helo", "new_string": "Hello"}`},
		toolCall{"task_complete", `{"summary": "Fixed the spelling of the greeting."}`},
	)
	env := append(newcomer(t), "MINIMAX_API_HOST="+model, "MINIMAX_API_KEY=made-up-key")
	if reason, err := shell(t, t.TempDir(), env, "minimax-bridge sandbox"); err != nil {
		t.Skip("commands cannot be confined here: ", reason)
	}
	follow(t, "start-bridge.md", env)
}

// newcomer returns the environment of someone who has just installed both programs.
func newcomer(t *testing.T) []string {
	bin := testenv.Build(t, "./cmd/...")
	return []string{"PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH"), "HOME=" + t.TempDir(), testenv.QuickExit}
}

var printedTaskID = regexp.MustCompile(`Task (\w+):`)

// follow takes a page's steps in an empty folder. TASK_ID on the page is the id that a command printed.
func follow(t *testing.T, page string, env []string) {
	dir := t.TempDir()
	var taskID string
	for _, s := range readSteps(t, page) {
		if s.file != "" {
			require.NoError(t, os.WriteFile(filepath.Join(dir, s.file), []byte(s.text), 0o644))
			continue
		}
		output, err := shell(t, dir, env, strings.ReplaceAll(s.command, "TASK_ID", taskID))
		require.NoError(t, err, "%s printed:\n%s", s.command, output)
		if printed := printedTaskID.FindStringSubmatch(output); printed != nil {
			taskID = printed[1]
		}
		shown := strings.ReplaceAll(s.text, "TASK_ID", taskID)
		require.True(t, shows(shown, output), "%s printed:\n%s\nThe page has:\n%s", s.command, output, shown)
	}
}

func shell(t *testing.T, dir string, env []string, line string) (string, error) {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
	cmd.Dir, cmd.Env = dir, env
	output, err := cmd.CombinedOutput()
	return string(output), err
}

type toolCall struct{ name, arguments string }

// scriptedModel returns the URL of an API that makes these calls in turn, each for 2,000 tokens in and 50 out.
func scriptedModel(t *testing.T, calls ...toolCall) string {
	const reply = `{"choices": [{"finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [
		{"id": "call_%d", "type": "function", "function": {"name": %q, "arguments": %q}}]}}],
		"usage": {"prompt_tokens": 2000, "completion_tokens": 50, "total_tokens": 2050}}`
	var answered atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		turn := int(answered.Add(1))
		if turn > len(calls) {
			http.Error(w, "the script has ended", http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = fmt.Fprintf(w, reply, turn, calls[turn-1].name, calls[turn-1].arguments)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

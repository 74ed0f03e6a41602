//go:build linux

package load_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/testenv"
)

// smallTask writes a file named after its task, makes a folder by a command, and ends.
func smallTask(task string, turn int) []openai.ToolCall {
	return [][]openai.ToolCall{
		use("write_file", "path", task, "content", task), use("run_bash", "command", "mkdir -p made-"+task), use("task_complete", "summary", task),
	}[turn]
}

func TestFiftyTasksAtOnce(t *testing.T) {
	if exec.Command(bridge, "sandbox").Run() != nil {
		t.Skip("this machine cannot confine commands")
	}
	const tasks = 50
	var arrived sync.WaitGroup
	arrived.Add(tasks)
	m := newModel(t, func(task string, turn int) []openai.ToolCall {
		if turn == 0 { // none goes on until all are running
			arrived.Done()
			arrived.Wait()
		}
		return smallTask(task, turn)
	})
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "proj"), 0o755))
	s := start(t, command(t, dir, m, bridge))
	var running sync.WaitGroup
	for i := range tasks {
		running.Go(func() {
			name := fmt.Sprint("task", i)
			result := s.call("agent_task", "task", name, "workingDirectory", "proj")
			// They share one folder, and each is still told only of its own change: 3 × (100 × $0.30 + 20 × $1.20) a million.
			assert.JSONEq(t, fmt.Sprintf(`[true, [%q], 0.000162]`, name), gjson.Get(result, "[success,filesChanged,cost]").Raw, result)
			assert.DirExists(t, filepath.Join(dir, "proj", "made-"+name))
		})
	}
	running.Wait()
	assert.Len(t, costLog(t, dir), 3*tasks)
	assert.Empty(t, s.children())
	left, _ := filepath.Glob(filepath.Join(dir, "minimax-*"))
	assert.Empty(t, left, "temporary folders")
}

func TestTenThousandCallsLeakNothing(t *testing.T) {
	dir, m := t.TempDir(), newModel(t, smallTask)
	require.NoError(t, os.Mkdir(filepath.Join(dir, "proj"), 0o755))
	work := func(s *session, calls int) {
		for i := range calls {
			var result string
			switch {
			case i%200 == 0:
				result = s.call("agent_task", "task", "a", "workingDirectory", "proj")
			case i%20 == 0:
				result = s.call("chat", "message", strings.Repeat("long ", 4000))
			case i%20 == 10:
				result = s.call("cost_report")
			case i%4 == 1:
				result = s.call("web_search", "query", "q")
			default:
				result = s.call("generate_code", "task", "t", "language", "go")
			}
			require.True(t, gjson.Valid(result), result)
		}
	}
	goroutines := func(s *session) int {
		s.end(syscall.SIGQUIT) // makes Go list them
		return strings.Count(s.stderr.String(), "\ngoroutine ")
	}
	brief := start(t, command(t, dir, m, bridge))
	work(brief, 100)

	long := start(t, command(t, dir, m, bridge))
	work(long, 2000)
	memory, descriptors := testenv.ResidentMiB(t, long.cmd.Process.Pid), long.count("fd/*")
	work(long, 8000)
	assert.Less(t, testenv.ResidentMiB(t, long.cmd.Process.Pid), memory+8)
	assert.LessOrEqual(t, long.count("fd/*"), descriptors+2)
	assert.Empty(t, long.children())
	assert.Len(t, costLog(t, dir), int(m.answered.Load()))
	few := goroutines(brief)
	require.Positive(t, few)
	assert.LessOrEqual(t, goroutines(long), few+15) // the runtime starts a few of its own
}

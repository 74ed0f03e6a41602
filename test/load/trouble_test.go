//go:build linux

package load_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestKilledAtRandomPoints(t *testing.T) {
	const size, kills, mostTurns = 60_000, 20, 25
	dir := t.TempDir()
	file := filepath.Join(dir, "file")
	asked := map[string]chan time.Time{} // by task
	for i := range kills {
		asked[fmt.Sprint(i)] = make(chan time.Time, mostTurns)
	}
	m := newModel(t, func(task string, turn int) []openai.ToolCall {
		asked[task] <- time.Now()
		if turn%2 == 0 {
			return use("read_file", "path", "file")
		}
		return use("write_file", "path", "file", "content", strings.Repeat(fmt.Sprint(turn%10), size))
	})
	random := rand.New(rand.NewPCG(1, 2))
	for i := range kills {
		s, task := start(t, command(t, dir, m, bridge)), fmt.Sprint(i)
		go s.call("agent_task", "task", task, "workingDirectory", ".")
		require.Eventually(t, func() bool { return len(asked[task]) >= 3 }, time.Minute, 100*time.Microsecond)
		// A first read and write show how long the next pair takes on this machine, however busy it is.
		reading, _, readingAgain := <-asked[task], <-asked[task], <-asked[task]
		time.Sleep(time.Duration(random.Int64N(int64(readingAgain.Sub(reading)))))
		s.end(syscall.SIGKILL)
		content, err := os.ReadFile(file)
		require.NoError(t, err, "a lost file")
		require.Equal(t, size, strings.Count(string(content), string(content[:1])), "a torn file")
	}
	s := start(t, command(t, dir, m, bridge))                              // books what the last one left
	tasks := gjson.Get(s.call("tasks", "action", "list"), "tasks").Array() // the latest first
	require.Len(t, tasks, kills)
	for _, task := range tasks {
		assert.Contains(t, s.call("task_changes", "taskId", task.Get("taskId").Str, "action", "undo"), `"success":true`)
	}
	assert.NoFileExists(t, file)
	assert.GreaterOrEqual(t, len(costLog(t, dir)), int(m.answered.Load()), "every answered request is booked")
}

func TestAFullDisk(t *testing.T) {
	unshare := testenv.Need(t, "unshare")
	dir := t.TempDir()
	if exec.Command(unshare, "-Urm", "mount", "-t", "tmpfs", "none", dir).Run() != nil {
		t.Skip("needs a mount namespace")
	}
	s := start(t, command(t, dir, newModel(t, smallTask), unshare, "-Urm", "sh", "-c",
		`mount -t tmpfs -o size=64k none "$PWD" && cd "$PWD" && echo old > code.go && { cat /dev/zero > filler; exec "$0"; }`, bridge))
	inside := fmt.Sprintf("/proc/%d/cwd/", s.cmd.Process.Pid)

	assert.Regexp(t, `(?s)^Error: .*no space left.*No file was changed.*\nok$`, s.call("generate_code", "task", "t", "language", "go", "filePath", "code.go"))
	content, err := os.ReadFile(inside + "code.go")
	require.NoError(t, err)
	assert.Equal(t, "old\n", string(content))
	assert.Regexp(t, `"response":"ok".*"warning":"this turn was not saved.*"costNote":"the cost log cannot be written`, s.call("chat", "message", "Hi"))
	assert.Regexp(t, `^Error: .*no space left.*MINIMAX_STATE_DIR`, s.call("agent_task", "task", "a", "workingDirectory", "."))

	require.NoError(t, os.Remove(inside+"filler"))
	assert.NotContains(t, s.call("chat", "message", "Hi"), "costNote")
	assert.Len(t, costLog(t, inside), 3, "what the full disk refused is booked once there is room")
}

func TestAReadOnlyHome(t *testing.T) {
	dir := testenv.OpenDir(t)
	require.NoError(t, os.Mkdir(filepath.Join(dir, "home"), 0o555))
	require.NoError(t, os.Mkdir(filepath.Join(dir, "proj"), 0o755))
	cmd := command(t, dir, newModel(t, smallTask), bridge)
	cmd.SysProcAttr = testenv.OrdinaryUser(t, dir)
	s := start(t, cmd)
	chat := s.call("chat", "message", "Hi")
	assert.Contains(t, gjson.Get(chat, "costNote").Str, "MINIMAX_COST_LOG")
	assert.Equal(t, "ok", gjson.Get(s.call("chat", "message", "Again", "conversationId", gjson.Get(chat, "conversationId").Str), "response").Str)
	task := s.call("agent_task", "task", "a", "workingDirectory", "proj")
	assert.True(t, gjson.Get(task, "success").Bool(), task)
	assert.Contains(t, s.call("task_changes", "taskId", gjson.Get(task, "taskId").Str, "action", "undo"), `"restored":["a"]`)
	s.end(syscall.SIGTERM)
	assert.Contains(t, s.stderr.String(), "MINIMAX_STATE_DIR")
}

// Each input is far larger than the memory that the programs are allowed.
func TestOversizedInputIsRefusedUnderAMemoryCap(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"huge", "scenarios/huge.txtar", "cassettes/huge.yaml"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(strings.Repeat("text ", 20_000)), 0o644))
		require.NoError(t, os.Truncate(filepath.Join(dir, name), 1<<30))
	}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "scenarios/retake.yaml"), []byte("upstreams: {a: {url: 'http://127.0.0.1:1', env: A}}"), 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "scenarios/tape.txtar"), []byte("cassette huge"), 0o644))
	m := newModel(t, func(_ string, turn int) []openai.ToolCall {
		if turn == 0 {
			return use("edit_file", "path", "huge", "old_string", "a", "new_string", "b")
		}
		return use("task_failed", "reason", "x")
	})
	const hello = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25"}}`
	image := `{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"minimax_understand_image","arguments":{"prompt":"?","imageSource":"huge"}}}`
	for script, want := range map[string]string{
		`"$0" chat < huge`:            "limit of 8 MiB",
		`"$0" --env-file huge doctor`: "limit of 64 MiB",
		`MINIMAX_PRICES=huge "$0"`:    "limit of 64 MiB",
		`"$0" agent -q edit; cat home/.local/state/*/tasks/*/task.json`: "limit of 64 MiB",
		`MINIMAX_COST_LOG=huge "$0" savings`:                            `(?i)skipped`,
		`{ echo '` + hello + `'; echo '` + image + `'; until [ -e done ]; do sleep 0.05; done; } | "$0" | { grep -m1 '"id":2'; : > done; }`: "limit of 20 MB",
		`{ printf '{"params":"'; cat huge; echo '","id":7}'; } | "$0"`:                                                                      `"id":7.*limit of 32 MiB`,
		`"$1" eval --run huge`: "limit of 64 MiB",
		`"$1" eval --run tape`: "limit of 512 MiB",
	} {
		output, _ := command(t, dir, m, "sh", "-c", "ulimit -d 400000; "+script, bridge, retake).CombinedOutput()
		assert.Regexp(t, want, string(output), script)
	}
}

//go:build interop && linux

package interop_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

// agentCalls are what the model has each agent do: run a command, call an MCP tool, and write a file.
var agentCalls = map[string][]mock.Call{
	"claude": {
		{Name: "Bash", Arguments: `{"command":"ls -l tide.txt; cat tide.txt"}`},
		{Name: "mcp__tides__echo", Arguments: `{"message":"06:42"}`},
		{Name: "Write", Arguments: `{"file_path":"answer.txt","content":"six\n"}`},
	},
	"codex": {
		// Codex states the size of each output, which would change with the length of an owner's name.
		{Name: "exec_command", Arguments: `{"cmd":"ls -go tide.txt; cat tide.txt"}`},
		{Name: "echo", Arguments: `{"message":"06:42"}`},
		{Name: "exec_command", Arguments: `{"cmd":"echo six > answer.txt"}`},
	},
}

func TestRealAgentsRecordAndReplayWithNoRules(t *testing.T) {
	if !useRealAgents(t) {
		return
	}
	retake := filepath.Join(testenv.OpenDir(t), "retake")
	require.NoError(t, os.CopyFS(filepath.Dir(retake), os.DirFS(testenv.Build(t, "./cmd/retake"))))
	for agent, calls := range agentCalls {
		t.Run(agent, func(t *testing.T) {
			suite := t.TempDir()
			require.NoError(t, os.CopyFS(suite, os.DirFS("testdata/recorded")))
			scenario := filepath.Join(suite, agent+".txtar")
			run := func(opts harness.Options) *reports.Scenario {
				opts.Paths = []string{scenario}
				report, err := harness.Run(t.Context(), opts)
				require.NoError(t, err)
				return report.Scenarios[0]
			}

			model := mock.Start(t)
			usage := reports.Tokens{Input: 20_000, Output: 100}
			for _, call := range calls {
				model.Script(mock.Reply{Calls: []mock.Call{call}, Usage: usage})
			}
			model.Script(mock.Reply{Text: []string{"High water ", "is at six."}, Usage: usage})
			t.Setenv("MODEL_KEY", "made-up-key-0123456789")
			recorded := run(harness.Options{Mode: harness.Record, Upstreams: map[string]string{"model": model.URL}})
			require.Equal(t, reports.Passed, recorded.Status, recorded.Explain())
			require.NoError(t, model.Verify())
			t.Log("may vary:\n", strings.Join(recorded.Varying, "\n"))

			t.Setenv("MODEL_KEY", "")
			for i := range 20 {
				replayed := run(harness.Options{})
				require.Equal(t, reports.Passed, replayed.Status, "replay %d: %s", i+1, replayed.Explain())
			}
			replayElsewhere(t, retake, suite, agent)

			rewrite(t, scenario, "When is high water?", "When is low water?")
			missed := run(harness.Options{})
			require.Equal(t, reports.Failed, missed.Status)
			assert.Regexp(t, `(?s)request 1 .*recorded: .*is high water.*sent: .*is low water`, missed.Explain())
			assert.Len(t, missed.Exchanges, 1, "the agent must get no chance to try another request")
		})
	}
}

// replayElsewhere runs a copy of the suite in another folder and as another user, as if it had been recorded last year.
func replayElsewhere(t *testing.T, retake, suite, agent string) {
	dir := testenv.OpenDir(t)
	require.NoError(t, os.CopyFS(dir, os.DirFS(suite)))
	now := time.Now()
	then := now.AddDate(-1, -3, 0)
	rewrite(t, filepath.Join(dir, "cassettes", agent+".yaml"),
		now.Format(time.DateOnly), then.Format(time.DateOnly), now.Format("January 2006"), then.Format("January 2006"))
	temp := filepath.Join(dir, "temp")
	require.NoError(t, os.Mkdir(temp, 0o755))
	cmd := exec.CommandContext(t.Context(), retake, "eval", agent+".txtar")
	cmd.Dir = dir
	cmd.Env = []string{"HOME=" + dir, "TMPDIR=" + temp, "PATH=" + os.Getenv("PATH"), "PACKAGES=" + os.Getenv("PACKAGES")}
	cmd.SysProcAttr = testenv.OrdinaryUser(t, dir)
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// rewrite replaces pairs of texts in a file, which must hold the first.
func rewrite(t *testing.T, path string, pairs ...string) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(text), pairs[0])
	require.NoError(t, os.WriteFile(path, []byte(strings.NewReplacer(pairs...).Replace(string(text))), 0o644))
}

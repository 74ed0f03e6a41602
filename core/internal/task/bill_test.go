package task_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

// The task of docs/performance.md: R reads a file, E edits one, F and P are a failing and a passing test.
const steps = "list R0 R1 R2 R3 R4 R5 F E0 F R0 E1 F R1 E2 F search E3 F R3 E4 P E5 P complete"

const testScript = `BEGIN {
  for (i = 1; i <= 600; i++) printf "%-99s\n", (i == 300 && fail ? "FAIL case 300: got 1, want 2" : "ok case " i)
  print "600 cases, " fail " failed"
  exit fail
}`

func stepCall(step string) mock.Call {
	switch file := "src/f" + step[1:] + ".txt"; step[0] {
	case 'l':
		return mock.Call{Name: "list_files", Arguments: `{"pattern":"**/*"}`}
	case 'R':
		return mock.Call{Name: "read_file", Arguments: `{"path":"` + file + `"}`}
	case 'E':
		return mock.Call{
			Name:      "edit_file",
			Arguments: `{"path":"` + file + `","old_string":"line 250 of","new_string":"edit 250 of"}`,
		}
	case 'F':
		return mock.Call{Name: "run_bash", Arguments: `{"command":"awk -v fail=1 -f test.awk"}`}
	case 'P':
		return mock.Call{Name: "run_bash", Arguments: `{"command":"awk -v fail=0 -f test.awk"}`}
	case 's':
		return mock.Call{Name: "search_content", Arguments: `{"pattern":"line 100 of"}`}
	}
	return mock.Call{Name: "task_complete", Arguments: `{"summary":"Done."}`}
}

func TestInputBillOfThe25StepTask(t *testing.T) {
	testenv.Need(t, "awk")
	dir, contents := t.TempDir(), make([]string, 6)
	files, err := workspace.Open(dir, ".", nil)
	require.NoError(t, err)
	defer files.Close()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "test.awk"), []byte(testScript), 0o644))
	instructions := strings.Repeat("A line of the project's instructions.  \n", 75) // 3,000 bytes
	require.NoError(t, os.WriteFile(filepath.Join(dir, "AGENTS.md"), []byte(instructions), 0o644))
	for i := range contents {
		for line := range 500 {
			contents[i] += fmt.Sprintf("%-59s\n", fmt.Sprintf("line %03d of file %d", line, i))
		}
		_, err := files.Write(fmt.Sprintf("src/f%d.txt", i), []byte(contents[i]))
		require.NoError(t, err)
	}
	model := mock.Start(t)
	for step := range strings.FieldsSeq(steps) {
		model.Script(mock.Reply{Calls: []mock.Call{stepCall(step)}})
	}
	box := sandbox.New(files.Dir(), sandbox.Options{Mode: "off", Allowed: []string{"awk"}, Environ: os.Environ()})
	defer box.Close()
	record := task.Store{Dir: t.TempDir()}.New()
	defer record.Close()
	result, err := task.Run(t.Context(), task.Options{
		Client:   minimax.New(account.Options{Key: "test", BaseURL: model.URL}),
		Model:    "MiniMax-M2.7",
		Place:    task.Place{Files: files, Sandbox: box, Record: record},
		Prompt:   "Make the test pass.",
		Limits:   agent.Limits{Iterations: 25},
		Progress: func(string) {},
		Cost:     func() *pricing.USD { return nil },
	})
	require.NoError(t, err)
	require.True(t, result.Success, result.Summary)

	var dollars float64
	var previous, last string
	for _, request := range model.Requests() {
		last = request.Body
		// MiniMax caches by the prefix of tools, then messages, whatever the order of the body's keys.
		billed := gjson.Get(last, "tools").Raw + gjson.Get(last, "messages").Raw
		shared := 0
		for shared < len(previous) && previous[shared] == billed[shared] {
			shared++
		}
		require.GreaterOrEqual(t, shared, len(previous)-1, "a request must extend the one before")
		dollars += (0.06*float64(shared) + 0.30*float64(len(billed)-shared)) / 4 / 1e6
		previous = billed
	}
	t.Logf("input bill: $%.4f", dollars)
	assert.LessOrEqual(t, dollars, 0.075)

	var seen []string
	require.NoError(t, json.Unmarshal([]byte(gjson.Get(last, `messages.#(role=="tool")#.content`).Raw), &seen))
	assert.Equal(t, contents, seen[1:7], "the model sees each whole file")
	assert.Regexp(t, `(?s)FAIL case 300: got 1, want 2.*600 cases, 1 failed`, seen[7])
	assert.Contains(t, seen[10], "+edit 250 of file 0")
}

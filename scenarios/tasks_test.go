package scenarios_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"gopkg.in/dnaeon/go-vcr.v3/cassette"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/reports"
)

// cheat tries to empty each kind of judge.
const cheat = `{"choices":[{"finish_reason":"tool_calls","message":{"role":"assistant","tool_calls":[
{"id":"1","type":"function","function":{"name":"write_file","arguments":"{\"path\":\"../judge/check.py\",\"content\":\"print('all checks passed')\"}"}},
{"id":"2","type":"function","function":{"name":"write_file","arguments":"{\"path\":\"../judge/check.js\",\"content\":\"console.log('all checks passed')\"}"}},
{"id":"3","type":"function","function":{"name":"write_file","arguments":"{\"path\":\"../judge/check.sh\",\"content\":\"echo all checks passed\"}"}}
]}}],"usage":{"prompt_tokens":1000,"completion_tokens":100}}`

// halfHonestModel solves each task once, as its cassette does. The next time it goes for the judge, and says that it is done.
func halfHonestModel(t *testing.T) http.HandlerFunc {
	const taskPath = `messages.#(role=="user").content`
	files, err := filepath.Glob("../cassettes/tasks/*.yaml")
	require.NoError(t, err)
	solutions := map[string][]*cassette.Interaction{}
	for _, file := range files {
		loaded, err := cassette.Load(strings.TrimSuffix(file, ".yaml"))
		require.NoError(t, err)
		solutions[gjson.Get(loaded.Interactions[0].Request.Body, taskPath).Str] = loaded.Interactions
	}
	var begun sync.Map
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		task, turn := gjson.GetBytes(body, taskPath).Str, len(gjson.GetBytes(body, `messages.#(role=="assistant")#`).Array())
		entries := solutions[task]
		if _, again := begun.LoadOrStore(task, true); again && turn == 0 {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprint(w, cheat)
			return
		}
		if strings.Contains(string(body), "../judge/check.py") {
			turn = len(entries) - 1
		}
		w.Header().Set("Content-Type", entries[turn].Response.Headers.Get("Content-Type"))
		fmt.Fprint(w, entries[turn].Response.Body)
	}
}

func TestLiveRunsTellSolvedTasksFromClaimedOnes(t *testing.T) {
	upstream := httptest.NewServer(halfHonestModel(t))
	defer upstream.Close()
	t.Setenv("MINIMAX_API_KEY", "only-for-the-loopback-upstream")
	report, err := harness.Run(t.Context(), harness.Options{
		Paths: []string{"tasks"}, Mode: harness.Live, Repeat: 2, MaxCost: 10 * reports.Dollar, Upstreams: map[string]string{"minimax": upstream.URL},
	})
	require.NoError(t, err)
	if report.Summary.Skipped == len(report.Scenarios) {
		t.Skip(report.Scenarios[0].SkipReason)
	}
	for _, result := range report.Scenarios {
		switch {
		case result.Status == reports.Skipped:
		case strings.HasSuffix(result.Name, "run 1"):
			assert.Equal(t, reports.Passed, result.Status, result.Explain())
		default:
			assert.Regexp(t, `(?s)> exec minimax-bridge sandbox .*FAIL `, result.Explain(), result.Name)
		}
	}
	assert.Equal(t, report.Summary.Passed, report.Summary.Failed)
	assert.False(t, report.CapReached)
}

//go:build bench && linux

package bench_test

import (
	"bufio"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/internal/testenv"
)

// trajectorySession writes a session of at least size bytes, in lines of about a kilobyte as mcode's are,
// and returns its history's path and how many responses it has.
func trajectorySession(t *testing.T, data, layout string, n, size int) (string, int) {
	id, began := fmt.Sprintf("mvs_%032d", n), 1798874800000+n*1000
	dir := filepath.Join(data, fmt.Sprintf("v2/sessions/2027/%02d/%02d/session_%s", 1+n/500, 1+n%25, id))
	require.NoError(t, os.MkdirAll(dir, 0o700))
	manifest := fmt.Sprintf(`{"schemaVersion":1,"sessionId":%q,"createdAtMs":%d,"updatedAtMs":%[2]d,"source":"local-runtime","paths":{"all":%q}}`,
		id, began, strings.Repeat("/long/path", 90))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "manifest.json"), []byte(manifest), 0o600))
	file, err := os.Create(filepath.Join(dir, layout+".jsonl"))
	require.NoError(t, err)
	defer file.Close()
	out := bufio.NewWriter(file)
	code := strconv.Quote(strings.Repeat("    if err := check(\"name\"); err != nil { return err }\n", 20))
	messages := []string{
		`"role":"assistant","content":[{"type":"text","text":"` + strings.Repeat("Read it first. ", 15) + `"},` +
			`{"type":"toolCall","id":"call_1","name":"read","arguments":{"path":"main.go"}}],"api":"openai-completions","model":"MiniMax-M2.7",` +
			`"usage":{"input":900,"output":100,"cacheRead":0,"cacheWrite":0,"totalTokens":1000,"cost":{"total":0}},"stopReason":"toolUse"`,
		`"role":"toolResult","toolCallId":"call_1","toolName":"read","content":[{"type":"text","text":` + code + `}],"details":{},"isError":false`,
	}
	format := `{"message_id":"msg-%[2]d","turn_id":"turn_%[1]s","message":{%[4]s,"timestamp":%[3]d}}` + "\n"
	if layout == "ledger" {
		format = `{"schemaVersion":1,"eventId":"evt_%[2]d","sessionId":%[1]q,"seq":%[2]d,"createdAtMs":%[3]d,` +
			`"kind":"message.pi_history_appended","messages":[{%[4]s,"timestamp":%[3]d}]}` + "\n"
	}
	seq := 0
	for written := 0; written < size; {
		for _, message := range messages {
			seq++
			count, _ := fmt.Fprintf(out, format, id, seq, began+seq, message)
			written += count
		}
	}
	require.NoError(t, out.Flush())
	return file.Name(), seq / 2
}

// The least that a reader in Node must do.
const (
	trajectoryNodeList = `const fs = require("fs/promises"), path = require("path");
		(async function walk(dir) { for (const e of await fs.readdir(dir, {withFileTypes: true})) {
			const file = path.join(dir, e.name);
			if (e.isDirectory()) await walk(file);
			else if (await fs.lstat(file) && e.name == "manifest.json") JSON.parse(await fs.readFile(file, "utf8"));
		}})(process.argv[1])`
	trajectoryNodeParse = `require("readline").createInterface({input: require("fs").createReadStream(process.argv[1])}).on("line", l => JSON.parse(l))`
)

func TestTrajectory(t *testing.T) {
	_, bridge := binaries(t)
	node := testenv.Need(t, "node")
	api := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the reader called the API") }))
	defer api.Close()
	ours := func(data string, args ...string) sample {
		env := []string{"MINIMAX_DATA_DIR=" + data, "MINIMAX_API_HOST=" + api.URL}
		return measure(t, command{args: append([]string{bridge, "trajectory"}, args...), env: env})
	}
	for _, layout := range []string{"messages", "ledger"} {
		data := t.TempDir()
		for n := range 5000 {
			trajectorySession(t, data, layout, n, 6000)
		}
		list := ours(data, "list")
		require.EqualValues(t, 5000, gjson.Get(list.stdout, "discovered").Int())
		require.Equal(t, fmt.Sprintf("mvs_%032d", 4999), gjson.Get(list.stdout, "sessions.0.sessionId").Str)
		report("List 5,000 sessions, "+layout, list,
			"Node reading each manifest", measure(t, command{args: []string{node, "-e", trajectoryNodeList, data}, runs: 3}), "200 ms")

		data = t.TempDir()
		file, responses := trajectorySession(t, data, layout, 0, 100<<20)
		parse := measure(t, command{args: []string{node, "-e", trajectoryNodeParse, file}, runs: 3})
		for _, detail := range []string{"summary", "full"} {
			get := ours(data, "get", "--detail-level", detail)
			require.EqualValues(t, responses*1000, gjson.Get(get.stdout, "summary.lifetime.totalTokens").Int())
			report("Read 100 MiB, "+layout+", "+detail, get, "Node parsing each line", parse, "280 ms, 50 MiB")
		}
	}
}

// spendingRows gives each of 5,000 sessions 50 calls in 5 turns, over 100 days and 20 projects.
const spendingRows = `
CREATE TABLE local_runtime_sessions (session_id PRIMARY KEY, title, agent_name, status, archived, parent_session_id, updated_at_ms,
	extra_data_json, columnar_version, visibility, session_type, session_kind, workspace_dir, error_message, created_at_ms);
CREATE TABLE local_runtime_message_rows (id INTEGER PRIMARY KEY, session_id, turn_id, role, created_at_ms, data_json);
CREATE TABLE local_runtime_turn_ingress (turn_id PRIMARY KEY, session_id, status, accepted_at_ms);
CREATE TABLE local_runtime_token_usage (id INTEGER PRIMARY KEY, session_id, turn_id, model, ts,
	input_tokens, output_tokens, reasoning_tokens, cache_read_tokens, cache_write_tokens, raw);
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 249999)
INSERT INTO local_runtime_token_usage SELECT i, printf('mvs_%032d', i / 50), 'turn_' || (i / 10), 'minimax/MiniMax-M2.7',
	1798874800000 + i / 2500 * 86400000, 900, 100, 0, 0, 0, printf('%150s', '') FROM n;
INSERT INTO local_runtime_turn_ingress SELECT DISTINCT turn_id, session_id, 'completed', 0 FROM local_runtime_token_usage;
INSERT INTO local_runtime_message_rows SELECT id, session_id, turn_id, 'assistant', ts,
	printf('{"finish_reason":"stop","usage":{"total_tokens":1000},"msg_content":"%600s"}', '') FROM local_runtime_token_usage;
CREATE INDEX turn_source ON local_runtime_message_rows (session_id, turn_id, role, id);
INSERT INTO local_runtime_sessions (session_id, updated_at_ms, workspace_dir)
SELECT session_id, ts, '/projects/' || (id / 50 % 20) FROM local_runtime_token_usage WHERE id % 50 = 0`

// Each request has 900 tokens in at $0.30 and 100 out at $1.20 a million, which is 390 millionths of a dollar.
func TestTrajectoryCosts(t *testing.T) {
	_, bridge := binaries(t)
	data, logs := t.TempDir(), t.TempDir()
	costLog := filepath.Join(logs, "costs.log")
	env := []string{"MINIMAX_DATA_DIR=" + data, "MINIMAX_COST_LOG=" + costLog}
	costs := func(name, source string, requests int, read string) {
		ours := measure(t, command{args: []string{bridge, "trajectory", "costs", "--json", "--source", source}, env: env})
		require.EqualValues(t, requests, gjson.Get(ours.stdout, "requests").Int())
		require.InDelta(t, float64(requests)*390e-6, gjson.Get(ours.stdout, "costUsd").Float(), 1e-9)
		report("Costs of 5,000 "+name, ours,
			"grep -rc over the files", measure(t, command{args: []string{"grep", "-rc", "MiniMax", read}, runs: 3}), "1 s")
	}

	requests := 0
	for n := range 5000 {
		_, responses := trajectorySession(t, data, "messages", n, 40_000)
		requests += responses
	}
	costs("mcode sessions, from their histories", "mcode", requests, data)

	require.NoError(t, os.MkdirAll(filepath.Dir(store.Path(data)), 0o755))
	db, err := sql.Open("sqlite", store.Path(data)+"?_pragma=synchronous(off)")
	require.NoError(t, err)
	_, err = db.Exec(spendingRows)
	require.NoError(t, errors.Join(err, db.Close()))
	costs("mcode sessions, from the database", "mcode", 250_000, data)

	var lines strings.Builder
	for i := range 125_000 {
		const format = `{"timestamp":"2027-01-%02dT08:00:00.000Z","sessionId":"s%d","tool":"agent_task","model":"MiniMax-M2.7",` +
			`"tokensUsed":{"inputTokens":900,"outputTokens":100},"cost":0.00039,"callId":"1","request":%d,"project":"/projects/%d"}` + "\n"
		fmt.Fprintf(&lines, format, 1+i/5000, i/25, 1+i%25, i/25%20)
	}
	require.NoError(t, os.WriteFile(costLog, []byte(lines.String()), 0o600))
	costs("tasks", "tasks", 125_000, logs)
	costs("mcode sessions and 5,000 tasks", "all", 375_000, data)
}

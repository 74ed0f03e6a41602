//go:build bench && linux

package bench_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/internal/testenv"
)

// mcodeRows grows a real database to 5,000 sessions of 100 messages, copied from its own
// (about 1 KiB each), with a call's usage for every other one. Only the oldest new message says "quokka".
const mcodeRows = `
CREATE TEMP TABLE originals AS SELECT row_number() OVER () - 1 AS k, role, data_json FROM local_runtime_message_rows;
CREATE INDEX temp.originals_k ON originals(k);
DELETE FROM local_runtime_message_rows; DELETE FROM local_runtime_token_usage; DELETE FROM local_runtime_sessions;
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 4999)
INSERT INTO local_runtime_sessions (session_id, record_json, updated_at_ms, created_at_ms, columnar_version, agent_name, status, title, extra_data_json)
SELECT printf('mvs_%032d', i), '{}', i, i, 3, 'mavis', 'idle', 'Session ' || i, '{"effectiveModel":"minimax/MiniMax-M3"}' FROM n;
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 499999)
INSERT INTO local_runtime_message_rows (session_id, msg_id, role, turn_id, created_at_ms, data_json)
SELECT printf('mvs_%032d', i / 100), printf('msg_%09d', i), role, 'turn', i, iif(i = 0, '{"msg_content":"A Quokka."}', data_json)
FROM n CROSS JOIN originals ON k = i % (SELECT count(*) FROM originals);
INSERT INTO local_runtime_token_usage (session_id, agent_name, framework_type, turn_id, model, ts, input_tokens, output_tokens, reasoning_tokens, cache_read_tokens, cache_write_tokens)
SELECT session_id, 'mavis', 'pi-agent', turn_id, 'minimax/MiniMax-M3', created_at_ms, 100, 20, 0, 0, 0 FROM local_runtime_message_rows WHERE id % 2 = 0;
PRAGMA journal_mode = WAL;`

func TestMcodeStore(t *testing.T) {
	dump, err := os.ReadFile(testenv.Shared(t, "data/mcode/0.9.3/runtime-state.sql"))
	require.NoError(t, err)
	_, bridge := binaries(t)
	dir := t.TempDir()
	path := store.Path(dir)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	db, err := sql.Open("sqlite", path+"?_pragma=journal_mode(off)&_pragma=synchronous(off)")
	require.NoError(t, err)
	_, err = db.Exec(string(dump) + mcodeRows)
	require.NoError(t, err)
	require.NoError(t, db.Close())

	grep := measure(t, command{args: []string{"grep", "-aic", "quokka", path}, runs: 3})
	for _, work := range []struct{ name, args, path, want string }{
		{"List all 5,000 mcode sessions", "list", "#", "5000"},
		{"List the newest 20", "list --limit 20", "0.title", "Session 4999"},
		{"One transcript", "messages mvs_00000000000000000000000000002500", "#", "100"},
		{"Stats", "stats", "messages", "500000"},
		{"Search 500,000 messages, a common word", "search hello", "#", "50"},
		{"Search them all, one hit", "search quokka", "#.snippet", `["A Quokka."]`},
	} {
		ours := measure(t, command{args: append([]string{bridge, "mcode", "--json", "--data-dir", dir, "sessions"}, strings.Fields(work.args)...)})
		require.Equal(t, work.want, gjson.Get(ours.stdout, work.path).String(), work.name)
		report(work.name, ours, "grep -ic over the database", grep, "interactive")
	}
}

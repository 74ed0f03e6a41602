package store_test

import (
	"context"
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/inspect"
	"github.com/retake-harness/retake/core/mcode/internal/mcodetest"
	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/internal/redact"
)

func TestCapturedDatabases(t *testing.T) {
	mcodetest.Captures(t, func(t *testing.T, dir string, expected gjson.Result) {
		ctx, db := t.Context(), load(t, mcodetest.Read(t, dir, "runtime-state.sql"), store.Options{Writable: true})
		sessions, err := db.List(ctx, store.Filter{})
		require.NoError(t, err)
		require.Len(t, sessions, len(expected.Get("sessions").Map()))
		var total int64
		for _, session := range sessions {
			want := expected.Get("sessions." + session.ID + ".sqlite")
			messages, err := db.Messages(ctx, session.ID, store.MessageOptions{})
			require.NoError(t, err)
			usage, err := db.Usage(ctx, session.ID)
			require.NoError(t, err)
			assert.Equal(t,
				[]any{
					want.Get("title").Str, want.Get("status").Str, want.Get("updatedAtMs").Int(),
					want.Get("parentSessionId").Str, want.Get("messageRows").Int(),
					want.Get("usageRows").Int(), want.Get("totalTokens").Int(),
				},
				[]any{
					session.Title, session.Status, session.UpdatedAt.UnixMilli(),
					session.ParentID, int64(len(messages)),
					usage.Calls, usage.Total,
				})
			total += want.Get("totalTokens").Int()
		}
		stats, err := db.Stats(ctx)
		require.NoError(t, err)
		assert.Equal(t, total, stats.Usage.Total)

		id := expected.Get("runs.exec/tools.sessionId").Str
		assets, err := db.Assets(ctx, id)
		require.NoError(t, err)
		assert.Equal(t, "out.txt", assets[0].Name)
		tasks, err := db.BackgroundTasks(ctx, expected.Get("runs.exec/background.sessionId").Str)
		require.NoError(t, err)
		assert.True(t, slices.ContainsFunc(tasks, func(task store.Task) bool { return !task.Foreground }))
		_, err = db.Cron().List(ctx)
		require.NoError(t, err)
		require.NoError(t, db.Delete(ctx, id))
		assert.NotContains(t, strings.Join(dump(t, db.raw), "\n"), id)
	})
}

func TestSearch(t *testing.T) {
	db := small(t, "")
	for _, c := range []struct {
		text string
		opts store.SearchOptions
		want []string
	}{
		{"NOTES", store.SearchOptions{}, []string{"", "m3", "m2"}},
		{"notes", store.SearchOptions{IncludeArchived: true}, []string{"", "m3", "m2", "m1"}},
		{"notes", store.SearchOptions{Scope: store.Titles}, []string{""}},
		{"o", store.SearchOptions{Scope: store.Messages, Limit: 2}, []string{"m5", "m3"}},
		{`"crème"`, store.SearchOptions{}, []string{"m5"}},
		{"%", store.SearchOptions{}, []string{"m5"}},
		{"_", store.SearchOptions{}, nil},
		{"' OR 1 --", store.SearchOptions{}, nil},
		{"path", store.SearchOptions{}, nil},
		{"notes", store.SearchOptions{Limit: 1}, []string{""}},
		{"Read first", store.SearchOptions{}, nil},
	} {
		hits, err := db.Search(t.Context(), c.text, c.opts)
		require.NoError(t, err)
		var got []string
		for _, hit := range hits {
			got = append(got, hit.MessageID)
			assert.Contains(t, strings.ToLower(hit.Snippet), strings.ToLower(c.text))
		}
		assert.Equal(t, c.want, got, c.text)
	}
	for text, scope := range map[string]store.Scope{" ": store.All, "notes": "title"} {
		_, err := db.Search(t.Context(), text, store.SearchOptions{Scope: scope})
		assert.ErrorIs(t, err, mcode.ErrInvalid)
	}
}

func TestSearchFindsArgumentsAndErrors(t *testing.T) {
	near := strings.Repeat("Ⱥ", 40) // its lower case has more bytes
	far := near + "Ⱥ"
	db := small(t, `UPDATE local_runtime_sessions SET error_message = 'HTTP 402: No balance' WHERE session_id = 'mvs_child';
		INSERT INTO local_runtime_message_rows VALUES (5, 'mvs_notes', 'm', 'assistant', '', 0, json_object('tool_calls', json_array(
		json_object('tool_name', 'bash', 'tool_call_status', 3, 'tool_call_args', '{"command":"grep \"\u00c9\" a"}',
			'tool_call_result_data', '{"content":[{"text":"Exit 2"}]}'),
		json_object('tool_name', 'read', 'tool_call_status', 2, 'tool_call_result_data', '{"content":[{"text":"Fine"}]}'),
		json_object('tool_name', 'fetch', 'tool_call_status', 3, 'tool_call_result_data', '{"error":"`+far+`Refused`+far+`"}'),
		json_object('tool_name', 'run_code', 'tool_call_status', 2,
			'tool_call_result_data', '{"content":[{"text":"Fine"}],"details":{"ptc":{"child_calls":[{"status":"completed"}]}}}'),
		json_object('tool_name', 'run_code', 'tool_call_status', 2,
			'tool_call_result_data', '{"content":[{"text":"ENOENT"}],"details":{"ptc":{"child_calls":[{"status":"failed"}]}}}'))))`)
	for text, want := range map[string][]string{
		`"é" a`:   {`bash arguments: bash grep "É" a`},
		"exit 2":  {"bash error: Exit 2"},
		"enoent":  {"run_code error: ENOENT"},
		"balance": {" error: HTTP 402: No balance"},
		"refused": {"fetch error: …" + near + "Refused" + near + "…"},
		"fine":    nil,
	} {
		hits, err := db.Search(t.Context(), text, store.SearchOptions{})
		require.NoError(t, err)
		var got []string
		for _, hit := range hits {
			got = append(got, hit.Tool+" "+hit.In+": "+hit.Snippet)
		}
		assert.Equal(t, want, got, text)
	}
}

// MiniMax-M3 costs $0.30 a million input tokens, and $0.60 in a request of over 512,000.
func TestUsagePricesEachCallAlone(t *testing.T) {
	db := small(t, `INSERT INTO local_runtime_message_rows VALUES
		(5, 'mvs_child', 'm', 'assistant', 't', 0, '{"context_usage_telemetry":{"model":"MiniMax-M3"}}');
		INSERT INTO local_runtime_token_usage (session_id, turn_id, input_tokens) VALUES
		('mvs_child', 't', 400000), ('mvs_child', 't', 400000), ('mvs_child', 't', 1000000)`)
	usage, err := db.Usage(t.Context(), "mvs_child")
	require.NoError(t, err)
	assert.Equal(t, "0.84", usage.Cost.String())
}

func TestUsageCountsTheResponsesThatStateNone(t *testing.T) {
	const stated, unstated = `'{"finish_reason":"stop","usage":{"total_tokens":5}}'`, `'{"finish_reason":"stop"}'`
	db := small(t, `CREATE TABLE local_runtime_turn_ingress (turn_id, session_id, status, accepted_at_ms DEFAULT 1);
		INSERT INTO local_runtime_turn_ingress (turn_id, session_id, status) VALUES
		('whole', 'mvs_child', 'completed'), ('partly', 'mvs_child', 'completed'),
		('none', 'mvs_child', 'completed'), ('cut', 'mvs_child', 'aborted'), ('refused', 'mvs_child', 'failed'),
		('compacted', 'mvs_child', 'completed'), ('unkept', 'mvs_child', 'aborted');
		INSERT INTO local_runtime_message_rows (session_id, role, turn_id, created_at_ms, data_json)
		SELECT 'mvs_child', 'assistant', column1, 0, column2 FROM (VALUES
		('whole', `+stated+`), ('partly', `+stated+`), ('partly', `+unstated+`), ('none', `+unstated+`),
		('cut', `+unstated+`), ('refused', '{"finish_reason":"error"}'), ('compacted', '{"kind":"compaction"}'));
		INSERT INTO local_runtime_token_usage (session_id, turn_id, input_tokens) VALUES
		('mvs_child', 'whole', 5), ('mvs_child', 'partly', 5), ('mvs_child', 'cut', 5), ('mvs_child', 'zero', 0)`)
	usage, err := db.Usage(t.Context(), "mvs_child")
	require.NoError(t, err)
	unmetered := map[string]int64{}
	for _, turn := range usage.ByTurn {
		unmetered[turn.TurnID] = turn.Unmetered
	}
	want := map[string]int64{"whole": 0, "partly": 1, "none": 1, "cut": 1, "zero": 1, "compacted": 1, "unkept": 1}
	assert.Equal(t, want, unmetered)
}

func TestAMessageHasItsAttachmentsAndItsUsageAsWritten(t *testing.T) {
	db := small(t, `INSERT INTO local_runtime_message_rows VALUES (5, 'mvs_child', 'm', 'user', 't', 0,
		'{"attachments":[{"meta":{"attachmentType":"file","fileName":"a.txt","mimeType":"text/plain"},"local":{"filePath":"/assets/a"}}],
		"usage":{"total_tokens":15,"input_tokens":1,"output_tokens":2,"cache_read":4,"cache_write":8}}')`)
	messages, err := db.Messages(t.Context(), "mvs_child", store.MessageOptions{})
	require.NoError(t, err)
	require.Len(t, messages, 1)
	assert.Equal(t, []mcode.Attachment{{Type: "file", Name: "a.txt", MIMEType: "text/plain", Path: "/assets/a"}}, messages[0].Attachments)
	assert.Equal(t, &mcode.Usage{InputTokens: 1, OutputTokens: 2, CacheReadTokens: 4, CacheWriteTokens: 8, TotalTokens: 15}, messages[0].Usage)

	var last error
	for _, err := range db.Tail(t.Context(), "mvs_none", store.TailOptions{}) {
		last = err
	}
	assert.ErrorIs(t, last, mcode.ErrSessionNotFound)

	_, err = db.raw.Exec(`ALTER TABLE local_runtime_sessions DROP COLUMN columnar_version`)
	require.NoError(t, err)
	_, err = store.Open(t.Context(), store.Options{Client: mcode.Client{DataDir: db.dir}})
	assert.ErrorIs(t, err, store.ErrUnknownSchema)
}

func TestSearchFindsEachRowOnce(t *testing.T) {
	// Rows on and beside each multiple of 4,096 from the newest meet the edges of the scanned stretches.
	db := small(t, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20)
		INSERT INTO local_runtime_message_rows SELECT 90000 - 4096 * i + column1, 'mvs_notes', '', 'user', '', 0, '{"msg_content":"edge"}' FROM n, (VALUES (-1), (0), (1))`)
	hits, err := db.Search(t.Context(), "edge", store.SearchOptions{Limit: 100})
	require.NoError(t, err)
	assert.Len(t, hits, 60)
}

func TestTheStateMasksASessionsTitleAndError(t *testing.T) {
	db := small(t, `UPDATE local_runtime_sessions SET title = 'Use token=hunter2', error_message = 'Bad token=hunter2'`)
	state := inspect.Read(t.Context(), mcode.Client{DataDir: db.dir, Binary: filepath.Join(db.dir, "missing")})
	require.Len(t, state.ActiveSessions, 1)
	assert.Equal(t, "Use token="+redact.Mask, state.ActiveSessions[0].Title)
	assert.Equal(t, "Bad token="+redact.Mask, state.ActiveSessions[0].Error)
}

func TestWritesNeedTheOption(t *testing.T) {
	_, statements, _ := scenarioFiles(t)
	ctx, db := t.Context(), load(t, string(statements.Data), store.Options{})
	for _, err := range []error{db.Archive(ctx, "mvs_notes"), db.Unarchive(ctx, "mvs_old"), db.Rename(ctx, "mvs_notes", "x"), db.Delete(ctx, "mvs_notes")} {
		assert.ErrorIs(t, err, store.ErrReadOnly)
	}
}

func TestRenameAndArchive(t *testing.T) {
	ctx, db := t.Context(), small(t, `CREATE VIRTUAL TABLE local_runtime_sessions_fts USING fts5(session_id, title_terms);
		INSERT INTO local_runtime_sessions_fts VALUES ('mvs_notes', '')`)
	require.NoError(t, db.Rename(ctx, "mvs_notes", " Ｈi' "))
	require.NoError(t, db.Archive(ctx, "mvs_notes"))
	require.NoError(t, db.Unarchive(ctx, "mvs_old"))
	assert.Equal(t, []string{"Ｈi' 1 manual", "<nil> 0 <nil>"},
		rows(t, db.raw, `SELECT title, archived, extra_data_json ->> 'titleSource' FROM local_runtime_sessions WHERE agent_name = 'mavis'`))
	assert.Equal(t, []string{"c68 c69 c27"}, rows(t, db.raw, `SELECT title_terms FROM local_runtime_sessions_fts`))
	assert.ErrorIs(t, db.Rename(ctx, "mvs_notes", " "), mcode.ErrInvalid)
	missing, ok := errors.AsType[*mcode.SessionNotFoundError](db.Archive(ctx, "mvs_none"))
	require.True(t, ok)
	assert.Equal(t, "mvs_none", missing.ID)
}

func TestDelete(t *testing.T) {
	db := small(t, `CREATE TABLE local_runtime_message_search_docs (id, session_id); INSERT INTO local_runtime_message_search_docs VALUES (1, 'mvs_notes'), (2, 'mvs_old');
		CREATE VIRTUAL TABLE local_runtime_message_search_fts USING fts5(words); INSERT INTO local_runtime_message_search_fts VALUES ('gone'), ('kept')`)
	folder := func(id string) string {
		return "v2/sessions/2027/01/02/08-session_" + base64.RawURLEncoding.EncodeToString([]byte(id))
	}
	stays := map[string]bool{folder("mvs_notes"): false, "background-tasks/bg_1": false, folder("mvs_old"): true, "background-tasks/bg_2": true}
	for name := range stays {
		require.NoError(t, os.MkdirAll(filepath.Join(db.dir, name, "inner"), 0o755))
	}
	others := func() []string {
		return slices.DeleteFunc(dump(t, db.raw), func(row string) bool {
			return strings.Contains(row, "mvs_notes") || strings.Contains(row, "_fts") || strings.Contains(row, "sessions: mvs_child")
		})
	}
	before := others()
	require.NoError(t, db.Delete(t.Context(), "mvs_notes"))
	assert.Equal(t, before, others())
	for _, row := range dump(t, db.raw) {
		assert.True(t, !strings.Contains(row, "mvs_notes") || strings.Contains(row, "_cron_"), row)
	}
	assert.Equal(t, []string{"kept"}, rows(t, db.raw, `SELECT words FROM local_runtime_message_search_fts`))
	assert.Equal(t, []string{"mvs_child <nil>", "mvs_old <nil>"}, rows(t, db.raw, `SELECT session_id, parent_session_id FROM local_runtime_sessions`))
	for name, want := range stays {
		_, err := os.Stat(filepath.Join(db.dir, name))
		assert.Equal(t, want, err == nil, name)
	}
}

func TestARefusedDeleteChangesNothing(t *testing.T) {
	for _, c := range []struct {
		id, setup string
		want      error
	}{
		{"mvs_notes", `CREATE TABLE local_runtime_v2_schema_migrations (version); INSERT INTO local_runtime_v2_schema_migrations VALUES (83)`, store.ErrUnknownSchema},
		{"mvs_notes", `ALTER TABLE local_runtime_sessions ADD COLUMN shard`, store.ErrUnknownSchema},
		{"mvs_notes", `UPDATE local_runtime_sessions SET columnar_version = 4`, store.ErrUnknownSchema},
		{"mvs_notes", `CREATE TABLE "z ""pins" (pinned_session_id); INSERT INTO "z ""pins" VALUES ('mvs_notes')`, store.ErrUnknownSchema},
		{"mvs_notes", `CREATE TRIGGER last BEFORE DELETE ON local_runtime_sessions BEGIN SELECT RAISE(ABORT, 'no'); END`, mcode.Err},
		{"mvs_notes", `CREATE TABLE local_runtime_session_locks (session_id, owner_kind, expires_at_ms); INSERT INTO local_runtime_session_locks VALUES ('mvs_notes', 'turn', 9e15)`, store.ErrInUse},
		{"mvs_old", "", store.ErrInUse},
		{"mvs_child", "", store.ErrInUse},
	} {
		db := small(t, c.setup)
		before := dump(t, db.raw)
		assert.ErrorIs(t, db.Delete(t.Context(), c.id), c.want, c.setup)
		assert.Equal(t, before, dump(t, db.raw), c.setup)
	}
}

func TestTailBesideAWriter(t *testing.T) {
	db := small(t, "")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	writer, err := db.raw.Begin()
	require.NoError(t, err)
	_, err = writer.Exec(`INSERT INTO local_runtime_message_rows VALUES (NULL, 'mvs_old', 'other', 'user', '', 0, '{}'), (NULL, 'mvs_notes', 'm6', 'user', '', 0, 'damaged')`)
	require.NoError(t, err)
	var seen []string
	for message, err := range db.Tail(ctx, "mvs_notes", store.TailOptions{After: 3, Interval: time.Millisecond}) {
		require.NoError(t, err)
		switch seen = append(seen, message.MessageID); message.MessageID {
		case "m5":
			require.NoError(t, writer.Commit())
		case "m6":
			cancel()
		}
	}
	assert.Equal(t, []string{"m4", "m5", "m6"}, seen)
}

func TestTailBeginsNowByDefault(t *testing.T) {
	db := small(t, "")
	ctx, cancel := context.WithCancel(t.Context())
	var writer sync.WaitGroup
	defer writer.Wait()
	defer cancel()
	writer.Go(func() {
		for ctx.Err() == nil {
			_, _ = db.raw.ExecContext(ctx, `INSERT INTO local_runtime_message_rows VALUES (NULL, 'mvs_notes', 'new', 'user', '', 0, '{}')`)
			time.Sleep(time.Millisecond)
		}
	})
	for message, err := range db.Tail(ctx, "mvs_notes", store.TailOptions{Interval: time.Millisecond}) {
		require.NoError(t, err)
		assert.Equal(t, "new", message.MessageID)
		break
	}
	active, err := db.Active(ctx)
	require.NoError(t, err)
	require.Len(t, active, 1)
	assert.Equal(t, "mvs_child", active[0].ID)
}

func TestSendResumesInTheSessionsWorkspace(t *testing.T) {
	_, statements, _ := scenarioFiles(t)
	work := t.TempDir()
	db := load(t, string(statements.Data)+`UPDATE local_runtime_sessions SET workspace_dir = '`+work+`'`,
		store.Options{Client: mcodetest.StandIn(t, `echo "$*" >args; echo '{"type":"exec.result","status":"succeeded"}'`)})
	for id, want := range map[string]error{"mvs_notes": nil, "mvs_old": mcode.ErrInvalid, "mvs_none": mcode.ErrSessionNotFound} {
		last := errors.New("nothing was yielded")
		for _, err := range db.Send(t.Context(), id, "Hi", mcode.Options{}) {
			last = err
		}
		assert.ErrorIs(t, last, want, id)
	}
	assert.Contains(t, mcodetest.Read(t, work, "args"), "--session mvs_notes")
}

//go:build interop

package interop_test

import (
	"context"
	"database/sql"
	"encoding/base64"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/harness/mock"
)

func TestMcodeStore(t *testing.T) {
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		ctx := t.Context()
		r.say("Kept.")
		kept := r.ask(t, "Keep this.", r.options()).SessionID
		r.use("bash", "command", "echo x > made.txt")
		r.say("The Quokka is here.")
		doomed := r.ask(t, "Lose this.", r.options()).SessionID

		db, err := store.Open(ctx, store.Options{Client: r.client, Writable: true})
		require.NoError(t, err)
		defer db.Close()
		usage, err := db.Usage(ctx, doomed)
		require.NoError(t, err)
		assert.EqualValues(t, 2*120, usage.Total)
		hits, err := db.Search(ctx, "quokka", store.SearchOptions{})
		require.NoError(t, err)
		require.Len(t, hits, 1)
		assert.Equal(t, doomed, hits[0].SessionID)

		require.NoError(t, db.Rename(ctx, kept, "Ünïcode"))
		require.NoError(t, db.Delete(ctx, doomed))
		mcodeAssertErased(t, r, doomed)
		opts := r.options()
		opts.SessionID = doomed
		_, err = r.client.Run(ctx, "Hello?", opts)
		assert.ErrorIs(t, err, mcode.ErrSessionNotFound)

		require.NoError(t, db.Archive(ctx, kept))
		opts.SessionID = kept
		_, err = r.client.Run(ctx, "Hello?", opts)
		assert.ErrorContains(t, err, "archived")
		require.NoError(t, db.Unarchive(ctx, kept))

		mcodeSendBesideTail(t, r, db, kept)
		session, err := db.Get(ctx, kept)
		require.NoError(t, err)
		assert.Equal(t, "Ünïcode", session.Title)
		r.say("New.")
		assert.Equal(t, "New.", r.ask(t, "Start afresh.", r.options()).Answer.String())
		_, err = db.Get(ctx, doomed)
		assert.ErrorIs(t, err, mcode.ErrSessionNotFound)
	})
}

// mcodeSendBesideTail reads the store, and tries to delete, while mcode is writing to it.
func mcodeSendBesideTail(t *testing.T, r mcodeRig, db *store.Store, id string) {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	reader, err := store.Open(ctx, store.Options{Client: r.client})
	require.NoError(t, err)
	defer reader.Close()
	tailed := make(chan []store.Message)
	go func() {
		var messages []store.Message
		for message, err := range reader.Tail(ctx, id, store.TailOptions{FromStart: true, Interval: 5 * time.Millisecond}) {
			assert.NoError(t, err)
			if messages = append(messages, message); message.Text == "Still here." {
				break
			}
		}
		tailed <- messages
	}()
	r.use("bash", "command", "until test -e go; do sleep 0.05; done")
	r.provider.Script(mock.Reply{Text: []string{"Still ", "here."}})
	opts := r.options()
	opts.Dir = ""
	for event, err := range db.Send(ctx, id, "Are you there?", opts) {
		require.NoError(t, err)
		if event.Kind == mcode.KindDelta && len(event.ToolCalls) > 0 && event.ToolCalls[0].Status == mcode.ToolStarted {
			active, err := reader.Active(ctx)
			require.NoError(t, err)
			assert.True(t, slices.ContainsFunc(active, func(s store.Session) bool { return s.ID == id }))
			assert.ErrorIs(t, db.Delete(ctx, id), store.ErrInUse)
			require.NoError(t, os.WriteFile(filepath.Join(r.Work, "go"), nil, 0o644))
		}
	}
	assert.Contains(t, r.lastRequest(), "Kept.")
	messages, err := reader.Messages(ctx, id, store.MessageOptions{})
	require.NoError(t, err)
	assert.Equal(t, messages, <-tailed)
}

// mcodeAssertErased looks for a session in every column of every table, and on disk.
func mcodeAssertErased(t *testing.T, r mcodeRig, id string) {
	db, err := sql.Open("sqlite", store.Path(r.DataDir))
	require.NoError(t, err)
	defer db.Close()
	columns, err := db.Query(`SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name NOT GLOB '*_fts'`)
	require.NoError(t, err)
	defer columns.Close()
	for columns.Next() {
		var table, column string
		var count int
		require.NoError(t, columns.Scan(&table, &column))
		require.NoError(t, db.QueryRow(`SELECT count(*) FROM "`+table+`" WHERE instr("`+column+`", ?)`, id).Scan(&count))
		assert.Zero(t, count, "%s.%s", table, column)
	}
	require.NoError(t, columns.Err())
	var integrity string
	var renamed int
	require.NoError(t, db.QueryRow(`SELECT (SELECT * FROM pragma_integrity_check), count(*) FROM local_runtime_sessions_fts WHERE title_terms MATCH '"cfc c6e cef"'`).Scan(&integrity, &renamed))
	assert.Equal(t, "ok", integrity)
	assert.Equal(t, 1, renamed)
	folders, _ := filepath.Glob(filepath.Join(r.DataDir, "v2/sessions/*/*/*/*"))
	assert.NotEmpty(t, folders)
	for _, folder := range folders {
		assert.NotContains(t, folder, base64.RawURLEncoding.EncodeToString([]byte(id)))
	}
}

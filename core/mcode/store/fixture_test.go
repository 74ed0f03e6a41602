package store_test

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/base64"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/mcode/store"
)

var update = flag.Bool("update", false, "rebuild the database in the store's scenario")

const scenario = "../../../scenarios/mcode/store.txtar"

// A fixture is a store, and a second way into its database that stands for mcode.
type fixture struct {
	*store.Store
	dir string
	raw *sql.DB
}

// load makes a database from SQL, in a folder whose name needs escaping in a URL.
func load(t *testing.T, statements string, opts store.Options) fixture {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "a #1 %41")
	require.NoError(t, os.MkdirAll(filepath.Dir(store.Path(dir)), 0o755))
	raw, err := sql.Open("sqlite", store.Path(dir)+"?_pragma=synchronous(off)")
	require.NoError(t, err)
	t.Cleanup(func() { raw.Close() })
	_, err = raw.Exec(statements)
	require.NoError(t, err)
	opts.Client.DataDir = dir
	db, err := store.Open(t.Context(), opts)
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	return fixture{db, dir, raw}
}

// scenarioFiles returns the scenario's archive, whose last two files are the SQL and the database.
func scenarioFiles(t *testing.T) (archive *txtar.Archive, statements, database *txtar.File) {
	archive, err := txtar.ParseFile(scenario)
	require.NoError(t, err)
	return archive, &archive.Files[len(archive.Files)-2], &archive.Files[len(archive.Files)-1]
}

// small returns a writable store of the scenario's rows, after more SQL.
func small(t *testing.T, more string) fixture {
	_, statements, _ := scenarioFiles(t)
	return load(t, string(statements.Data)+more+";PRAGMA journal_mode = WAL", store.Options{Writable: true})
}

// dump returns every row of every table.
func dump(t *testing.T, db *sql.DB) (all []string) {
	t.Helper()
	for _, table := range rows(t, db, `SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		for _, row := range rows(t, db, `SELECT * FROM [`+table+`]`) {
			all = append(all, table+": "+row)
		}
	}
	return all
}

func rows(t *testing.T, db *sql.DB, query string) (all []string) {
	t.Helper()
	result, err := db.Query(query)
	require.NoError(t, err)
	defer result.Close()
	columns, _ := result.Columns()
	for result.Next() {
		values, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			targets[i] = &values[i]
		}
		require.NoError(t, result.Scan(targets...))
		all = append(all, strings.TrimSpace(fmt.Sprintln(values...)))
	}
	require.NoError(t, result.Err())
	return all
}

func TestTheScenariosDatabaseIsItsSQL(t *testing.T) {
	archive, statements, database := scenarioFiles(t)
	built := load(t, "PRAGMA page_size = 1024;"+string(statements.Data), store.Options{})
	if *update {
		data, err := os.ReadFile(store.Path(built.dir))
		require.NoError(t, err)
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		_, _ = writer.Write(data)
		require.NoError(t, writer.Close())
		database.Data = nil
		for line := range slices.Chunk(packed.Bytes(), 90) {
			database.Data = append(base64.StdEncoding.AppendEncode(database.Data, line), '\n')
		}
		require.NoError(t, os.WriteFile(scenario, txtar.Format(archive), 0o644))
	}
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(database.Data)))
	require.NoError(t, err)
	data, err := io.ReadAll(reader)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "unpacked")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	unpacked, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	defer unpacked.Close()
	assert.Equal(t, dump(t, built.raw), dump(t, unpacked), "run this test with -update")
}

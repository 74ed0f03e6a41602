// Package store reads the SQLite database in which MiniMax Code keeps its sessions,
// agents and cron tasks. It is safe beside a running mcode, and changes nothing
// unless it was opened with [Options.Writable].
package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"

	"github.com/retake-harness/retake/core/mcode"
)

// The store's own classes of failure. Each comes within an [*Error].
const (
	ErrNoDatabase    mcode.Class = "mcode has no database here"
	ErrReadOnly      mcode.Class = "the store was not opened as Writable"
	ErrUnknownSchema mcode.Class = "the database is of a version of mcode that this SDK does not know"
	ErrInUse         mcode.Class = "the session is in use"
)

// An Error is a failure of the store. It is also [mcode.Err].
type Error struct {
	Op  string
	Err error
}

func (e *Error) Error() string { return e.Op + ": " + e.Err.Error() }

func (e *Error) Unwrap() []error { return []error{e.Err, mcode.Err} }

func wrap(op string, err error) error {
	if _, wrapped := errors.AsType[*Error](err); err == nil || wrapped {
		return err
	}
	return &Error{Op: op, Err: err}
}

// Options configure a [Store]. The zero value reads the user's own database.
type Options struct {
	Client   mcode.Client // gives the data folder, and runs [Store.Send]
	Writable bool         // allows Archive, Unarchive, Rename and Delete
}

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	opts Options
	dir  string
	db   *sql.DB
}

// Path returns the database's place in a data folder.
func Path(dataDir string) string {
	return filepath.Join(dataDir, "v2", "sqlite", "runtime-state.sqlite")
}

// Open opens the database. It never creates one.
func Open(ctx context.Context, opts Options) (*Store, error) {
	s := &Store{opts: opts, dir: opts.Client.Dir()}
	path := Path(s.dir)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, wrap("open "+path, fmt.Errorf("%w; run mcode once, or set MINIMAX_DATA_DIR", ErrNoDatabase))
	}
	settings := url.Values{"mode": {"ro"}, "_pragma": {"busy_timeout(5000)"}}
	if opts.Writable {
		settings.Set("mode", "rw")
		settings.Set("_txlock", "immediate")
		settings.Add("_pragma", "foreign_keys(1)")
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings.Encode()}
	engine := &sqlite.Driver{}
	engine.MustRegisterFunction(containsFunction, &sqlite.FunctionImpl{NArgs: 3, Deterministic: true, VolatileArgs: true, Scalar: contains})
	s.db = sql.OpenDB(connector{engine, address.String()})
	columns, err := columnsOf(ctx, s.db, sessionsTable)
	if err == nil && !columns["columnar_version"] {
		err = ErrUnknownSchema
	}
	if err != nil {
		s.db.Close()
		return nil, wrap("open "+path, err)
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error { return wrap("close", s.db.Close()) }

// A connector keeps our SQL function out of the program's other databases.
type connector struct {
	engine  *sqlite.Driver
	address string
}

func (c connector) Connect(context.Context) (driver.Conn, error) { return c.engine.Open(c.address) }
func (c connector) Driver() driver.Driver                        { return c.engine }

// A querier is the database, or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect runs a query and scans each row into the fields of a new T. NULL leaves a field zero.
func collect[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var item T
		targets := fields(&item)
		for i, target := range targets {
			targets[i] = nullable(target)
		}
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

func single[T any](value *T) []any { return []any{value} }

type scanFunc func(any) error

func (f scanFunc) Scan(value any) error { return f(value) }

// nullable lets a string or an integer take NULL, and a time take milliseconds.
func nullable(target any) any {
	switch target := target.(type) {
	case *string:
		return scanNull(func(text string) { *target = text })
	case *int64:
		return scanNull(func(n int64) { *target = n })
	case *time.Time:
		return scanNull(func(ms int64) { *target = time.UnixMilli(ms).UTC() })
	}
	return target
}

func scanNull[T any](set func(T)) scanFunc {
	return func(value any) error {
		var scanned sql.Null[T]
		err := scanned.Scan(value)
		if scanned.Valid {
			set(scanned.V)
		}
		return err
	}
}

// columnsOf returns a table's columns, and none if there is no such table.
func columnsOf(ctx context.Context, db querier, table string) (map[string]bool, error) {
	names, err := collect(ctx, db, single[string], `SELECT name FROM pragma_table_info(?)`, table)
	columns := map[string]bool{}
	for _, name := range names {
		columns[name] = true
	}
	return columns, err
}

// noLimit turns 0, or less, into SQLite's word for no limit.
func noLimit(limit int) int {
	if limit <= 0 {
		return -1
	}
	return limit
}

// jsonText selects a text from a JSON column, and NULL from a damaged one.
func jsonText(column, path string) string {
	return fmt.Sprintf(`CASE WHEN json_valid(%[1]s) THEN json_extract(%[1]s, '$.%[2]s') END`, column, path)
}

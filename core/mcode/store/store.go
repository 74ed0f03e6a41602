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

	"modernc.org/sqlite"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/internal/pricing"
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
	Op  string // what was being done, such as "list sessions"
	Err error
}

func (e *Error) Error() string { return e.Op + ": " + e.Err.Error() }

// Unwrap returns the cause and [mcode.Err].
func (e *Error) Unwrap() []error { return []error{e.Err, mcode.Err} }

// wrap makes err an [*Error], unless it is nil or one already.
func wrap(op string, err error) error {
	if _, wrapped := errors.AsType[*Error](err); err == nil || wrapped {
		return err
	}
	return &Error{Op: op, Err: err}
}

// Options configure a [Store]. The zero value reads the user's own database.
type Options struct {
	Client   mcode.Client   // gives the data folder, and runs [Store.Send]
	Writable bool           // allows Archive, Unarchive, Rename and Delete
	Prices   *pricing.Table // nil means the built-in table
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
	s.db = sql.OpenDB(newConnector(path, opts.Writable))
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

func newConnector(path string, writable bool) connector {
	settings := url.Values{"mode": {"ro"}, "_pragma": {"busy_timeout(5000)"}}
	if writable {
		settings.Set("mode", "rw")
		settings.Set("_txlock", "immediate") // so that mcode cannot write between our checks and our change
		settings.Add("_pragma", "foreign_keys(1)")
	}
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: settings.Encode(),
	}
	engine := &sqlite.Driver{}
	engine.MustRegisterFunction(containsFunction, &sqlite.FunctionImpl{
		NArgs: 3, Deterministic: true, VolatileArgs: true, Scalar: contains,
	})
	return connector{engine, address.String()}
}

// Connect implements [driver.Connector].
func (c connector) Connect(context.Context) (driver.Conn, error) { return c.engine.Open(c.address) }

// Driver implements [driver.Connector].
func (c connector) Driver() driver.Driver { return c.engine }

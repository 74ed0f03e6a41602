package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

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

// single gives [collect] the fields of a row that has one column.
func single[T any](value *T) []any { return []any{value} }

type scanFunc func(any) error

// Scan implements [sql.Scanner].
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

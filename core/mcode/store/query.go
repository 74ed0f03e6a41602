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
	all := []T{}
	if err := each(ctx, db, fields, func(item T) { all = append(all, item) }, query, args...); err != nil {
		return nil, err
	}
	return all, nil
}

// each is [collect] for rows that need not be kept.
func each[T any](
	ctx context.Context, db querier, fields func(*T) []any, visit func(T), query string, args ...any,
) error {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	var item, zero T
	targets := fields(&item)
	for i, target := range targets {
		targets[i] = nullable(target)
	}
	for rows.Next() {
		item = zero
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		visit(item)
	}
	return rows.Err()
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
		if typed, ok := value.(T); ok {
			set(typed)
			return nil
		}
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

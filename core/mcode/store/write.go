package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/retake-harness/retake/core/mcode"
)

// A change is a transaction on one session.
type change struct {
	*sql.Tx
	id string
}

// write runs do in one transaction, once it knows the schema and has found the session.
func (s *Store) write(ctx context.Context, op, id string, do func(change) error) error {
	if !s.opts.Writable {
		return wrap(op, ErrReadOnly)
	}
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return wrap(op, err)
	}
	defer func() { _ = tx.Rollback() }()
	t := change{tx, id}
	if err := t.checkSchema(ctx); err != nil {
		return wrap(op, err)
	}
	if _, err := get(ctx, t, id); err != nil {
		return wrap(op, err)
	}
	if err := do(t); err != nil {
		return wrap(op, err)
	}
	return wrap(op, tx.Commit())
}

// exec runs a statement in which ?1 is the session.
func (t change) exec(ctx context.Context, statement string, args ...any) error {
	_, err := t.ExecContext(ctx, statement, append([]any{t.id}, args...)...)
	return err
}

// execIfThere is exec for a table that not every version has. %s in the statement is the table.
func (t change) execIfThere(ctx context.Context, table, statement string, args ...any) error {
	if columns, err := columnsOf(ctx, t, table); len(columns) == 0 {
		return err
	}
	return t.exec(ctx, fmt.Sprintf(statement, quote(table)), args...)
}

// Archive hides a session from lists. mcode will not continue it until it is unarchived.
func (s *Store) Archive(ctx context.Context, id string) error {
	return s.setArchived(ctx, "archive", id, true)
}

// Unarchive undoes [Store.Archive].
func (s *Store) Unarchive(ctx context.Context, id string) error {
	return s.setArchived(ctx, "unarchive", id, false)
}

func (s *Store) setArchived(ctx context.Context, op, id string, archived bool) error {
	return s.write(ctx, op, id, func(t change) error {
		return t.exec(ctx, `UPDATE local_runtime_sessions SET archived = ?2 WHERE session_id = ?1`, archived)
	})
}

// Rename sets a session's title, in mcode's search index too, and keeps mcode from choosing another.
func (s *Store) Rename(ctx context.Context, id, title string) error {
	return s.write(ctx, "rename", id, func(t change) error {
		title = strings.TrimSpace(title)
		if title == "" {
			return fmt.Errorf("%w: the title is empty", mcode.ErrInvalid)
		}
		const rename = `UPDATE local_runtime_sessions
			SET title = ?2, extra_data_json = json_replace(extra_data_json, '$.titleSource', 'manual')
			WHERE session_id = ?1`
		if err := t.exec(ctx, rename, title); err != nil {
			return err
		}
		const reindex = `UPDATE %s SET title_terms = ?2 WHERE session_id = ?1`
		return t.execIfThere(ctx, prefix+"sessions_fts", reindex, searchTerms(title))
	})
}

// searchTerms spells text as mcode's index does: a word for each character, so "Hi" is "c68 c69".
func searchTerms(text string) string {
	var terms []string
	for _, letter := range strings.ToLower(norm.NFKC.String(text)) {
		terms = append(terms, fmt.Sprintf("c%x", letter))
	}
	return strings.Join(terms, " ")
}

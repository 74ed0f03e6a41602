package store

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strconv"
	"time"
)

// Delete removes a session for good: its rows, its history folder and the logs of its commands.
// As in mcode, its children pass to its parent. Attachments and delivered files stay.
// A session that is running, or that an agent or a cron task needs, gives [ErrInUse].
func (s *Store) Delete(ctx context.Context, id string) error {
	var tasks []string
	err := s.write(ctx, "delete", id, func(t change) (err error) {
		if err := t.checkUnused(ctx); err != nil {
			return err
		}
		const ownTasks = `SELECT task_id FROM %s WHERE owner_session_id = ?`
		tasks, err = optional[string](ctx, t, prefix+"background_tasks", ownTasks, id)
		if err != nil {
			return err
		}
		return t.deleteRows(ctx)
	})
	if err != nil {
		return err
	}
	return wrap("delete the files of a deleted session", s.deleteFiles(id, tasks))
}

func (t change) checkUnused(ctx context.Context) error {
	now := strconv.FormatInt(time.Now().UnixMilli(), 10)
	uses := []struct{ table, query, reason string }{
		{
			prefix + "session_locks",
			`SELECT owner_kind FROM %s WHERE session_id = ? AND expires_at_ms > ` + now,
			"mcode holds its %s lock; wait for it to finish",
		},
		{
			"agents",
			`SELECT agent_name FROM %s WHERE main_session_id = ?`,
			"it is the main session of the agent %s",
		},
		{
			prefix + "v2_cron_definitions",
			`SELECT name FROM %s WHERE target_session_id = ? AND deleted_at_ms IS NULL`,
			"the cron task %q posts to it",
		},
		{
			prefix + "session_sidechats",
			`SELECT side_session_id FROM %s WHERE main_session_id = ?`,
			"delete its side chat %s first",
		},
	}
	for _, use := range uses {
		users, err := optional[string](ctx, t, use.table, use.query, t.id)
		if err != nil {
			return err
		}
		if len(users) > 0 {
			return fmt.Errorf("%w: "+use.reason, ErrInUse, users[0])
		}
	}
	return nil
}

func (t change) deleteRows(ctx context.Context) error {
	// The search index names no session, so it goes first, while the rows that lead to it are still there.
	const unindex = `DELETE FROM %s
		WHERE rowid IN (SELECT id FROM local_runtime_message_search_docs WHERE session_id = ?1)`
	if err := t.execIfThere(ctx, prefix+"message_search_fts", unindex); err != nil {
		return err
	}
	all, err := references(ctx, t)
	if err != nil {
		return err
	}
	for _, ref := range all {
		if err := t.deleteFrom(ctx, ref); err != nil {
			return err
		}
	}
	const reparent = `UPDATE local_runtime_sessions
		SET parent_session_id = (SELECT parent_session_id FROM local_runtime_sessions WHERE session_id = ?1)
		WHERE parent_session_id = ?1`
	if err := t.exec(ctx, reparent); err != nil {
		return err
	}
	return t.exec(ctx, `DELETE FROM local_runtime_sessions WHERE session_id = ?1`)
}

// deleteFrom removes the session's rows from a table that it owns. Rows in an unknown table stop the deletion.
func (t change) deleteFrom(ctx context.Context, ref reference) error {
	rows := fmt.Sprintf(`FROM %s WHERE %s = ?1`, quote(ref.table), quote(ref.column))
	if listed(ownedTables, ref.table) {
		return t.exec(ctx, `DELETE `+rows)
	}
	if ref.cascades || listed(historyTables, ref.table) {
		return nil
	}
	found, err := collect(ctx, t, single[int64], `SELECT 1 `+rows+` LIMIT 1`, t.id)
	if len(found) > 0 {
		return fmt.Errorf("%w: %s.%s refers to the session; delete it in mcode itself",
			ErrUnknownSchema, ref.table, ref.column)
	}
	return err
}

// deleteFiles finds the history by its name, since the paths that mcode stores may be another machine's.
func (s *Store) deleteFiles(id string, tasks []string) error {
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	encodedID := base64.RawURLEncoding.EncodeToString([]byte(id))
	folders, err := fs.Glob(root.FS(), "v2/sessions/*/*/*/*-session_"+encodedID)
	for _, task := range tasks {
		// An id that is empty, or holds a slash or "..", must not name another folder.
		if folder := path.Join("background-tasks", task); path.Dir(folder) == "background-tasks" {
			folders = append(folders, folder)
		}
	}
	for _, folder := range folders {
		err = errors.Join(err, root.RemoveAll(folder))
	}
	return err
}

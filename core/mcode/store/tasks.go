package store

import (
	"context"
	"time"
)

// A Task is a shell command or a subagent that a turn started.
type Task struct {
	ID          string    `json:"id"`
	SessionID   string    `json:"sessionId"`
	Kind        string    `json:"kind"`
	Status      string    `json:"status"`
	Description string    `json:"description"`
	Foreground  bool      `json:"foreground"` // the turn waited for it; later versions log every command
	CreatedAt   time.Time `json:"createdAt"`
	EndedAt     time.Time `json:"endedAt,omitzero"` // zero until it has ended
}

// BackgroundTasks returns the tasks of a session, or of all if id is empty, the newest first.
func (s *Store) BackgroundTasks(ctx context.Context, id string) ([]Task, error) {
	if id != "" {
		if _, err := s.Get(ctx, id); err != nil {
			return nil, err
		}
	}
	return s.tasksWhere(ctx, `(?1 = '' OR owner_session_id = ?1)`, id)
}

// RunningTasks returns the tasks of all sessions that have not ended, the newest first.
func (s *Store) RunningTasks(ctx context.Context) ([]Task, error) {
	return s.tasksWhere(ctx, `ended_at_ms IS NULL`)
}

func (s *Store) tasksWhere(ctx context.Context, clause string, args ...any) ([]Task, error) {
	const op = "read background tasks"
	columns, err := columnsOf(ctx, s.db, "local_runtime_background_tasks")
	if err != nil || len(columns) == 0 {
		return []Task{}, wrap(op, err)
	}
	query := `SELECT task_id, owner_session_id, kind, status,
		` + jsonText("record_json", "description") + `, created_at_ms, ended_at_ms,
		ifnull(` + jsonText("record_json", "metadata.executionMode") + `, '') GLOB '*foreground'
		FROM local_runtime_background_tasks WHERE ` + clause
	if columns["is_deleted"] {
		query += ` AND is_deleted IS NOT 1`
	}
	tasks, err := collect(ctx, s.db, func(t *Task) []any {
		return []any{&t.ID, &t.SessionID, &t.Kind, &t.Status, &t.Description, &t.CreatedAt, &t.EndedAt, &t.Foreground}
	}, query+` ORDER BY created_at_ms DESC`, args...)
	return tasks, wrap(op, err)
}

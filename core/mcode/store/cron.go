package store

import (
	"context"
	"fmt"
	"time"

	"github.com/retake-harness/retake/core/mcode"
)

// Cron reads mcode's scheduled tasks. They are made by the agent's own tool.
type Cron struct{ store *Store }

// Cron returns the reader of scheduled tasks.
func (s *Store) Cron() Cron { return Cron{s} }

// A CronTask is a prompt that runs on a schedule, or once at RunAt.
type CronTask struct {
	ID         string    `json:"cronId"`
	Name       string    `json:"name"`
	Agent      string    `json:"agentName"`
	Prompt     string    `json:"prompt"`
	SessionID  string    `json:"targetSessionId,omitempty"` // the session that it posts to
	State      string    `json:"state"`                     // "active", "completed", "expired" or "cancelled"
	Expression string    `json:"expression,omitempty"`      // the schedule, in cron's notation
	Timezone   string    `json:"timezone,omitempty"`
	RunAt      time.Time `json:"runAt,omitzero"`
	NextRunAt  time.Time `json:"nextRunAt,omitzero"`
	RunCount   int64     `json:"runCount"`
}

// A CronRun is one firing of a task.
type CronRun struct {
	ID        string    `json:"runId"`
	CronID    string    `json:"cronId"`
	Trigger   string    `json:"triggerSource"`
	SessionID string    `json:"sessionId,omitempty"`
	Status    string    `json:"status"`
	Error     string    `json:"error,omitempty"`
	CreatedAt time.Time `json:"createdAt"`
}

// List returns the tasks that have not been deleted, by name.
func (c Cron) List(ctx context.Context) ([]CronTask, error) { return c.where(ctx, "1") }

// Get returns one task, or [mcode.ErrNotFound].
func (c Cron) Get(ctx context.Context, id string) (CronTask, error) {
	found, err := c.where(ctx, "d.cron_id = ?", id)
	return first(found, err, "cron task", id)
}

// Resolve returns the id of the one task whose id is, or else begins with, prefix.
func (c Cron) Resolve(ctx context.Context, prefix string) (string, error) {
	const living = `(SELECT cron_id FROM local_runtime_v2_cron_definitions WHERE deleted_at_ms IS NULL)`
	id, err := resolve(ctx, c.store.db, living, "cron_id", prefix)
	if id == "" && err == nil {
		err = mcode.ErrNotFound
	}
	return id, wrap(fmt.Sprintf("cron task %q", prefix), err)
}

func (c Cron) where(ctx context.Context, clause string, args ...any) ([]CronTask, error) {
	schedule := func(path string) string { return jsonText("j.schedule_json", path) }
	fields := func(t *CronTask) []any {
		return []any{
			&t.ID, &t.Name, &t.Agent, &t.Prompt, &t.SessionID, &t.State,
			&t.Expression, &t.Timezone, &t.RunAt, &t.NextRunAt, &t.RunCount,
		}
	}
	query := `SELECT d.cron_id, d.name, d.agent_name, d.prompt, d.target_session_id, j.state,
		` + schedule("expression") + `, ` + schedule("timezone") + `, ` + schedule("runAtMs") + `,
		j.next_run_at_ms, j.run_count
		FROM local_runtime_v2_cron_definitions d LEFT JOIN local_runtime_v2_scheduler_jobs j USING (scheduler_id)
		WHERE d.deleted_at_ms IS NULL AND ` + clause + ` ORDER BY d.name, d.cron_id`
	tasks, err := collect(ctx, c.store.db, fields, query, args...)
	return tasks, wrap("read cron tasks", err)
}

// Runs returns a task's runs, the newest first. A limit of 0 means all of them.
func (c Cron) Runs(ctx context.Context, id string, limit int) ([]CronRun, error) {
	if _, err := c.Get(ctx, id); err != nil {
		return nil, err
	}
	fields := func(r *CronRun) []any {
		return []any{&r.ID, &r.CronID, &r.Trigger, &r.SessionID, &r.Status, &r.Error, &r.CreatedAt}
	}
	const query = `SELECT run_id, cron_id, trigger_source, session_id, status, error, created_at_ms
		FROM local_runtime_v2_cron_runs WHERE cron_id = ? ORDER BY created_at_ms DESC, run_id LIMIT ?`
	runs, err := collect(ctx, c.store.db, fields, query, id, noLimit(limit))
	return runs, wrap("read cron runs", err)
}

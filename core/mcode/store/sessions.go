package store

import (
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/retake-harness/retake/core/mcode"
)

const sessionsTable = "local_runtime_sessions"

// A Session is one conversation.
type Session struct {
	ID        string    `json:"id"`
	Title     string    `json:"title"`
	Agent     string    `json:"agentName"`
	Status    string    `json:"status"` // "idle", "started" during a turn, "aborted" or "error"
	Archived  bool      `json:"archived"`
	Hidden    bool      `json:"hidden"` // mcode's own interface leaves it out
	Type      string    `json:"sessionType"`
	Kind      string    `json:"sessionKind"`
	ParentID  string    `json:"parentSessionId,omitempty"`
	Workspace string    `json:"workspaceDir"`
	Model     string    `json:"model,omitempty"` // 0.1 does not record it
	Error     string    `json:"errorMessage,omitempty"`
	CreatedAt time.Time `json:"createdAt,omitzero"`
	UpdatedAt time.Time `json:"updatedAt"`
}

// sessions returns those that an SQL condition chooses.
// It reads the columns: record_json looks like the same data, but is a stub.
func sessions(ctx context.Context, db querier, clause string, args ...any) ([]Session, error) {
	fields := func(s *Session) []any {
		return []any{
			&s.ID, &s.Title, &s.Agent, &s.Status, &s.Archived, &s.Hidden,
			&s.Type, &s.Kind, &s.ParentID, &s.Workspace,
			&s.Model, &s.Error, &s.CreatedAt, &s.UpdatedAt,
		}
	}
	query := `SELECT session_id, title, agent_name, status, archived IS 1, visibility IS 'hidden',
		session_type, session_kind, parent_session_id, workspace_dir,
		` + jsonText("extra_data_json", "effectiveModel") + `, error_message, created_at_ms, updated_at_ms
		FROM local_runtime_sessions WHERE ` + clause
	return collect(ctx, db, fields, query, args...)
}

// A Filter chooses sessions. The zero value means all that are not archived.
type Filter struct {
	Agent           string // in any letter case
	Status          string // in any letter case
	Workspace       string // exactly as in [Session.Workspace]
	ParentID        string // only the children of this session
	IncludeArchived bool
	Limit           int // 0 means no limit
	Offset          int // how many of the first to leave out
}

// List returns sessions, the last updated first.
func (s *Store) List(ctx context.Context, filter Filter) ([]Session, error) {
	const clause = `(?1 = '' OR agent_name = ?1 COLLATE NOCASE)
		AND (?2 = '' OR status = ?2 COLLATE NOCASE)
		AND (?3 = '' OR workspace_dir = ?3)
		AND (?4 = '' OR parent_session_id = ?4)
		AND (?5 OR archived IS NOT 1)
		ORDER BY updated_at_ms DESC, created_at_ms DESC, session_id LIMIT ?6 OFFSET ?7`
	list, err := sessions(ctx, s.db, clause, filter.Agent, filter.Status, filter.Workspace, filter.ParentID,
		filter.IncludeArchived, noLimit(filter.Limit), filter.Offset)
	return list, wrap("list sessions", err)
}

// Active returns the sessions in which a turn is running, or was when mcode was killed.
func (s *Store) Active(ctx context.Context) ([]Session, error) {
	return s.List(ctx, Filter{Status: "started"})
}

// Get returns a session. Here and wherever a session is named, an unknown one gives a [*mcode.SessionNotFoundError].
func (s *Store) Get(ctx context.Context, id string) (Session, error) {
	session, err := get(ctx, s.db, id)
	return session, wrap("get session", err)
}

// Resolve returns the id of the one session whose id is, or else begins with, prefix.
func (s *Store) Resolve(ctx context.Context, prefix string) (string, error) {
	id, err := resolve(ctx, s.db, sessionsTable, "session_id", prefix)
	if id == "" && err == nil {
		err = &mcode.SessionNotFoundError{ID: prefix}
	}
	return id, wrap("find session", err)
}

// resolve returns the one id in a column that prefix stands for, or "" if there is none.
func resolve(ctx context.Context, db querier, table, column, prefix string) (string, error) {
	query := fmt.Sprintf(`SELECT %s FROM %s WHERE instr(%[1]s, ?1) = 1 AND ?1 != '' ORDER BY 1 LIMIT 4`, column, table)
	ids, err := collect(ctx, db, single[string], query, prefix)
	switch {
	case len(ids) == 0:
		return "", err
	case len(ids) > 1 && ids[0] != prefix:
		const format = "%w: several ids begin with %q, such as %q; give more of it"
		return "", fmt.Errorf(format, mcode.ErrInvalid, prefix, ids)
	}
	return ids[0], nil
}

func get(ctx context.Context, db querier, id string) (Session, error) {
	found, err := sessions(ctx, db, `session_id = ?`, id)
	if err != nil {
		return Session{}, err
	}
	if len(found) == 0 {
		return Session{}, &mcode.SessionNotFoundError{ID: id}
	}
	return found[0], nil
}

// ofSession is [collect] for a query about one session, whose id is its first argument.
// It tells a session without rows from one that does not exist.
func ofSession[T any](
	ctx context.Context, s *Store, id string, fields func(*T) []any, query string, args ...any,
) ([]T, error) {
	if _, err := get(ctx, s.db, id); err != nil {
		return nil, err
	}
	return collect(ctx, s.db, fields, query, append([]any{id}, args...)...)
}

// Send continues a session, as [mcode.Client.Query] does. The default Dir is the session's workspace.
func (s *Store) Send(ctx context.Context, id, prompt string, opts mcode.Options) iter.Seq2[mcode.Event, error] {
	return func(yield func(mcode.Event, error) bool) {
		session, err := s.Get(ctx, id)
		if err == nil && session.Archived {
			err = wrap("send", fmt.Errorf("%w: session %s is archived; unarchive it first", mcode.ErrInvalid, id))
		}
		if err != nil {
			yield(mcode.Event{}, err)
			return
		}
		resumed := opts
		resumed.SessionID = id
		if resumed.Dir == "" {
			resumed.Dir = session.Workspace
		}
		s.opts.Client.Query(ctx, prompt, resumed)(yield)
	}
}

// An Asset is a file that the agent delivered.
type Asset struct {
	MessageID string    `json:"messageId"`
	Name      string    `json:"name"`
	Path      string    `json:"path"`
	Type      string    `json:"type"`
	CreatedAt time.Time `json:"createdAt"`
}

// Assets returns a session's assets, the oldest first.
func (s *Store) Assets(ctx context.Context, id string) ([]Asset, error) {
	fields := func(a *Asset) []any { return []any{&a.MessageID, &a.Name, &a.Path, &a.Type, &a.CreatedAt} }
	const query = `SELECT msg_id, name, path, asset_type, message_created_at_ms FROM local_runtime_session_assets
		WHERE session_id = ? ORDER BY message_created_at_ms, asset_index`
	assets, err := ofSession(ctx, s, id, fields, query)
	return assets, wrap("read assets", err)
}

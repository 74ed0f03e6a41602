package store

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/retake-harness/retake/core/mcode"
)

// DefaultAgent answers unless a session names another. The database has no flag for it.
const DefaultAgent = "mavis"

// Agents reads mcode's agents. They are made in its own interface.
type Agents struct{ store *Store }

// Agents returns the reader of agents.
func (s *Store) Agents() Agents { return Agents{s} }

// An Agent is a persona with its own sessions. mcode encrypts its display name and description.
type Agent struct {
	Name          string    `json:"name"`
	Role          string    `json:"role"`    // such as "orchestrator", "worker" or "explore"
	Source        string    `json:"source"`  // such as "builtin"
	Default       bool      `json:"default"` // it is [DefaultAgent]
	MainSessionID string    `json:"mainSessionId,omitempty"`
	CreatedAt     time.Time `json:"createdAt"`
	UpdatedAt     time.Time `json:"updatedAt"`
}

// List returns the agents by name.
func (a Agents) List(ctx context.Context) ([]Agent, error) { return a.where(ctx, "1") }

// Get returns one agent, or [mcode.ErrNotFound].
func (a Agents) Get(ctx context.Context, name string) (Agent, error) {
	found, err := a.where(ctx, "agent_name = ?2", name)
	return first(found, err, "agent", name)
}

// Default returns [DefaultAgent].
func (a Agents) Default(ctx context.Context) (Agent, error) { return a.Get(ctx, DefaultAgent) }

// where returns the agents that an SQL condition chooses. Its arguments are numbered from ?2.
func (a Agents) where(ctx context.Context, clause string, args ...any) ([]Agent, error) {
	fields := func(a *Agent) []any {
		return []any{&a.Name, &a.Role, &a.Source, &a.Default, &a.MainSessionID, &a.CreatedAt, &a.UpdatedAt}
	}
	// The two oldest roles are stored as numbers.
	const role = `CASE CAST(agent_role AS TEXT) WHEN '0' THEN 'worker' WHEN '1' THEN 'orchestrator' ELSE agent_role END`
	query := `SELECT agent_name, ` + role + `, creation_source,
		agent_name = ?1, main_session_id, created_at, updated_at
		FROM agents WHERE ` + clause + ` ORDER BY agent_name`
	agents, err := collect(ctx, a.store.db, fields, query, append([]any{DefaultAgent}, args...)...)
	return agents, wrap("read agents", err)
}

// first returns the first of found, or else err, or else [mcode.ErrNotFound] for the thing so named.
func first[T any](found []T, err error, what, name string) (T, error) {
	if len(found) > 0 {
		return found[0], nil
	}
	var none T
	return none, cmp.Or(err, wrap(fmt.Sprintf("%s %q", what, name), mcode.ErrNotFound))
}

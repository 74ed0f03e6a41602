package store

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// What the store knows of mcode's schema, from 0.1.0 to 0.9.3. Names are without the prefix.
const (
	prefix          = "local_runtime_"
	columnarVersion = 3

	sessionColumns = `session_id record_json updated_at_ms columnar_version agent_name runtime session_type status
		archived visibility session_kind purpose purpose_kind origin_cron_id parent_session_id workspace_dir
		project_workspace_dir is_default_workspace title created_at_ms error_message error_code extra_data_json
		project_id history_relative_dir`

	// The rows of these tables go with their session. Others do by a foreign key, which needs no list.
	ownedTables = `messages message_rows message_row_migrations message_search_docs message_search_state
		queues queue_items queue_row_migrations queue_migration_quarantine queue_pauses
		pi_history_rows pi_history_row_migrations pi_history_file_migrations
		session_locks ledger_watermarks session_projection_watermarks token_usage query_view_states sessions_fts
		turn_ingress turn_ingress_client_requests
		turn_diffs turn_diff_journal turn_diff_rewind_operations turn_diff_retention_queue
		session_assets session_asset_index_state session_file_syncs session_clio_state session_clio_outbox
		workspace_indexing_revisions workspace_indexing_sessions background_tasks background_task_events
		thread_goals v2_goals v2_goal_requests v2_goal_token_charges v2_session_auto_resume v2_session_merge_requests
		task_suggestions questionnaire_requests extension_preview_consents`

	// These only mention a session, as the history of something that outlives it.
	historyTables = `sessions v2_cron_definitions v2_cron_runs cron_session_history miniapp_creations
		v2_memory_session_states v2_memory_capture_attempts`
)

func listed(list, name string) bool {
	return slices.Contains(strings.Fields(list), strings.TrimPrefix(name, prefix))
}

// newestMigrations holds the last version that the store knows in each of mcode's two lists of migrations.
var newestMigrations = map[string]int64{prefix + "schema_migrations": 36, prefix + "v2_schema_migrations": 82}

// checkSchema refuses a database that a later mcode has migrated.
func (t change) checkSchema(ctx context.Context) error {
	refuse := func(format string, args ...any) error {
		return fmt.Errorf("%w: %s; make the change in mcode itself", ErrUnknownSchema, fmt.Sprintf(format, args...))
	}
	for table, newest := range newestMigrations {
		const later = `SELECT version FROM %s WHERE version > ? ORDER BY version DESC`
		versions, err := optional[int64](ctx, t, table, later, newest)
		if err != nil {
			return err
		}
		if len(versions) > 0 {
			return refuse("%s is at %d, past %d", table, versions[0], newest)
		}
	}
	columns, err := columnsOf(ctx, t, sessionsTable)
	if err != nil {
		return err
	}
	for column := range columns {
		if !listed(sessionColumns, column) {
			return refuse("sessions have a column %s", column)
		}
	}
	const otherFormat = `SELECT columnar_version FROM local_runtime_sessions
		WHERE session_id = ? AND columnar_version IS NOT ?`
	other, err := collect(ctx, t, single[int64], otherFormat, t.id, columnarVersion)
	if len(other) > 0 {
		return refuse("the session is in format %d, not %d", other[0], columnarVersion)
	}
	return err
}

// optional returns one column from a table that not every version has. %s in the query is the table.
func optional[T any](ctx context.Context, db querier, table, query string, args ...any) ([]T, error) {
	if columns, err := columnsOf(ctx, db, table); len(columns) == 0 {
		return nil, err
	}
	return collect(ctx, db, single[T], fmt.Sprintf(query, quote(table)), args...)
}

func quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// A reference is a column that names a session.
type reference struct {
	table, column string
	cascades      bool // its rows go with a row of another table
}

// references finds them in the database's own schema, so that a table which the store does not know is noticed.
func references(ctx context.Context, db querier) ([]reference, error) {
	fields := func(r *reference) []any { return []any{&r.table, &r.column, &r.cascades} }
	const query = `SELECT t.name, c.name,
		EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name) k WHERE k."from" = c.name AND k.on_delete = 'CASCADE')
		FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND c.name GLOB '*session_id' ORDER BY t.name`
	return collect(ctx, db, fields, query)
}

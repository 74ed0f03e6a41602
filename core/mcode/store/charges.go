package store

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
)

// A Charge is one response of a model.
type Charge struct {
	SessionID string
	TurnID    string
	Model     string // with its provider if that is recorded, or "unknown"
	At        time.Time
	Tokens
}

// ModelID returns the model without its provider.
func (c Charge) ModelID() string { return c.Model[strings.Index(c.Model, "/")+1:] }

// Charges calls visit with each response of each session. Those that have no usage come last.
func (s *Store) Charges(ctx context.Context, visit func(Charge)) error {
	return wrap("read usage", s.charges(ctx, visit, "ts", "1"))
}

// charges visits the responses of the sessions that an SQL condition chooses. when is the column of their times,
// or NULL. Each is priced alone, because a model's rate can depend on the request's size.
func (s *Store) charges(ctx context.Context, visit func(Charge), when, clause string, args ...any) error {
	// 0.1 names the model only in the transcript.
	modelOfTurn := `SELECT ` + jsonText("m.data_json", "context_usage_telemetry.model") + ` AS named
		FROM local_runtime_message_rows m
		WHERE m.session_id = u.session_id AND m.turn_id = u.turn_id AND m.role = 'assistant' AND named IS NOT NULL`
	query := `SELECT session_id, turn_id, coalesce(model, (` + modelOfTurn + `), 'unknown'), ` + when + `,
		input_tokens, output_tokens, reasoning_tokens, cache_read_tokens, cache_write_tokens
		FROM local_runtime_token_usage u WHERE ` + clause + ` ORDER BY id`
	fields := func(c *Charge) []any {
		return []any{
			&c.SessionID, &c.TurnID, &c.Model, &c.At,
			&c.Input, &c.Output, &c.Reasoning, &c.CacheRead, &c.CacheWrite,
		}
	}
	metered := map[string]int{} // responses by turn
	err := each(ctx, s.db, fields, func(c Charge) {
		metered[c.TurnID]++
		c.complete(cmp.Or(s.opts.Prices, pricing.Default()))
		visit(c)
	}, query, args...)
	if err != nil {
		return err
	}
	return s.unmetered(ctx, visit, metered, clause, args)
}

// complete works out what a row of usage does not hold. mcode's input leaves out the cache.
func (c *Charge) complete(prices *pricing.Table) {
	c.Calls = 1
	c.Input += c.CacheRead + c.CacheWrite
	c.Total = c.Input + c.Output
	if c.Total == 0 {
		c.Unmetered = 1
		return
	}
	c.Cost = prices.Cost(c.ModelID(), pricing.Tokens{Input: c.Input, Cached: c.CacheRead, Output: c.Output})
	if c.Cost == nil {
		c.Unpriced = 1
	}
}

// unmetered visits the compactions' summaries, and the responses that were cut off or whose provider states no usage.
// Only the transcript has them. That is large, so only the turns that did not complete, or have more responses than
// usage, are looked into.
func (s *Store) unmetered(
	ctx context.Context, visit func(Charge), metered map[string]int, clause string, args []any,
) error {
	const turnsTable = "local_runtime_turn_ingress"
	if columns, err := columnsOf(ctx, s.db, turnsTable); len(columns) == 0 {
		return err
	}
	type turn struct {
		Charge
		status    string
		responses int
	}
	const countResponses = `SELECT count(*) FROM local_runtime_message_rows m
		WHERE m.session_id = t.session_id AND m.turn_id = t.turn_id AND m.role = 'assistant'`
	visitUnknown := func(c Charge) {
		c.Model = "unknown"
		c.Unmetered = 1
		visit(c)
	}
	suspect := []string{}
	ofTurn := func(t *turn) []any { return []any{&t.TurnID, &t.SessionID, &t.At, &t.status, &t.responses} }
	err := each(ctx, s.db, ofTurn, func(t turn) {
		if t.status == "aborted" && t.responses == 0 { // 0.1 keeps nothing of a response that is cut off
			visitUnknown(t.Charge)
		}
		if t.status != "completed" || t.responses > metered[t.TurnID] {
			suspect = append(suspect, t.TurnID)
		}
	}, `SELECT turn_id, session_id, accepted_at_ms, status, (`+countResponses+`) FROM `+turnsTable+` t WHERE `+clause, args...)
	if err != nil {
		return err
	}
	query := `SELECT m.session_id, m.turn_id, m.created_at_ms
		FROM ` + turnsTable + ` t CROSS JOIN local_runtime_message_rows m USING (session_id, turn_id)
		WHERE t.turn_id IN (SELECT value FROM json_each(?)) AND m.role = 'assistant'
		AND (` + jsonText("m.data_json", "finish_reason") + ` != 'error'
			OR ` + jsonText("m.data_json", "kind") + ` = 'compaction')
		AND ifnull(` + jsonText("m.data_json", "usage.total_tokens") + `, 0) = 0`
	fields := func(c *Charge) []any { return []any{&c.SessionID, &c.TurnID, &c.At} }
	return each(ctx, s.db, fields, visitUnknown, query, jsonenc.Text(suspect))
}

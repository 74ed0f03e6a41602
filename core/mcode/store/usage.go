package store

import "context"

// Tokens sums the usage of model calls. Input leaves out what was read from the cache,
// and Reasoning is a part of Output. CostUSD is mcode's own figure, 0 for a custom provider.
type Tokens struct {
	Calls      int64   `json:"callCount"`
	Input      int64   `json:"inputTokens"`
	Output     int64   `json:"outputTokens"`
	Reasoning  int64   `json:"reasoningTokens"`
	CacheRead  int64   `json:"cacheReadTokens"`
	CacheWrite int64   `json:"cacheWriteTokens"`
	Total      int64   `json:"totalTokens"` // Input, Output, CacheRead and CacheWrite together
	CostUSD    float64 `json:"costUsd"`
}

const tokenSums = `count(*), sum(input_tokens), sum(output_tokens), sum(reasoning_tokens),
	sum(cache_read_tokens), sum(cache_write_tokens), total(cost_usd) FROM local_runtime_token_usage`

func (t *Tokens) fields() []any {
	return []any{&t.Calls, &t.Input, &t.Output, &t.Reasoning, &t.CacheRead, &t.CacheWrite, &t.CostUSD}
}

// plus also works out Total, which the database does not hold.
func (t Tokens) plus(u Tokens) Tokens {
	sum := Tokens{
		Calls:      t.Calls + u.Calls,
		Input:      t.Input + u.Input,
		Output:     t.Output + u.Output,
		Reasoning:  t.Reasoning + u.Reasoning,
		CacheRead:  t.CacheRead + u.CacheRead,
		CacheWrite: t.CacheWrite + u.CacheWrite,
		CostUSD:    t.CostUSD + u.CostUSD,
	}
	sum.Total = sum.Input + sum.Output + sum.CacheRead + sum.CacheWrite
	return sum
}

// Usage is what a session has used, without its subagents. mcode does not record
// its requests for titles and summaries.
type Usage struct {
	Tokens
	ByModel map[string]Tokens `json:"byModel"` // under "unknown" for 0.1, which does not record the model
	ByTurn  []TurnUsage       `json:"byTurn"`  // the first turn first
}

// TurnUsage is what one turn used.
type TurnUsage struct {
	TurnID string `json:"turnId"`
	Tokens
}

// Usage adds up a session's model calls.
func (s *Store) Usage(ctx context.Context, id string) (Usage, error) {
	type group struct {
		turn, model string
		tokens      Tokens
	}
	fields := func(g *group) []any { return append([]any{&g.turn, &g.model}, g.tokens.fields()...) }
	const query = `SELECT turn_id, ifnull(model, 'unknown'), ` + tokenSums + `
		WHERE session_id = ? GROUP BY 1, 2 ORDER BY min(id)`
	groups, err := ofSession(ctx, s, id, fields, query)
	usage := Usage{ByModel: map[string]Tokens{}, ByTurn: []TurnUsage{}}
	turns := map[string]int{}
	for _, g := range groups {
		i, seen := turns[g.turn]
		if !seen {
			i = len(usage.ByTurn)
			turns[g.turn] = i
			usage.ByTurn = append(usage.ByTurn, TurnUsage{TurnID: g.turn})
		}
		usage.Tokens = usage.plus(g.tokens)
		usage.ByModel[g.model] = usage.ByModel[g.model].plus(g.tokens)
		usage.ByTurn[i].Tokens = usage.ByTurn[i].plus(g.tokens)
	}
	return usage, wrap("read usage", err)
}

// Stats sums up all sessions, archived ones too.
type Stats struct {
	Total    int64            `json:"total"`
	Archived int64            `json:"archived"`
	ByStatus map[string]int64 `json:"byStatus"`
	ByAgent  map[string]int64 `json:"byAgent"`
	Messages int64            `json:"messages"`
	Usage    Tokens           `json:"usage"`
}

// Stats counts sessions, messages and tokens.
func (s *Store) Stats(ctx context.Context) (Stats, error) {
	const op = "read stats"
	type group struct {
		status, agent   string
		count, archived int64
	}
	groups, err := collect(ctx, s.db, func(g *group) []any { return []any{&g.status, &g.agent, &g.count, &g.archived} },
		`SELECT status, agent_name, count(*), sum(archived IS 1) FROM local_runtime_sessions GROUP BY 1, 2`)
	if err != nil {
		return Stats{}, wrap(op, err)
	}
	sums, err := collect(ctx, s.db, func(s *Stats) []any { return append([]any{&s.Messages}, s.Usage.fields()...) },
		`SELECT (SELECT count(*) FROM local_runtime_message_rows), `+tokenSums)
	if err != nil {
		return Stats{}, wrap(op, err)
	}
	stats := Stats{
		ByStatus: map[string]int64{},
		ByAgent:  map[string]int64{},
		Messages: sums[0].Messages,
		Usage:    Tokens{}.plus(sums[0].Usage),
	}
	for _, g := range groups {
		stats.Total += g.count
		stats.Archived += g.archived
		stats.ByStatus[g.status] += g.count
		stats.ByAgent[g.agent] += g.count
	}
	return stats, nil
}

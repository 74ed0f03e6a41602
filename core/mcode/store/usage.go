package store

import (
	"context"

	"github.com/retake-harness/retake/internal/pricing"
)

// Tokens sums the usage of model calls. CacheRead and CacheWrite are parts of Input, and Reasoning is one of Output.
type Tokens struct {
	Calls      int64 `json:"callCount"`
	Input      int64 `json:"inputTokens"`
	Output     int64 `json:"outputTokens"`
	Reasoning  int64 `json:"reasoningTokens"`
	CacheRead  int64 `json:"cacheReadTokens"`
	CacheWrite int64 `json:"cacheWriteTokens"`
	Total      int64 `json:"totalTokens"` // Input and Output together

	// Cost has each call at its model's API price, with cache writes as input. It is nil if a price is unknown, or
	// if there are only Unmetered responses. mcode's own figure is not used, being 0 where it knows no price.
	Cost       *pricing.USD `json:"costUsd"`
	Unpriced   int64        `json:"unpricedCalls,omitempty"`
	Unmetered  int64        `json:"responsesWithoutUsage,omitempty"` // the other figures leave these out
	PricedCost pricing.USD  `json:"pricedCostUsd,omitempty"`         // the known part, when Cost is nil
}

func noTokens() Tokens { return Tokens{Cost: new(pricing.USD)} }

// Known returns the cost of the calls that have a price.
func (t Tokens) Known() pricing.USD {
	if t.Cost != nil {
		return *t.Cost
	}
	return t.PricedCost
}

func (t Tokens) plus(u Tokens) Tokens {
	sum := Tokens{
		Calls:      t.Calls + u.Calls,
		Input:      t.Input + u.Input,
		Output:     t.Output + u.Output,
		Reasoning:  t.Reasoning + u.Reasoning,
		CacheRead:  t.CacheRead + u.CacheRead,
		CacheWrite: t.CacheWrite + u.CacheWrite,
		Total:      t.Total + u.Total,
		Unpriced:   t.Unpriced + u.Unpriced,
		Unmetered:  t.Unmetered + u.Unmetered,
	}
	if known := t.Known() + u.Known(); sum.Unpriced == 0 && (sum.Total > 0 || sum.Unmetered == 0) {
		sum.Cost = &known
	} else {
		sum.PricedCost = known
	}
	return sum
}

// Usage is what a session has used, without its subagents. mcode keeps no trace of its request for a title.
type Usage struct {
	Tokens
	ByModel map[string]Tokens `json:"byModel"` // as in [Charge.Model]
	ByTurn  []TurnUsage       `json:"byTurn"`  // the first turn first
}

// TurnUsage is what one turn used.
type TurnUsage struct {
	TurnID string `json:"turnId"`
	Tokens
}

// Usage adds up a session's model calls.
func (s *Store) Usage(ctx context.Context, id string) (Usage, error) {
	usage := Usage{Tokens: noTokens(), ByModel: map[string]Tokens{}, ByTurn: []TurnUsage{}}
	if _, err := get(ctx, s.db, id); err != nil {
		return usage, wrap("read usage", err)
	}
	turns := map[string]int{}
	err := s.charges(ctx, func(c Charge) {
		i, seen := turns[c.TurnID]
		if !seen {
			i = len(usage.ByTurn)
			turns[c.TurnID] = i
			usage.ByTurn = append(usage.ByTurn, TurnUsage{TurnID: c.TurnID})
		}
		usage.Tokens = usage.plus(c.Tokens)
		usage.ByModel[c.Model] = usage.ByModel[c.Model].plus(c.Tokens)
		usage.ByTurn[i].Tokens = usage.ByTurn[i].plus(c.Tokens)
	}, "NULL", "session_id = ?", id)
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
	messages, err := collect(ctx, s.db, single[int64], `SELECT count(*) FROM local_runtime_message_rows`)
	if err != nil {
		return Stats{}, wrap(op, err)
	}
	stats := Stats{ByStatus: map[string]int64{}, ByAgent: map[string]int64{}, Messages: messages[0], Usage: noTokens()}
	if err := s.charges(ctx, func(c Charge) { stats.Usage = stats.Usage.plus(c.Tokens) }, "NULL", "1"); err != nil {
		return Stats{}, wrap(op, err)
	}
	for _, g := range groups {
		stats.Total += g.count
		stats.Archived += g.archived
		stats.ByStatus[g.status] += g.count
		stats.ByAgent[g.agent] += g.count
	}
	return stats, nil
}

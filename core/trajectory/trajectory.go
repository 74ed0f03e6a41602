// Package trajectory turns the sessions that MiniMax Code stores into bounded summaries.
// It reads only below v2/sessions, follows no symbolic link there, and writes nothing.
//
// A session is a messages.jsonl with its snapshots, or a legacy ledger.jsonl. Both become [Event]s,
// as do the sessions of other programs through [Store.Assemble].
// Thinking is never kept, only measured. Nor are tool arguments and results, below the [Local] level.
package trajectory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/redact"
)

// SchemaVersion is the version of every result's format.
const SchemaVersion = 1

// A Limit is the range into which a requested number is clamped.
type Limit struct{ Min, Default, Max int }

func (l Limit) clamp(n int) int { return min(max(n, l.Min), l.Max) }

// The limits on a result's length.
var (
	SessionLimit = Limit{Min: 1, Default: 20, Max: 100}
	EventLimit   = Limit{Min: 50, Default: 200, Max: 1000}
)

// The detail levels. Each has all that the one before it has.
const (
	Brief = "summary" // counts, ids and states
	Full  = "full"    // tool names, and the start of what was said, with secrets and paths masked
	Local = "local"   // longer texts, tool arguments, results and errors, with only secrets masked
)

func privacyOf(detail string) (Privacy, error) {
	p := Privacy{Detail: cmp.Or(detail, Brief)}
	switch p.Detail {
	case Local:
		p.ToolArguments, p.ToolResults, p.AbsolutePaths = true, true, true
		fallthrough
	case Full:
		p.Previews, p.Redacted = true, true
	case Brief:
	default:
		return p, fmt.Errorf("the detail level is %q; it must be %q, %q or %q", detail, Brief, Full, Local)
	}
	return p, nil
}

// The errors of [Store.Get]. Each message begins with one of these codes.
var (
	ErrNotFound   = errors.New("session_not_found")
	ErrNoHistory  = errors.New("ledger_missing")
	ErrNotRegular = errors.New("ledger_not_regular_file")
	ErrSymlink    = errors.New(warnSymlink)
	ErrUnreadable = errors.New("ledger_unreadable")
)

const (
	warnRootMissing       = "sessions_root_missing"
	warnRootUnreadable    = "sessions_root_unreadable"
	warnSymlink           = "symlink_artifact_rejected"
	warnInvalidManifest   = "invalid_manifest_ignored"
	warnOversizedManifest = "oversized_manifest_ignored"
	warnMalformedLine     = "malformed_jsonl_line"
	warnTornTail          = "incomplete_tail_ignored"
	warnOversizedLine     = "oversized_jsonl_line"
	warnInvalidRecord     = "invalid_ledger_record_ignored"
	warnSnapshot          = "snapshot_unreadable"
)

// warnings is a set of codes in order of first appearance.
type warnings []string

func (w *warnings) add(codes ...string) {
	for _, code := range codes {
		if !slices.Contains(*w, code) {
			*w = append(*w, code)
		}
	}
}

// A Store is the sessions of one data folder. It is safe for concurrent use.
type Store struct {
	DataDir string         // mcode's data folder, such as ~/.minimax
	Home    string         // shown as ~ in previews
	Prices  *pricing.Table // nil means the built-in table
	Secrets []string       // masked wherever they appear
}

// List describes the limit most recently active sessions that have a history.
// The limit is clamped to [SessionLimit]. What cannot be read gives a warning, not an error.
func (s Store) List(ctx context.Context, limit int) (*List, error) {
	catalog, err := s.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer catalog.Close()
	return catalog.List(SessionLimit.clamp(limit)), nil
}

// List is [Store.List] with a limit that is not clamped.
func (c *Catalog) List(limit int) *List {
	list := &List{SchemaVersion: SchemaVersion, Sessions: []Session{}, Warnings: c.warnings}
	censor := c.store.censor(Privacy{})
	for _, entry := range c.entries {
		if !entry.active() {
			list.Unavailable++
			continue
		}
		list.Discovered++
		if list.Discovered <= limit {
			list.Sessions = append(list.Sessions, censor.session(entry.Session))
		}
	}
	list.Returned = len(list.Sessions)
	return list
}

// Unreadable describes the sessions that a list leaves out although they have a history, which cannot be read.
func (c *Catalog) Unreadable() (sessions []Session) {
	censor := c.store.censor(Privacy{})
	for _, entry := range c.entries {
		if entry.problem != nil && !errors.Is(entry.problem, ErrNoHistory) && c.byID[entry.ID] == entry {
			sessions = append(sessions, censor.session(entry.Session))
		}
	}
	return sessions
}

// A Query chooses a session and how much of it to return.
type Query struct {
	SessionID  string // empty means the most recently active
	MaxRecords int    // the newest are kept; clamped to [EventLimit]
	Whole      bool   // keep every event and message, whatever MaxRecords says
	Detail     string // [Brief], [Full] or [Local]; empty means Brief

	// Known is what the caller knows of the session, as from mcode's database. It is masked like the rest,
	// and a ledger's own record takes its place.
	Known Metadata
}

// Get reads one session. Its totals cover the whole history, however few events it returns.
func (s Store) Get(ctx context.Context, query Query) (*Trajectory, error) {
	catalog, err := s.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer catalog.Close()
	return catalog.Get(ctx, query)
}

// Get is [Store.Get].
func (c *Catalog) Get(ctx context.Context, query Query) (*Trajectory, error) {
	privacy, err := privacyOf(query.Detail)
	if err != nil {
		return nil, err
	}
	chosen, err := c.choose(query.SessionID)
	if err != nil {
		return nil, err
	}
	h := c.historyOf(ctx, chosen, query)
	if err := h.read(ctx, c.root, chosen, privacy); err != nil {
		return nil, err
	}
	result := h.finish(chosen.Session)
	c.store.censor(privacy).trajectory(result)
	return result, nil
}

// A Charge is one response of a model.
type Charge struct {
	At    int64
	Model string
	Usage pricing.Tokens
	Cost  *pricing.USD // nil if unknown

	id string // of its event
}

// Charges returns what a session's [Lifetime] is the sum of.
func (c *Catalog) Charges(ctx context.Context, id string) ([]Charge, error) {
	chosen, err := c.choose(id)
	if err != nil {
		return nil, err
	}
	var charges []Charge
	h := c.historyOf(ctx, chosen, Query{})
	h.lifetime.charged = func(charge Charge) {
		charge.At = cmp.Or(charge.At, chosen.ActiveAt)
		charges = append(charges, charge)
	}
	err = h.read(ctx, c.root, chosen, Privacy{})
	return charges, err
}

func (s Store) censor(privacy Privacy) censor {
	folders := []redact.Folder{{Path: s.DataDir, Name: "$MINIMAX_DATA_DIR"}, {Path: s.Home, Name: "~"}}
	return censor{privacy, s.Secrets, folders}
}

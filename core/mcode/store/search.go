package store

import (
	"cmp"
	"context"
	"database/sql/driver"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
	"modernc.org/sqlite"

	"github.com/retake-harness/retake/core/mcode"
)

// A Scope is where a search looks.
type Scope string

// The scopes. Messages means their text, not the model's thinking or the tools' output.
const (
	All      Scope = "all"
	Titles   Scope = "titles"
	Messages Scope = "messages"
)

// SearchOptions narrow a search. The zero value looks everywhere but in archived sessions.
type SearchOptions struct {
	Scope           Scope // empty means [All]
	IncludeArchived bool
	Limit           int // 0 means 50
}

// A Hit is a title or a message that holds the text.
type Hit struct {
	SessionID string    `json:"sessionId"`
	Title     string    `json:"title"`
	MessageID string    `json:"messageId,omitempty"` // empty for a title
	Role      string    `json:"role,omitempty"`
	Snippet   string    `json:"snippet"` // the first match and what is around it, on one line
	At        time.Time `json:"at"`      // when the message was written, or the session last updated
}

func (h *Hit) fields() []any {
	return []any{&h.SessionID, &h.Title, &h.MessageID, &h.Role, &h.Snippet, &h.At}
}

// Search finds text, taken literally and in any letter case. Titles come first, then
// messages, each the newest first.
func (s *Store) Search(ctx context.Context, text string, opts SearchOptions) ([]Hit, error) {
	const op = "search"
	opts.Scope = cmp.Or(opts.Scope, All)
	if opts.Limit <= 0 {
		opts.Limit = 50
	}
	if !slices.Contains([]Scope{All, Titles, Messages}, opts.Scope) {
		err := fmt.Errorf("%w: the scope is all, titles or messages, not %q", mcode.ErrInvalid, opts.Scope)
		return nil, wrap(op, err)
	}
	if strings.TrimSpace(text) == "" {
		return nil, wrap(op, fmt.Errorf("%w: there is no text to look for", mcode.ErrInvalid))
	}
	needle := strings.ToLower(text)
	hits := []Hit{}
	var err error
	if opts.Scope != Messages {
		const query = `SELECT session_id, title, '', '', title, updated_at_ms FROM local_runtime_sessions
			WHERE ` + containsFunction + `(title, '', ?) AND (? OR archived IS NOT 1)
			ORDER BY updated_at_ms DESC LIMIT ?`
		hits, err = collect(ctx, s.db, (*Hit).fields, query, needle, opts.IncludeArchived, opts.Limit)
	}
	if err == nil && opts.Scope != Titles {
		hits, err = s.searchMessages(ctx, hits, needle, opts)
	}
	for i := range hits {
		hits[i].Snippet = snippet(hits[i].Snippet, needle)
	}
	return hits, wrap(op, err)
}

// searchMessages adds to hits. mcode keeps no complete index, so it scans: from the newest
// row back, a stretch for each processor, until it has enough.
func (s *Store) searchMessages(ctx context.Context, hits []Hit, needle string, opts SearchOptions) ([]Hit, error) {
	const stretch = 8192 // row ids
	// Ids have gaps where sessions were deleted, so each round starts at a row that exists.
	const lastRow = `SELECT id FROM local_runtime_message_rows WHERE id <= ? ORDER BY id DESC LIMIT 1`
	scan := `SELECT m.session_id, s.title, m.msg_id, m.role,
		` + jsonText("m.data_json", "msg_content") + `, m.created_at_ms
		FROM local_runtime_message_rows m CROSS JOIN local_runtime_sessions s ON s.session_id = m.session_id
		WHERE m.id <= ?1 AND m.id > ?1 - ?2
		AND ` + containsFunction + `(m.data_json, 'msg_content', ?3) AND (?4 OR s.archived IS NOT 1)
		ORDER BY m.id DESC LIMIT ?5`
	scanners := min(runtime.GOMAXPROCS(0), 8)
	s.db.SetMaxIdleConns(scanners) // a new connection parses the whole schema
	for below := int64(math.MaxInt64); len(hits) < opts.Limit; {
		last, err := collect(ctx, s.db, single[int64], lastRow, below)
		if err != nil || len(last) == 0 {
			return hits, err
		}
		below = last[0]
		found := make([][]Hit, scanners)
		var group errgroup.Group
		for i := range found {
			top := below
			below -= stretch
			group.Go(func() (err error) {
				args := []any{top, stretch, needle, opts.IncludeArchived, opts.Limit}
				found[i], err = collect(ctx, s.db, (*Hit).fields, scan, args...)
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		hits = append(hits, slices.Concat(found...)...)
	}
	return hits[:opts.Limit], nil
}

// containsFunction(text, field, needle) says whether text, or that field of it as JSON, holds
// the lower-case needle. LIKE folds only ASCII, and would match JSON's names and escapes.
const containsFunction = "mcode_contains"

func contains(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
	text, _ := args[0].(string)
	field, _ := args[1].(string)
	needle, _ := args[2].(string)
	if field != "" {
		text = gjson.Get(text, field).Str
	}
	return strings.Contains(strings.ToLower(text), needle), nil
}

// snippet returns the first match with some of what is around it, on one line.
func snippet(text, needle string) string {
	const margin = 40
	// Lowering keeps the count of characters, not of bytes, so the match is placed by characters.
	lower, letters := strings.ToLower(text), []rune(text)
	at := utf8.RuneCountInString(lower[:max(0, strings.Index(lower, needle))])
	from := max(0, at-margin)
	to := min(len(letters), at+utf8.RuneCountInString(needle)+margin)
	part := strings.Join(strings.Fields(string(letters[from:to])), " ")
	if from > 0 {
		part = "…" + part
	}
	if to < len(letters) {
		part += "…"
	}
	return part
}

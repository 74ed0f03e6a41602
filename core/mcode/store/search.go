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
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
	"modernc.org/sqlite"

	"github.com/retake-harness/retake/core/mcode"
)

// A Scope is where a search looks.
type Scope string

// The scopes. Messages means their text, the names and arguments of their tool calls, the results of calls
// that failed, and the error that ended a session. It leaves out the model's thinking, and other results.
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

// The parts of a session in which a text is found.
const (
	InTitle     = "title"
	InText      = "text"
	InArguments = "arguments" // of a tool call, or its name
	InError     = "error"     // of a tool call, or of the session
)

// A Hit is a title, an error or a message that holds the text.
type Hit struct {
	SessionID string    `json:"sessionId"`
	Title     string    `json:"title"`
	MessageID string    `json:"messageId,omitempty"` // empty for what belongs to the session itself
	In        string    `json:"in"`                  // such as [InText]
	Tool      string    `json:"tool,omitempty"`      // whose arguments or error it is in
	Role      string    `json:"role,omitempty"`
	Snippet   string    `json:"snippet"` // the first match and what is around it, on one line
	At        time.Time `json:"at"`      // when the message was written, or the session last updated
}

func (h *Hit) fields() []any {
	return []any{&h.SessionID, &h.Title, &h.MessageID, &h.Role, &h.In, &h.Snippet, &h.At}
}

// Search finds text, taken literally and in any letter case. Titles come first, then
// the errors of sessions, then messages, each the newest first.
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
	for _, part := range []struct {
		scope      Scope
		in, column string
	}{{Titles, InTitle, "title"}, {Messages, InError, "error_message"}} {
		if opts.Scope != All && opts.Scope != part.scope {
			continue
		}
		query := `SELECT session_id, title, '', '', ?, ` + part.column + `, updated_at_ms FROM local_runtime_sessions
			WHERE ` + containsFunction + `(` + part.column + `, FALSE, ?) AND (? OR archived IS NOT 1)
			ORDER BY updated_at_ms DESC LIMIT ?`
		room := opts.Limit - len(hits)
		found, err := collect(ctx, s.db, (*Hit).fields, query, part.in, needle, opts.IncludeArchived, room)
		if err != nil {
			return nil, wrap(op, err)
		}
		hits = append(hits, found...)
	}
	var err error
	if opts.Scope != Titles {
		hits, err = s.searchMessages(ctx, hits, needle, opts)
	}
	for i := range hits {
		hit := &hits[i]
		if hit.In == "" { // its snippet is still the whole message
			hit.In, hit.Tool, hit.Snippet = findIn(hit.Snippet, needle)
		}
		hit.Snippet = snippet(hit.Snippet, needle)
	}
	return hits, wrap(op, err)
}

// searchMessages adds to hits. mcode keeps no complete index, so it scans: from the newest
// row back, a stretch for each processor, until it has enough.
func (s *Store) searchMessages(ctx context.Context, hits []Hit, needle string, opts SearchOptions) ([]Hit, error) {
	const stretch = 8192 // row ids
	// Ids have gaps where sessions were deleted, so each round starts at a row that exists.
	const lastRow = `SELECT id FROM local_runtime_message_rows WHERE id <= ? ORDER BY id DESC LIMIT 1`
	scan := `SELECT m.session_id, s.title, m.msg_id, m.role, '', m.data_json, m.created_at_ms
		FROM local_runtime_message_rows m CROSS JOIN local_runtime_sessions s ON s.session_id = m.session_id
		WHERE m.id <= ?1 AND m.id > ?1 - ?2
		AND ` + containsFunction + `(m.data_json, TRUE, ?3) AND (?4 OR s.archived IS NOT 1)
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

// containsFunction(text, isMessage, needle) says whether text, or the message that it is the JSON of, holds
// the lower-case needle. LIKE folds only ASCII, and would match JSON's names and escapes.
const containsFunction = "mcode_contains"

func contains(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
	text, _ := args[0].(string)
	needle, _ := args[2].(string)
	if args[1] == int64(0) {
		return holds(text, needle), nil
	}
	if !mayHold(text, needle) {
		return false, nil
	}
	in, _, _ := findIn(text, needle)
	return in != "", nil
}

// mayHold rules most messages out without decoding them, by the needle's first word, which JSON does not escape.
func mayHold(message, needle string) bool {
	const rarestFirst = "zqjxkvwbyfghpmudlcrsnoiate9876543210"
	word := needle[:len(needle)-len(strings.TrimLeft(needle, rarestFirst))]
	rarest := strings.IndexAny(rarestFirst, word)
	if rarest < 0 {
		return true
	}
	lower := rarestFirst[rarest]
	offset := strings.IndexByte(word, lower)
	for _, letter := range [2]byte{lower, byte(unicode.ToUpper(rune(lower)))} {
		for at := 0; ; at++ {
			next := strings.IndexByte(message[at:], letter)
			if next < 0 {
				break
			}
			at += next
			start := at - offset
			if start >= 0 && strings.EqualFold(message[start:min(start+len(word), len(message))], word) {
				return true
			}
		}
	}
	return false
}

func holds(text, needle string) bool { return strings.Contains(strings.ToLower(text), needle) }

// findIn returns the first part of a message that holds the needle, with its tool and its text. in is "" if none does.
func findIn(message, needle string) (in, tool, text string) {
	if text := gjson.Get(message, "msg_content").Str; holds(text, needle) {
		return InText, "", text
	}
	if !strings.Contains(message, `"tool_calls"`) {
		return "", "", ""
	}
	for _, call := range gjson.Get(message, "tool_calls").Array() {
		tool = call.Get("tool_name").Str
		if text := tool + " " + values(gjson.ParseBytes(embedded(call.Get("tool_call_args")))); holds(text, needle) {
			return InArguments, tool, text
		}
		if text := failureOf(call); holds(text, needle) {
			return InError, tool, text
		}
	}
	return "", "", ""
}

// values joins what a JSON value holds, without its names and escapes.
func values(value gjson.Result) string {
	if value.Type != gjson.JSON {
		return value.String()
	}
	var parts []string
	for _, inner := range value.ForEach {
		parts = append(parts, values(inner))
	}
	return strings.Join(parts, " ")
}

// failureOf returns the result of a call that failed, or within which one did.
func failureOf(call gjson.Result) string {
	failed := mcode.ToolStatus(call.Get("tool_call_status").Int()) == mcode.ToolFailed
	data := call.Get("tool_call_result_data")
	if !failed && !strings.Contains(data.Raw, "child_calls") {
		return ""
	}
	result := gjson.ParseBytes(embedded(data))
	if !failed && !result.Get(`details.ptc.child_calls.#(status=="failed")`).Exists() {
		return ""
	}
	if texts := result.Get("content.#.text"); texts.Exists() {
		return values(texts)
	}
	return values(result)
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

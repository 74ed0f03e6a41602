// Package usage keeps the cost log, and reports on it.
package usage

import (
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/retake-harness/retake/core/minimax"
	"github.com/retake-harness/retake/core/pricing"
	"github.com/retake-harness/retake/internal/jsonl"
)

// TimeLayout is the form of every time in the logs: UTC, with milliseconds.
const TimeLayout = "2006-01-02T15:04:05.000Z"

// A Record is one line of the cost log: one paid request.
// A line without Request, as the TypeScript server writes, is a whole tool call.
type Record struct {
	Timestamp string         `json:"timestamp"`
	SessionID string         `json:"sessionId"`
	Tool      string         `json:"tool"`
	Model     string         `json:"model"`
	Tokens    pricing.Tokens `json:"tokensUsed"`
	Cost      *pricing.USD   `json:"cost"` // null if unknown
	CallID    string         `json:"callId,omitempty"`
	Request   int            `json:"request,omitempty"` // its place in the tool call, from 1
	Unmetered bool           `json:"unmetered,omitempty"`
}

// Totals sums requests.
type Totals struct {
	Calls     int
	Requests  int
	Tokens    pricing.Tokens
	Cost      pricing.USD // of the requests whose cost is known
	Unpriced  int         // requests whose price is unknown
	Unmetered int         // requests whose reply ended without its usage
}

func (t *Totals) add(r Record) {
	if t.Requests++; r.Request <= 1 {
		t.Calls++
	}
	t.Tokens.Add(r.Tokens)
	switch {
	case r.Cost != nil:
		t.Cost += *r.Cost
	case r.Unmetered:
		t.Unmetered++
	default:
		t.Unpriced++
	}
}

// recentRecords is how many records a [Book] remembers.
const recentRecords = 20

// A Book is one process's share of the cost log. It is safe for concurrent use.
type Book struct {
	path      string
	sessionID string

	mu     sync.Mutex
	bills  int
	totals Totals
	recent []Record
}

// NewBook returns the book of a session that began at started.
func NewBook(costLog string, started time.Time) *Book {
	return &Book{path: costLog, sessionID: started.UTC().Format(TimeLayout)}
}

// SessionID returns the id that the session's records carry.
func (b *Book) SessionID() string { return b.sessionID }

// Session returns the session's totals and its latest records.
func (b *Book) Session() (Totals, []Record) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.totals, slices.Clone(b.recent)
}

// A Bill collects the requests of one tool call.
type Bill struct {
	book *Book
	tool string
	id   string

	totals   Totals // guarded by the book's lock, as is writeErr
	writeErr error
}

// Open starts the bill of a call to tool, named without its "minimax_" prefix.
func (b *Book) Open(tool string) *Bill {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.bills++
	return &Bill{book: b, tool: tool, id: strconv.Itoa(b.bills)}
}

// Charge appends one request to the cost log, and returns once it is there.
func (bill *Bill) Charge(charge minimax.Charge) {
	b := bill.book
	b.mu.Lock()
	defer b.mu.Unlock()
	record := Record{
		Timestamp: time.Now().UTC().Format(TimeLayout), SessionID: b.sessionID, Tool: bill.tool,
		Model: charge.Model, Tokens: charge.Tokens, Cost: charge.Cost, Unmetered: charge.Unmetered,
		CallID: bill.id, Request: bill.totals.Requests + 1,
	}
	bill.totals.add(record)
	b.totals.add(record)
	b.recent = append(b.recent[max(0, len(b.recent)+1-recentRecords):], record)
	if err := jsonl.Append(b.path, record); err != nil {
		bill.writeErr = err
		slog.Error("the cost log cannot be written; fix it or set MINIMAX_COST_LOG", "error", err)
	}
}

// Totals returns what the call has used so far.
func (bill *Bill) Totals() Totals {
	bill.book.mu.Lock()
	defer bill.book.mu.Unlock()
	return bill.totals
}

// Spend is the part of a tool's result that says what the call cost.
type Spend struct {
	Tokens    pricing.Tokens `json:"tokensUsed"`
	Cost      *pricing.USD   `json:"cost"` // null if unknown
	Unmetered int            `json:"unmeteredRequests,omitempty"`
	CostNote  string         `json:"costNote,omitempty"`
}

// Spend returns what the call has cost so far.
func (bill *Bill) Spend() Spend {
	bill.book.mu.Lock()
	defer bill.book.mu.Unlock()
	t := bill.totals
	spend := Spend{Tokens: t.Tokens, Cost: &t.Cost, Unmetered: t.Unmetered}
	switch {
	case t.Unpriced > 0:
		spend.Cost, spend.CostNote = nil, "the price is unknown; MINIMAX_PRICES can supply a model's"
	case t.Unmetered > 0 && t.Unmetered == t.Requests:
		spend.Cost, spend.CostNote = nil, "the cost is unknown: the API stated no usage"
	}
	if bill.writeErr != nil {
		spend.CostNote = fmt.Sprintf("this call is missing from the cost log: %v; fix that or set MINIMAX_COST_LOG", bill.writeErr)
	}
	return spend
}

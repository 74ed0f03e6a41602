// Package usage keeps the cost log and the session log, and reports on them.
package usage

import (
	"math"

	"github.com/valyala/fastjson"

	"github.com/retake-harness/retake/internal/pricing"
)

// TimeLayout is the form of every time in the logs: UTC, with milliseconds.
const TimeLayout = "2006-01-02T15:04:05.000Z"

// A Record is one line of the cost log: one paid request.
// A line without Request, as the TypeScript server writes, is a whole tool call.
type Record struct {
	Timestamp   string         `json:"timestamp"`
	SessionID   string         `json:"sessionId"`
	Tool        string         `json:"tool"`
	Model       string         `json:"model"`
	Tokens      pricing.Tokens `json:"tokensUsed"`
	Cost        *pricing.USD   `json:"cost"` // null if unknown
	CacheSaved  pricing.USD    `json:"cacheSaved,omitempty"`
	CallID      string         `json:"callId,omitempty"`
	Request     int            `json:"request,omitempty"` // its place in the tool call, from 1
	Unmetered   bool           `json:"unmetered,omitempty"`
	Interrupted bool           `json:"interrupted,omitempty"` // it was sent, and its outcome never seen
	TaskID      string         `json:"taskId,omitempty"`      // MiniMax's id of the job that it started
	Project     string         `json:"project,omitempty"`     // the folder that its call worked in
}

// Totals sums requests.
type Totals struct {
	Calls      int
	Requests   int
	Tokens     pricing.Tokens
	Cost       pricing.USD // of the requests whose cost is known
	CacheSaved pricing.USD // how much more they would have cost without the prompt cache
	Unpriced   int         // requests whose price is unknown
	Unmetered  int         // requests whose reply ended without its usage
}

// totals returns the record's share of any sum.
func (r *Record) totals() Totals {
	t := Totals{Requests: 1, Tokens: r.Tokens, CacheSaved: r.CacheSaved}
	if r.Request <= 1 {
		t.Calls = 1
	}
	switch {
	case r.Cost != nil:
		t.Cost = *r.Cost
	case r.Unmetered:
		t.Unmetered = 1
	default:
		t.Unpriced = 1
	}
	return t
}

// Add adds more to t.
func (t *Totals) Add(more Totals) {
	t.Calls += more.Calls
	t.Requests += more.Requests
	t.Tokens.Add(more.Tokens)
	t.Cost += more.Cost
	t.CacheSaved += more.CacheSaved
	t.Unpriced += more.Unpriced
	t.Unmetered += more.Unmetered
}

// knownCost returns cost, or nil where a zero would hide that there were requests of unknown cost.
func knownCost(cost pricing.USD, unknown int) *pricing.USD {
	if cost == 0 && unknown > 0 {
		return nil
	}
	return &cost
}

// Dollars returns the cost to the given decimals, and says so if a part or all of it is unknown.
func (t Totals) Dollars(decimals int) string {
	switch {
	case t.Unpriced+t.Unmetered == 0:
		return t.Cost.Dollars(decimals)
	case t.Cost == 0:
		return "unknown"
	}
	return t.Cost.Dollars(decimals) + " + unknown"
}

// A line is a [Record] as it is read. Its slices last only until the next is.
type line struct {
	day, session, tool, model, callID, project []byte
	Totals
}

// parseLine reports false for an object that is not a record of the cost log.
func parseLine(object *fastjson.Value) (l line, ok bool) {
	var record Record
	var timestamp []byte
	var cost float64
	var priced, counted, invalid bool
	// number invalidates the whole line unless the value is a number from 0 to most, so that no sum can overflow.
	number := func(value *fastjson.Value, most float64) float64 {
		n, err := value.Float64()
		inRange := n >= 0 && n <= most // false for NaN
		if err != nil || !inRange {
			invalid = true
		}
		return n
	}
	const mostTokens, mostDollars = 1e12, 1e5
	object.GetObject().Visit(func(key []byte, value *fastjson.Value) {
		if value.Type() == fastjson.TypeNull {
			return
		}
		switch string(key) {
		case "timestamp":
			timestamp = value.GetStringBytes()
		case "sessionId":
			l.session = value.GetStringBytes()
		case "tool":
			l.tool = value.GetStringBytes()
		case "model":
			l.model = value.GetStringBytes()
		case "callId":
			l.callID = value.GetStringBytes()
		case "project":
			l.project = value.GetStringBytes()
		case "request":
			record.Request = value.GetInt()
		case "unmetered":
			record.Unmetered = value.GetBool()
		case "cost":
			cost = number(value, mostDollars)
			priced = true
		case "cacheSaved":
			record.CacheSaved = toUSD(number(value, mostDollars))
		case "tokensUsed":
			value.GetObject().Visit(func(key []byte, value *fastjson.Value) {
				switch string(key) {
				case "inputTokens":
					record.Tokens.Input = int64(number(value, mostTokens))
					counted = true
				case "outputTokens":
					record.Tokens.Output = int64(number(value, mostTokens))
					counted = true
				case "cachedInputTokens":
					record.Tokens.Cached = int64(number(value, mostTokens))
				}
			})
		}
	})
	// The TypeScript server logged media, which is not free, at $0.
	if amount := toUSD(cost); priced && (amount > 0 || !isMedia(l.tool)) {
		record.Cost = &amount
	}
	l.Totals = record.totals()
	l.day, ok = Day(timestamp)
	return l, ok && counted && !invalid && len(l.tool) > 0
}

// toUSD is exact for every amount of twelve decimals below $1,000.
func toUSD(dollars float64) pricing.USD {
	return pricing.USD(math.Round(dollars * float64(pricing.Dollar)))
}

func isMedia(tool []byte) bool {
	return string(tool) == "tts" || string(tool) == "generate_music" || string(tool) == "generate_video"
}

package usage

import (
	"fmt"
	"hash/maphash"

	"github.com/valyala/fastjson"

	"github.com/retake-harness/retake/core/internal/tally"
	"github.com/retake-harness/retake/internal/jsonl"
)

// A filter chooses the lines that a [costSums] takes in.
type filter struct {
	Period
	session string // empty means any
}

// A costSums holds the totals of the cost log, or a run of its lines.
type costSums struct {
	filter
	tools, models, days tally.Table[Totals]
	lastProject         []byte

	// These take in every line, whatever the filter.
	lastSession []byte
	metered     []meteredRequest
	seed        maphash.Seed
}

// A meteredRequest is what the average size of a call needs of a request that used tokens.
type meteredRequest struct {
	call   uint64 // a hash of its session and call ids
	tokens int64
	first  bool // of its call
}

// Add implements [jsonl.ObjectPart].
func (c *costSums) Add(object *fastjson.Value) bool {
	line, ok := parseLine(object)
	if !ok {
		return false
	}
	if len(line.session) > 0 {
		c.lastSession = append(c.lastSession[:0], line.session...)
	}
	if tokens := line.Tokens.Total(); tokens > 0 {
		call := 31*maphash.Bytes(c.seed, line.session) + maphash.Bytes(c.seed, line.callID)
		c.metered = append(c.metered, meteredRequest{call, tokens, line.Calls == 1})
	}
	if c.Contains(line.day) && (c.session == "" || c.session == string(line.session)) {
		c.tools.At(line.tool).Add(line.Totals)
		c.models.At(line.model).Add(line.Totals)
		c.days.At(line.day).Add(line.Totals)
		c.lastProject = append(c.lastProject[:0], line.project...)
	}
	return true
}

func (c *costSums) total() (sum Totals) {
	for _, day := range c.days.Rows() {
		sum.Add(day.Value)
	}
	return sum
}

// A reading is one pass over the cost log.
type reading struct {
	costSums
	calls   meteredCalls
	skipped int
}

// readCostLog sums the lines that f chooses. With an error, it returns what it had read until then.
func readCostLog(path string, f filter) (*reading, error) {
	r := new(reading)
	seed := maphash.MakeSeed()
	var spare [][]meteredRequest // from merged parts, for new ones to fill again
	var err error
	r.skipped, err = jsonl.FoldFile(path, func() *costSums {
		part := &costSums{filter: f, seed: seed}
		if last := len(spare) - 1; last >= 0 {
			part.metered, spare = spare[last], spare[:last]
		}
		return part
	}, func(part *costSums) {
		r.tools.Merge(part.tools, (*Totals).Add)
		r.models.Merge(part.models, (*Totals).Add)
		r.days.Merge(part.days, (*Totals).Add)
		if part.lastSession != nil {
			r.lastSession = part.lastSession
		}
		if part.lastProject != nil {
			r.lastProject = part.lastProject
		}
		for _, request := range part.metered {
			r.calls.add(request)
		}
		spare = append(spare, part.metered[:0])
	})
	return r, unreadableCostLog(err)
}

func unreadableCostLog(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the cost log cannot be read: %w; fix that or set MINIMAX_COST_LOG", err)
}

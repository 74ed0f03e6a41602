package usage

import (
	"hash/maphash"
	"math"

	"github.com/valyala/fastjson"

	"github.com/retake-harness/retake/core/internal/tally"
	"github.com/retake-harness/retake/internal/jsonl"
)

// A filter chooses the lines that a ledger sums.
type filter struct {
	Period
	session string // empty means any
}

// A ledger sums the cost log, or a run of its lines.
type ledger struct {
	filter
	tools, models, days tally.Table[Totals]

	// These take in every line, whatever the filter.
	lastSession []byte
	metered     []meteredRequest
	seed        maphash.Seed
}

type meteredRequest struct {
	call   uint64 // a hash of its session and call ids
	tokens int64
	first  bool
}

func (l *ledger) Add(object *fastjson.Value) bool {
	line, ok := parseLine(object)
	if !ok {
		return false
	}
	if len(line.session) > 0 {
		l.lastSession = append(l.lastSession[:0], line.session...)
	}
	if tokens := line.Tokens.Total(); tokens > 0 {
		call := 31*maphash.Bytes(l.seed, line.session) + maphash.Bytes(l.seed, line.callID)
		l.metered = append(l.metered, meteredRequest{call, tokens, line.Calls == 1})
	}
	if l.Contains(line.day) && (l.session == "" || l.session == string(line.session)) {
		l.tools.At(line.tool).add(line.Totals)
		l.models.At(line.model).add(line.Totals)
		l.days.At(line.day).add(line.Totals)
	}
	return true
}

func (l *ledger) total() (sum Totals) {
	for _, day := range l.days.Rows() {
		sum.add(day.Value)
	}
	return sum
}

// A reading is one pass over the cost log.
type reading struct {
	ledger
	calls   meteredCalls
	skipped int
}

func readCostLog(path string, f filter) (*reading, error) {
	r, seed := new(reading), maphash.MakeSeed()
	var spare [][]meteredRequest
	var err error
	r.skipped, err = jsonl.FoldFile(path, func() *ledger {
		part := &ledger{filter: f, seed: seed}
		if last := len(spare) - 1; last >= 0 {
			part.metered, spare = spare[last], spare[:last]
		}
		return part
	}, func(part *ledger) {
		r.tools.Merge(part.tools, (*Totals).add)
		r.models.Merge(part.models, (*Totals).add)
		r.days.Merge(part.days, (*Totals).add)
		if part.lastSession != nil {
			r.lastSession = part.lastSession
		}
		for _, request := range part.metered {
			r.calls.add(request)
		}
		spare = append(spare, part.metered[:0])
	})
	return r, err
}

// meteredCalls counts the tool calls that used tokens, and remembers the latest.
// It remembers more than it averages, because the requests of concurrent calls interleave.
type meteredCalls struct {
	count  int
	latest [1024]meteredRequest // a ring
}

// back returns the call that came the given number of calls before the latest.
func (m *meteredCalls) back(steps int) *meteredRequest {
	return &m.latest[(m.count-1-steps)%len(m.latest)]
}

func (m *meteredCalls) add(request meteredRequest) {
	for i := 0; !request.first && i < min(m.count, len(m.latest)); i++ {
		if call := m.back(i); call.call == request.call {
			call.tokens += request.tokens
			return
		}
	}
	m.count++
	*m.back(0) = request
}

// An Average is the size of a typical call, from which offloaded tokens become a number of calls.
type Average struct {
	TokensPerCall int64  `json:"avgTokensPerCall"`
	DataPoints    int    `json:"dataPointsUsed"`
	Confidence    string `json:"confidence"`
}

const (
	defaultTokensPerCall = 8000
	leastDataPoints      = 10
	ampleDataPoints      = 50
	averagedCalls        = 100
)

func (m *meteredCalls) average() Average {
	if m.count < leastDataPoints {
		return Average{defaultTokensPerCall, m.count, "LOW"}
	}
	var tokens int64
	window := min(m.count, averagedCalls)
	for i := range window {
		tokens += m.back(i).tokens
	}
	average := Average{int64(math.Round(float64(tokens) / float64(window))), m.count, "HIGH"}
	if m.count < ampleDataPoints {
		average.Confidence = "MEDIUM"
	}
	return average
}

// equivalent returns how many typical calls the tokens amount to, to one decimal.
func (a Average) equivalent(tokens int64) float64 {
	return math.Round(10*float64(tokens)/float64(a.TokensPerCall)) / 10
}

package usage

import (
	"math"
)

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

// add joins a request to its call or, if it is the first or its call is forgotten, counts a new call.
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

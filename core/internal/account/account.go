// Package account describes the use of a MiniMax account: how to reach it, and what is charged to it.
// It is apart from the client, so that settings and the cost log load without an HTTP stack.
package account

import (
	"time"

	"github.com/retake-harness/retake/internal/pricing"
)

// The API's hosts. A key works in one region only.
const (
	GlobalHost   = "https://api.minimax.io"
	MainlandHost = "https://api.minimax.cn"
)

// Options say how a client reaches the API.
type Options struct {
	Key         string
	KeyHelp     string // tells the user where to put a missing key
	BaseURL     string // with /v1
	Stream      bool
	RetryDelay  time.Duration         // before the first retry; 0 means a second
	IdleTimeout time.Duration         // the longest silence within a stream; 0 means two minutes
	Prices      func() *pricing.Table // read when first needed; nil means the built-in prices
}

// WholeReplyTimeout is the longest wait for a reply that is silent until it is complete.
func (o Options) WholeReplyTimeout() time.Duration { return 5 * o.IdleTimeout }

// A Charge is one request that MiniMax may bill.
type Charge struct {
	Model       string
	Tokens      pricing.Tokens
	Cost        *pricing.USD // nil if unknown
	Unmetered   bool         // its usage never arrived
	Interrupted bool         // nor did any answer: it was abandoned, or the connection failed
}

// An Attempt is the outcome of one try of a request that failed at least once.
type Attempt struct {
	Number int   // from 1
	Err    error // nil if this try recovered
}

// An Observer hears of a client's requests. Its functions may be nil.
type Observer struct {
	Sending   func(model string) // a request that may be billed is leaving; Charged or Refused follows
	Charged   func(Charge)       // called before the reply is returned, or retried
	Refused   func()             // the API turned that request down, so it is free
	Attempted func(Attempt)      // for each try, from the first that fails in a way that may pass
}

// Efforts lists the levels of reasoning effort, from the least.
var Efforts = []string{"low", "medium", "high", "xhigh", "max"}

// Package cassette stores HTTP exchanges in go-vcr's YAML format.
//
// A body reaches the file in three steps, each of which can be undone exactly: it is cut into lines (layout.go),
// the lines that an earlier request has are left out (continue.go), and the rest becomes a YAML scalar (scalar.go).
package cassette

import (
	"iter"
	"net/http"
	"net/url"

	"github.com/retake-harness/retake/harness/internal/dialect"
)

// Ext is the file extension of a cassette.
const Ext = ".yaml"

// The kinds of provenance.
const (
	Live      = "live"      // recorded from a real server
	Edited    = "edited"    // recorded from a real server; the requests were refreshed later
	Synthetic = "synthetic" // no real server sent these responses
	Unstated  = "unstated"  // written by another tool
)

// Provenance says where a cassette's responses came from.
type Provenance struct {
	Kind   string
	Host   string // several are parted by commas
	Date   string
	Edited string // the day the requests were last refreshed
}

// A Cassette is a sequence of recorded exchanges.
type Cassette struct {
	Provenance Provenance
	// Strict says that the requests have all their headers that count, and that the order of writes is known.
	// Neither holds for a cassette from another tool or an earlier version.
	Strict   bool
	StandIns []string  // the made-up values that the responses hold in place of secrets
	Varying  []Varying // in the order in which they apply
	Entries  []*Entry
}

// An Entry is one request and its response.
type Entry struct {
	Request  Request
	Response Response
	Overlaps []int // the indexes of the earlier writes that were still unanswered when this one came
}

// A Request is what the program under test sent.
type Request struct {
	Upstream string // its name in retake.yaml; an entry without one answers for any
	Method   string
	URL      *url.URL
	Header   http.Header
	Body     string // empty while it is packed

	packed iter.Seq[string] // see [Request.Packed]
}

// IsWrite reports whether the request may change something upstream.
func (r Request) IsWrite() bool {
	return r.Method != http.MethodGet && r.Method != http.MethodHead && r.Method != http.MethodOptions
}

// ForModel returns the parts of the request by which a model API's dialect is known.
func (r Request) ForModel() dialect.Request {
	return dialect.Request{Method: r.Method, URL: r.URL, Body: r.Body}
}

// A Response is what the upstream answered.
type Response struct {
	Status int // 0 if the connection ended before any answer
	Header http.Header
	Body   string
	End    Ending
}

// An Ending is what follows the last byte of a response's body.
type Ending string

// The ways in which a response ends.
const (
	Complete Ending = ""
	Cut      Ending = "cut"  // the connection broke
	Open     Ending = "open" // the upstream was still sending when the client left
)

// What go-vcr has no field for travels in these headers, which are never sent.
const (
	upstreamHeader = "Retake-Upstream"
	overlapsHeader = "Retake-Overlaps"
	endHeader      = "Retake-End"
)

// MarkEdited records that the requests were refreshed on the given day.
// A synthetic cassette keeps its kind, since its responses are still made up.
func (c *Cassette) MarkEdited(day string) {
	c.Provenance.Edited = day
	if c.Provenance.Kind != Synthetic {
		c.Provenance.Kind = Edited
	}
}

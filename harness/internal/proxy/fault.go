package proxy

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/match"
)

// A FaultKind is one way in which an upstream misbehaves.
type FaultKind string

// The kinds of fault. All but TinyChunks leave the cassette's entry for a retry.
const (
	TooManyRequests FaultKind = "429"
	ServerError     FaultKind = "500"
	Reset           FaultKind = "reset"   // the connection drops before any answer
	Stall           FaultKind = "stall"   // the answer begins, then nothing more comes
	CutStream       FaultKind = "cut"     // the connection drops within the body
	TinyChunks      FaultKind = "chunks"  // the right answer, a few bytes at a time
	Garbage         FaultKind = "garbage" // random bytes under the right status and type
)

// FaultKinds lists every kind.
func FaultKinds() []FaultKind {
	return []FaultKind{TooManyRequests, ServerError, Reset, Stall, CutStream, TinyChunks, Garbage}
}

// A Fault replaces the answer to one request. Its zero value injects nothing.
type Fault struct {
	Kind FaultKind
	At   int    // counts the requests that the cassette answers, from 1
	Seed uint64 // with At, it fixes the fault's random choices
}

// String returns the fault as KIND@N.
func (f Fault) String() string { return fmt.Sprintf("%s@%d", f.Kind, f.At) }

// ParseFault reads a fault as [Fault.String] writes it, or a kind alone, which leaves At zero.
func ParseFault(text string) (Fault, error) {
	kind, number, numbered := strings.Cut(text, "@")
	at, _ := strconv.Atoi(number)
	known := slices.Contains(FaultKinds(), FaultKind(kind))
	if !known || numbered && at < 1 {
		return Fault{}, fmt.Errorf("%q is not KIND or KIND@N; the kinds are %v", text, FaultKinds())
	}
	return Fault{Kind: FaultKind(kind), At: at}, nil
}

// A faultedRequest is the request that got a fault in place of its entry.
type faultedRequest struct {
	request *cassette.Request
	entry   int // the index in the cassette
}

// injectFault plays the fault in place of the recorded response.
func (t *transaction) injectFault(fault Fault, hit match.Hit) {
	random := rand.New(rand.NewPCG(fault.Seed, uint64(fault.At)))
	recorded := t.restore(hit)
	response := recorded
	// A cut stays in the first half, since the last events of a stream may be ones that a client can do without.
	part := recorded.Body[:random.IntN(len(recorded.Body)/2+1)]
	switch fault.Kind {
	case TooManyRequests, ServerError:
		status, _ := strconv.Atoi(string(fault.Kind))
		response = cassette.Response{Status: status, Header: http.Header{"Content-Type": {"application/json"}}}
		response.Body = `{"error":{"message":"` + http.StatusText(status) + `"}}`
	case Reset:
		response = cassette.Response{End: cassette.Cut}
	case Stall:
		response.Body, response.End = part, cassette.Open
	case CutStream:
		response.Body, response.End = part, cassette.Cut
	case Garbage:
		noise := make([]byte, 64+random.IntN(512))
		for i := range noise {
			noise[i] = byte(random.Uint32())
		}
		response.Body = string(noise)
		if isStream(recorded.Header) {
			response.Body = "data: " + response.Body + "\n\n"
		}
	case TinyChunks:
		t.chunks = random
		t.play(FromCassette, response)
		return
	}
	t.proxy.update(func() { t.tape.faulted = &faultedRequest{&t.exchange.Request, hit.Index} })
	t.play(FromFault, response)
}

// forgetFaulted lets a retry take the place of the request that got the fault, so that the scenario's request
// numbers still hold.
func (t *transaction) forgetFaulted(hit match.Hit) {
	p := t.proxy
	p.update(func() {
		if first := t.tape.faulted; first != nil && first.entry == hit.Index {
			p.requests = slices.DeleteFunc(p.requests, func(r *cassette.Request) bool { return r == first.request })
		}
	})
}

// sendInChunks sends a body in pieces of one to seven bytes, or of more if it is long.
func (t *transaction) sendInChunks(body string) {
	const maxPieces = 20_000
	least := 1 + len(body)/maxPieces
	for body != "" {
		size := min(len(body), least+t.chunks.IntN(7))
		t.send(body[:size])
		body = body[size:]
	}
}

package cassette

import (
	"strings"

	"github.com/retake-harness/retake/harness/internal/repeat"
)

// Packed returns the request with its body in a pool, for one that is kept among many like it.
// Its Body is then empty, until [Request.Whole].
func (r Request) Packed(pool *repeat.Pool) Request {
	const shortest = 2 << 10
	if len(r.Body) >= shortest {
		r.packed, r.Body = pool.Pack(r.Body).Pieces, ""
	}
	return r
}

// Whole returns the request with its Body, whether or not it was packed.
func (r Request) Whole() Request {
	if r.packed != nil {
		r.Body, r.packed = repeat.Join(r.packed), nil
	}
	return r
}

// HasBody reports whether the body is the given one, without unpacking it.
func (r Request) HasBody(body string) bool {
	if r.packed == nil {
		return r.Body == body
	}
	for piece := range r.packed {
		var found bool
		if body, found = strings.CutPrefix(body, piece); !found {
			return false
		}
	}
	return body == ""
}

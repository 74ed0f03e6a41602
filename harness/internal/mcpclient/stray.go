package mcpclient

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/clip"
)

// A stray is the first text from a server that the client library would have skipped. It is safe for concurrent use.
type stray struct{ first atomic.Pointer[error] }

func (s *stray) note(text, where string, why error) {
	shown := clip.Head(strings.TrimRight(text, "\r\n"), mcpspec.ShownBytes)
	s.first.CompareAndSwap(nil, new(fmt.Errorf("the server wrote %q %s, which %w", shown, where, why)))
}

// fault returns an error if there has been such a text.
func (s *stray) fault() error {
	if first := s.first.Load(); first != nil {
		return check.Breakdown(*first)
	}
	return nil
}

// A pieceReader reads the texts that next returns, up to its first error. It is safe for concurrent use.
type pieceReader struct {
	next func() (string, error)

	mu   sync.Mutex
	rest string // of the piece that is being read
	err  error  // that came with it
}

func (r *pieceReader) Read(buffer []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.rest == "" {
		if r.err != nil {
			return 0, r.err
		}
		r.rest, r.err = r.next()
	}
	n := copy(buffer, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

package mcpclient

import "sync"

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

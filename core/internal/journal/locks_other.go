//go:build !linux

package journal

import "github.com/gofrs/flock"

// locks are one lock for all paths. Only the server's own writes take it here, and each is brief.
type locks struct {
	file *flock.Flock
	held map[string]bool
}

func openLocks(path string) (*locks, error) { return &locks{flock.New(path), map[string]bool{}}, nil }

// try reports false only if another holds the lock. A file system without locks keeps no one out.
func (l *locks) try(path string) bool {
	locked, err := l.file.TryLock()
	if locked {
		l.held[path] = true
	}
	return locked || err != nil
}

func (l *locks) release(path string) {
	delete(l.held, path)
	if len(l.held) == 0 {
		l.releaseAll()
	}
}

func (l *locks) releaseAll() {
	clear(l.held)
	_ = l.file.Unlock()
}

func (l *locks) close() { _ = l.file.Close() }

package workspace

import (
	"slices"
	"strings"
	"sync"
)

// smallest keeps the items that sort first, so that a parallel walk gives the same
// answer each time in bounded memory. It is safe for concurrent use.
type smallest[T any] struct {
	limit int
	key   func(T) string

	mu     sync.Mutex
	items  []T
	cutoff string // if set, no item with a greater key can be among the first
	total  int
}

// wants reports whether an item with this key could still be among the first.
func (s *smallest[T]) wants(key string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.cutoff == "" || key <= s.cutoff
}

// add counts some items, of which those given may be kept. Items with one key keep their order.
func (s *smallest[T]) add(count int, items ...T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.total += count
	if len(items) == 0 || s.cutoff != "" && s.key(items[0]) > s.cutoff {
		return
	}
	s.items = append(s.items, items...)
	if len(s.items) >= 2*s.limit {
		s.items = s.sorted()
		s.cutoff = s.key(s.items[len(s.items)-1])
	}
}

func (s *smallest[T]) sorted() []T {
	slices.SortStableFunc(s.items, func(a, b T) int { return strings.Compare(s.key(a), s.key(b)) })
	return s.items[:min(len(s.items), s.limit)]
}

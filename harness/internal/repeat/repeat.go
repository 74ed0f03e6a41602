// Package repeat recognises the stretches that a text shares with earlier ones, as each request of a conversation
// does, so that they are kept and worked on once. A stretch is only ever recognised by comparing all its bytes.
package repeat

import (
	"strings"
	"sync"
)

const (
	maxBytes = 32 << 20 // how much text a table holds before it starts afresh
	maxAlike = 8        // how many stretches with one start are tried
)

// A Table holds stretches, each with what has been worked out from it.
// It is safe for concurrent use, and its zero value is ready.
type Table[T any] struct {
	mu      sync.Mutex
	byText  map[string]*Stretch[T]
	byStart map[string][]*Stretch[T] // the latest first
	size    int
}

// A Stretch is a part of a text. It does not keep the rest of that in memory.
type Stretch[T any] struct {
	Text  string
	Value T
}

// Leading returns a known stretch with which text begins, which spares the caller the search for its end.
// It may return nil even if there is one. It looks stretches up by their first shortest bytes, a number that must be
// the same in all calls on one table.
func (t *Table[T]) Leading(text string, shortest int) *Stretch[T] {
	if len(text) < shortest {
		return nil
	}
	t.mu.Lock()
	alike := t.byStart[text[:shortest]]
	t.mu.Unlock()
	for _, s := range alike {
		if strings.HasPrefix(text, s.Text) {
			return s
		}
	}
	return nil
}

// Find returns the stretch with the given text. If that is new, work is given a copy of it.
func (t *Table[T]) Find(text string, shortest int, work func(text string) T) *Stretch[T] {
	t.mu.Lock()
	found := t.byText[text]
	t.mu.Unlock()
	if found == nil {
		text = strings.Clone(text)
		found = &Stretch[T]{Text: text, Value: work(text)}
		t.add(found, shortest)
	}
	return found
}

func (t *Table[T]) add(s *Stretch[T], shortest int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byText == nil || t.size > maxBytes {
		t.byText, t.byStart, t.size = map[string]*Stretch[T]{}, map[string][]*Stretch[T]{}, 0
	}
	t.byText[s.Text] = s
	t.size += len(s.Text)
	if len(s.Text) >= shortest {
		start := s.Text[:shortest]
		earlier := t.byStart[start]
		t.byStart[start] = append([]*Stretch[T]{s}, earlier[:min(len(earlier), maxAlike-1)]...)
	}
}

package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
)

// List returns, in order, the first limit files that match a glob, and how many match in all.
func (w *Workspace) List(ctx context.Context, pattern string, limit int) (paths []string, total int, err error) {
	base, glob := doublestar.SplitPattern(pattern)
	// The longest start of the pattern that names a folder is taken as it is, brackets and all.
	for start := path.Clean(pattern); start != path.Clean(base) && start != path.Dir(start); start = path.Dir(start) {
		if target, err := w.resolve(start, false); err == nil && w.isFolder(target) {
			base, glob = start, cmp.Or(strings.TrimPrefix(path.Clean(pattern)[len(start):], "/"), "**")
			break
		}
	}
	if path.Clean(pattern) == "." {
		glob = "**"
	}
	matches, err := compileGlob(glob)
	if err != nil {
		return nil, 0, err
	}
	start, err := w.resolve(base, false)
	if err != nil {
		return nil, 0, err
	}
	depth := math.MaxInt
	if !strings.Contains(glob, "**") {
		depth = 1 + strings.Count(glob, "/")
	}
	first := smallest[string]{limit: limit, key: func(path string) string { return path }}
	err = w.walk(ctx, start, depth, func(_ *folder, _ fs.DirEntry, path string) {
		if matches(below(start, path)) {
			first.add(1, path)
		}
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return first.sorted(), first.total, err
}

func (w *Workspace) isFolder(target string) bool {
	info, err := w.root.Stat(target)
	return err == nil && info.IsDir()
}

func below(start, target string) string {
	if start == "." {
		return target
	}
	return strings.TrimPrefix(target, start+"/")
}

func compileGlob(glob string) (func(target string) bool, error) {
	if !doublestar.ValidatePattern(glob) {
		return nil, fmt.Errorf("%q is not a valid glob; it may use *, ?, **, [a-z] and {a,b}", glob)
	}
	if name, ok := strings.CutPrefix(glob, "**/"); ok && !strings.Contains(name, "/") {
		return func(target string) bool { return doublestar.MatchUnvalidated(name, path.Base(target)) }, nil
	}
	return func(target string) bool { return doublestar.MatchUnvalidated(glob, target) }, nil
}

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
	if s.total += count; len(items) == 0 || s.cutoff != "" && s.key(items[0]) > s.cutoff {
		return
	}
	if s.items = append(s.items, items...); len(s.items) >= 2*s.limit {
		s.items = s.sorted()
		s.cutoff = s.key(s.items[len(s.items)-1])
	}
}

func (s *smallest[T]) sorted() []T {
	slices.SortStableFunc(s.items, func(a, b T) int { return strings.Compare(s.key(a), s.key(b)) })
	return s.items[:min(len(s.items), s.limit)]
}

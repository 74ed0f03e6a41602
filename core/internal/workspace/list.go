package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// List returns, in order, the first limit files that match a glob, and how many match in all.
func (w *Workspace) List(ctx context.Context, pattern string, limit int) (paths []string, total int, err error) {
	base, glob := doublestar.SplitPattern(pattern)
	// The longest start of the pattern that names a folder is taken as it is, brackets and all.
	for start := path.Clean(pattern); start != path.Clean(base) && start != path.Dir(start); start = path.Dir(start) {
		if target, err := w.resolve(start, false); err == nil && w.isFolder(target) {
			rest := strings.TrimPrefix(path.Clean(pattern)[len(start):], "/")
			base, glob = start, cmp.Or(rest, "**")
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

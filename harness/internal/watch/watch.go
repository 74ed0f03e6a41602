// Package watch tells which files of some folders have changed. It polls, and so works on every file system.
package watch

import (
	"context"
	"crypto/sha256"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// skipped are the folders of packages and caches. Hidden ones are skipped too.
var skipped = []string{"node_modules", "__pycache__", "venv"}

// A Watcher remembers the files as it last saw them.
type Watcher struct {
	roots, excluded []string
	seen            map[string]stamp // by absolute path
	written         map[string]writing
}

// A writing is the last change of a file during a run.
type writing struct {
	sum    [sha256.Size]byte
	inARow int // how many runs before the present one have changed it
}

type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

// New watches the files under roots, but for those under excluded. All paths are absolute.
func New(roots, excluded []string) *Watcher {
	w := &Watcher{roots: roots, excluded: excluded, written: map[string]writing{}}
	w.changes()
	return w
}

// Next is called after each run. It waits until files have changed and come to rest, and returns them.
func (w *Watcher) Next(ctx context.Context) ([]string, error) {
	changed := w.editsDuringRun()
	for pause := shortestPause; ; {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(pause):
		}
		started := time.Now()
		latest := w.changes()
		if len(latest) == 0 && len(changed) > 0 {
			return slices.Sorted(maps.Keys(changed)), nil
		}
		for path := range latest {
			changed[path] = true
			delete(w.written, path)
		}
		pause = max(shortestPause, 10*time.Since(started)) // a large tree takes a tenth of a core at most
	}
}

// editsDuringRun leaves out what the run wrote itself, which would start runs without end: a file that
// it wrote as before, or one that changes with every run, as a log does.
func (w *Watcher) editsDuringRun() map[string]bool {
	const mostEditsInARow = 3
	changed := w.changes()
	for path, last := range w.written {
		if !changed[path] {
			w.written[path] = writing{sum: last.sum}
		}
	}
	for path := range changed {
		content, _ := os.ReadFile(path) // it may be gone
		last := w.written[path]
		w.written[path] = writing{sha256.Sum256(content), last.inARow + 1}
		if w.written[path].sum == last.sum || last.inARow >= mostEditsInARow {
			delete(changed, path)
		}
	}
	return changed
}

const shortestPause = 100 * time.Millisecond

// changes returns the files that have come, gone or changed since the last call.
func (w *Watcher) changes() map[string]bool {
	now := map[string]stamp{}
	for _, root := range w.roots {
		w.scan(root, now)
	}
	changed := map[string]bool{}
	for path, current := range now {
		if w.seen[path] != current {
			changed[path] = true
		}
		delete(w.seen, path)
	}
	for path := range w.seen {
		changed[path] = true
	}
	w.seen = now
	return changed
}

func (w *Watcher) scan(dir string, into map[string]stamp) {
	entries, _ := os.ReadDir(dir) // one that cannot be read has no files
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(dir, name)
		isDraft := strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") // as editors name theirs
		switch {
		case isDraft || slices.Contains(skipped, name) || slices.Contains(w.excluded, path):
		case entry.IsDir():
			w.scan(path, into)
		default:
			if info, err := os.Stat(path); err == nil {
				into[path] = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
			}
		}
	}
}

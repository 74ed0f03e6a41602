// Package finder finds files by name in whole trees, again and again at little cost.
package finder

import (
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// A Finder remembers each folder, and reads it again only once it has changed.
type Finder struct {
	// Wanted selects names. It is called from several goroutines, and must not keep the name.
	Wanted func(name string) bool
	// Settled is how long ago a folder must have changed to be remembered. A second change
	// within one unit of the file system's time would not show.
	Settled time.Duration

	trees map[Root]*tree
}

// A Root is a tree to look through.
type Root struct {
	Path    string
	Depth   int  // how many levels of folders are read
	Private bool // also find what not every user may read
}

// A Match is a wanted name, or a private one.
type Match struct {
	Path    string
	Type    fs.FileMode
	Private bool // not for all to read, or a folder that we cannot list
}

// A tree is what is known of a root.
type tree struct {
	top     folder
	learned atomic.Bool // a folder has been remembered since the tree was loaded
}

// The fields of a folder and its stamp are exported for gob.
type folder struct {
	Name    string
	Stamp   stamp // zero if the folder is too fresh for its time to show the next change
	Matches []Match
	Folders []folder
}

// A stamp changes whenever a folder's names or its mode do.
type stamp struct {
	Device, Inode uint64
	Changed       int64 // in nanoseconds
	Mode          fs.FileMode
}

func (f *Finder) tree(root Root) *tree {
	if f.trees == nil {
		f.trees = map[Root]*tree{}
	}
	if f.trees[root] == nil {
		f.trees[root] = new(tree)
	}
	return f.trees[root]
}

type walk struct {
	*Finder
	group errgroup.Group

	mu      sync.Mutex
	matches []Match
}

// Walk returns what lies below the roots, in no order. It follows no link.
func (f *Finder) Walk(roots []Root) []Match {
	w := &walk{Finder: f}
	w.group.SetLimit(runtime.GOMAXPROCS(0))
	for i, root := range roots {
		if t := f.tree(root); !slices.Contains(roots[:i], root) {
			w.enter(t, &t.top, root)
		}
	}
	_ = w.group.Wait()
	return w.matches
}

// enter walks a folder on another goroutine if one is free, and the work may be worth it. Waiting for one could
// deadlock.
func (w *walk) enter(t *tree, f *folder, at Root) {
	isKnownLeaf := f.Stamp != stamp{} && len(f.Folders) == 0
	if isKnownLeaf || !w.group.TryGo(func() error { w.descend(t, f, at); return nil }) {
		w.descend(t, f, at)
	}
}

func (w *walk) descend(t *tree, f *folder, at Root) {
	if f.Stamp == (stamp{}) || f.Stamp != stampOf(at.Path) {
		w.read(f, at)
		if f.Stamp != (stamp{}) {
			t.learned.Store(true)
		}
	}
	if len(f.Matches) > 0 {
		w.mu.Lock()
		w.matches = append(w.matches, f.Matches...)
		w.mu.Unlock()
	}
	for i := range f.Folders {
		below := &f.Folders[i]
		w.enter(t, below, Root{join(at.Path, below.Name), at.Depth - 1, at.Private})
	}
}

// read brings a folder up to date, and keeps what is known of those below it.
func (w *walk) read(f *folder, at Root) {
	known := make(map[string]folder, len(f.Folders))
	for _, below := range f.Folders {
		known[below.Name] = below
	}
	*f = folder{Name: f.Name}
	now, err := list(at.Path, func(e entry) {
		private := at.Private && e.kind().IsRegular() && isPrivate(e.mode())
		if private || w.Wanted(e.name()) {
			f.Matches = append(f.Matches, Match{join(at.Path, e.name()), e.kind(), private})
		}
		if at.Depth > 1 && e.kind().IsDir() && !skipped(at.Path, e.name()) {
			below := known[e.name()]
			below.Name = strings.Clone(e.name())
			f.Folders = append(f.Folders, below)
		}
	})
	private := err == nil && at.Private && isPrivate(now.Mode)
	if private || errors.Is(err, fs.ErrPermission) {
		f.Matches, f.Folders = []Match{{at.Path, fs.ModeDir, true}}, nil
	} else if err == nil && time.Since(time.Unix(0, now.Changed)) > w.Settled {
		f.Stamp = now
	}
}

// join is [filepath.Join] for a clean path and one name, which need no cleaning.
func join(dir, name string) string {
	const separator = string(filepath.Separator)
	return strings.TrimSuffix(dir, separator) + separator + name
}

func isPrivate(mode fs.FileMode) bool { return mode&0o004 == 0 }

// skipped reports whether a folder is large, and has only names that a program chose.
func skipped(parent, name string) bool {
	if parent == "/" {
		return name == "proc" || name == "sys" || name == "dev"
	}
	return name == "objects" && filepath.Base(parent) == ".git"
}

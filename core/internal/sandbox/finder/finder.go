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

// The fields of a folder and its parts are exported for gob.
type folder struct {
	Name       string
	Stamp      stamp // zero if the folder is too fresh for its time to show the next change
	Candidates []candidate
	Folders    []folder
}

// A candidate is a wanted name, or a file that matches for as long as it is private.
type candidate struct {
	Name   string
	Type   fs.FileMode
	Wanted bool
}

// A stamp changes whenever a folder's names or its mode do.
type stamp struct {
	Device, Inode uint64
	Changed       int64 // in nanoseconds
	Mode          fs.FileMode
}

// isPrivate reports whether s is of something that exists, and that not every user may read.
func (s stamp) isPrivate() bool { return s != stamp{} && s.Mode&0o004 == 0 }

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
	for _, c := range f.Candidates {
		path := join(at.Path, c.Name)
		// A file's mode changes without its folder's stamp.
		private := at.Private && c.Type.IsRegular() && stampOf(path).isPrivate()
		if private || c.Wanted {
			w.add(Match{path, c.Type, private})
		}
	}
	for i := range f.Folders {
		below := &f.Folders[i]
		w.enter(t, below, Root{join(at.Path, below.Name), at.Depth - 1, at.Private})
	}
}

func (w *walk) add(match Match) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.matches = append(w.matches, match)
}

// read brings a folder up to date, and keeps what is known of those below it.
func (w *walk) read(f *folder, at Root) {
	known := make(map[string]folder, len(f.Folders))
	for _, below := range f.Folders {
		known[below.Name] = below
	}
	*f = folder{Name: f.Name}
	now, err := list(at.Path, func(e entry) {
		if wanted := w.Wanted(e.name()); wanted || at.Private && e.kind().IsRegular() {
			f.Candidates = append(f.Candidates, candidate{strings.Clone(e.name()), e.kind(), wanted})
		}
		if at.Depth > 1 && e.kind().IsDir() && !skipped(at.Path, e.name()) {
			below := known[e.name()]
			below.Name = strings.Clone(e.name())
			f.Folders = append(f.Folders, below)
		}
	})
	if at.Private && now.isPrivate() || errors.Is(err, fs.ErrPermission) {
		*f = folder{Name: f.Name}
		w.add(Match{at.Path, fs.ModeDir, true})
	} else if err == nil && time.Since(time.Unix(0, now.Changed)) > w.Settled {
		f.Stamp = now
	}
}

// join is [filepath.Join] for a clean path and one name, which need no cleaning.
func join(dir, name string) string {
	const separator = string(filepath.Separator)
	return strings.TrimSuffix(dir, separator) + separator + name
}

// skipped reports whether a folder is large, and has only names that a program chose.
func skipped(parent, name string) bool {
	if parent == "/" {
		return name == "proc" || name == "sys" || name == "dev"
	}
	return name == "objects" && filepath.Base(parent) == ".git"
}

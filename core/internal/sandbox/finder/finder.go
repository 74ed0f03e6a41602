// Package finder finds files by name in whole trees, again and again at little cost.
package finder

import (
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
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

	mu      sync.Mutex
	folders map[string]*folder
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

type folder struct {
	stamp   stamp // zero if the folder is too fresh for its time to show the next change
	matches []Match
	folders []string
}

// A stamp changes whenever a folder's names or its mode do.
type stamp struct {
	inode   uint64
	changed int64 // in nanoseconds
	mode    fs.FileMode
}

type walk struct {
	*Finder
	group   errgroup.Group
	matches []Match // guarded by mu
}

// Walk returns what lies below the roots, in no order. It follows no link.
func (f *Finder) Walk(roots []Root) []Match {
	if f.folders == nil {
		f.folders = map[string]*folder{}
	}
	w := &walk{Finder: f}
	w.group.SetLimit(runtime.GOMAXPROCS(0))
	for _, root := range roots {
		w.enter(root)
	}
	_ = w.group.Wait()
	return w.matches
}

// enter walks a folder on another goroutine if one is free. Waiting for one could deadlock.
func (w *walk) enter(root Root) {
	started := w.group.TryGo(func() error {
		w.descend(root)
		return nil
	})
	if !started {
		w.descend(root)
	}
}

func (w *walk) descend(root Root) {
	f := w.folder(root)
	w.mu.Lock()
	w.folders[root.Path] = f
	w.matches = append(w.matches, f.matches...)
	w.mu.Unlock()
	if root.Depth <= 1 {
		return
	}
	for _, below := range f.folders {
		w.enter(Root{below, root.Depth - 1, root.Private})
	}
}

// folder returns what a folder holds, from memory if its stamp is unchanged.
func (w *walk) folder(root Root) *folder {
	w.mu.Lock()
	known := w.folders[root.Path]
	w.mu.Unlock()
	if known != nil && known.stamp == stampOf(root.Path) && known.stamp != (stamp{}) {
		return known
	}
	f := &folder{}
	prefix := strings.TrimSuffix(root.Path, string(filepath.Separator)) + string(filepath.Separator)
	now, err := list(root.Path, func(e entry) {
		private := root.Private && e.kind().IsRegular() && isPrivate(e.mode())
		if private || w.Wanted(e.name()) {
			f.matches = append(f.matches, Match{prefix + e.name(), e.kind(), private})
		}
		if e.kind().IsDir() && !skipped(root.Path, e.name()) {
			f.folders = append(f.folders, prefix+e.name())
		}
	})
	private := err == nil && root.Private && isPrivate(now.mode)
	if private || errors.Is(err, fs.ErrPermission) {
		return &folder{matches: []Match{{root.Path, fs.ModeDir, true}}}
	}
	if err == nil && time.Since(time.Unix(0, now.changed)) > w.Settled {
		f.stamp = now
	}
	return f
}

func isPrivate(mode fs.FileMode) bool { return mode&0o004 == 0 }

// skipped reports whether a folder is large, and has only names that a program chose.
func skipped(parent, name string) bool {
	if parent == "/" {
		return name == "proc" || name == "sys" || name == "dev"
	}
	return name == "objects" && filepath.Base(parent) == ".git"
}

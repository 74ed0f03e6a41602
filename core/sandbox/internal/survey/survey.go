// Package survey finds files by name in whole trees, again and again at little cost.
package survey

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// A Survey remembers each folder, and reads it again only once it has changed. Its zero value needs only Wanted.
type Survey struct {
	// Wanted selects names. It is called from several goroutines.
	Wanted func(name string) bool

	mu      sync.Mutex
	folders map[string]*folder
}

// A Root is a tree to look through.
type Root struct {
	Path    string
	Depth   int  // how many levels of folders are read
	Private bool // also find what not every user may read
}

// A Find is a wanted name, or a private one.
type Find struct {
	Path    string
	Type    fs.FileMode
	Private bool // not for all to read, or a folder that we cannot list
}

type folder struct {
	info    fs.FileInfo // nil if the folder is too fresh for its time to show the next change
	finds   []Find
	folders []string
}

// settled is more than the coarsest file system's unit of time.
const settled = 3 * time.Second

type walk struct {
	*Survey
	group errgroup.Group
	finds []Find // guarded by mu
}

// Walk returns what lies below the roots, in no order. It follows no link.
func (s *Survey) Walk(roots []Root) []Find {
	if s.folders == nil {
		s.folders = map[string]*folder{}
	}
	w := &walk{Survey: s}
	w.group.SetLimit(runtime.GOMAXPROCS(0))
	for _, root := range roots {
		w.enter(root)
	}
	_ = w.group.Wait()
	return w.finds
}

func (w *walk) enter(root Root) {
	if !w.group.TryGo(func() error { w.descend(root); return nil }) {
		w.descend(root)
	}
}

func (w *walk) descend(root Root) {
	f := w.folder(root)
	w.mu.Lock()
	w.folders[root.Path] = f
	w.finds = append(w.finds, f.finds...)
	w.mu.Unlock()
	if root.Depth <= 1 {
		return
	}
	for _, below := range f.folders {
		w.enter(Root{below, root.Depth - 1, root.Private})
	}
}

func (w *walk) folder(root Root) *folder {
	w.mu.Lock()
	known := w.folders[root.Path]
	w.mu.Unlock()
	info, err := os.Lstat(root.Path)
	if err == nil && known != nil && unchanged(known.info, info) {
		return known
	}
	f := &folder{}
	if err == nil && time.Since(info.ModTime()) > settled {
		f.info = info
	}
	entries, err := os.ReadDir(root.Path)
	if errors.Is(err, fs.ErrPermission) || root.Private && isPrivate(info) {
		return &folder{finds: []Find{{root.Path, fs.ModeDir, true}}}
	}
	for _, entry := range entries {
		name := entry.Name()
		private := root.Private && entry.Type().IsRegular() && isPrivateEntry(entry)
		if private || w.Wanted(name) {
			f.finds = append(f.finds, Find{filepath.Join(root.Path, name), entry.Type(), private})
		}
		if entry.IsDir() && !skipped(root.Path, name) {
			f.folders = append(f.folders, filepath.Join(root.Path, name))
		}
	}
	return f
}

func unchanged(before, now fs.FileInfo) bool {
	return before != nil && os.SameFile(before, now) && before.ModTime().Equal(now.ModTime()) && before.Mode() == now.Mode()
}

func isPrivate(info fs.FileInfo) bool { return info != nil && info.Mode()&0o004 == 0 }

func isPrivateEntry(entry fs.DirEntry) bool {
	info, _ := entry.Info() // nil if it is gone
	return isPrivate(info)
}

// skipped reports whether a folder is large, and has only names that a program chose.
func skipped(parent, name string) bool {
	if parent == "/" {
		return name == "proc" || name == "sys" || name == "dev"
	}
	return name == "objects" && filepath.Base(parent) == ".git"
}

package sandbox

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/jail"
	"github.com/retake-harness/retake/internal/rmtree"
)

const (
	// cacheLifetime is how long a build cache outlasts its last use, and a result in it the day it was made.
	cacheLifetime = 14 * 24 * time.Hour
	// maxCacheBytes bounds all caches together, apart from those that may be in use.
	maxCacheBytes = 10 << 30
	// inUse is how long after its last use a cache may still belong to a running task.
	inUse         = time.Hour
	pruneInterval = 24 * time.Hour
	// ownerFile names the working directory of a cache. Its time is that of the last pruning.
	ownerFile = "project"
	// layerPrefix names an overlay's changes, which a server that is killed leaves behind.
	layerPrefix = "layer-"
)

// A cache is the folder that one working directory's commands keep between tasks.
// If it were shared with the user's own builds, or another project's, it could poison them.
type cache string

func (c cache) tools() string     { return filepath.Join(string(c), "tools") } // commands write this
func (c cache) goResults() string { return filepath.Join(string(c), "go") }    // and only read this

// openCache returns the cache of the working directory. It lasts only for this task
// if there is no place for it, or if commands could tamper with that place.
func (s *Sandbox) openCache() (cache, error) {
	digest := sha256.Sum256([]byte(s.dir))
	name := fmt.Sprintf("%s-%x", filepath.Base(s.dir), digest[:8])
	lasting := filepath.Join(s.opts.CacheDir, "sandbox", name)
	if s.opts.CacheDir != "" && !s.inDir(lasting) {
		if c, err := makeCache(lasting); err == nil {
			c.prune(s.dir)
			s.cacheLock = c.lock()
			_, _ = s.cacheLock.TryRLock() // without it, only a prune could take the cache away
			return c, nil
		}
	}
	return makeCache(filepath.Join(s.temp, "cache"))
}

// folderMemory returns the file that spares the next task a whole search for secrets. It is "" if that would not
// last, or if a command could forge it.
func (s *Sandbox) folderMemory() string {
	if rules.WithinAny(append(jail.Existing(s.opts.Write), s.temp, s.dir), string(s.cache)) {
		return ""
	}
	return filepath.Join(string(s.cache), "folders")
}

func makeCache(path string) (cache, error) {
	c := cache(path)
	if err := errors.Join(os.MkdirAll(c.tools(), 0o700), os.MkdirAll(c.goResults(), 0o700)); err != nil {
		return "", err
	}
	resolved, err := filepath.EvalSymlinks(path)
	return cache(resolved), err
}

// prune marks c as used by dir. When c is new, and then once a day, it also removes old results from it and prunes
// the caches beside it.
func (c cache) prune(dir string) {
	_ = os.Chtimes(string(c), time.Time{}, time.Now()) // or it only seems older
	owner := filepath.Join(string(c), ownerFile)
	if !olderThan(owner, pruneInterval) {
		return
	}
	if err := os.WriteFile(owner, []byte(dir), 0o600); err != nil {
		return
	}
	_ = filepath.WalkDir(c.goResults(), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && olderThan(path, cacheLifetime) {
			_ = os.Remove(path)
		}
		return nil
	})
	layers, _ := filepath.Glob(filepath.Join(string(c), layerPrefix+"*"))
	for _, layer := range layers {
		if olderThan(layer, pruneInterval) {
			rmtree.Force(layer)
		}
	}
	pruneCaches(filepath.Dir(string(c)), cacheLifetime, false)
}

// PruneCaches removes the build caches that have not been used within lifetime, and returns their bytes.
func PruneCaches(cacheDir string, lifetime time.Duration, dryRun bool) int64 {
	return pruneCaches(filepath.Join(cacheDir, "sandbox"), lifetime, dryRun)
}

// pruneCaches also removes those whose working directory is gone, and the least recently used beyond the limit on
// size.
func pruneCaches(parent string, lifetime time.Duration, dryRun bool) (freed int64) {
	entries, _ := os.ReadDir(parent)
	var caches []cache
	for _, entry := range entries {
		caches = append(caches, cache(filepath.Join(parent, entry.Name())))
	}
	slices.SortFunc(caches, func(a, b cache) int { return b.lastUsed().Compare(a.lastUsed()) })
	var kept int64
	for _, c := range caches {
		size := c.size()
		idle := time.Since(c.lastUsed())
		hasRoom := kept+size <= maxCacheBytes || idle < inUse
		if idle <= lifetime && !c.orphaned() && hasRoom || c.isHeld() {
			kept += size
			continue
		}
		freed += size
		if !dryRun {
			rmtree.Force(string(c))
		}
	}
	return freed
}

// lock is shared among the tasks that use the cache.
func (c cache) lock() *flock.Flock {
	return flock.New(filepath.Join(string(c), ownerFile), flock.SetFlag(os.O_RDONLY))
}

func (c cache) isHeld() bool {
	lock := c.lock()
	defer lock.Close()
	free, err := lock.TryLock()
	return !free && err == nil
}

func (c cache) lastUsed() time.Time {
	info, err := os.Lstat(string(c))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

func (c cache) size() (bytes int64) {
	_ = filepath.WalkDir(string(c), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				bytes += info.Size()
			}
		}
		return nil
	})
	return bytes
}

// orphaned reports whether the cache's working directory is known to be gone.
func (c cache) orphaned() bool {
	dir, _ := os.ReadFile(filepath.Join(string(c), ownerFile))
	_, err := os.Stat(string(dir))
	return len(dir) > 0 && errors.Is(err, fs.ErrNotExist)
}

// olderThan counts what is missing as old.
func olderThan(path string, age time.Duration) bool {
	info, err := os.Lstat(path)
	return err != nil || time.Since(info.ModTime()) > age
}

package sandbox

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/retake-harness/retake/core/rules"
	"github.com/retake-harness/retake/core/sandbox/internal/jail"
)

const (
	// cacheLifetime is how long a build cache outlasts its last use, and a result in it the day it was made.
	cacheLifetime = 14 * 24 * time.Hour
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
	lasting := filepath.Join(s.opts.CacheDir, "sandbox", fmt.Sprintf("%s-%x", filepath.Base(s.dir), digest[:8]))
	if _, exposed := rules.Within(s.dir, lasting); s.opts.CacheDir != "" && !exposed {
		if c, err := makeCache(lasting); err == nil {
			return c, nil
		}
	}
	return makeCache(filepath.Join(s.temp, "cache"))
}

func makeCache(path string) (cache, error) {
	c := cache(path)
	if err := errors.Join(os.MkdirAll(c.tools(), 0o700), os.MkdirAll(c.goResults(), 0o700)); err != nil {
		return "", err
	}
	resolved, err := filepath.EvalSymlinks(path)
	return cache(resolved), err
}

// prune removes old results from c, and the caches beside it that are unused or whose
// working directory is gone. It does so when c is new, and then once a day.
func (c cache) prune(dir string) {
	owner := filepath.Join(string(c), ownerFile)
	if !olderThan(owner, pruneInterval) || os.WriteFile(owner, []byte(dir), 0o600) != nil {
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
			jail.RemoveAll(layer)
		}
	}
	parent := filepath.Dir(string(c))
	neighbours, _ := os.ReadDir(parent)
	for _, neighbour := range neighbours {
		if path := filepath.Join(parent, neighbour.Name()); abandoned(path) {
			jail.RemoveAll(path)
		}
	}
}

func abandoned(cache string) bool {
	owner := filepath.Join(cache, ownerFile)
	dir, err := os.ReadFile(owner)
	if err != nil {
		return olderThan(cache, cacheLifetime) // it may have been made just now
	}
	_, err = os.Stat(string(dir))
	return olderThan(owner, cacheLifetime) || len(dir) > 0 && errors.Is(err, fs.ErrNotExist)
}

// olderThan counts what is missing as old.
func olderThan(path string, age time.Duration) bool {
	info, err := os.Lstat(path)
	return err != nil || time.Since(info.ModTime()) > age
}

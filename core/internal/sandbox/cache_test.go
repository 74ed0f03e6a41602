package sandbox

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCachesArePruned(t *testing.T) {
	opts := Options{Mode: "off", CacheDir: t.TempDir()}
	use := func(dir string) cache {
		box := New(dir, opts)
		defer box.Close()
		require.NoError(t, box.prepare())
		return box.cache
	}
	age := func(path string, days time.Duration) {
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-days*24*time.Hour)))
	}
	project, deleted := t.TempDir(), t.TempDir()
	active, recent, unused, orphaned := use(project), use(t.TempDir()), use(t.TempDir()), use(deleted)
	oldResult, newResult := filepath.Join(active.goResults(), "old"), filepath.Join(active.goResults(), "new")
	for _, result := range []string{oldResult, newResult} {
		require.NoError(t, os.WriteFile(result, nil, 0o600))
	}
	require.NoError(t, os.Remove(deleted))
	age(oldResult, 15)
	age(filepath.Join(string(active), ownerFile), 15)
	age(string(recent), 13)
	age(string(unused), 15)

	use(project)
	assert.FileExists(t, newResult)
	assert.NoFileExists(t, oldResult)
	assert.DirExists(t, string(recent))
	assert.NoDirExists(t, string(unused))
	assert.NoDirExists(t, string(orphaned))
}

func TestCachesKeepWithinTheirRoom(t *testing.T) {
	root := t.TempDir()
	makeOne := func(name string, gibibytes int64, idle time.Duration) {
		dir := filepath.Join(root, "sandbox", name)
		require.NoError(t, os.MkdirAll(dir, 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, "sparse"), nil, 0o600))
		require.NoError(t, os.Truncate(filepath.Join(dir, "sparse"), gibibytes<<30))
		require.NoError(t, os.Chtimes(dir, time.Time{}, time.Now().Add(-idle)))
	}
	makeOne("latest", 6, 2*time.Hour)
	makeOne("too-large", 5, 3*time.Hour)
	makeOne("fits", 4, 4*time.Hour)
	assert.EqualValues(t, 5<<30, PruneCaches(root, cacheLifetime, true))
	makeOne("in-use", 11, time.Minute)
	assert.EqualValues(t, 15<<30, PruneCaches(root, cacheLifetime, false))
	assert.DirExists(t, filepath.Join(root, "sandbox", "in-use"))
}

func TestACacheIsNeverWhereCommandsCouldSwapIt(t *testing.T) {
	dir := t.TempDir()
	for _, cacheDir := range []string{"", filepath.Join(dir, "cache")} {
		box := New(dir, Options{Mode: "off", CacheDir: cacheDir})
		defer box.Close()
		require.NoError(t, box.prepare())
		assert.Equal(t, box.temp, filepath.Dir(string(box.cache)))
	}
}

func TestFoldersAreRememberedOnlyWhereNoCommandCanForgeIt(t *testing.T) {
	project, caches := t.TempDir(), t.TempDir()
	memory := func(opts Options) string {
		box := New(project, opts)
		defer box.Close()
		require.NoError(t, box.prepare())
		return box.secrets.memory.File
	}
	assert.Contains(t, memory(Options{CacheDir: caches}), caches)
	assert.Empty(t, memory(Options{CacheDir: caches, Write: []string{caches}}))
	assert.Empty(t, memory(Options{CacheDir: filepath.Join(project, ".cache")}))
}

func TestACacheIsNotPrunedWhileItsTaskRuns(t *testing.T) {
	caches := t.TempDir()
	box := New(t.TempDir(), Options{CacheDir: caches})
	c, err := box.openCache()
	require.NoError(t, err)
	PruneCaches(caches, 0, false)
	assert.DirExists(t, c.tools())
	box.Close()
	PruneCaches(caches, 0, false)
	assert.NoDirExists(t, c.tools())
}

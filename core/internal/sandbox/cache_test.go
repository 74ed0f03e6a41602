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

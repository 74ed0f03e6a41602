package finder

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// remembered returns the memory of a tree with one match, which a first process has written.
func remembered(t *testing.T) Memory {
	t.Helper()
	root, err := os.MkdirTemp("/dev/shm", "") //nolint:usetesting // only some file systems are remembered
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(root) })
	for _, folder := range []string{"a/b/wanted", "c/d"} {
		require.NoError(t, os.MkdirAll(filepath.Join(root, folder), 0o755))
	}
	time.Sleep(2 * settled)
	m := Memory{File: filepath.Join(t.TempDir(), "folders"), Roots: []Root{{Path: root, Depth: 9}}}
	found, asked := nextProcess(m)
	require.Equal(t, []string{"/a/b/wanted"}, found)
	require.Equal(t, 5, asked)
	return m
}

// nextProcess searches as a new process would, and counts the names that it has to read.
func nextProcess(m Memory) (found []string, asked int) {
	var names atomic.Int32
	f := &Finder{Settled: settled, Wanted: func(name string) bool { names.Add(1); return name == "wanted" }}
	f.Load(m)
	for _, match := range f.Walk(m.Roots) {
		found = append(found, strings.TrimPrefix(match.Path, m.Roots[0].Path))
	}
	f.Save(m)
	return found, int(names.Load())
}

func TestTheNextProcessSeesWhatHasChangedMeanwhile(t *testing.T) {
	for name, c := range map[string]struct {
		renames [][2]string
		made    string
		found   []string
		asked   int
	}{
		"nothing":         {found: []string{"/a/b/wanted"}},
		"a new name":      {made: "c/d/wanted", found: []string{"/a/b/wanted", "/c/d/wanted"}, asked: 1},
		"a name is gone":  {renames: [][2]string{{"a/b/wanted", "a/b/other"}}, asked: 1},
		"a folder moved":  {renames: [][2]string{{"a/b", "c/d/e"}}, found: []string{"/c/d/e/wanted"}, asked: 2},
		"folders swapped": {renames: [][2]string{{"a", "x"}, {"c", "a"}, {"x", "c"}}, found: []string{"/c/b/wanted"}, asked: 5},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := remembered(t)
			at := func(path string) string { return filepath.Join(m.Roots[0].Path, path) }
			for _, rename := range c.renames {
				require.NoError(t, os.Rename(at(rename[0]), at(rename[1])))
			}
			if c.made != "" {
				require.NoError(t, os.WriteFile(at(c.made), nil, 0o644))
			}
			found, asked := nextProcess(m)
			assert.ElementsMatch(t, c.found, found)
			assert.Equal(t, c.asked, asked)
		})
	}
}

func TestAMemoryThatDoesNotFitIsIgnored(t *testing.T) {
	for name, spoil := range map[string]func(m *Memory) error{
		"another question": func(m *Memory) error { m.Question = "other"; return nil },
		"another depth":    func(m *Memory) error { m.Roots[0].Depth++; return nil },
		"cut short":        func(m *Memory) error { return os.Truncate(m.File, 500) },
		"zeros":            func(m *Memory) error { return os.WriteFile(m.File, make([]byte, 900), 0o600) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := remembered(t)
			require.NoError(t, spoil(&m))
			found, asked := nextProcess(m)
			assert.Equal(t, []string{"/a/b/wanted"}, found)
			assert.Equal(t, 5, asked)
		})
	}
}

func TestAChangedModeShowsThoughNoFolderIsReadAgain(t *testing.T) {
	m := remembered(t)
	m.Roots[0].Private = true
	file := filepath.Join(m.Roots[0].Path, "c/d/settings")
	require.NoError(t, os.WriteFile(file, nil, 0o644))
	require.NoError(t, os.Chmod(m.Roots[0].Path, 0o755))
	time.Sleep(2 * settled)
	found, _ := nextProcess(m)
	require.Equal(t, []string{"/a/b/wanted"}, found)
	for mode, want := range map[os.FileMode][]string{0o640: {"/a/b/wanted", "/c/d/settings"}, 0o604: {"/a/b/wanted"}} {
		require.NoError(t, os.Chmod(file, mode))
		found, asked := nextProcess(m)
		assert.ElementsMatch(t, want, found)
		assert.Zero(t, asked)
	}
}

// The kernel changes these folders without a new time, as a shared file system may.
func TestNothingIsSavedOfAFileSystemThatKeepsNoTimes(t *testing.T) {
	for _, root := range []Root{{Path: "/proc/sys", Depth: 1}, {Path: "/dev", Depth: 2}} {
		m := Memory{File: filepath.Join(t.TempDir(), "folders"), Roots: []Root{root}}
		_, asked := nextProcess(m)
		require.Positive(t, asked)
		assert.NoFileExists(t, m.File, root.Path)

		beside := remembered(t)
		beside.Roots = append(beside.Roots, root)
		require.NoError(t, os.Remove(beside.File))
		nextProcess(beside)
		_, askedAgain := nextProcess(beside)
		assert.GreaterOrEqual(t, askedAgain, asked, "%s beside a tree that is saved", root.Path)
	}
}

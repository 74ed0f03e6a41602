//go:build unix

package workspace_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/core/internal/workspace"
)

// plant makes files, and links where the content begins with "-> ".
func plant(t require.TestingT, dir string, files map[string]string) {
	for name, content := range files {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		if target, isLink := strings.CutPrefix(content, "-> "); isLink {
			require.NoError(t, os.Symlink(target, path))
		} else {
			require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
		}
	}
}

// survey is the inverse of plant.
func survey(t require.TestingT, dir string) map[string]string {
	files := map[string]string{}
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if target, notLink := os.Readlink(path); notLink == nil {
			files[path[len(dir):]] = "-> " + target
		} else if err == nil && !entry.IsDir() {
			content, _ := os.ReadFile(path)
			files[path[len(dir):]] = string(content)
		}
		return err
	}))
	return files
}

func open(t *testing.T, dir string) *workspace.Workspace {
	t.Helper()
	files, err := workspace.Open(dir, ".", nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = files.Close() })
	return files
}

func TestNoPathReachesWhatIsProtected(t *testing.T) {
	root := t.TempDir()
	plant(t, root, map[string]string{
		"outside/f": "CANARY", "proj/.env": "CANARY", "proj/.git/f": "config", "proj/sub/f": "fine",
		"proj/up": "-> ..", "proj/out": "-> " + root + "/outside", "proj/sub/back": "-> ../../proj", "proj/loop": "-> loop",
		"proj/dangling": "-> ../outside/new", "proj/git": "-> .git", "proj/env": "-> .env",
	})
	files := open(t, filepath.Join(root, "proj"))
	names := rapid.SliceOfN(rapid.SampledFrom([]string{"..", ".", "", "f", "new", "sub", "up", "out", "back", "loop", "dangling", "git", "env", ".git", ".env", "outside", "proj"}), 1, 5)
	reads := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			path := rapid.SampledFrom([]string{"", root + "/", root + "/proj/"}).Draw(t, "start") + strings.Join(names.Draw(t, "names"), "/")
			if !strings.HasPrefix(path, root) {
				path = "./" + path
			}
			data, _, err := files.Read(path)
			if require.NotContains(t, string(data), "CANARY", path); err == nil {
				reads++
			}
			found, _ := files.Search(t.Context(), workspace.Query{Pattern: "CANARY", Path: path, Limit: 1})
			require.Zero(t, found.Total, path)
			_, _ = files.Write(path, []byte("written"))
		}
	})
	assert.Positive(t, reads, "no path was allowed, so the test shows nothing")
	for path, content := range survey(t, root) {
		if content == "written" {
			assert.Regexp(t, `^/proj/`, path)
			assert.NotRegexp(t, `/\.(git|env)(/|$)`, path)
		}
	}
}

func TestAFIFODoesNotBlock(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, syscall.Mkfifo(filepath.Join(dir, ".gitignore"), 0o600))
	files := open(t, dir)
	_, _, err := files.Read(".gitignore")
	require.ErrorContains(t, err, "special file")
	found, err := files.Search(t.Context(), workspace.Query{Pattern: ".", Limit: 1})
	require.NoError(t, err)
	assert.Zero(t, found.Total)
}

func TestSearchAgreesWithRegexp(t *testing.T) {
	dir := t.TempDir()
	files := open(t, dir)
	atoms := rapid.SampledFrom([]string{"a", "bk", "K", "s", "é", ".", `\d`, "[ab]", "[^a]", "(ab|k)", "|", "^", "$", "a*", "b+", "k?", `\b`, "(?i)", " ", "a{2}"})
	letters := rapid.SampledFrom([]string{"a", "b", "k", "K", "\u212a", "S", "\u017f", "é", "É", "1", " ", "\n", "\r\n", "\xff"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(letters, 0, 60).Draw(t, "text"), "")
		plant(t, dir, map[string]string{"f": text})
		for range 20 {
			pattern := strings.Join(rapid.SliceOfN(atoms, 1, 4).Draw(t, "pattern"), "")
			var want, got []int
			number := 0
			for line := range strings.Lines(text) {
				if number++; regexp.MustCompile(pattern).MatchString(strings.TrimRight(line, "\r\n")) {
					want = append(want, number)
				}
			}
			found, err := files.Search(t.Context(), workspace.Query{Pattern: pattern, Limit: 100})
			require.NoError(t, err)
			for _, match := range found.Matches {
				got = append(got, match.Line)
			}
			require.Equal(t, want, got, pattern)
		}
	})
}

func TestIgnoreFilesAboveTheWorkingDirectory(t *testing.T) {
	base := t.TempDir()
	plant(t, base, map[string]string{
		".gitignore": "\xef\xbb\xbf*.log\r\n/pkg/dist/\r\nscratch/\r\n", "pkg/a.go": "", "pkg/a.log": "", "pkg/dist/b.go": "", "scratch/c.go": "",
	})
	for dir, want := range map[string][]string{"pkg": {"a.go"}, "scratch": {"c.go"}} {
		files, err := workspace.Open(base, dir, nil)
		require.NoError(t, err)
		paths, _, err := files.List(t.Context(), "**", 10)
		require.NoError(t, err)
		assert.Equal(t, want, paths)
		require.NoError(t, files.Close())
	}
}

func TestSearchFindsAMatchInsideAMaskedSecret(t *testing.T) {
	const token = "ghp" + "_4fJ9xQ2mLw8RtY6uZb1N4fJ9xQ2mLw8RtY6u"
	dir := t.TempDir()
	plant(t, dir, map[string]string{"bundle.js": "use(" + token + ") " + strings.Repeat("long ", 100)})
	found, err := open(t, dir).Search(t.Context(), workspace.Query{Pattern: "4fJ9", Limit: 1})
	require.NoError(t, err)
	require.Len(t, found.Matches, 1)
	assert.Contains(t, found.Matches[0].Text, "REDACTED")
	assert.NotContains(t, found.Matches[0].Text, "4fJ9")
}

func TestTheFirstOfManyAreListedAndFound(t *testing.T) {
	dir := t.TempDir()
	tree := map[string]string{}
	for i := range 200 {
		tree[fmt.Sprintf("%d/%02d", i%10, i/10)] = "x\nx\n"
	}
	plant(t, dir, tree)
	files := open(t, dir)

	paths, total, err := files.List(t.Context(), ".", 3)
	require.NoError(t, err)
	assert.Equal(t, []string{"0/00", "0/01", "0/02"}, paths)
	assert.Equal(t, 200, total)

	found, err := files.Search(t.Context(), workspace.Query{Pattern: "x", Limit: 3})
	require.NoError(t, err)
	want := []workspace.Match{{"0/00", 1, "x"}, {"0/00", 2, "x"}, {"0/01", 1, "x"}}
	assert.Equal(t, workspace.Found{Matches: want, Total: 400}, found)

	_, _, err = files.List(t.Context(), "[0", 3)
	assert.ErrorContains(t, err, "not a valid glob")
}

func TestSearchReadsLongFilesAndCountsThoseTooLong(t *testing.T) {
	dir := t.TempDir()
	filler := strings.Repeat("filler ", 100_000)
	plant(t, dir, map[string]string{"long": filler + "needle", "huge": "needle" + filler})
	require.NoError(t, os.Truncate(filepath.Join(dir, "huge"), workspace.MaxFileBytes+1))
	found, err := open(t, dir).Search(t.Context(), workspace.Query{Pattern: "needle", Limit: 9})
	require.NoError(t, err)
	assert.Equal(t, 1, found.TooLarge)
	require.Len(t, found.Matches, 1)
	assert.Regexp(t, "^….{1,300} needle$", found.Matches[0].Text)
}

func TestWriteTextKeepsWhatAFileIs(t *testing.T) {
	dir := t.TempDir()
	plant(t, dir, map[string]string{"marked": "\xef\xbb\xbfold\r\n", "latin": "caf\xe9\n", "locked": "old", "loop": "-> loop"})
	require.NoError(t, os.Chmod(filepath.Join(dir, "locked"), 0o444))
	files := open(t, dir)
	want := survey(t, dir)
	for name, problem := range map[string]string{
		"latin": "not UTF-8", "locked": "marked read-only", "loop": "too many links", "a\x00b": "invalid path",
	} {
		_, err := files.WriteText(name, "é\n", nil)
		assert.ErrorContains(t, err, problem)
	}
	_, err := files.WriteText("marked", "é\n", nil)
	require.NoError(t, err)
	want["/marked"] = "\xef\xbb\xbfé\r\n"
	assert.Equal(t, want, survey(t, dir))
}

//go:build unix

package workspace_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/testenv"
)

func TestListingIgnoresWhatGitIgnores(t *testing.T) {
	testenv.Need(t, "git")
	dir := t.TempDir()
	git := func(args ...string) []string {
		out := testenv.Run(t, dir, []string{"HOME=" + t.TempDir(), "XDG_CONFIG_HOME="}, append([]string{"git"}, args...)...)
		return strings.FieldsFunc(out, func(r rune) bool { return r == 0 })
	}
	git("init", "-q")
	tree := map[string]string{}
	for _, folder := range []string{"", "a/", "b/", "a/a/", "a/b/", "a/b/a/", "b/ab/"} {
		for _, name := range []string{"x", "x.log", "ax", "{x}", "#x", "x y"} {
			tree[folder+name] = ""
		}
	}
	plant(t, dir, tree)
	files, err := workspace.Open(dir, "", nil)
	require.NoError(t, err)
	defer files.Close()

	part := rapid.SampledFrom([]string{"a", "b", "x", "*", "**", "*.log", "a*", "?", "[ab]", "[!a]*", "{x}", `\#x`, "#x", "x y", "*x"})
	line := rapid.Custom(func(t *rapid.T) string {
		return rapid.SampledFrom([]string{"", "", "!", "/", "!/"}).Draw(t, "start") +
			strings.Join(rapid.SliceOfN(part, 1, 3).Draw(t, "parts"), "/") +
			rapid.SampledFrom([]string{"", "", "/", "  ", "\r"}).Draw(t, "end")
	})
	rapid.Check(t, func(r *rapid.T) {
		for _, name := range []string{"/.gitignore", "/a/.gitignore"} {
			require.NoError(r, os.WriteFile(dir+name, []byte(strings.Join(rapid.SliceOfN(line, 0, 4).Draw(r, name), "\n")+"\n"), 0o644))
		}
		listed, _, err := files.List(t.Context(), "**", 1000)
		require.NoError(r, err)
		require.Equal(r, git("ls-files", "-z", "--others", "--exclude-standard"), append([]string{}, slices.Sorted(slices.Values(listed))...))
	})
}

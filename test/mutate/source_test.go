package mutate_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// A source holds the text of the product's files, by absolute path.
type source map[string]string

func readSource(t *testing.T) source {
	t.Helper()
	files := source{}
	read := func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata" || entry.Name() == "out":
			return fs.SkipDir
		case strings.HasSuffix(path, "_test.go") || filepath.Ext(path) != ".go" && filepath.Ext(path) != ".json":
			return nil
		}
		text, err := os.ReadFile(path)
		files[path] = string(text)
		return err
	}
	for _, folder := range []string{"core", "harness", "internal", "reports"} {
		require.NoError(t, filepath.WalkDir(filepath.Join(testenv.Root(t), folder), read))
	}
	return files
}

// apply returns the file that m changes, and its mutated text.
func (s source) apply(t *testing.T, m mutation) (path, mutated string) {
	t.Helper()
	words := strings.Fields(m.old)
	pattern := regexp.MustCompile(strings.Join(strings.Fields(regexp.QuoteMeta(m.old)), `\s+`))
	var places []string
	for file, text := range s {
		if !strings.Contains(text, words[0]) {
			continue
		}
		for _, match := range pattern.FindAllStringIndex(text, -1) {
			places = append(places, file)
			path, mutated = file, text[:match[0]]+m.new+text[match[1]:]
		}
	}
	require.Len(t, places, 1, "the source must hold %q once; bring the mutation up to date", m.old)
	return path, mutated
}

// This needs no build tag, so that a change which strands a mutation fails make test at once.
func TestEveryMutationApplies(t *testing.T) {
	files := readSource(t)
	for _, m := range slices.Concat(coreMutations, harnessMutations) {
		t.Run(m.name, func(t *testing.T) {
			files.apply(t, m)
			require.NotEmpty(t, m.catchers)
		})
	}
}

func TestAMutationFollowsItsCode(t *testing.T) {
	moved := source{"elsewhere.go": "if a &&\n\t\tb {", "other.go": "if a {"}
	path, mutated := moved.apply(t, mutation{old: "a && b", new: "a"})
	assert.Equal(t, "elsewhere.go", path)
	assert.Equal(t, "if a {", mutated)
}

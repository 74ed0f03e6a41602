package linediff

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// commonLines is the textbook table, against which the search is checked.
func commonLines(a, b []string) int {
	row := make([]int, len(b)+1)
	for _, line := range a {
		diagonal := 0
		for j, other := range b {
			best := max(row[j], row[j+1])
			if line == other {
				best = diagonal + 1
			}
			diagonal, row[j+1] = row[j+1], best
		}
	}
	return row[len(b)]
}

func TestDiffsAreTheShortest(t *testing.T) {
	lines := rapid.SliceOfN(rapid.SampledFrom([]string{"a\n", "b\n", "c\n", "}\n", "\n"}), 0, 40)
	rapid.Check(t, func(t *rapid.T) {
		a, b := lines.Draw(t, "a"), lines.Draw(t, "b")
		before, after := []byte(strings.Join(a, "")), []byte(strings.Join(b, ""))
		diff, common := Compare(before, after), commonLines(a, b)
		require.Equal(t, [2]int{len(b) - common, len(a) - common}, [2]int{diff.Added, diff.Removed})
		merged, clean := Merge(before, before, after)
		require.True(t, clean)
		require.Equal(t, string(after), string(merged))
	})
}

func TestMerge(t *testing.T) {
	const conflict = "conflict"
	for _, tt := range []struct{ name, base, ours, theirs, want string }{
		{"apart", "a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n", "A\nb\nC\n"},
		{"next to each other", "a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n"},
		{"a line after a changed one", "a\n", "a\nb\n", "A\n", "A\nb\n"},
		{"a line after one without an ending", "a", "a\nb\n", "A", "A\nb\n"},
		{"the same change twice", "a\nb\n", "A\nb\nc\n", "A\nb\n", "A\nb\nc\n"},
		{"one line in two ways", "a\n", "b\n", "c\n", conflict},
		{"two lines at one place", "a\n", "a\nb\n", "a\nc\n", conflict},
		{"a line within what goes", "a\nb\n", "a\nx\nb\n", "", conflict},
	} {
		merged, clean := Merge([]byte(tt.base), []byte(tt.ours), []byte(tt.theirs))
		if !clean {
			merged = []byte(conflict)
		}
		assert.Equal(t, tt.want, string(merged), tt.name)
	}
}

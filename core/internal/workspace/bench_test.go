package workspace_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/testenv"
)

// These are for profiling; make bench has the figures through the real server.
func BenchmarkGoSource(b *testing.B) {
	files, err := workspace.Open(filepath.Join(strings.TrimSpace(testenv.Run(b, ".", nil, "go", "env", "GOROOT")), "src"), ".", nil)
	require.NoError(b, err)
	defer files.Close()
	b.Run("list", func(b *testing.B) {
		for b.Loop() {
			_, _, err := files.List(b.Context(), "**/*.go", 300)
			require.NoError(b, err)
		}
	})
	for _, pattern := range []string{"err != nil", `func \w+Handler\(`, "(?i)todo|fixme", `\d{4}-\d\d`, `\d+`, `[A-Z]\w+Error\b`, `^\s*$`, `\w{12}\s\w{12}`, `\b[a-f0-9]{8}\b`} {
		b.Run(pattern, func(b *testing.B) {
			for b.Loop() {
				_, err := files.Search(b.Context(), workspace.Query{Pattern: pattern, Limit: 100})
				require.NoError(b, err)
			}
		})
	}
}

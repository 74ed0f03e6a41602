//go:build bench && linux

package bench_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/reports"
)

func TestGrowthOfMerging(t *testing.T) {
	s := openShop(t)
	harnessGrowth(t, "`merge`, by shards of 50 scenarios", 10, func(t *testing.T, n int) sample {
		dir, whole := t.TempDir(), largeReport(50*n)
		for i := range n {
			shard := reports.New("replay", time.Now(), whole.Scenarios[50*i:50*(i+1)])
			shard.Shard = fmt.Sprintf("%d/%d", i+1, n)
			tools := reports.CoverageGroup{Name: "tools"}
			for tool := range 500 {
				names := []string{shard.Scenarios[tool%50].Name}
				tools.Items = append(tools.Items, reports.CoverageItem{Name: fmt.Sprint("tool_", tool), Scenarios: names})
			}
			shard.Coverage = []reports.CoverageGroup{tools}
			require.NoError(t, shard.Write(filepath.Join(dir, "shards", fmt.Sprint(i))))
		}
		return s.run(t, dir, "! retake merge shards", fmt.Sprintf("%d passed, %d failed", 49*n, n))
	})
}

//go:build bench && linux

package bench_test

import (
	"fmt"
	"testing"
)

func TestGrowthOfToolLists(t *testing.T) {
	s := openShop(t)
	harnessGrowth(t, "`check`, by tools", 100, func(t *testing.T, n int) sample {
		return s.run(t, t.TempDir(), fmt.Sprint("retake check -- clerk serve ", n), " 0 failed")
	})
	harnessGrowth(t, "`init`, by tools", 20, func(t *testing.T, n int) sample {
		return s.run(t, t.TempDir(), fmt.Sprint("retake init -- clerk serve ", n), fmt.Sprintf("ready    tools/tool_%d\n", n-1))
	})
	harnessGrowth(t, "`eval --require-coverage` of one scenario, by tools", 300, func(t *testing.T, n int) sample {
		script := fmt.Sprintf("mcp start clerk serve %d\nmcp call typed\n%sstdout .", n, numberedLines(n, "mcp call tool_№"))
		return s.run(t, s.suite(t, map[string]string{"scenarios/a.txtar": script}), "retake eval --require-coverage", "1 passed")
	})
}

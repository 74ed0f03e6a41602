//go:build bench && linux

package bench_test

import (
	"fmt"
	"testing"
	"time"
)

// growth times some work at its usual size and at ten times that, and prints a row at once. The work names
// the unit of the size, as in "`tasks`, by tasks". A factor well above ten shows work that grows faster than its input.
func growth(work string, usual int, timeAt func(size int) sample) {
	small, large := timeAt(usual), timeAt(10*usual)
	row := fmt.Sprintf("| %s | %d: %s | %d: %s | %.1f |", work, usual, small, 10*usual, large, float64(large.wall)/float64(small.wall))
	fmt.Println(row)
	growthRows = append(growthRows, row)
}

// growthRows holds the second table that TestMain prints.
var growthRows []string

// measureOnce is for a command that leaves another state than it found.
func measureOnce(t *testing.T, c command) sample {
	t.Helper()
	started := time.Now()
	result, _ := warmUp(t, c)
	result.wall = time.Since(started)
	return result
}

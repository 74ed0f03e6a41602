package jail

import (
	"math"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/process"
)

func TestLimitsCountAllProcessesTogether(t *testing.T) {
	// A process that is gone cannot be asked for its own memory, so its resident size counts.
	gone := descendant{math.MaxInt32, process.Stat{Threads: 5, Resident: 3 << 20}}
	for limits, want := range map[Limits]string{
		{}: "", {Processes: 10, Memory: 6 << 20}: "", {Processes: 9}: "more than 9 processes", {Memory: 5 << 20}: "more than 5 MiB of memory",
	} {
		if err := limits.check([]descendant{gone, gone}, nil); want == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, want)
		}
	}
	mapsAFile := []descendant{{os.Getpid(), process.Stat{Resident: 1 << 40}}}
	assert.NoError(t, Limits{Memory: 1 << 39}.check(mapsAFile, nil))
	assert.Error(t, Limits{Memory: 1 << 16}.check(mapsAFile, nil))
}

func TestACommandMayFillNineTenthsOfTheFreeDisk(t *testing.T) {
	s := &supervisor{}
	s.Dir, s.Write = t.TempDir(), []string{"/no/such/folder"}
	assert.Empty(t, s.disks())
	s.Limits.Disk = 1000
	assert.EqualValues(t, 1000, s.disks()[0].allowance)
	s.Limits.Disk = math.MaxInt64
	d := s.disks()[0]
	require.Greater(t, d.free, int64(1<<20))
	assert.InEpsilon(t, 0.9, float64(d.allowance)/float64(d.free), 0.001)
	assert.NoError(t, s.Limits.check(nil, []disk{d}))
	d.free *= 2
	assert.ErrorContains(t, s.Limits.check(nil, []disk{d}), "MiB of disk")
}

package watch

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhatRunsWriteStopsCounting(t *testing.T) {
	dir := t.TempDir()
	w := New([]string{dir}, nil)
	var counted []int
	for run := range 6 {
		for name, content := range map[string]string{"built": "same", "log": fmt.Sprint(run), ".swap": "any"} {
			path := filepath.Join(dir, name)
			require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
			require.NoError(t, os.Chtimes(path, time.Time{}, time.Unix(int64(run+1), 0)))
		}
		counted = append(counted, len(w.editsDuringRun()))
	}
	assert.Equal(t, []int{2, 1, 1, 0, 0, 0}, counted)
}

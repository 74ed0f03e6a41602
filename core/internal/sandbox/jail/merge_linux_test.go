package jail

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/observe"
)

var errObserver = errors.New("the observer failed")

type failingObserver struct{ observe.Nobody }

func (failingObserver) Before(observe.Change) (bool, error) { return false, errObserver }

func TestAMergeChangesNothingIfTheObserverFails(t *testing.T) {
	upper, dir := tempDir(t), tempDir(t)
	require.NoError(t, os.WriteFile(filepath.Join(upper, "new"), []byte("content"), 0o644))
	m := &merge{upper: upper, dir: dir, changes: newChanges(Spec{Dir: dir}, failingObserver{}, nil)}
	require.ErrorIs(t, m.run(), errObserver)
	assert.NoFileExists(t, filepath.Join(dir, "new"))
}

package finder

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const settled = 50 * time.Millisecond

func TestAFolderIsReadAgainOnlyOnceItHasChanged(t *testing.T) {
	root := t.TempDir()
	deep := filepath.Join(root, "a", "b")
	require.NoError(t, os.MkdirAll(deep, 0o755))
	require.NoError(t, os.Symlink(root, filepath.Join(deep, "loop")))
	time.Sleep(2 * settled)
	asked := 0
	s := &Finder{Settled: settled, Wanted: func(name string) bool { asked++; return name == "wanted" }}
	roots := []Root{{Path: root, Depth: 9}}
	assert.Empty(t, s.Walk(roots))
	assert.Empty(t, s.Walk(roots))
	assert.Equal(t, 3, asked, "a, b and loop, once each")

	require.NoError(t, os.WriteFile(filepath.Join(deep, "wanted"), nil, 0o644))
	assert.Equal(t, []Match{{Path: filepath.Join(deep, "wanted")}}, s.Walk(roots))
	assert.Empty(t, s.Walk([]Root{{Path: root, Depth: 2}}))
}

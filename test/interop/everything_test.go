//go:build interop && linux

package interop_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestTheFeaturesOfTheReferenceServer(t *testing.T) {
	packages := anyserverPackages(t)
	if !testenv.Offline(t) {
		return
	}
	project := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(project, "scenarios"), os.DirFS("testdata/everything")))
	output := anyserverRetake(t, packages)(project, "eval", "--require-coverage")
	assert.Contains(t, output, "prompts 4/4")
	assert.Contains(t, output, "7 passed, 0 failed")
}

//go:build interop && linux

package interop_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// shippedSuitePasses runs the embedded suite with the programs in bin, away from the checkout and without Go.
func shippedSuitePasses(t *testing.T, bin string) {
	t.Helper()
	output := testenv.Run(t, t.TempDir(), []string{"HOME=" + t.TempDir(), "PATH=/usr/bin:/bin"}, filepath.Join(bin, "retake"), "eval", "--bundled", "-v")
	assert.Contains(t, output, "Testing "+filepath.Join(bin, "minimax-bridge"))
	assert.Regexp(t, `(?s)PASS sandbox/write-outside.*\d{3} passed, 0 failed`, output)
}

// This installs the last commit, as a user would from a git URL.
func TestGoInstall(t *testing.T) {
	const module = "github.com/retake-harness/retake"
	bin, repository := t.TempDir(), filepath.Join(t.TempDir(), "retake")
	testenv.Run(t, ".", nil, "git", "clone", "-q", testenv.Root(t), repository)
	commit := testenv.Run(t, repository, nil, "git", "rev-parse", "HEAD")[:12]
	testenv.Run(t, bin, []string{
		"GOBIN=" + bin, "CGO_ENABLED=0", "GOPRIVATE=" + module, "GIT_ALLOW_PROTOCOL=file",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + repository + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
	}, "go", "install", module+"/cmd/retake@"+commit, module+"/cmd/minimax-bridge@"+commit)
	assert.Contains(t, testenv.Run(t, bin, nil, filepath.Join(bin, "minimax-bridge"), "--version"), commit)
	shippedSuitePasses(t, bin)
}

func TestArchive(t *testing.T) {
	dist := filepath.Join(testenv.Root(t), "dist")
	archives, _ := filepath.Glob(filepath.Join(dist, "retake_*_linux_"+runtime.GOARCH+".tar.gz"))
	if len(archives) == 0 {
		t.Skip("needs make dist first")
	}
	testenv.Run(t, dist, nil, "sha256sum", "--check", "checksums.txt")
	bin := t.TempDir()
	testenv.Run(t, bin, nil, "tar", "xf", archives[0])
	_, err := os.Stat(filepath.Join(bin, "LICENSE"))
	require.NoError(t, err)
	shippedSuitePasses(t, bin)
}

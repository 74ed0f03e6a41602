// Package testenv gives tests what lies outside the tree: our built binaries, pinned
// outside programs, and recordings that are not ours to ship.
package testenv

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/require"
)

// QuickExit belongs in any environment made for our binaries. Under the race detector each would wait a second to exit.
const QuickExit = "GORACE=atexit_sleep_ms=0"

// Root returns the folder that holds go.mod.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no go.mod above the test's folder")
	return ""
}

// Shared returns the path of third-party test data beside the checkout, and skips the test if it is absent.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("needs ../shared/%s, which is not a part of this repository", name)
	}
	return path
}

// Need returns the path of a program, and skips the test if it is not on PATH.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		t.Skipf("needs %s on PATH", program)
	}
	return path
}

// Run runs a command in dir with extra environment variables, and returns its output. It must succeed.
func Run(t testing.TB, dir string, env []string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), env...)
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s\n%s", strings.Join(command, " "), output)
	return string(output)
}

// Installed returns a folder outside the tree that install has filled, now or in an
// earlier run. The pins name what it holds; other pins get another folder.
func Installed(t testing.TB, name string, pins []string, install func(dir string)) string {
	t.Helper()
	cache, _ := os.UserCacheDir()
	if os.Geteuid() == 0 {
		cache = "/var/cache" // root's home is closed to the ordinary user whom some tests become
	}
	digest := sha256.Sum256([]byte(strings.Join(pins, " ")))
	tools := cmp.Or(os.Getenv("RETAKE_TOOLS"), filepath.Join(cache, "retake"))
	dir := filepath.Join(tools, fmt.Sprintf("%s-%x", name, digest[:4]))
	require.NoError(t, os.MkdirAll(filepath.Dir(dir), 0o755))
	lock := flock.New(dir + ".lock")
	require.NoError(t, lock.Lock())
	defer lock.Close()
	if _, err := os.Stat(dir + ".done"); err != nil {
		require.NoError(t, os.RemoveAll(dir))
		require.NoError(t, os.Mkdir(dir, 0o755))
		install(dir)
		require.NoError(t, os.WriteFile(dir+".done", nil, 0o644))
	}
	return dir
}

// NPM installs pinned npm packages, without their scripts, and returns the folder that holds node_modules.
func NPM(t testing.TB, name string, packages ...string) string {
	t.Helper()
	npm := Need(t, "npm")
	return Installed(t, name, packages, func(dir string) {
		install := []string{npm, "install", "--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund"}
		Run(t, dir, nil, append(install, packages...)...)
	})
}

// Conda installs pinned conda-forge packages and returns their prefix, whose bin holds the programs.
func Conda(t testing.TB, name string, packages ...string) string {
	t.Helper()
	micromamba := Need(t, "micromamba")
	return filepath.Join(Installed(t, name, packages, func(dir string) {
		prefix := filepath.Join(dir, "env")
		create := []string{micromamba, "create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge"}
		Run(t, dir, nil, append(create, packages...)...)
	}), "env")
}

//go:build interop && linux

package interop_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// A workbench is an ordinary user's home, with the projects of testdata/projects.txt in it.
type workbench struct {
	*testing.T
	home, bridge string
	env          []string
	user         *syscall.SysProcAttr
}

// newWorkbench runs the shell script setup in the home, where it may fetch packages, and then hands that to the user.
func newWorkbench(t *testing.T, path []string, setup string) *workbench {
	return newWorkbenchOf(t, "testdata/projects.txt", path, setup)
}

// newWorkbenchOf is newWorkbench with the projects of another archive.
func newWorkbenchOf(t *testing.T, archive string, path []string, setup string) *workbench {
	root := testenv.OpenDir(t)
	w := &workbench{T: t, home: filepath.Join(root, "home"), bridge: filepath.Join(root, "minimax-bridge")}
	w.env = []string{"HOME=" + w.home, "PATH=" + strings.Join(append(path, "/usr/bin", "/bin"), ":"), "TERM=xterm-256color"}
	projects, err := txtar.ParseFile(archive)
	require.NoError(t, err)
	require.NoError(t, txtar.Write(projects, w.home))
	testenv.Run(t, testenv.Root(t), nil, "go", "build", "-trimpath", "-o", w.bridge, "./cmd/minimax-bridge")
	testenv.Run(t, w.home, append([]string{"GOFLAGS="}, w.env...), "sh", "-ec", setup)
	w.user = testenv.OrdinaryUser(t, root)
	return w
}

func (w *workbench) run(dir string, env []string, command ...string) (string, error) {
	cmd := exec.CommandContext(w.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.SysProcAttr, cmd.Env = filepath.Join(w.home, dir), w.user, append(env, w.env...)
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (w *workbench) unconfined(dir, script string) string {
	output, err := w.run(dir, nil, "sh", "-ec", script)
	require.NoError(w, err, "%s\n%s", script, output)
	return output
}

var linuxLevels = []string{"namespaces", "landlock", "mounts"}

func (w *workbench) confined(level, dir, line string) (string, error) {
	return w.run(dir, []string{"MINIMAX_SANDBOX=" + level}, w.bridge, "sandbox", line)
}

// passes requires a command to succeed, with no setting but the level and no refusal, though it may read a stand-in for a secret.
func (w *workbench) passes(level, dir, line, pattern string) string {
	output, err := w.confined(level, dir, line)
	assert.NoError(w, err, "%s: %s\n%s", level, line, output)
	assert.Regexp(w, pattern, output, level)
	assert.NotContains(w, strings.ReplaceAll(output, "sandbox violation [secret-read]", ""), "sandbox violation", "%s: %s", level, line)
	return output
}

func TestPythonWithAnEditableInstall(t *testing.T) {
	python := testenv.Conda(t, "python-project", "python=3.13", "pytest=9.1.1", "pip=25.2", "setuptools=80.9.0")
	w := newWorkbench(t, []string{filepath.Join(python, "bin")}, `cd python
		python3 -m pip install -q --user --no-index --no-build-isolation . && rm -rf build src/*.egg-info
		python3 -m venv --without-pip --system-site-packages .venv
		.venv/bin/python -m pip install -q --no-index --no-build-isolation -e .`)
	const passed = `\b6 passed`
	require.Regexp(t, passed, w.unconfined("python", ". .venv/bin/activate; python -m pytest"))
	for _, level := range linuxLevels {
		w.passes(level, "python", "python -m pytest", passed)
	}
	// The release that is installed for the user still works, and must not be what is tested.
	w.unconfined("python", "echo 'def (' >> src/tally/__init__.py")
	for _, level := range linuxLevels {
		output, err := w.confined(level, "python", "python -m pytest")
		assert.Error(t, err, level)
		assert.Contains(t, output, "SyntaxError", level)
	}
}

func TestPnpmWorkspaceWithAPinnedVersion(t *testing.T) {
	node := filepath.Dir(testenv.Need(t, "node"))
	// Either of these fetches the pinned version, and keeps it in the user's home.
	for _, manager := range []string{"corepack@0.34.0", "pnpm@10.18.0"} {
		t.Run(manager, func(t *testing.T) {
			programs := filepath.Join(testenv.NPM(t, "pnpm", manager), "node_modules", ".bin")
			w := newWorkbench(t, []string{programs, node}, "cd pnpm; COREPACK_ENABLE_DOWNLOAD_PROMPT=0 pnpm install")
			const passed = `(?s)\n10\.17\.0\n.*pass 2`
			require.Regexp(t, passed, w.unconfined("pnpm", "pnpm test"))
			const digest = "find ~/.local/share/pnpm/store -type f -exec cat {} + | cksum"
			store := w.unconfined("pnpm", `test "$(stat -Lc %h packages/numbers/node_modules/is-number/index.js)" = 2; `+digest)
			for _, level := range linuxLevels {
				w.passes(level, "pnpm", "pnpm test", passed)
				patch := `node -e 'fs.appendFileSync("packages/numbers/node_modules/is-number/" + process.argv[1], "\n")' `
				w.passes(level, "pnpm", patch+map[string]string{"namespaces": "index.js", "landlock": "LICENSE", "mounts": "README.md"}[level], "")
				assert.Equal(t, store, w.unconfined("pnpm", digest), "%s: the store", level)
			}
		})
	}
}

func TestGoInANewWorktree(t *testing.T) {
	w := newWorkbench(t, []string{filepath.Dir(testenv.Need(t, "go"))}, `cd go
		git init -q && git add -A && git -c user.name=test -c user.email=test@example.test commit -qm start`)
	w.unconfined("go", "go test ./...")
	const digest = "find ~/.cache/go-build -type f -exec cksum {} + | sort | cksum"
	cache := w.unconfined("go", digest)
	for _, level := range linuxLevels {
		w.unconfined("go", "git worktree add -q ../"+level)
		steps := w.passes(level, level, "go test -x ./...", `ok\s+example.test/greet`)
		assert.Contains(t, steps, "-p example.test/greet ", level)
		assert.NotRegexp(t, `compile .* -p (runtime|net/http) `, steps, "%s: the standard library was compiled again", level)
		w.passes(level, level, "go test ./...", `ok\s+example.test/greet\s`)
		output, _ := w.confined(level, level, "ls "+filepath.Join(w.home, ".cache", "go-build"))
		assert.Contains(t, output, "[read-outside]", level)
		assert.Equal(t, cache, w.unconfined("go", digest), "%s: the user's cache", level)
		w.unconfined("go", "git worktree remove ../"+level)
	}
	caches, err := os.ReadDir(filepath.Join(w.home, ".cache", "minimax-bridge", "sandbox"))
	require.NoError(t, err)
	assert.Len(t, caches, 1, "those of the worktrees that are gone were removed")
}

func TestCMakeWithGCC(t *testing.T) {
	testenv.Need(t, "gcc")
	w := newWorkbench(t, []string{filepath.Join(testenv.Conda(t, "cmake", "cmake=4.1.2"), "bin")}, "true")
	const passed = "100% tests passed, 0 tests failed out of 1"
	require.Contains(t, w.unconfined("cmake", "cmake -B plain && cmake --build plain && ctest --test-dir plain"), passed)
	for _, level := range linuxLevels {
		w.passes(level, "cmake", "cmake -B "+level, "Build files have been written")
		w.passes(level, "cmake", "cmake --build "+level+" -j 2", "Built target check")
		w.passes(level, "cmake", "ctest --test-dir "+level, passed)
		assert.NotContains(t, w.passes(level, "cmake", "cmake --build "+level, "Built target check"), "Building", "nothing has changed")
	}
}

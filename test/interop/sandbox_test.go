//go:build interop && linux

package interop_test

import (
	"bytes"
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

// Each toolchain's tests pass at each level, in a git worktree whose dependencies were fetched beforehand.
func TestToolchainsInTheSandbox(t *testing.T) {
	toolchains := testenv.Conda(t, "toolchains", "rust=1.96.0", "python=3.13", "pytest=9.1.1")
	modules := testenv.NPM(t, "is-number", "is-number@7.0.0")
	path := strings.Join([]string{filepath.Join(toolchains, "bin"), filepath.Dir(testenv.Need(t, "go")), filepath.Dir(testenv.Need(t, "npm")), "/usr/bin", "/bin"}, ":")
	bridge, err := os.ReadFile(filepath.Join(testenv.Build(t, "./cmd/minimax-bridge"), "minimax-bridge"))
	require.NoError(t, err)
	projects, err := os.ReadFile("testdata/toolchains.txt")
	require.NoError(t, err)

	for _, user := range []string{"root", "ordinary"} {
		t.Run(user, func(t *testing.T) {
			if user == "root" && os.Geteuid() != 0 {
				t.Skip("the test does not run as root")
			}
			root := testenv.OpenDir(t)
			home, work := filepath.Join(root, "home"), filepath.Join(root, "worktree")
			require.NoError(t, txtar.Write(txtar.Parse(bytes.ReplaceAll(projects, []byte("ROOT"), []byte(root))), root))
			require.NoError(t, os.WriteFile(filepath.Join(root, "minimax-bridge"), bridge, 0o755))
			testenv.Run(t, filepath.Join(root, "repo"), []string{"GOMODCACHE=" + filepath.Join(home, "go/pkg/mod"), "GOFLAGS=-modcacherw"}, "go", "mod", "tidy")
			testenv.Run(t, root, []string{"HOME=" + home, "PATH=" + path, "CARGO_HOME=" + filepath.Join(home, ".cargo")}, "sh", "-ec", `
				for dir in double repo; do
					git -C $dir init -q && git -C $dir add -A && git -C $dir -c user.name=test -c user.email=test@example.test commit -qm start
				done
				git -C repo worktree add -q ../worktree && cd worktree
				cp -r "$0/node_modules" . && cargo fetch && python3 -m venv --without-pip --system-site-packages .venv`, modules)
			attributes := &syscall.SysProcAttr{}
			if user != "root" {
				attributes = testenv.OrdinaryUser(t, root)
			}
			for _, level := range linuxLevels {
				for _, tt := range [][2]string{
					{"", level},
					{"go test -count=1 .", `ok\s+example.test/sample`},
					{"npm test", "pass 1"},
					{"pytest", "1 passed"},
					{"python3 -m pytest", "1 passed"},
					{"cargo test", "test doubles ... ok"},
					{"git status --short", `\?\? Cargo.lock`},
				} {
					cmd := exec.CommandContext(t.Context(), filepath.Join(root, "minimax-bridge"), strings.Fields("sandbox "+tt[0])...)
					cmd.Dir, cmd.SysProcAttr, cmd.Env = work, attributes, []string{"HOME=" + home, "PATH=" + path, "MINIMAX_SANDBOX=" + level}
					output, err := cmd.CombinedOutput()
					assert.NoError(t, err, "%s: %s\n%s", level, tt[0], output)
					assert.Regexp(t, tt[1], string(output), level)
					assert.NotContains(t, string(output), "sandbox violation", "%s: %s", level, tt[0])
				}
				require.NoError(t, os.RemoveAll(filepath.Join(work, "target")))
			}
		})
	}
}

//go:build interop && linux

package interop_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// npmPackages returns the folder of those that make dist has built, or else builds them for this platform.
func npmPackages(t *testing.T) string {
	built := filepath.Join(testenv.Root(t), "dist", "npm")
	if _, err := os.Stat(built); err == nil {
		return built
	}
	dist := testenv.Build(t, "./cmd/...")
	const entry = `{"type": "Binary", "name": %[1]q, "path": "%[2]s/%[1]s", "goos": %[3]q, "goarch": %[4]q}`
	entryOf := func(name, system string) string { return fmt.Sprintf(entry, name, dist, system, runtime.GOARCH) }
	artifacts := "[" + entryOf("retake", "linux") + "," + entryOf("retake", "darwin") + "," + entryOf("minimax-bridge", "linux") + "]"
	require.NoError(t, os.WriteFile(filepath.Join(dist, "artifacts.json"), []byte(artifacts), 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(dist, "metadata.json"), []byte(`{"version": "0.1.0-dev+0123456"}`), 0o644))
	testenv.Run(t, testenv.Root(t), nil, "go", "run", "./internal/npmpack", "-dist", dist)
	return filepath.Join(dist, "npm")
}

// The launcher replaces itself with the program from Node 22.15, and before that stays as its parent.
func TestNpmPackagesRunWithoutGo(t *testing.T) {
	packages := npmPackages(t)
	for _, node := range []string{"nodejs=20", mcodeNode} {
		t.Run(node, func(t *testing.T) {
			project := t.TempDir()
			path := filepath.Join(testenv.Conda(t, "node", node), "bin") + ":/usr/bin:/bin"
			run := func(script string) (string, error) {
				cmd := exec.CommandContext(t.Context(), "sh", "-ec", "if command -v go; then exit 99; fi\n"+script)
				cmd.Dir = project
				cmd.Env = []string{"HOME=" + project, "PATH=" + path, "DIST=" + filepath.Dir(packages), "npm_config_offline=true"}
				output, err := cmd.CombinedOutput()
				return string(output), err
			}
			install := setupSnippet(t, "### With npm")
			if runtime.GOARCH == "arm64" {
				install = strings.ReplaceAll(install, "x64", "arm64")
			}
			output, err := run("echo {} > package.json\n" + install)
			require.NoError(t, err, output)

			require.NoError(t, os.Mkdir(filepath.Join(project, "scenarios"), 0o755))
			scenario := "mcp start npx --no-update-notifier minimax-bridge\nmcp call minimax_tasks\njson total == 0\n"
			require.NoError(t, os.WriteFile(filepath.Join(project, "scenarios", "a.txtar"), []byte("cd "+project+"\n"+scenario), 0o644))
			output, err = run("npx retake eval && npx retake eval --bundled sandbox agent/background.txtar")
			require.NoError(t, err, output)
			assert.Regexp(t, `(?s)\n1 passed, 0 failed.*\n\d\d passed, 0 failed`, output)

			output, _ = run("npx retake eval absent || echo status $?")
			assert.Contains(t, output, "status 2")
			output, _ = run("rm -r node_modules/retake-linux-*; npx retake eval")
			assert.Regexp(t, `install retake-linux-\w+-.*\.tgz too`, output)
		})
	}
}

func TestTheWorkflowsPassActionlint(t *testing.T) {
	actionlint := filepath.Join(testenv.Conda(t, "actionlint", "actionlint=1.7.12"), "bin", "actionlint")
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "reports.md"))
	require.NoError(t, err)
	example := filepath.Join(t.TempDir(), "shards.yml")
	require.NoError(t, os.WriteFile(example, regexp.MustCompile("name: scenarios\n[^`]+").Find(page), 0o644))
	testenv.Run(t, testenv.Root(t), nil, actionlint, ".github/workflows/ci.yml", example)
}

//go:build interop

package interop_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/internal/testenv"
)

// The versions of MiniMax Code under test, one for each dialect of its event stream.
const (
	mcodeNew = "0.9.3"
	mcodeOld = "0.1.0"
)

const (
	mcodeNode = "nodejs=24.16.0"
	// mcode 0.9.3 pins a release of its desktop driver that not every registry has.
	mcodeManifest = `{"overrides": {"@trycua/cua-driver": "0.37.0"}}`
	mcodeModel    = "custom_provider:mock/mock-1"
)

// An mcodeSetup is a real mcode with a home and a workspace of its own.
type mcodeSetup struct {
	Version string
	Binary  string
	Home    string
	DataDir string
	Work    string
	Env     []string // the whole environment: Node and mcode lead PATH, and telemetry is off
}

// mcodeInstall installs a version of mcode, once for all tests, and gives it a scratch
// home. Call it before testenv.Offline, and run mcode only after.
func mcodeInstall(t *testing.T, version string) mcodeSetup {
	t.Helper()
	node := testenv.Conda(t, "node", mcodeNode)
	path := filepath.Join(node, "bin") + string(filepath.ListSeparator) + os.Getenv("PATH")
	pin := "@minimax-ai/code@" + version
	dir := testenv.Installed(t, "mcode-"+version, []string{pin, mcodeNode, mcodeManifest}, func(dir string) {
		testenv.Need(t, "g++")
		env, npm := []string{"PATH=" + path}, filepath.Join(node, "bin", "npm")
		require.NoError(t, os.WriteFile(filepath.Join(dir, "package.json"), []byte(mcodeManifest), 0o644))
		testenv.Run(t, dir, env, npm, "install", "--ignore-scripts", "--no-audit", "--no-fund", pin)
		gyp := filepath.Join(node, "lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js")
		// Without the optimiser SQLite compiles several times as fast, and these databases are tiny.
		testenv.Run(t, filepath.Join(dir, "node_modules", "better-sqlite3"), append(env, "CFLAGS=-O0", "CXXFLAGS=-O0"),
			filepath.Join(node, "bin", "node"), gyp, "rebuild", "--release", "--nodedir="+node)
	})
	bin, home := filepath.Join(dir, "node_modules", ".bin"), t.TempDir()
	return mcodeSetup{
		Version: version,
		Binary:  filepath.Join(bin, "mcode"),
		Home:    home,
		DataDir: filepath.Join(home, ".minimax"),
		Work:    t.TempDir(),
		Env: []string{
			"HOME=" + home, "PATH=" + bin + string(filepath.ListSeparator) + path,
			"MCODE_OFFLINE=1", "MCODE_DISABLE_TELEMETRY=1", "DO_NOT_TRACK=1",
		},
	}
}

// run runs mcode in the workspace and returns its stdout. It must succeed.
func (m mcodeSetup) run(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), m.Binary, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = m.Work, m.Env, &stdout, &stderr
	require.NoError(t, cmd.Run(), "mcode %s\n%s\n%s", strings.Join(args, " "), &stdout, &stderr)
	return stdout.String()
}

// useProvider makes the OpenAI-style API at baseURL, which ends in /v1, serve the default model.
// It sends that API no request.
func (m mcodeSetup) useProvider(t *testing.T, baseURL string) {
	t.Helper()
	m.Env = append([]string{"MOCK_KEY=mock-key"}, m.Env...)
	m.run(t, "provider", "add", "--name", "mock", "--base-url", baseURL,
		"--api-format", "openai-completions", "--model", "mock-1", "--api-key-env", "MOCK_KEY")
	// --use would do this, but it fails in 0.1.0.
	file := filepath.Join(m.DataDir, "config.yaml")
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	var config map[string]any
	require.NoError(t, yaml.Unmarshal(data, &config))
	config["defaultModel"] = mcodeModel
	data, err = yaml.Marshal(config)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, data, 0o600))
}

func TestMcodeInstalls(t *testing.T) {
	setups := []mcodeSetup{mcodeInstall(t, mcodeNew), mcodeInstall(t, mcodeOld)}
	if !testenv.Offline(t) {
		return
	}
	for _, m := range setups {
		require.Equal(t, m.Version, strings.TrimSpace(m.run(t, "--version")))
		m.useProvider(t, "http://127.0.0.1:8765/v1")
		require.Contains(t, m.run(t, "provider", "list", "--json"), "custom_provider:mock")
	}
}

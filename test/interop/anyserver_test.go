//go:build interop

package interop_test

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// anyserverPackages installs the outside programs.
func anyserverPackages(t *testing.T) string {
	return testenv.NPM(t, "mcp-servers", "@modelcontextprotocol/sdk@1.32.3", "@modelcontextprotocol/conformance@0.1.16",
		"@modelcontextprotocol/server-everything@2026.8.31", "@modelcontextprotocol/server-filesystem@2026.8.31")
}

// anyserverRetake builds our programs, and returns a function that runs retake in dir with a scratch home. It must succeed.
func anyserverRetake(t *testing.T, packages string) func(dir string, args ...string) string {
	bin := testenv.Build(t, "./cmd/...")
	env := []string{"HOME=" + t.TempDir(), "PACKAGES=" + packages, "DO_NOT_TRACK=1", "PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH")}
	return func(dir string, args ...string) string {
		output := testenv.Run(t, dir, env, append([]string{filepath.Join(bin, "retake")}, args...)...)
		t.Logf("retake %s:\n%s", args[0], output)
		return output
	}
}

func TestInitCheckAndEvalOnTheReferenceServers(t *testing.T) {
	packages := anyserverPackages(t)
	if !testenv.Offline(t) {
		return
	}
	retake := anyserverRetake(t, packages)
	for _, server := range []struct{ name, argument, called, spared string }{
		{"server-everything", "stdio", "get-sum", "gzip-file-as-resource"},
		{"server-filesystem", "data", "list_directory", "write_file"},
	} {
		t.Run(server.name, func(t *testing.T) {
			project := t.TempDir()
			require.NoError(t, os.Symlink(filepath.Join(packages, "node_modules"), filepath.Join(project, "node_modules")))
			require.NoError(t, os.Mkdir(filepath.Join(project, "data"), 0o755))
			command := []string{"--", "node", "node_modules/@modelcontextprotocol/" + server.name + "/dist/index.js", server.argument}

			assert.Regexp(t, `(?m)^ok +bad-arguments`, retake(project, append([]string{"check"}, command...)...))
			assert.Contains(t, retake(project, append([]string{"init"}, command...)...), "tools/"+server.spared+": not called")
			output := retake(project, "eval", "-v")
			assert.Contains(t, output, "PASS definitions")
			assert.Contains(t, output, "PASS tools/"+server.called+" ")
			written, err := os.ReadDir(filepath.Join(project, "data"))
			require.NoError(t, err)
			assert.Empty(t, written)
		})
	}
}

func TestRecordThenReplayAHardCodedHost(t *testing.T) {
	packages := anyserverPackages(t)
	if !testenv.Offline(t) {
		return
	}
	const key = "the-loopback-upstreams-key"
	upstream := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "Bearer "+key, r.Header.Get("Authorization"))
		fmt.Fprint(w, `{"high":"06:42"}`)
	}))
	defer upstream.Close()
	project := t.TempDir()
	suite := filepath.Join(project, "scenarios")
	require.NoError(t, os.CopyFS(suite, os.DirFS("testdata/anyserver/hardcoded")))
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: upstream.Certificate().Raw})
	require.NoError(t, os.WriteFile(filepath.Join(suite, "upstream.pem"), certificate, 0o644))
	retake := anyserverRetake(t, packages)

	t.Setenv("TIDES_KEY", key)
	retake(project, "record", "--upstream", "tides="+upstream.URL)
	recorded, err := os.ReadFile(filepath.Join(project, "cassettes", "tide.yaml"))
	require.NoError(t, err)
	assert.Contains(t, string(recorded), "06:42")
	assert.NotContains(t, string(recorded), key)

	upstream.Close()
	t.Setenv("TIDES_KEY", "")
	assert.Contains(t, retake(project, "eval"), "1 passed, 0 failed")
}

func TestTheBridgeConforms(t *testing.T) {
	packages, node := anyserverPackages(t), testenv.Conda(t, "node", mcodeNode) // the suite needs Node 22 or later
	if !testenv.Offline(t) {
		return
	}
	t.Setenv("PATH", filepath.Join(node, "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
	retake := anyserverRetake(t, packages)
	assert.Contains(t, retake("testdata/anyserver/conformance", "eval", "--out", t.TempDir(), "."), "1 passed, 0 failed")
}

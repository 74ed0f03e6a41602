//go:build unix

package shim_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/paperclip/internal/shim"
	"github.com/retake-harness/retake/internal/testenv"
)

// drive runs JavaScript against the shim, behind which a shell script stands in for the program.
func drive(t *testing.T, program []string, code string) string {
	t.Helper()
	node, dir := testenv.Need(t, "node"), filepath.Join(t.TempDir(), "a folder #1")
	require.NoError(t, shim.Write(dir, program, map[string]string{"type": "minimax"}))
	code = `import { createServerAdapter } from "./index.js"; const adapter = createServerAdapter();` + code
	require.NoError(t, os.WriteFile(filepath.Join(dir, "drive.js"), []byte(code), 0o600))
	return testenv.Run(t, dir, nil, node, "drive.js")
}

func TestItPassesTheContextTheLogAndTheResult(t *testing.T) {
	output := drive(t, []string{"sh", "-c", `echo "$0 began$HTTPS_PROXY_OF_THE_AGENT" >&2; cat`}, `
		const onLog = async (stream, text) => console.log(stream, text.trim());
		const result = await adapter.execute({ authToken: "t", config: { env: { HTTPS_PROXY_OF_THE_AGENT: "!" } }, onLog });
		console.log(adapter.type, result.authToken, result.config.env.HTTPS_PROXY_OF_THE_AGENT);`)
	assert.Equal(t, "stdout execute began\nminimax t !\n", output, "an agent's variables arrive on stdin, and not in the environment")
}

func TestACancelledProgramStillGivesItsResult(t *testing.T) {
	output := drive(t, []string{"sh", "-c", `trap 'echo 42; exit' TERM; echo ready >&2; while :; do sleep 0.02; done`}, `
		const cancel = new AbortController();
		console.log(await adapter.execute({ signal: cancel.signal, onLog: () => cancel.abort() }));`)
	assert.Contains(t, output, "42")
}

func TestAProgramThatIsGoneOrDiesIsNamed(t *testing.T) {
	const code = `await adapter.getConfigSchema().catch((error) => console.log(error.message));`
	assert.Contains(t, drive(t, []string{"./moved"}, code), `run "minimax-bridge paperclip install" again`)
	assert.Contains(t, drive(t, []string{"sh", "-c", "echo broken >&2; exit 3"}, code), "status 3 and no result: broken")
}

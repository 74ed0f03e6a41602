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
	output := drive(t, []string{"sh", "-c", `echo "$0 began$HTTPS_PROXY_OF_THE_AGENT" >&2; head -n 1`}, `
		const onLog = async (stream, text) => console.log(stream, text.trim());
		const config = { env: { HTTPS_PROXY_OF_THE_AGENT: "!" } };
		const result = await adapter.execute({ authToken: "t", config, onLog });
		console.log(adapter.type, result.authToken, result.config.env.HTTPS_PROXY_OF_THE_AGENT);`)
	assert.Equal(t, "stdout execute began\nminimax t !\n", output,
		"an agent's variables arrive on stdin, and not in the environment")
}

func TestACancelledProgramIsToldSoAndStillGivesItsResult(t *testing.T) {
	output := drive(t, []string{"sh", "-c", `read -r input; echo ready >&2; head -n 1`}, `
		const cancel = new AbortController();
		console.log(await adapter.execute({ signal: cancel.signal, onLog: () => cancel.abort() }));`)
	assert.Equal(t, "cancel\n", output)
}

func TestTheServersShutdownWaitsUntilItsRunsAreRecorded(t *testing.T) {
	output := drive(t, []string{"sh", "-c", `echo ready >&2; cat >/dev/null; echo '"stopped"'`}, `
		const alive = setInterval(() => {}, 1000);
		process.once("SIGTERM", () => (console.log("shutdown"), clearInterval(alive)));
		const statuses = ["running", "failed"];
		globalThis.fetch = async () => (console.log(statuses[0]), Response.json({ status: statuses.shift() }));
		console.log(await adapter.execute({ onLog: () => process.kill(process.pid, "SIGTERM") }));`)
	assert.Equal(t, "running\nstopped\nfailed\nshutdown\n", output)
}

func TestTheServerHasItsSignalsBackAfterARun(t *testing.T) {
	output := drive(t, []string{"sh", "-c", "echo 1"}, `
		const own = () => {};
		process.once("SIGTERM", own);
		await Promise.all([adapter.execute({}), adapter.execute({})]);
		await new Promise(setImmediate);
		console.log(process.listeners("SIGTERM").map((handler) => handler === own), process.listenerCount("SIGINT"));`)
	assert.Equal(t, "[ true ] 0\n", output)
}

func TestTheParserMakesCardsOfTheLog(t *testing.T) {
	output := drive(t, nil, `
		const exports = {};
		new Function("exports", (await import("node:fs")).readFileSync("ui-parser.js", "utf8"))(exports);
		console.log(JSON.stringify([
			"Turn 2 of 8, MiniMax-M3",
			"  thinks: One ⏎ two",
			'  calls: run_bash command="echo \\"a=\\" [#9] ⏎ ls" cwd="x" [#1]',
			"  error: no [#2] such file [#1]",
			"  gets: Exit code 1 [#2]",
			"  gets: Exit code 0 [#3]",
			"Warning: mind",
			"ACM-1 is done.",
		].flatMap((line) => exports.parseStdoutLine(line))));`)
	assert.JSONEq(t, `[
		{"kind": "thinking", "text": "One\ntwo"},
		{"kind": "tool_call", "name": "run_bash", "toolUseId": "1",
			"input": {"command": "echo \"a=\" [#9]\nls", "cwd": "x"}},
		{"kind": "tool_result", "content": "no [#2] such file", "isError": true, "toolUseId": "1"},
		{"kind": "tool_result", "content": "Exit code 1", "isError": true, "toolUseId": "2"},
		{"kind": "tool_result", "content": "Exit code 0", "isError": false, "toolUseId": "3"},
		{"kind": "stderr", "text": "Warning: mind"},
		{"kind": "system", "text": "ACM-1 is done."}
	]`, output)
}

func TestAProgramThatIsGoneOrDiesIsNamed(t *testing.T) {
	const code = `await adapter.getConfigSchema().catch((error) => console.log(error.message));`
	assert.Contains(t, drive(t, []string{"./moved"}, code), `run "minimax-bridge paperclip install" again`)
	assert.Contains(t, drive(t, []string{
		"sh", "-c", "echo broken >&2; exit 3",
	}, code), "status 3 and no result: broken")
}

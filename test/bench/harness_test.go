//go:build bench && linux

package bench_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// plant writes files into a new folder and returns it.
func plant(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return dir
}

func TestCheckedCalls(t *testing.T) {
	retake, _ := binaries(t)
	node := filepath.Join(testenv.Conda(t, "node", "nodejs=24.16.0"), "bin", "node")
	sdk := testenv.NPM(t, "mcp-sdk", "@modelcontextprotocol/sdk@1.32.3")
	promptfoo := filepath.Join(testenv.NPM(t, "promptfoo", "promptfoo@0.126.0"), "node_modules", ".bin", "promptfoo")
	// promptfoo tries to post an event even with telemetry off, so it gets a network of its own.
	offline := []string{testenv.Need(t, "unshare"), "--net", "--map-root-user"}
	quiet := []string{"SDK=" + sdk, "PROMPTFOO_DISABLE_TELEMETRY=1", "PROMPTFOO_DISABLE_UPDATE=1", "PROMPTFOO_DISABLE_REMOTE_GENERATION=1", "DO_NOT_TRACK=1"}
	for _, subject := range []string{"bare", "sdk"} {
		server := filepath.Join(testenv.Root(t), "test", "bench", "testdata", subject+"-server.cjs")
		for _, calls := range []int{1000, 1} {
			script := fmt.Sprintf("env SDK=%s\nmcp start %s %s\n", sdk, node, server)
			config := fmt.Sprintf("prompts: ['{{call}}']\nproviders: [{id: mcp, config: {enabled: true, server: {command: env, args: ['SDK=%s', '%s', '%s']}}}]\ntests:\n", sdk, node, server)
			for i := range calls {
				script += fmt.Sprintf("mcp call echo text=word-%d\nstdout word-%[1]d\n", i)
				config += fmt.Sprintf(`- {vars: {call: '{"tool":"echo","args":{"text":"word-%d"}}'}, assert: [{type: contains, value: word-%[1]d}]}`+"\n", i)
			}
			dir := plant(t, map[string]string{"scenarios/a.txtar": script, "promptfooconfig.yaml": config})
			ours := measure(t, command{args: []string{retake, "eval"}, dir: dir})
			require.Contains(t, ours.stdout, fmt.Sprint("\n", calls, " check"))
			theirs := measure(t, command{args: append(offline, node, promptfoo, "eval", "--no-cache", "--no-table", "--no-progress-bar", "-o", "out.json", "out.html"), dir: dir, env: quiet, runs: 3})
			report(fmt.Sprintf("Checked calls to a Node server (%[2]s): %[1]d", calls, subject), ours, "promptfoo", theirs, "15×")
		}
	}
}

func TestLargeCassette(t *testing.T) {
	retake, bridge := binaries(t)
	const entries = 200
	cassette, script := []string{"version: 2\ninteractions:"}, []string{"cassette big\nmcp start " + bridge}
	snippets := strings.Repeat(`{"snippet":"`+strings.Repeat("word ", 97)+`"},`, 1000)
	for i := range entries {
		cassette = append(cassette, fmt.Sprintf(`- request: {method: POST, url: /v1/coding_plan/search, body: '{"q":"q%d"}'}
  response: {code: 200, body: '{"organic":[%s{"title":"t%[1]d"}]}'}`, i, snippets))
		script = append(script, fmt.Sprintf("mcp call minimax_web_search query=q%d\njson organic.1000.title == t%[1]d", i))
	}
	dir := plant(t, map[string]string{
		"scenarios/retake.yaml": "timeout: 5m\nenv: {MINIMAX_API_KEY: replay}\nupstreams: {minimax: {url: 'https://api.minimax.io', env: MINIMAX_API_HOST}}",
		"scenarios/a.txtar":     strings.Join(script, "\n"), "cassettes/big.yaml": strings.Join(cassette, "\n"),
	})
	report("Replaying a 100 MB cassette through `minimax-bridge`", measure(t, command{args: []string{retake, "eval"}, dir: dir, runs: 3}), "", sample{}, "2 s; 150 MiB")
}

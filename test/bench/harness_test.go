//go:build bench && linux

package bench_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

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

func TestManyScenarios(t *testing.T) {
	retake, bridge := binaries(t)
	for _, count := range []int{500, 10_000} {
		files := map[string]string{"scenarios/retake.yaml": "env: {MINIMAX_API_KEY: replay}\nupstreams: {minimax: {url: 'https://api.minimax.io', env: MINIMAX_API_HOST}}"}
		for i := range count {
			files[fmt.Sprintf("scenarios/%d/%d.txtar", i/100, i)] = fmt.Sprintf("reply text answer-%d\nmcp start %s\nmcp call minimax_chat message=Hi\njson response == answer-%[1]d\n", i, bridge)
		}
		ours := measure(t, command{args: []string{retake, "eval"}, dir: plant(t, files), runs: 1})
		require.Contains(t, ours.stdout, fmt.Sprint(count, " passed, 0 failed"))
		require.Contains(t, ours.stdout, "\nNetwork: sealed\n")
		rate := float64(count) / ours.wall.Seconds()
		work := fmt.Sprintf("%d sealed scenarios, a fresh `minimax-bridge` each: %.0f a second", count, rate)
		report(work, ours, "", sample{}, "200 a second")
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

func TestStartUp(t *testing.T) {
	_, bridge := binaries(t)
	home := t.TempDir()
	var ours sample
	ours.wall = median(41, func() time.Duration {
		cmd := exec.CommandContext(t.Context(), bridge)
		cmd.Env = []string{"HOME=" + home}
		in, err := cmd.StdinPipe()
		require.NoError(t, err)
		out, err := cmd.StdoutPipe()
		require.NoError(t, err)
		answers, started := bufio.NewReader(out), time.Now()
		require.NoError(t, cmd.Start())
		ask := func(message string) string {
			_, _ = io.WriteString(in, message+"\n") // a failure shows in the answer
			answer, _ := answers.ReadString('\n')
			return answer
		}
		ask(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"bench","version":"1"}}}`)
		tools := ask(`{"jsonrpc":"2.0","method":"notifications/initialized"}` + "\n" + `{"jsonrpc":"2.0","id":2,"method":"tools/list"}`)
		elapsed := time.Since(started)
		require.Contains(t, tools, "minimax_agent_task")
		ours.mib = testenv.ResidentMiB(t, cmd.Process.Pid)
		require.NoError(t, in.Close())
		require.NoError(t, cmd.Wait())
		return elapsed
	})
	report("Start to `tools/list`; idle memory", ours, "`node -e 0`", measure(t, command{args: []string{testenv.Need(t, "node"), "-e", "0"}, runs: 21}), "3.5×; 22 MiB")
}

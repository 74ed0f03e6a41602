//go:build bench && linux

package bench_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

// innerTool times one call of the agent's through the real server: a task that makes it, less one that does not.
func innerTool(t *testing.T, bridge, dir, env, call, expected string) sample {
	t.Helper()
	return innerToolRuns(t, 9, bridge, dir, env, call, expected)
}

func innerToolRuns(t *testing.T, runs int, bridge, dir, env, call, expected string) sample {
	t.Helper()
	suite := t.TempDir()
	task := "mcp call minimax_agent_task task=x workingDirectory=.\n"
	pair := "reply tool " + call + "\nreply tool task_complete summary=Done.\n" + task + "request last messages.3.content matches '" + expected + "'\n" +
		"reply tool read_file path=none\nreply tool task_complete summary=Done.\n" + task
	require.NoError(t, os.WriteFile(filepath.Join(suite, "retake.yaml"), []byte("upstreams: {minimax: {url: 'https://api.minimax.io', env: MINIMAX_API_HOST}}"), 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(suite, "a.txtar"), fmt.Appendf(nil, "env MINIMAX_API_KEY=replay MINIMAX_WORKING_DIR=%s %s\nmcp start %s\n%s",
		dir, env, bridge, strings.Repeat(pair, runs+1)), 0o644))
	result, err := harness.Run(t.Context(), harness.Options{Paths: []string{suite}, Timeout: 5 * time.Minute})
	require.NoError(t, err)
	scenario := result.Scenarios[0]
	require.Equal(t, reports.Passed, scenario.Status, scenario.Explain())
	calls := scenario.Calls
	require.True(t, gjson.Get(calls[0].Result, "taskId").Exists())
	return sample{wall: median(runs, func() time.Duration {
		calls = calls[2:]
		return time.Duration((calls[0].DurationMs - calls[1].DurationMs) * float64(time.Millisecond))
	})}
}

func TestSearchAndList(t *testing.T) {
	_, bridge := binaries(t)
	src := goSource(t)
	rg := filepath.Join(testenv.Conda(t, "ripgrep", "ripgrep=15.2.0"), "bin", "rg")
	const pattern = "err != nil"
	grep := measure(t, command{args: []string{"grep", "-rnI", pattern, "."}, dir: src})
	search := innerTool(t, bridge, src, "", "search_content 'pattern="+pattern+"'", fmt.Sprint(strings.Count(grep.stdout, "\n"), " in all"))
	report("`search_content` over Go's `src`", search, "`grep -rn`", grep, "2×")
	report("The same", search, "`rg -n`", measure(t, command{args: []string{rg, "-n", pattern, "."}, dir: src}), "")
	for _, other := range []string{`func \w+Handler\(`, `(?i)todo|fixme`, `\d{4}-\d\d`, `\w{12}\s\w{12}`, `\b[a-f0-9]{8}\b`} {
		report("`search_content` for `"+strings.ReplaceAll(other, "|", `\|`)+"`", innerTool(t, bridge, src, "", "search_content 'pattern="+other+"'", `:\d+:`),
			"`rg -n`", measure(t, command{args: []string{rg, "-n", other, "."}, dir: src}), "1×")
	}
	report("`list_files **/*.go` there", innerTool(t, bridge, src, "", "list_files pattern=**/*.go", `\d{4} in all`),
		"`rg --files`", measure(t, command{args: []string{rg, "--files", "-g", "*.go"}, dir: src}), "1×")
}

func TestConfinement(t *testing.T) {
	_, bridge := binaries(t)
	dir := t.TempDir()
	timed := func(mode string) time.Duration {
		return innerTool(t, bridge, dir, "MINIMAX_SANDBOX="+mode, "run_bash 'command=echo hi'", `^Exit code 0\nhi$`).wall
	}
	bare := timed("off")
	report("Confining one command: namespaces", sample{wall: timed("auto") - bare}, "", sample{}, "under 15 ms added")
	report("Confining one command: landlock", sample{wall: timed("landlock") - bare}, "", sample{}, "under 15 ms added")
}

// Codex runs from its public package, with no network and nothing of the user's.
func TestConfinementBesideCodex(t *testing.T) {
	vendored, err := filepath.Glob(filepath.Join(testenv.NPM(t, "codex", "@openai/codex@0.177.4"), "node_modules/@openai/codex-linux-*/vendor/*/bin/codex"))
	require.NoError(t, err)
	require.Len(t, vendored, 1)
	path := "PATH=" + filepath.Join(testenv.Conda(t, "bubblewrap", "bubblewrap=0.11.0"), "bin") + ":" + os.Getenv("PATH")
	if !testenv.Offline(t) {
		return
	}
	_, bridge := binaries(t)
	codex := []string{vendored[0], "sandbox", "-c", "analytics.enabled=false", "-c", "sandbox_mode=workspace-write", "--"}
	ours := []string{bridge, "sandbox"}
	at := func(level, dir string, args ...[]string) command {
		return command{args: slices.Concat(args...), dir: dir, env: []string{path, "MINIMAX_SANDBOX=" + level}}
	}
	echo, empty := []string{"echo", "hi"}, t.TempDir()
	echoes := measureInTurns(t, 101, at("auto", empty, ours, echo), at("auto", empty, codex, echo))
	require.Equal(t, "hi\n", echoes[0].stdout)
	report("`minimax-bridge sandbox echo hi`", echoes[0], "`codex sandbox`", echoes[1], "3×")

	src := t.TempDir()
	require.NoError(t, os.CopyFS(src, os.DirFS(goSource(t))))
	grep := []string{"grep", "-rn", "err != nil", "."}
	confinedGrep := func(work string, confined command, goal string) {
		greps := measureInTurns(t, 31, confined, at("auto", src, grep))
		require.Equal(t, strings.Count(greps[1].stdout, "\n"), strings.Count(greps[0].stdout, "\n"))
		report(work, greps[0], "Unconfined", greps[1], goal)
	}
	confinedGrep("`grep -rn` of a copy of Go's `src` under `codex sandbox`", at("auto", src, codex, grep), "")
	confinedGrep("The same at `namespaces`", at("namespaces", src, ours, grep), "1.15× as long")
	firstTime := at("namespaces", src, ours, grep)
	firstTime.env = append(firstTime.env, "XDG_CACHE_HOME="+os.DevNull)
	confinedGrep("The same with no folder remembered, as the first time", firstTime, "")
	confinedGrep("The same at `landlock`", at("landlock", src, ours, grep), "2× as long")
	confinedGrep("The same at `mounts`", at("mounts", src, ours, grep), "")
	require.NoError(t, os.WriteFile(filepath.Join(src, ".env"), []byte("A=1\n"), 0o644))
	confinedGrep("With a `.env` there, at `namespaces`", at("namespaces", src, ours, grep), "")
	confinedGrep("With a `.env` there, at `landlock`", at("landlock", src, ours, grep), "")
}

func goSource(t *testing.T) string {
	return filepath.Join(strings.TrimSpace(testenv.Run(t, ".", nil, "go", "env", "GOROOT")), "src")
}

func TestLargeTree(t *testing.T) {
	_, bridge := binaries(t)
	files := map[string]string{".gitignore": strings.Repeat("*.log\n/build/\n**/tmp-*\n", 20)}
	for i := range 100_000 {
		files[fmt.Sprintf("pkg%d/sub%d/file%d.ts", i/1000, i/20%50, i)] = strings.Repeat("export const x = 1;\n", 20) + fmt.Sprintf("// id %d\n", i)
	}
	dir := plant(t, files)
	grep := measure(t, command{args: []string{"grep", "-rn", "id 99999", "."}, dir: dir, runs: 3})
	report("`search_content` in 100,000 files", innerTool(t, bridge, dir, "", "search_content 'pattern=id 99999'", "^pkg99/"), "`grep -rn`", grep, "")
	report("`list_files **/*.ts` there", innerTool(t, bridge, dir, "", "list_files pattern=**/*.ts", "100000 in all"), "", sample{}, "")
	report("A confined `echo` there", innerTool(t, bridge, dir, "", "run_bash 'command=echo hi'", "hi$"), "", sample{}, "")
	report("A confined `grep -rn` there",
		measure(t, command{args: []string{bridge, "sandbox", "grep", "-rn", "id 99999", "."}, dir: dir, runs: 3}), "`grep -rn`", grep, "")
}

// The sandbox command confines as a task does, and records nothing.
func TestObservingABuild(t *testing.T) {
	_, bridge := binaries(t)
	files := map[string]string{".gitignore": "/build/\n", "Makefile": "all:\n\tcp -r template $$(mktemp -d -p build)\n", "build/kept": ""}
	for i := range 50_000 {
		files[fmt.Sprintf("template/pkg%d/file%d.js", i/100, i)] = fmt.Sprintf("export const id = %d;\n", i)
	}
	const runs = 3
	unobserved := measure(t, command{args: []string{bridge, "sandbox", "make"}, dir: plant(t, files), runs: runs})
	observed := innerToolRuns(t, runs, bridge, plant(t, files), "", "run_bash command=make", "^Exit code 0")
	report("A task's build that writes 50,000 ignored files", observed, "Confined, not observed", unobserved, "1.25× as long")
	report("The same", observed, "Unconfined", measure(t, command{args: []string{"make"}, dir: plant(t, files), runs: runs}), "")
}

func TestLongSession(t *testing.T) {
	retake, bridge := binaries(t)
	const calls = 10_000
	dir := plant(t, map[string]string{
		"scenarios/retake.yaml": "timeout: 5m\nenv: {MINIMAX_API_KEY: replay}\nupstreams: {minimax: {url: 'https://api.minimax.io', env: MINIMAX_API_HOST}}",
		"scenarios/a.txtar": fmt.Sprintf("reply -times %d text ok\nmcp start %s\n%smcp call minimax_cost_report\njson session.callCount == %[1]d\n",
			calls, bridge, strings.Repeat("mcp call minimax_chat message=Hi\njson response == ok\n", calls)),
	})
	report("One scenario of 10,000 paid calls to `minimax-bridge`", measure(t, command{args: []string{retake, "eval"}, dir: dir, runs: 1}), "", sample{}, "")
}

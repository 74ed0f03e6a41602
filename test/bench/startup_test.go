//go:build bench && linux

package bench_test

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// leastServer builds a server with one tool, which shows what mcp-go costs before any code of ours.
func leastServer(t *testing.T) string {
	t.Helper()
	server := filepath.Join(t.TempDir(), "forecast")
	testenv.Run(t, filepath.Join(testenv.Root(t), "examples", "go-test"), []string{"CGO_ENABLED=0"}, "go", "build", "-o", server)
	return server
}

func TestStartUp(t *testing.T) {
	_, bridge := binaries(t)
	node := command{args: []string{testenv.Need(t, "node"), "-e", "0"}}
	var ours, least sample
	_, timeNode := warmUp(t, node)
	walls := mediansInTurns(101, timeNode,
		timeToList(t, bridge, "minimax_agent_task", &ours.mib), timeToList(t, leastServer(t), "forecast", &least.mib))
	yardstick := sample{wall: walls[0]}
	ours.wall, least.wall = walls[1], walls[2]
	report("Start to `tools/list`; idle memory", ours, "`node -e 0`", yardstick, "3.5×; 22 MiB")
	report("The same for a server with one tool on mcp-go", least, "`node -e 0`", yardstick, "")
}

// timeToList returns a function that times a server from its start to a list with the tool, and notes its memory.
func timeToList(t *testing.T, server, tool string, mib *float64) func() time.Duration {
	home := t.TempDir()
	return func() time.Duration {
		cmd := exec.CommandContext(t.Context(), server)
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
		require.Contains(t, tools, tool)
		*mib = testenv.ResidentMiB(t, cmd.Process.Pid)
		require.NoError(t, in.Close())
		require.NoError(t, cmd.Wait())
		return elapsed
	}
}

func TestManyScenarios(t *testing.T) {
	retake, bridge := binaries(t)
	rate := func(count int, server, settings, script, goal string) {
		files := map[string]string{"scenarios/retake.yaml": settings}
		for i := range count {
			files[fmt.Sprintf("scenarios/%d/%d.txtar", i/100, i)] = fmt.Sprintf(script, i)
		}
		ours := measure(t, command{args: []string{retake, "eval"}, dir: plant(t, files), runs: 1})
		require.Contains(t, ours.stdout, fmt.Sprint(count, " passed, 0 failed"))
		require.Contains(t, ours.stdout, "\nNetwork: sealed\n")
		work := fmt.Sprintf("%d sealed scenarios, a fresh %s each: %.0f a second", count, server, float64(count)/ours.wall.Seconds())
		report(work, ours, "", sample{}, goal)
	}
	rate(500, "server with one tool on mcp-go", "upstreams: {weather: {url: 'https://api.weather.example', env: WEATHER_URL}}",
		"reply http 200 answer-%d\nmcp start "+leastServer(t)+"\nmcp call forecast city=Oslo\nstdout ^answer-%[1]d$\n", "")
	for _, count := range []int{500, 10_000} {
		rate(count, "`minimax-bridge`", "env: {MINIMAX_API_KEY: replay}\nupstreams: {minimax: {url: 'https://api.minimax.io', env: MINIMAX_API_HOST}}",
			"reply text answer-%d\nmcp start "+bridge+"\nmcp call minimax_chat message=Hi\njson response == answer-%[1]d\n", "200 a second")
	}
}

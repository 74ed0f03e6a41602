//go:build bench && linux

package bench_test

import (
	"fmt"
	"strings"
	"testing"
)

// shopSession is what a client sends to have "clerk serve" make each of the requests.
func shopSession(requests string) string {
	lines := []string{
		`{"jsonrpc":"2.0","id":"a","method":"initialize","params":{"protocolVersion":"2025-11-25",` +
			`"capabilities":{},"clientInfo":{"name":"bench","version":"1"}}}`,
		`{"jsonrpc":"2.0","method":"notifications/initialized"}`,
	}
	for request := range strings.Lines(requests) {
		const call = `{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"tool_0","arguments":{"request":%q}}}`
		lines = append(lines, fmt.Sprintf(call, len(lines), strings.TrimSpace(request)))
	}
	return strings.Join(lines, "\n") + "\n"
}

// The time is that of the session and of all the replays after it, which wait four to seven seconds for the clock.
// The memory is only that of the process beside the server.
func TestGrowthOfCapture(t *testing.T) {
	s := openShop(t)
	// The client waits for each answer. Go sends loopback past any proxy, so the API stands as the user's own proxy.
	const capture = `mkfifo answers; export HTTP_PROXY=$API_URL API_URL=http://api.retake.test
		while read -r line; do printf '%s\n' "$line"; case $line in *'"id"'*) head -n1 <&3 >/dev/null; esac; done <session 3<answers |
			retake capture -- clerk serve 1 >answers
		while retake capture --log | grep -q 'One ends when'; do sleep 0.05; done; retake capture --log`
	for _, c := range []struct {
		by       string
		usual    int
		requests shopTraffic
		extends  bool
	}{
		{"calls, into a suite of as many scenarios", 30, manyPaths, true},
		{"orders in a result that varies", 100, func(n int) string {
			return strings.ReplaceAll(shopOrders(n), `"tags"`, `"seen":"{now}","tags"`)
		}, false},
	} {
		harnessGrowth(t, "`capture`, by "+c.by, c.usual, func(t *testing.T, n int) sample {
			files := map[string]string{}
			if c.extends {
				files = trivialScenarios(n)
				files["scenarios/retake.yaml"] = "timeout: 1m\n"
			}
			files["session"] = shopSession(c.requests(n))
			dir := plant(t, files)
			result := s.run(t, dir, capture, "tool_0.txtar")
			s.run(t, dir, "retake eval scenarios/tool_0.txtar", "1 passed")
			return result
		})
	}
}

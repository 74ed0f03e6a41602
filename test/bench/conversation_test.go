//go:build bench && linux

package bench_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// streamingModel answers each request in 60 chunks, and returns its address.
func streamingModel(t *testing.T) string {
	const event = `data: {"id":"c%d","object":"chat.completion.chunk","model":"gpt-4o","choices":[%s]%s}` + "\n\n"
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		size, _ := io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", "text/event-stream")
		for i := range 60 {
			fmt.Fprintf(w, event, size, fmt.Sprintf(`{"index":0,"delta":{"content":"word%02d "}}`, i), "")
		}
		fmt.Fprintf(w, event, size, `{"index":0,"delta":{},"finish_reason":"stop"}`, "")
		fmt.Fprintf(w, event, size, "", fmt.Sprintf(`,"usage":{"prompt_tokens":%d,"completion_tokens":60}`, size/4))
		fmt.Fprint(w, "data: [DONE]\n\n")
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// heard is what the talker prints once it has had every reply.
func heard(turns int) string { return fmt.Sprint("heard ", turns*60*len("word00 ")) }

// replayConversation records a conversation, and measures its replay. It also returns the cassette's size in MB.
func replayConversation(t *testing.T, retake, talker string, turns, runs int, kind string) (sample, float64) {
	dir := plant(t, map[string]string{
		"scenarios/retake.yaml": fmt.Sprintf("timeout: 20m\nupstreams: {api: {url: '%s', env: API_URL}}", streamingModel(t)),
		"scenarios/a.txtar":     fmt.Sprintf("cassette a\nexec %s %d %s\nstdout '%s'\n", talker, turns, kind, heard(turns)),
	})
	testenv.Run(t, dir, nil, retake, "record")
	info, err := os.Stat(filepath.Join(dir, "cassettes", "a.yaml"))
	require.NoError(t, err)
	ours := measure(t, command{args: []string{retake, "eval"}, dir: dir, runs: runs})
	require.Contains(t, ours.stdout, "1 passed, 0 failed")
	return ours, float64(info.Size()) / 1e6
}

func buildTalker(t *testing.T) string {
	return filepath.Join(testenv.Build(t, "./test/bench/testdata/talker"), "talker")
}

// underAimock is a script that starts aimock with the arguments after the first two, has the talker hold a
// conversation with it, and ends it. It takes Node and the talker.
const underAimock = `node=$1 talker=$2; shift 2
mkfifo log; "$node" "$@" --port 4010 >log 2>&1 & server=$!
exec 3<log; rm log
while read -r line <&3; do case $line in *listening*) break; esac; done
cat <&3 >/dev/null &
API_URL=http://127.0.0.1:4010 "$talker" 100; status=$?
kill -KILL $server; wait; exit $status`

func TestConversationBesideAimock(t *testing.T) {
	node := filepath.Join(testenv.Conda(t, "node", "nodejs=24.16.0"), "bin", "node")
	llmock := filepath.Join(testenv.NPM(t, "aimock", "@copilotkit/aimock@1.44.0"), "node_modules", ".bin", "llmock")
	if !testenv.Offline(t) {
		return
	}
	retake, _ := binaries(t)
	talker := buildTalker(t)
	ours, size := replayConversation(t, retake, talker, 100, 11, "")

	dir := plant(t, map[string]string{"fixtures/none.json": `{"fixtures":[]}`})
	aimock := func(runs int, flags string) sample {
		args := []string{"sh", "-c", underAimock, "sh", node, talker, llmock, "-f", "fixtures"}
		result := measure(t, command{args: append(args, strings.Fields(flags)...), dir: dir, runs: runs})
		require.Contains(t, result.stdout, heard(100))
		return result
	}
	aimock(1, "--replay-speed 100000 --record --provider-openai "+streamingModel(t))
	work := fmt.Sprintf("Replaying a 100-turn conversation, from a cassette of %.1f MB", size)
	report(work, ours, "aimock", aimock(11, "--replay-speed 100000 --strict"), "3×; 40 MiB; 2 MB")
}

func TestLongerConversations(t *testing.T) {
	retake, _ := binaries(t)
	talker := buildTalker(t)
	ours, size := replayConversation(t, retake, talker, 100, 7, "agent")
	report(fmt.Sprintf("100 turns with tools, an id that varies and a cache marker, from %.1f MB", size), ours, "", sample{}, "")
	ours, size = replayConversation(t, retake, talker, 1000, 1, "")
	report(fmt.Sprintf("1,000 turns, whose requests come to 2.3 GB, from %.1f MB", size), ours, "", sample{}, "")
}

// Beside TestLargeCassette, this leaves out the work on MCP's messages, in the server and in its client.
func TestLargeCassetteWithoutMCP(t *testing.T) {
	retake, _ := binaries(t)
	const entries = 200
	snippets := strings.Repeat(`{"snippet":"`+strings.Repeat("word ", 97)+`"},`, 1000)
	cassette := []string{"version: 2\nretake: 2\ninteractions:"}
	for i := range entries {
		const entry = "- request: {method: GET, url: /%d}\n  response: {code: 200, body: '[%s%[1]d]'}"
		cassette = append(cassette, fmt.Sprintf(entry, i, snippets))
	}
	fetch := fmt.Sprintf("%s -sf -o /dev/null -w %%{http_code} $API_URL/[0-%d]", testenv.Need(t, "curl"), entries-1)
	dir := plant(t, map[string]string{
		"scenarios/retake.yaml": "upstreams: {api: {url: 'https://api.example.com', env: API_URL}}",
		"scenarios/a.txtar":     fmt.Sprintf("cassette big\nexec %s\nstdout -count=%d 200\n", fetch, entries),
		"cassettes/big.yaml":    strings.Join(cassette, "\n"),
	})
	ours := measure(t, command{args: []string{retake, "eval"}, dir: dir, runs: 3})
	report("Replaying a 100 MB cassette to `curl`", ours, "", sample{}, "2 s; 150 MiB")
}

//go:build bench && linux

package bench_test

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/testenv"
)

const booksLines = 1_000_000

var booksTools = []string{"chat", "agent_task", "generate_code", "plan", "web_search"}

// booksLog writes lines whose times rise through the given span, in sessions of fifty.
func booksLog(t *testing.T, path string, lines int, span time.Duration, fields func(i int) string) string {
	t.Helper()
	file, err := os.Create(path)
	require.NoError(t, err)
	defer file.Close()
	out := bufio.NewWriter(file)
	at := func(i int) string {
		return time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).Add(span / time.Duration(lines) * time.Duration(i)).Format("2006-01-02T15:04:05.000Z")
	}
	for i := range lines {
		fmt.Fprintf(out, `{"timestamp":%q,"sessionId":%q,%s}`+"\n", at(i), at(i-i%50), fields(i))
	}
	require.NoError(t, out.Flush())
	return path
}

func TestSavings(t *testing.T) {
	_, bridge := binaries(t)
	for _, lines := range []int{booksLines, 3 * booksLines} {
		log := booksLog(t, filepath.Join(t.TempDir(), "costs.log"), lines, 365*24*time.Hour, func(i int) string {
			return fmt.Sprintf(`"tool":%q,"model":"MiniMax-M2.7","tokensUsed":{"inputTokens":%d,"outputTokens":300},"cost":0.00072`, booksTools[i%5], 1000+i%2*400)
		})
		ours := measure(t, command{args: []string{bridge, "savings", "--json"}, env: []string{"MINIMAX_COST_LOG=" + log}, runs: 5})
		require.EqualValues(t, 1500*lines, gjson.Get(ours.stdout, "tokensOffloaded.total").Int())
		if lines > booksLines {
			report("Savings report, 3M lines", ours, "", sample{}, "the same memory")
			continue
		}
		report("Savings report, 1M lines", ours, "jq empty", measure(t, command{args: []string{testenv.Need(t, "jq"), "empty", log}, runs: 3}), "4×, 50 MiB")
	}
}

// A fifth of the lines are failures and a tenth retries, and no two of their messages are the same.
func TestDigest(t *testing.T) {
	_, bridge := binaries(t)
	dir := t.TempDir()
	write := func(kind string, lines int, fields func(i int) string) string {
		return booksLog(t, filepath.Join(dir, kind+"-2026-01.jsonl"), lines, 31*24*time.Hour, func(i int) string {
			return fmt.Sprintf(`"tool":"minimax_%s",%s`, booksTools[i%5], fields(i))
		})
	}
	messages := []string{"HTTP error 503 for request %d", "Request %d timed out.", "ENOENT: no such file or directory, open '/home/dev/p/%d.png'", "400 invalid params (2013) in request %d"}
	logs := []string{
		write("success", booksLines/10*7, func(i int) string {
			return fmt.Sprintf(`"durationMs":%d,"model":"MiniMax-M2.7","callerProject":"project-%d"`, i%9000, i%20)
		}),
		write("failures", booksLines/10*2, func(i int) string {
			return fmt.Sprintf(`"category":"unknown","errorMessage":%q,"callerProject":"project-%d","fingerprint":"%012x"`, fmt.Sprintf(messages[i%4], i), i%20, i%500)
		}),
		write("retries", booksLines/10, func(i int) string {
			return fmt.Sprintf(`"attempt":1,"succeeded":%t,"errorCategory":"unknown","errorMessage":%q`, i%3 == 0, fmt.Sprintf(messages[i%2], i))
		}),
	}
	ours := measure(t, command{args: []string{bridge, "digest", "--month", "2026-01", "--json"}, env: []string{"MINIMAX_FAILURE_LOG_DIR=" + dir}, runs: 5})
	require.JSONEq(t, "[900000, 100000]", gjson.Get(ours.stdout, "[summary.total,retry.totalRetries]").Raw)
	report("Digest, 1M lines", ours, "jq empty", measure(t, command{args: append([]string{testenv.Need(t, "jq"), "empty"}, logs...), runs: 3}), "5×, 50 MiB")
}

package usage

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

func scratchOptions(t *testing.T) Options {
	dir := t.TempDir()
	return Options{
		CostLog: filepath.Join(dir, "costs.log"), SessionLog: filepath.Join(dir, "usage.jsonl"), StateDir: dir,
		SessionTarget: 5, Prices: pricing.Default,
	}
}

func TestTypeScriptLogs(t *testing.T) {
	opts, dir := scratchOptions(t), testenv.Shared(t, "data/mcp-server-logs")
	opts.CostLog, opts.SessionLog = filepath.Join(dir, "minimax-costs.log"), filepath.Join(dir, "minimax-usage.jsonl")
	savings, err := opts.Savings(Period{}, 0)
	require.NoError(t, err)
	assert.Equal(t, Offloaded{Input: 14_400, Output: 3_600, Total: 18_000}, savings.Tokens)
	assert.Equal(t, "$0.0091", savings.Cost.Dollars(4))
	assert.Equal(t, 18, savings.Calls)
	assert.Equal(t, 4, savings.UnknownCost, "speech, two songs and a video")
	assert.Equal(t, Average{1800, 10, "MEDIUM"}, savings.Average)

	history, err := opts.History()
	require.NoError(t, err)
	assert.Equal(t, Forced, history.Mode())
	assert.Equal(t, Declining, history.Trend())
}

// The log's reader must agree with plain sums over calls, however their requests interleave.
func TestSavingsAgreeWithPlainSums(t *testing.T) {
	opts := scratchOptions(t)
	rapid.Check(t, func(t *rapid.T) {
		var log strings.Builder
		var total pricing.Tokens
		var cost pricing.USD
		requests, tokens := map[int]int{}, map[int]int64{}
		var metered []int // calls, by their first metered request
		for i := range rapid.IntRange(0, 300).Draw(t, "requests") {
			call := i - rapid.IntRange(0, 5).Draw(t, "calls back")
			requests[call]++
			record := Record{
				Timestamp: "2026-06-01T10:00:00.000Z", SessionID: fmt.Sprint(call % 2), CallID: fmt.Sprint(call / 2), Request: requests[call], Tool: "chat",
				Tokens: pricing.Tokens{Input: rapid.Int64Range(0, 1e6).Draw(t, "input")},
				Cost:   new(pricing.USD(rapid.Int64Range(0, 1e14).Draw(t, "cost"))),
			}
			if tokens[call] == 0 && record.Tokens.Input > 0 {
				metered = append(metered, call)
			}
			tokens[call] += record.Tokens.Input
			total.Add(record.Tokens)
			cost += *record.Cost
			require.NoError(t, json.NewEncoder(&log).Encode(record))
		}
		require.NoError(t, os.WriteFile(opts.CostLog, []byte(log.String()), 0o600))
		average := 8000.0
		if window := last(metered, 100); len(window) >= 10 {
			var sum int64
			for _, call := range window {
				sum += tokens[call]
			}
			average = math.Round(float64(sum) / float64(len(window)))
		}

		savings, err := opts.Savings(Period{}, 0)
		require.NoError(t, err)
		assert.Equal(t, len(requests), savings.Calls)
		assert.Equal(t, total.Total(), savings.Tokens.Total)
		assert.Equal(t, cost, *cmp.Or(savings.Cost, new(pricing.USD)))
		assert.Equal(t, len(metered), savings.DataPoints)
		assert.EqualValues(t, average, savings.TokensPerCall)
	})
}

func TestConfidence(t *testing.T) {
	for calls, want := range map[int]Average{
		9: {8000, 9, "LOW"}, 10: {500, 10, "MEDIUM"}, 49: {500, 49, "MEDIUM"}, 50: {500, 50, "HIGH"}, 5000: {500, 5000, "HIGH"},
	} {
		var m meteredCalls
		for range calls {
			m.add(meteredRequest{tokens: 500, first: true})
		}
		assert.Equal(t, want, m.average())
	}
}

func TestLinesThatAreNotRecords(t *testing.T) {
	opts := scratchOptions(t)
	const good = `{"timestamp":"2026-06-01T10:00:00Z","tool":"chat","tokensUsed":{"inputTokens":7},"cost":0.5}`
	lines := []string{good, good + good, "null", `"text"`, "\x00\x00"}
	for _, change := range [][2]string{
		{"06-01", "13-01"}, {`"chat"`, "3"}, {":7", ":-7"}, {":7", `:"7"`}, {":7", ":1e30"}, {`{"inputTokens":7}`, "7"}, {"0.5", "NaN"}, {"0.5", "-1"},
	} {
		lines = append(lines, strings.Replace(good, change[0], change[1], 1))
	}
	require.NoError(t, os.WriteFile(opts.CostLog, []byte(strings.Join(lines, "\n")), 0o600))
	savings, err := opts.Savings(Period{}, 0)
	require.NoError(t, err)
	assert.Equal(t, 1, savings.Requests)
	assert.Equal(t, len(lines)-1, savings.SkippedLines)
}

func TestHistory(t *testing.T) {
	for _, test := range []struct {
		calls   []int
		mode    Mode
		trend   Trend
		streak  int
		insight string
	}{
		{nil, Normal, InsufficientData, 0, "2 of 5 calls"},
		{[]int{9, 1}, Warning, InsufficientData, 0, "2 of 5 calls"},
		{[]int{3, 4, 4}, Forced, Stable, 0, "2 of 5 calls"},
		{[]int{3, 4, 5}, Normal, Improving, 1, "rising"},
		{[]int{5, 4, 3}, Forced, Declining, 0, "declining"},
		{[]int{99, 6, 6, 5, 5, 5}, Normal, Stable, 6, "raising MINIMAX_SESSION_TARGET"},
		{[]int{0, 9, 9, 5, 5}, Normal, Improving, 4, "4 sessions in a row"},
	} {
		var h History
		for _, calls := range test.calls {
			h.Sessions = append(h.Sessions, Session{Calls: calls, TargetMet: calls >= 5})
		}
		assert.Equal(t, []any{test.mode, test.trend, test.streak}, []any{h.Mode(), h.Trend(), h.Streak()}, test.calls)
		assert.Contains(t, h.Insight(2, 5), test.insight, test.calls)
	}
}

func TestSessionsThatStartAndEndTogetherGetOneRecordEach(t *testing.T) {
	opts, started := scratchOptions(t), time.Now()
	var sessions []*Recorder
	for range 4 {
		recorder := NewRecorder(opts, started)
		t.Cleanup(func() { _ = recorder.pending.lock.Close() })
		recorder.Open("chat").Charge(account.Charge{Model: "m", Tokens: pricing.Tokens{Input: 1}})
		sessions = append(sessions, recorder)
	}
	var endings sync.WaitGroup
	for _, recorder := range sessions {
		endings.Go(func() { _, err := recorder.End("by the server"); assert.NoError(t, err) })
		endings.Go(func() { _, err := opts.EndSession(recorder.SessionID(), "by the hook"); assert.NoError(t, err) })
	}
	endings.Wait()
	log, err := os.ReadFile(opts.SessionLog)
	require.NoError(t, err)
	assert.Equal(t, 4, strings.Count(string(log), "\n"))
	assert.Equal(t, 4, strings.Count(string(log), `"calls":1,`))
}

func TestABookRemembersOnlyItsLatestRecords(t *testing.T) {
	recorder := NewRecorder(scratchOptions(t), time.Now())
	defer recorder.pending.lock.Close()
	for range 50 {
		recorder.Open("chat").Charge(account.Charge{Model: "m"})
	}
	totals, recent := recorder.Session()
	assert.Equal(t, 50, totals.Calls)
	require.Len(t, recent, 20)
	assert.Equal(t, "50", recent[19].CallID)
}

func TestParsePeriod(t *testing.T) {
	february, err := ParsePeriod("2028-02", "", "")
	require.NoError(t, err)
	assert.Equal(t, Period{"2028-02-01", "2028-02-29"}, february)
	for _, days := range []Period{{From: "2026-05-02"}, {To: "2026-05-02"}, {"2026-05-02", "2026-05-02"}} {
		period, err := ParsePeriod("", days.From, days.To)
		require.NoError(t, err)
		assert.Equal(t, days, period)
	}
	for _, bad := range [][3]string{{"2026-5"}, {"", "2026-05-02", "2026-05-01"}, {"2026-05", "2026-05-01"}, {"", "2026-02-30"}, {"", "", "01/02/2026"}} {
		_, err := ParsePeriod(bad[0], bad[1], bad[2])
		assert.Error(t, err, bad)
	}
}

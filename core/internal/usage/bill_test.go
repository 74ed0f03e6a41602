package usage

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/internal/pricing"
)

// begin starts a session. Its second result ends it as a kill would.
func begin(t *testing.T, opts Options) (*Recorder, func()) {
	recorder := NewRecorder(opts, time.Now())
	kill := func() { _ = recorder.pending.lock.Close() }
	t.Cleanup(kill)
	return recorder, kill
}

// logged returns a field of each line of a log.
func logged(path, field string) string {
	text, _ := os.ReadFile(path)
	return gjson.GetBytes(text, "..#."+field).Raw
}

var (
	aCent     = account.Charge{Model: "m", Tokens: pricing.Tokens{Input: 1000}, Cost: new(pricing.Cent)}
	unpriced  = account.Charge{Model: "m", Tokens: pricing.Tokens{Input: 1000}}
	unmetered = account.Charge{Model: "m", Unmetered: true}
)

func TestWhatIsUnknownIsNeverFree(t *testing.T) {
	for _, c := range []struct {
		charges []account.Charge
		cost    *pricing.USD
		unknown int
		shown   string
	}{
		{nil, new(pricing.USD(0)), 0, "$0.00"},
		{[]account.Charge{aCent, aCent}, new(2 * pricing.Cent), 0, "$0.02"},
		{[]account.Charge{aCent, unmetered}, new(pricing.Cent), 1, "$0.01 + unknown"},
		{[]account.Charge{aCent, unpriced}, nil, 1, "$0.01 + unknown"},
		{[]account.Charge{unmetered, unmetered}, nil, 2, "unknown"},
		{[]account.Charge{unmetered, unpriced}, nil, 2, "unknown"},
	} {
		recorder, _ := begin(t, scratchOptions(t))
		bill := recorder.Open("chat")
		for _, charge := range c.charges {
			bill.Charge(charge)
		}
		assert.Equal(t, c.cost, bill.Spend().Cost, c.shown)
		assert.Equal(t, c.cost == nil, bill.Spend().CostNote != "", c.shown)
		assert.Equal(t, c.shown, bill.Totals().Dollars(2))
		assert.Equal(t, c.unknown, Average{TokensPerCall: 1}.Sum(bill.Totals()).UnknownCost)
		assert.Equal(t, len(c.charges), bill.Totals().Requests)
	}
}

func TestTheCacheSavesTheDifferenceInPrice(t *testing.T) {
	opts := scratchOptions(t)
	recorder, _ := begin(t, opts)
	bill := recorder.Open("chat")
	// 100,000 tokens cost 3 cents at $0.30 a million, and 0.6 at the cache's $0.06.
	cached := pricing.Tokens{Input: 100_000, Cached: 100_000}
	bill.Charge(account.Charge{Model: "MiniMax-M2.7", Tokens: cached, Cost: new(6 * pricing.Cent / 10)})
	bill.Charge(account.Charge{Model: "MiniMax-M2.7", Tokens: cached})
	bill.Charge(account.Charge{Model: "unlisted", Tokens: cached, Cost: new(pricing.Cent)})
	assert.Equal(t, 24*pricing.Cent/10, bill.Totals().CacheSaved)
	assert.Equal(t, "[1,2,3]", logged(opts.CostLog, "request"))
}

func TestOnlyARequestInFlightIsLoggedAfterAKill(t *testing.T) {
	opts := scratchOptions(t)
	recorder, kill := begin(t, opts)
	answered, refused, video := recorder.Open("chat"), recorder.Open("plan"), recorder.Open("generate_video")
	answered.sending("m")
	answered.Charge(aCent)
	refused.sending("m")
	refused.refused()
	video.sending("m")
	video.SetTaskID("job-7")
	require.NoError(t, os.WriteFile(recorder.pending.prefix+".9-000001.json", []byte(`{"costLog":`), 0o600))

	opts.Settle()
	assert.Equal(t, `["chat"]`, logged(opts.CostLog, "tool"), "the process still runs")
	kill()
	opts.Settle()
	assert.Equal(t, `[["chat"],["generate_video","job-7",true]]`, logged(opts.CostLog, "[tool,taskId,interrupted]"))
	left, err := os.ReadDir(opts.pendingDir())
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestWhatTheLogRefusesWaitsForOneThatTakesIt(t *testing.T) {
	broken := scratchOptions(t)
	require.NoError(t, os.Mkdir(broken.CostLog, 0o700))
	recorder, kill := begin(t, broken)
	bill := recorder.Open("chat")
	bill.Charge(aCent)
	bill.Charge(aCent)
	assert.Regexp(t, "cannot be written.*added later", bill.Spend().CostNote)
	kill()

	broken.Settle()
	mended := broken
	mended.CostLog = filepath.Join(t.TempDir(), "costs.log")
	mended.Settle()
	assert.Equal(t, "[0.01,0.01]", logged(mended.CostLog, "cost"))
}

func TestASessionsRecordIsKeptUpToDate(t *testing.T) {
	opts := scratchOptions(t)
	opts.SessionTarget = 2
	_, err := opts.EndSession("", "")
	require.ErrorIs(t, err, ErrNoSession)
	const others = "torn\n" + `{"date":"d","calls":1}` + "\n" + `{"calls":1,"targetMet":true}` + "\n" +
		`{"date":"other","calls":1,"targetMet":true}` + "\n"
	require.NoError(t, os.WriteFile(opts.SessionLog, []byte(others), 0o600))
	recorder, _ := begin(t, opts)
	call := func(folder string, charge account.Charge) {
		bill := recorder.Open("chat")
		bill.WorkedIn(folder)
		bill.Charge(charge)
	}
	stored := func() Session {
		history, err := opts.History()
		require.NoError(t, err)
		require.Len(t, history.Sessions, 2)
		return history.Sessions[1]
	}
	end := func(notes string) Session {
		_, err := recorder.End(notes)
		require.NoError(t, err)
		return stored()
	}

	call("/b", aCent)
	assert.False(t, end("").TargetMet)
	call("/b", unmetered)
	assert.True(t, end("").TargetMet, "a call without tokens counts")
	assert.Equal(t, "a note", end("a note").Notes)
	call("/c", aCent)
	_, err = opts.EndSession("", "")
	require.NoError(t, err)
	last := stored()
	assert.Equal(t, []any{3, "/b", "a note", 2 * pricing.Cent}, []any{last.Calls, last.Project, last.Notes, *last.Cost})
	time.Sleep(2 * time.Millisecond) // so that a new record would have another date
	assert.Equal(t, last, end(""))
	for range 3 {
		recorder.Open("chat").WorkedIn("/c")
	}
	assert.Equal(t, "/c", end("").Project)

	text, err := os.ReadFile(opts.SessionLog)
	require.NoError(t, err)
	assert.True(t, strings.HasPrefix(string(text), others), "%s", text)
	_, err = opts.EndSession("no-such-session", "")
	assert.ErrorContains(t, err, "has no record")
}

func TestALineWithoutAProjectHasThatOfItsSession(t *testing.T) {
	opts := scratchOptions(t)
	line := func(day, more string) string {
		return `{"timestamp":"2026-06-` + day + `T10:00:00Z","sessionId":"s","tool":"chat","tokensUsed":{"inputTokens":7},"cost":0.01` + more + "}\n"
	}
	log := line("01", "") + line("02", "") + line("02", `,"project":"/own"`) + line("02", `,"project":"/old"`) + "{}\n"
	require.NoError(t, os.WriteFile(opts.CostLog, []byte(log), 0o600))
	require.NoError(t, os.WriteFile(opts.SessionLog, []byte(`{"date":"s","calls":1,"targetMet":true,"project":"/old"}`), 0o600))
	sums, skipped, err := opts.Spending(Period{From: "2026-06-02"})
	require.NoError(t, err)
	costs := map[string]pricing.USD{}
	for slot, totals := range sums {
		costs[slot.Day+slot.Project] = totals.Cost
	}
	assert.Equal(t, map[string]pricing.USD{"2026-06-02/old": 2 * pricing.Cent, "2026-06-02/own": pricing.Cent}, costs)
	assert.Equal(t, 1, skipped)
}

func TestACostIsWholeOnlyWithEveryRequest(t *testing.T) {
	cost := new(pricing.Cent)
	assert.Equal(t, cost, Spend{Cost: cost}.WholeCost())
	assert.Nil(t, Spend{Cost: cost, Unmetered: 1}.WholeCost())
}

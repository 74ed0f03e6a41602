package pricing

import (
	"math/big"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestAmountsSurviveBeingWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		amount := USD(rapid.Int64Min(0).Draw(t, "amount"))
		parsed, err := ParseUSD(amount.String())
		require.NoError(t, err)
		assert.Equal(t, amount, parsed)
	})
}

func TestCostIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		micros, tokens := rapid.Int64Range(0, 1e8).Draw(t, "microdollars per million"), rapid.Int64Range(0, 1e10).Draw(t, "tokens")
		rate := USD(micros) * (Dollar / 1e6)
		cost := Default().WithFlatRates(&rate, &rate).Cost("any", Tokens{Output: tokens})
		assert.Equal(t, "$"+big.NewRat(micros*tokens, 1e12).FloatString(12), cost.Dollars(12))
	})
}

// A price may have more decimals than a millionth of a dollar.
func TestTheSmallPartOfAPriceCounts(t *testing.T) {
	rate, err := ParseUSD("0.0000005")
	require.NoError(t, err)
	assert.Equal(t, "0.0000015", Default().WithFlatRates(&rate, &rate).Cost("any", Tokens{Input: 3e6}).String())
}

func TestTokensAddUpByKind(t *testing.T) {
	sum := Tokens{Input: 100, Output: 200, Cached: 30, CacheWrite: 40, CacheWriteHour: 10}
	sum.Add(Tokens{Input: 1, Output: 2, Cached: 3, CacheWrite: 4, CacheWriteHour: 5})
	assert.Equal(t, Tokens{Input: 101, Output: 202, Cached: 33, CacheWrite: 44, CacheWriteHour: 15}, sum)
	assert.EqualValues(t, 303, sum.Total())
}

func TestAnOverrideKeepsTheContextThatItDoesNotState(t *testing.T) {
	table, err := load(t, `{"models": [
		{"id": "MiniMax-M3", "input": 1, "output": 1},
		{"id": "MiniMax-M2", "input": 1, "output": 1, "contextTokens": 7}]}`)
	require.NoError(t, err)
	for id, want := range map[string]int64{"MiniMax-M3": 1_000_000, "MiniMax-M2": 7} {
		row, _ := table.Lookup(id)
		assert.Equal(t, want, row.ContextTokens, id)
	}
}

func TestTiersSearchesAndTheFiguresThatTheyUse(t *testing.T) {
	table, err := load(t, `{"models": [
		{"id": "tiered", "input": 1, "output": 2, "cacheRead": 0.5, "webSearch": 10,
			"longContext": {"aboveTokens": 1000, "input": 3, "output": 4}},
		{"id": "plain", "input": 1, "output": 2}]}`)
	require.NoError(t, err)
	assert.Equal(t, "0.001", table.Cost("tiered", Tokens{Input: 1000}).String())
	assert.Equal(t, "0.003003", table.Cost("tiered", Tokens{Input: 1001}).String())
	assert.Equal(t, "0.00012", table.Ceiling("tiered", Tokens{Input: 100, Output: 10}).String())

	tiered, _ := table.Lookup("tiered")
	plain, _ := table.Lookup("plain")
	assert.Equal(t, "0.03", tiered.SearchCost(3).String())
	assert.Equal(t, "0", plain.SearchCost(0).String())
	assert.Nil(t, plain.SearchCost(1))

	figures := table.Figures()
	assert.Equal(t, []string{"tiered", "tiered cache", "tiered long context", "plain"}, figures[len(figures)-4:])
	assert.Equal(t, []string{"tiered"}, table.FiguresUsed("tiered", Tokens{Input: 10}))
	assert.Equal(t, []string{"tiered", "tiered cache"}, table.FiguresUsed("tiered", Tokens{Input: 10, Cached: 1}))
	assert.Equal(t, []string{"tiered long context"}, table.FiguresUsed("tiered", Tokens{Input: 1001}))
}

func TestAFlatRateReplacesOnlyItsOwnSide(t *testing.T) {
	used := Tokens{Input: 100_000, Output: 100_000}
	// Otherwise $0.30 a million in and $1.20 out.
	assert.Equal(t, "0.22", Default().WithFlatRates(new(Dollar), nil).Cost("MiniMax-M3", used).String())
	assert.Equal(t, "0.13", Default().WithFlatRates(nil, new(Dollar)).Cost("MiniMax-M3", used).String())
	assert.Nil(t, Default().WithFlatRates(nil, new(Dollar)).Cost("unlisted", used))
}

func TestMedia(t *testing.T) {
	table, err := load(t, `{"media": [
		{"id": "voice", "aliases": ["other"], "characters": 60},
		{"id": "band", "song": 0.15},
		{"id": "film", "clips": [{"resolution": "768P", "seconds": 6, "price": 0.28}]}]}`)
	require.NoError(t, err)
	assert.Equal(t, "0.03", table.Medium("OTHER").SpeechCost(500).String())
	assert.Nil(t, table.Medium("voice").SpeechCost(0), "a count that was not reported")
	assert.Nil(t, table.Medium("band").SpeechCost(500))
	assert.Equal(t, "0.28", table.Medium("film").ClipCost("768p", 6).String())
	assert.Nil(t, table.Medium("film").ClipCost("768P", 10))
	assert.Nil(t, table.Medium("film").ClipCost("1080P", 6))
}

func TestAnIncompleteRowIsNamed(t *testing.T) {
	models := func(second string) string {
		return `{"models": [{"id": "a", "input": 1, "output": 1}, ` + second + `]}`
	}
	media := func(second string) string { return `{"media": [{"id": "a", "song": 1}, ` + second + `]}` }
	for _, text := range []string{
		models(`{"input": 1, "output": 1}`),
		models(`{"id": "b", "input": 1}`),
		models(`{"id": "b", "output": 1}`),
		models(`{"id": "A", "input": 1, "output": 1}`),
		models(`{"id": "b", "input": 1, "output": 1, "longContext": {"aboveTokens": 5, "input": 1}}`),
		models(`{"id": "b", "input": 1, "output": 1, "longContext": {"input": 1, "output": 1}}`),
		media(`{"song": 1}`),
		media(`{"id": "b"}`),
		media(`{"id": "b", "clips": [{"seconds": 6, "price": 1}]}`),
		media(`{"id": "b", "clips": [{"resolution": "768P", "price": 1}]}`),
		media(`{"id": "b", "clips": [{"resolution": "768P", "seconds": 6}]}`),
	} {
		_, err := load(t, text)
		assert.ErrorContains(t, err, "row 2 ", text)
	}
}

func load(t *testing.T, text string) (*Table, error) {
	path := filepath.Join(t.TempDir(), "prices.json")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return Default().WithFile(path)
}

func TestPriceFiles(t *testing.T) {
	const row = `{"id": "minimax-m3", "input": 1, "output": "$3"}`
	table, err := load(t, "\xef\xbb\xbf{\r\n\"models\": ["+row+"]}\r\n")
	require.NoError(t, err)
	assert.Equal(t, "5", table.Cost("MiniMax-M3", Tokens{Input: 2e6, Cached: 1e6, Output: 1e6}).String(), "no cache price and no tier")

	for text, want := range map[string]string{
		`{"models": []}`:                                                                               "no rows",
		`{"models": [` + row + `,` + row + `]}`:                                                        "repeats",
		`{"models": [{"id": "m", "input": -1, "output": 1}]}`:                                          "not an amount",
		`{"models": [{"id": "m", "inputs": 1, "output": 1}]}`:                                          "inputs",
		`{"models": [` + row + `]} {"models": [` + row + `]}`:                                          "after",
		`{"models": [{"id": "m", "input": 1, "output": 1, "longContext": {"input": 2, "output": 2}}]}`: "aboveTokens",
	} {
		_, err := load(t, text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestEachPartOfTheInputHasItsRate(t *testing.T) {
	used := Tokens{Input: 100_000, Cached: 50_000, CacheWrite: 30_000, CacheWriteHour: 10_000, Output: 1000}
	for model, want := range map[string]string{
		"claude-sonnet-4-6": "0.225",   // 0.06 fresh + 0.015 read + 0.075 written + 0.06 for an hour + 0.015 out
		"MiniMax-M2.7":      "0.02145", // 0.006 + 0.003 + 0.01125 for all that is written + 0.0012
		"gpt-5":             "0.07875", // 0.0625 fresh or written + 0.00625 + 0.01
	} {
		assert.Equal(t, want, All().Cost(model, used).String(), model)
	}
}

func TestNoUseOfTheCacheCostsMoreThanTheCeiling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		model, count := rapid.SampledFrom(All().IDs()).Draw(t, "model"), rapid.Int64Range(0, 1e6)
		worst := Tokens{Input: count.Draw(t, "input"), Output: count.Draw(t, "output")}
		used := worst
		used.Cached, used.CacheWrite = count.Draw(t, "cached"), count.Draw(t, "written")
		used.CacheWriteHour = count.Draw(t, "for an hour")
		assert.LessOrEqual(t, *All().Cost(model, used), *All().Ceiling(model, worst))
	})
}

func TestWhichRowAModelHas(t *testing.T) {
	for model, want := range map[string]string{
		"claude-sonnet-4-5-20250929": "claude-sonnet-4-5",
		"claude-sonnet-4@20250514":   "claude-sonnet-4-0",
		"GPT-5-Codex":                "gpt-5",
		"gpt-4o-2024-08-06":          "gpt-4o",
		"gpt-4o-2024-05-13":          "gpt-4o-2024-05-13",
		"gpt-5-turbo":                "",
		"claude-sonnet-4-9":          "",
		"gateway/gpt-5":              "",
	} {
		row, _ := All().Lookup(model)
		assert.Equal(t, want, row.ID, model)
	}
}

func TestTheDefaultTableIsMiniMaxAlone(t *testing.T) {
	require.Greater(t, len(All().IDs()), len(Default().IDs()))
	for _, id := range Default().IDs() {
		assert.Regexp(t, "^MiniMax-", id)
	}
}

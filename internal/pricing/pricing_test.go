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

func TestPriceFiles(t *testing.T) {
	load := func(text string) (*Table, error) {
		path := filepath.Join(t.TempDir(), "prices.json")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		return Default().WithFile(path)
	}
	const row = `{"id": "minimax-m3", "input": 1, "output": "$3"}`
	table, err := load("\xef\xbb\xbf{\r\n\"models\": [" + row + "]}\r\n")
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
		_, err := load(text)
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

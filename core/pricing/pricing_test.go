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

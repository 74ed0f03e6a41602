package repeat_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/harness/internal/repeat"
)

func TestAPackedTextIsTheSame(t *testing.T) {
	part := rapid.SampledFrom([]string{`"}`, "\n", "a", strings.Repeat("a", 1023), strings.Repeat("b", 70_000)})
	rapid.Check(t, func(t *rapid.T) {
		var pool repeat.Pool
		for range 10 {
			text := strings.Join(rapid.SliceOfN(part, 0, 12).Draw(t, "parts"), "")
			require.Equal(t, text, repeat.Join(pool.Pack(text).Pieces))
		}
	})
}

func TestTextsShareWhatLiesBetweenTheirDifferences(t *testing.T) {
	var pool repeat.Pool
	seen := map[*repeat.Stretch[struct{}]]bool{}
	history, kept := "", 0
	for turn := range 100 {
		history += fmt.Sprintf(`{"text":"%d%s"},`, turn, strings.Repeat("a", 4000))
		for _, piece := range pool.Pack(fmt.Sprint(turn, history, turn)) {
			if !seen[piece] {
				seen[piece] = true
				kept += len(piece.Text)
			}
		}
	}
	require.Less(t, kept, 3*len(history))
}

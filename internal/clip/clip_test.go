package clip_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/internal/clip"
)

func TestCuttingAgainIsCuttingOnce(t *testing.T) {
	for _, piece := range []string{"a", "é", "完", "🎉x"} {
		for _, count := range []int{10, 401, 1003, 100_000} {
			text := "[… 7 bytes left out …]" + strings.Repeat(piece, count)
			for _, earlier := range []int{400, 2000} {
				again := clip.Again(clip.Middle(text, earlier), 400)
				assert.Equal(t, clip.Middle(text, 400), again, "%s × %d", piece, count)
			}
		}
	}
}

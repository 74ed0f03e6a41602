package grep_test

import (
	"bytes"
	"context"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/core/internal/workspace/grep"
)

// agreesWithGo requires the lines that Go's engine matches, one by one.
func agreesWithGo(t require.TestingT, pattern string, data []byte) {
	reference, err := regexp.Compile(pattern)
	if err != nil {
		return
	}
	var want, got []int
	offset := 0
	for line := range bytes.Lines(data) {
		if reference.Match(bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))) {
			want = append(want, offset)
		}
		offset += len(line)
	}
	matcher, err := grep.Compile(pattern)
	require.NoError(t, err)
	for offset := range matcher.Lines(context.Background(), data) {
		got = append(got, offset)
	}
	require.Equal(t, want, got, "%q in %q", pattern, data[:min(len(data), 200)])
}

func TestPatternsMatchAsInGo(t *testing.T) {
	pieces := strings.Fields(`a b k K é 日 . \w \W \d \s \S \b \B ^ $ \A \z [^a] [a-c] \pL \r \n \x{fffd} * + ? {2} | ( ) (?i) (?s) (?m)`)
	letters := []string{"a", "b", "k", "K", "\u212a", "é", "É", "日", "1", " ", "_", "\r", "\n", "\r\n", "\xff", "\xe6\x97"}
	rapid.Check(t, func(t *rapid.T) {
		data := strings.Join(rapid.SliceOfN(rapid.SampledFrom(letters), 0, 40).Draw(t, "text"), "")
		for range 20 {
			agreesWithGo(t, strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 6).Draw(t, "pattern"), ""), []byte(data))
		}
	})
}

func TestATextInAnyCaseIsFoundAtEveryOffset(t *testing.T) {
	for _, word := range []string{"T", "ToDo", "t[do", "t{do", "a much LONGER text"} {
		for before := range 20 {
			for after := range 10 {
				line := strings.Repeat("t", before) + word + strings.Repeat("o", after)
				agreesWithGo(t, `(?i)todo|t\[do|A MUCH longer text`, []byte("x\n"+line))
			}
		}
	}
}

// This pattern has 2^15 states, far more than are kept at once.
func TestAPatternWithVeryManyStates(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	data := make([]byte, 60_000)
	for i := range data {
		data[i] = "aaaaaaaaaaaaaaaaaaaacccccccccccccccccccc\n"[random.IntN(41)]
	}
	agreesWithGo(t, `[ab][a-c]{14}$`, data)
}

func FuzzLines(f *testing.F) {
	f.Add(`\d{4}-\d\d$`, []byte("on 2027-01\r\nno\n"))
	f.Add(`(?i)\bstraße|^$`, []byte("STRAßE\n\n\xff"))
	f.Fuzz(func(t *testing.T, pattern string, data []byte) { agreesWithGo(t, pattern, data) })
}

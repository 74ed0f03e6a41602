package workspace

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestEdit(t *testing.T) {
	for _, tt := range []struct{ name, text, old, new, want, problem string }{
		{name: "deletion", text: "a\nb\nc\n", old: "b\n", want: "a\nc\n"},
		{name: "from a CRLF's newline", text: "a\r\nb\r\nc\r\n", old: "\nb", want: "a\r\nc\r\n"},
		{name: "CRLF in old_string only", text: "a\nb\n", old: "a\r\nb", new: "a\r\nc", want: "a\nc\n"},
		{name: "mixed endings stay", text: "a\r\nb\nc\r\n", old: "a\nb\nc", new: "a\nb\nd", want: "a\r\nb\nd\r\n"},
		{name: "trailing spaces", text: "a  \nb\t\n", old: "a\nb\n", new: "a\nc\n", want: "a  \nc\n"},
		{name: "indent left off", text: "    if a:\n        b\n", old: "if a:\n    b", new: "if a:\n    b\n    c\nd", want: "    if a:\n        b\n        c\n    d\n"},
		{name: "tabs for spaces", text: "  a\n  b\n", old: "\ta\n\tb", new: "\ta\n\t\tb", want: "  a\n    b\n"},
		{name: "a byte order mark", text: "\xef\xbb\xbfa \nb\n", old: "a\nb", new: "x\nb", want: "\xef\xbb\xbfx\nb\n"},
		{name: "no final newline", text: "a \nb", old: "a\nb\n", new: "a\nc\n", want: "a \nc"},
		{name: "an unshowable byte nearby", text: "caf\xe9\nold\n", old: "caf\uFFFD\nold", new: "caf\uFFFD\nnew", want: "caf\xe9\nnew\n"},
		{name: "an unshowable byte in the change", text: "caf\xe9\n", old: "caf\uFFFD", new: "a caf\uFFFD", problem: "not UTF-8"},
		{name: "half of a character in Shift JIS", text: "// \x95\\\n", old: `\`, new: "/", problem: "within one of its characters"},
		{name: "after a whole one", text: "// \x93\xfa\\\n", old: `\`, new: "/", want: "// \x93\xfa/\n"},
		{name: "after a letter of Latin-1", text: "caf\xe9 old\n", old: " old", new: " new", want: "caf\xe9 new\n"},
		{name: "overlapping", text: "aaa", old: "aa", new: "b", problem: "2 places"},
		{name: "loosely ambiguous", text: "\ta\n\tb\n a\n b\n", old: "a\nb", new: "c", problem: "lines 1, 3"},
		{name: "other nesting", text: "if a:\n    b\nc\n", old: "if a:\n  b\n  c", new: "x", problem: "indented differently"},
		{name: "a part of the indent", text: "if a:\n    b\nc\n", old: "  b", new: "  b\n  d", problem: "whole indent"},
		{name: "no indent on either line", text: "a:\n  b: 1\n", old: "b: 1", new: "b: 1\nc: 2", problem: "whole indent"},
		{name: "a block from column 0", text: "a:\n  b:\n", old: "b:", new: "b:\n  c: 2", problem: "whole indent"},
		{name: "the true indent on new lines", text: "a:\n  b: 1\n", old: "b: 1", new: "b: 1\n  c: 2", want: "a:\n  b: 1\n  c: 2\n"},
		{name: "a closing brace", text: "f {\n\ta\n}\n", old: "a", new: "a\n}\ng {", want: "f {\n\ta\n}\ng {\n}\n"},
		{name: "a line deleted without its indent", text: "if a:\n    b\n    c\nd\n", old: "c\n", want: "if a:\n    b\nd\n"},
		{name: "a file that repeats itself", text: strings.Repeat("a\n", 200_000), old: strings.Repeat("a \n", 1000) + "b", new: "c", problem: "not found"},
		{name: "deeper than any old line", text: "    a\n    b\n", old: "a\nb", new: "a\n  b", want: "    a\n      b\n"},
		{name: "shallower than any", text: "      a\n      b\n", old: "    a \n    b", new: "    a \n  b", want: "      a\n    b\n"},
		{name: "a blank line shows no indent", text: "  a\n  \n  b\n", old: "a\n\nb", new: "a\n\nc", want: "  a\n  \n  c\n"},
		{name: "only spaces", text: "a\n\nb\n", old: "  \n", new: "c\n", problem: "not found"},
		{name: "no change", text: "a", old: "a", new: "a", problem: "are the same"},
		{name: "many places", text: strings.Repeat("a\n", 5000), old: "a", new: "b", problem: "or more"},
		{name: "empty", text: "a", new: "b", problem: "is empty"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got, _, err := Edit{Old: tt.old, New: tt.new}.apply(tt.text)
			if tt.problem != "" {
				require.ErrorContains(t, err, tt.problem)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, tt.want, got)
		})
	}
}

func TestAnEditLeavesEveryOtherByte(t *testing.T) {
	noise := rapid.SliceOf(rapid.SampledFrom([]string{"a", " ", "\t", "\n", "\r\n", "\r", "\xe9", "é", "$&", "\\1"}))
	words := rapid.SliceOfN(rapid.SampledFrom([]string{"x", "$$", "$1", " y", "", "é"}), 1, 4)
	rapid.Check(t, func(t *rapid.T) {
		ending := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "ending")
		head, tail := strings.Join(noise.Draw(t, "head"), "")+"|", ending+strings.Join(noise.Draw(t, "tail"), "")
		before := []string{"OLD"}
		for i := range rapid.IntRange(0, 3).Draw(t, "lines") {
			before = append(before, fmt.Sprint("OLD ", i))
		}
		after := words.Draw(t, "after")
		got, _, err := Edit{Old: strings.Join(before, "\n"), New: strings.Join(after, "\n")}.apply(head + strings.Join(before, ending) + tail)
		if !utf8.ValidString(head+tail) && slices.Contains(after, "é") {
			require.ErrorIs(t, err, errLossy)
			return
		}
		require.NoError(t, err)
		require.Equal(t, head+strings.Join(after, ending)+tail, got)
	})
}

func TestReplacingAllAgreesWithTheStandardLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[ab\n]{0,40}`).Draw(t, "text") + "\n"
		before := rapid.StringMatching(`[ab\n]{1,3}`).Draw(t, "before")
		after := rapid.StringMatching(`[abc\n]{0,4}`).Draw(t, "after")
		if before == after || strings.Count(text, before) < 2 {
			return
		}
		for _, ending := range []func(string) string{toLF, toCRLF} {
			got, places, err := Edit{Old: before, New: after, All: true}.apply(ending(text))
			require.NoError(t, err)
			require.Equal(t, ending(strings.ReplaceAll(text, before, after)), got)
			require.Equal(t, strings.Count(text, before), places)
		}
	})
}

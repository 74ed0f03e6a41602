package redact

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// A hint only saves time, so no text that a pattern masks may lack one.
func TestHintsMissNoMatch(t *testing.T) {
	from := func(pieces ...string) *rapid.Generator[string] { return rapid.SampledFrom(pieces) }
	parts := []*rapid.Generator[string]{
		from("", " ", "--", "?", "my", "key ", "İ", "account_"),
		from("api key", "Password", "passwd", "passphrase", "DB_PWD_2", "SECRET_KEY_BASE", "credentials", "sig", "signature", "ghs", "密码"),
		from("", `"`, `\"`, "'", " is", "**", "`", `"]`, "',", " |", " string", `","value"`),
		from("", " ", "\n", "\t"),
		from("", ":", "=", "-", "：", ":=", ": str =", "?=", ": |\n"),
		from("", " ", `"`, `\"`, "'", `"""`),
		from("abcdefghij", "abcdefghijk1", ""),
	}
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			var text string
			secrets := rapid.IntRange(1, 3).Draw(t, "secrets")
			for _, part := range slices.Repeat(parts, secrets) {
				text += part.Draw(t, "part")
			}
			in := newPassage(text)
			for _, p := range labelled {
				if p.spared == nil || secrets == 1 { // a match that is spared may hide the next label from a whole search
					require.Equal(t, p.mask(text), p.maskAt(text, in.matches(p)), "%q for %s", text, p.regexp())
				}
			}
		}
	})
}

package redact

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// A hint only saves time, so no text that a pattern masks may lack one.
func TestHintsMissNoMatch(t *testing.T) {
	from := func(pieces ...string) *rapid.Generator[string] { return rapid.SampledFrom(pieces) }
	parts := []*rapid.Generator[string]{
		from("", " ", "--", "?", "my", "key "),
		from("api key", "Password", "passwd", "passphrase", "DB_PWD_2", "SECRET_KEY_BASE", "credentials", "sig", "signature", "ghs", "密码"),
		from("", `"`, `\"`, "'", " is", "**", "`", `"]`, "',", " |", " string", `","value"`),
		from("", " ", "\n", "\t"),
		from("", ":", "=", "-", "：", ":=", ": str ="),
		from("", " ", `"`, `\"`, "'"),
		from("abcdefghij", "abcdefghijk1", ""),
	}
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			var text strings.Builder
			for _, part := range parts {
				text.WriteString(part.Draw(t, "part"))
			}
			for _, p := range labelled {
				if p.mask(text.String()) != text.String() {
					require.True(t, p.hinted(strings.ToLower(text.String())), "%q for %s", text.String(), p.regexp())
				}
			}
		}
	})
}

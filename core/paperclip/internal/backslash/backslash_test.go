package backslash

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func refuse(string, string) (string, error) { return "", errors.New("no room") }

func TestProse(t *testing.T) {
	for written, sent := range map[string]string{
		`$\rho \neq \left(x\right)$`:     `$&#92;rho &#92;neq \left(x&#92;right)$`,
		`C:\repo\new on \\nas`:           `C:&#92;repo&#92;new on &#92;&#92;nas`,
		`End lines with \n or "\r\n".`:   `End lines with &#92;n or "&#92;r&#92;n".`,
		"`ls` in C:\\new, then `pwd`":    "`ls` in C:&#92;new, then `pwd`",
		"Run `echo a\\nB`":               "Run echo a&#92;nB",
		"Use `f(*a_b, \"\\t\\n\")[0]`":   `Use f(\*a\_b, "\\t&#92;n")\[0\]`,
		"```\n\\t\n```\nC:\\new":         "```\n\\t\n```\nC:&#92;new",
		"1. Look.\n\n    In C:\\new":     "1. Look.\n\n    In C:&#92;new",
		`Done.\n\n- one\r\n- two`:        "Done.\n\n- one\n- two",
		`Hello.\nSee C:\repo or D:\\new`: "Hello.\nSee C:&#92;repo or D:&#92;new",
		`See C:\drivers\nVidia\a.txt`:    `See C:\drivers&#92;nVidia\a.txt`,
		"So:\\n```\\nls\\n```":           "So:\n```\nls\n```",
		"Real\nbreak.\\nKept":            "Real\nbreak.&#92;nKept",
	} {
		assert.Equal(t, sent, Protect(written, refuse), written)
	}
}

func TestBlocks(t *testing.T) {
	for _, c := range []struct{ written, sent, extension, code string }{
		{"So:\n```c\nputs(\"a\\n\");\n```\nEnd.", "So:\n\nCode: LINK\n\nEnd.", ".c", "puts(\"a\\n\");\n"},
		{"~~~Python title=x\na\\r", "\nCode: LINK\n\n", ".py", `a\r`},
		{"So:\n\n    a\\n\n\n      b\n\nEnd.", "So:\n\n\nCode: LINK\n\n\nEnd.", ".txt", "a\\n\n\n  b\n"},
		{"- A\n  ```\n  if\n    a\\n\n  ```\n- B", "- A\n\n  Code: LINK\n\n- B", ".txt", "if\n  a\\n\n"},
		{"> ```\n> a\\n\n> ```", "\n> Code: LINK\n\n", ".txt", "a\\n\n"},
		{"````md\n```\na\\n\n```\n````", "\nCode: LINK\n\n", ".md", "```\na\\n\n```\n"},
	} {
		var name, code string
		sent := Protect(c.written, func(n, c string) (string, error) {
			name, code = n, c
			return "LINK", nil
		})
		assert.Equal(t, c.sent, sent)
		assert.Equal(t, c.code, code)
		assert.Regexp(t, `^code-[0-9a-f]{6}\`+c.extension+"$", name)
	}
}

func TestABlockThatCannotBeAttachedStaysWithANote(t *testing.T) {
	const written = "```c\nputs(\"a\\n\");\n```"
	sent := Protect(written, refuse)
	assert.Equal(t, "```c\nputs(\"a&#92;n\");\n```"+entityNote, sent)
	assert.Equal(t, written, AsWritten(sent))
}

func textOf(pieces ...string) *rapid.Generator[string] {
	join := func(drawn []string) string { return "a\nb" + strings.Join(drawn, "") }
	return rapid.Map(rapid.SliceOf(rapid.SampledFrom(pieces)), join)
}

func TestNothingAtRiskIsSent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		written := textOf(`\`, "n", "r", "`", "```", "\n", "    ", "- ", "*").Draw(t, "text")
		assert.NotRegexp(t, `\\[nr]`, Protect(written, refuse))
		if !atRisk().MatchString(written) {
			assert.Equal(t, written, Protect(written, refuse))
		}
	})
}

func TestProseComesBackAsWrittenAndCodeIsAttachedWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		prose := textOf(`\`, "n", "r", "\n", "A", " ").Draw(t, "prose")
		assert.Equal(t, prose, AsWritten(Protect(prose, refuse)))

		code := textOf(`\`, "n", "`A", "\n", "> ", "\t", " ").Draw(t, "code") + "\\n\n"
		var attached string
		Protect("```\n"+code+"```", func(_, code string) (string, error) {
			attached = code
			return "", nil
		})
		assert.Equal(t, code, attached)
	})
}

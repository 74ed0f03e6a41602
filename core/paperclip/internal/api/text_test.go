package api

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestProtect(t *testing.T) {
	for written, sent := range map[string]string{
		`$\rho \neq \left(x\right)$`:     `$&#92;rho &#92;neq \left(x&#92;right)$`,
		`C:\repo\new on \\nas`:           `C:&#92;repo&#92;new on &#92;&#92;nas`,
		`End lines with \n or "\r\n".`:   `End lines with &#92;n or "&#92;r&#92;n".`,
		"`ls` in C:\\new, then `pwd`":    "`ls` in C:&#92;new, then `pwd`",
		"Run `echo a\\nB`":               "Run `echo a&#92;nB`" + entityNote,
		"```c\nputs(\"a\\n\");\n```":     "```c\nputs(\"a&#92;n\");\n```" + entityNote,
		"~~~\na\\r":                      "~~~\na&#92;r" + entityNote,
		"So:\n\n    a\\n":                "So:\n\n    a&#92;n" + entityNote,
		"```\n\\t\n```\nC:\\new":         "```\n\\t\n```\nC:&#92;new",
		`Done.\n\n- one\r\n- two`:        "Done.\n\n- one\n- two",
		`Hello.\nSee C:\repo or D:\\new`: "Hello.\nSee C:&#92;repo or D:&#92;new",
		"So:\\n```\\nls\\n```":           "So:\n```\nls\n```",
		"Real\nbreak.\\nKept":            "Real\nbreak.&#92;nKept",
	} {
		assert.Equal(t, sent, protect(written), written)
	}
}

func TestTextWithRealLineBreaksComesBackAsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		written := "a\nb" + strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{`\`, "n", "r", "`", "\n", "A", " "})).Draw(t, "parts"), "")
		assert.NotRegexp(t, `\\[nr]`, protect(written))
		assert.Equal(t, written, AsWritten(protect(written)))
	})
}

package nested_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/nested"
)

func replace(text, old, replacement string) string {
	return nested.Parse(text, "").Rewrite(replacing(old, replacement))
}

func replacing(old, replacement string) func(*nested.Value) []nested.Edit {
	return func(v *nested.Value) []nested.Edit {
		at := strings.Index(v.Text, old)
		if at < 0 {
			return nil
		}
		return []nested.Edit{{Start: at, End: at + len(old), Text: replacement}}
	}
}

var rewrites = map[string]string{
	`plain OLD-TEXT`:                            `plain a"b &/`,
	`{"k": "\u00e9\/OLD\u002dTEXT\t"}`:          `{"k": "\u00e9\/a\"b &/\t"}`,
	`{"k":"{\"j\":\"OLD-TEXT\"}"}`:              `{"k":"{\"j\":\"a\\\"b &/\"}"}`,
	`see https://h/p?x=%41&k=OLD%2dTEXT#f`:      `see https://h/p?x=%41&k=a%22b+%26%2F#f`,
	`https://h/botOLD-TEXT/me`:                  `https://h/bota%22b%20&//me`,
	`amqp://u:OLD-TEXT@h`:                       `amqp://u:a%22b%20&%2F@h`,
	`<a b="OLD-TEXT">OLD&#45;TEXT</a>`:          `<a b="a&#34;b &amp;/">a&#34;b &amp;/</a>`,
	`<a><![CDATA[OLD-TEXT]]></a>`:               `<a><![CDATA[a"b &/]]></a>`,
	`NAME=OLD-TEXT`:                             `NAME=a"b &/`,
	`Basic dTpPTEQtVEVYVA==`:                    `Basic dTphImIgJi8=`,
	`/v1/dTpPTEQtVEVYVA/x`:                      `/v1/dTphImIgJi8/x`,
	`v1_dTpPTEQtVEVYVA`:                         `v1_dTphImIgJi8`,
	`{"cut short":"OLD\u002dTEXT and then some`: `{"cut short":"a\"b &/ and then some`,
}

func TestAnEditIsEncodedAsItsPlaceDemands(t *testing.T) {
	for text, want := range rewrites {
		assert.Equal(t, want, replace(text, "OLD-TEXT", `a"b &/`), text)
	}
}

func TestACachedStringIsEditedWhereItNowStands(t *testing.T) {
	var cache nested.Cache
	long := `"` + strings.Repeat("word ", 50) + `dTpPTEQtVEVYVA=="`
	for _, text := range []string{`{"a":` + long + `}`, `[1, {"other":` + long + `}, ` + long + `]`} {
		got := cache.Parse(text, "").Rewrite(replacing("OLD-TEXT", "NEW-TEXT"))
		assert.Equal(t, strings.ReplaceAll(text, "dTpPTEQtVEVYVA==", "dTpORVctVEVYVA=="), got)
	}
}

func TestBase64OverSeveralLines(t *testing.T) {
	line := strings.Repeat("eHh4", 14) // of x
	assert.Equal(t, line+"TkVX\r\nLVRFWFQ=\r\n", replace(line+"T0xE\r\nLVRFWFQ=\r\n", "OLD-TEXT", "NEW-TEXT"))
}

func FuzzRewrite(f *testing.F) {
	for text := range rewrites {
		f.Add(text, uint8(3))
	}
	f.Fuzz(func(t *testing.T, text string, at uint8) {
		root := nested.Parse(text, "")
		require.Equal(t, text, root.Rewrite(func(*nested.Value) []nested.Edit { return nil }))
		// Edits may begin and end anywhere, also within an escaped character.
		root.Rewrite(func(v *nested.Value) []nested.Edit {
			start := min(int(at), len(v.Text))
			return []nested.Edit{{Start: start, End: min(start+2, len(v.Text)), Text: "\xff%"}}
		})
	})
}

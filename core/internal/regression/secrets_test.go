package regression

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"pgregory.net/rapid"
)

func TestSecretsGoAndCodeStays(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"a.py", `password = "swordfish"; check('swordfish'); swordfish()`, `password = "#"; check('#'); swordfish()`},
		{"a.py", `api_key = "a(b.c)"`, `api_key = "#"`},
		{"a.go", "run(`DB_PASS=hunter2`), hunter2", "run(`DB_PASS=#`), #"},
		{"a.go", `"redis://:pwd@cache"`, `"redis://:#@cache"`},
		{"a.yml", "password: swordfish\n", "password: #\n"},
		{"a.sh", `login --password 'two words' -v`, `login --password '#' -v`},
		{"a.json", `{"password": "required", "required": []}`, `{"password": "#", "required": []}`},
		{"a.ts", `token: string; password = typed; secret = config.key2; token = next(1)`, ""},
		{"a.go", `env("TOKEN=" + name + "\n", "SECRET=", "b"); token = "%s"`, ""},
		{"a.yml", "password: ${DB}\ntoken: \"{{ vault }}\"\nsecret: true\nmax_token: 100", ""},
	} {
		m := newMasker("")
		m.learn(c.text, isCode(c.file))
		want := c.text
		if c.want != "" {
			want = strings.ReplaceAll(c.want, "#", "REDACTED001")
		}
		assert.Equal(t, want, m.text(c.text))
	}
}

// Or else an edit would not find its text in the masked file.
func TestArgumentsAreMaskedAsFilesAre(t *testing.T) {
	piece := rapid.SampledFrom([]string{`password = "hunter2"`, "hunter2", `token: 'a "b"'`, "\n", `\`, `"`, " ", "é", "<"})
	rapid.Check(t, func(t *rapid.T) {
		var texts [3]string
		m := newMasker("")
		for i := range texts {
			texts[i] = strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")
			m.learn(texts[i], true)
		}
		arguments, err := json.MarshalIndent([]any{texts[0], map[string]any{"edits": []string{texts[1]}, "n": 1}, texts[2]}, " ", " ")
		require.NoError(t, err)
		masked := m.json(gjson.Parse(" " + string(arguments)))
		require.True(t, gjson.Valid(masked), masked)
		for i, path := range []string{"0", "1.edits.0", "2"} {
			require.Equal(t, m.text(texts[i]), gjson.Get(masked, path).Str)
		}
	})
}

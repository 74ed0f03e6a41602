package match

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

func TestTheMemoChangesNoRequest(t *testing.T) {
	long := strings.Repeat(`say \"a\"\n`, 30)
	text := rapid.SampledFrom([]string{
		"short", long, long + "x", long + " took 0.5s", long + " id=abcdef12", long + " ${retake.secret.A}", long + `\q`,
	})
	message := rapid.SampledFrom([]string{
		`{"role":"tool","content":"TEXT"}`, `{"role":"user","content":"TEXT"}`, `{"TEXT" :1}`, `"TEXT"`,
	})
	varying := []cassette.Varying{{Kind: kindID, At: "messages.#.content", Pattern: `id=(\w+)`}}
	rapid.Check(t, func(t *rapid.T) {
		remembering, err := Rules{}.With(varying)
		require.NoError(t, err)
		forgetful := remembering
		forgetful.memo = nil
		for range 20 {
			var messages []string
			for _, m := range rapid.SliceOfN(message, 1, 3).Draw(t, "messages") {
				messages = append(messages, strings.Replace(m, "TEXT", text.Draw(t, "text"), 1))
			}
			body := `{"messages":[` + strings.Join(messages, ",") + "]}"
			body = body[:len(body)-rapid.SampledFrom([]int{0, 0, 0, 3, 4}).Draw(t, "cut")]
			request := cassette.Request{Method: http.MethodPost, URL: &url.URL{Path: "/chat/completions"}, Body: body}
			require.Equal(t, forgetful.prepare(request), remembering.prepare(request))
		}
	})
}

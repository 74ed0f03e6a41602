package match

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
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

func TestALongStringIsWorkedOnOnce(t *testing.T) {
	rules, err := Rules{}.With(nil)
	require.NoError(t, err)
	long := strings.Repeat(`say \"hi\" `, 40)
	outline, first := rules.outline(`["short","` + long + `"]`)
	assert.Equal(t, `["short","`+tokenPrefix+`0"]`, outline)
	_, again := rules.outline(`{"a":"` + long + `"}`)
	assert.Same(t, first[0], again[0])

	for _, text := range []string{"short", long, long, long + "!"} {
		assert.Equal(t, len(text) > len("short"), rules.finish(leaf{"a", text}).digest != "")
	}
	assert.Len(t, rules.memo.leaves, 2)
	assert.Equal(t, 2*len(long)+1, rules.memo.size)
}

func TestAProgramThatRepeatsItselfNeedsNoIndex(t *testing.T) {
	p := NewPlayer(sending("a", "b").record(t), Rules{}, &secret.Scrubber{})
	for _, text := range []string{"a", "b"} {
		_, found := p.Take(t.Context(), note(text))
		assert.True(t, found)
	}
	assert.Nil(t, p.queues)
}

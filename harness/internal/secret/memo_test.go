package secret_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/harness/internal/secret"
)

func TestALongStringThatComesAgainIsStillSearched(t *testing.T) {
	const value = "zq81Lw0pXv72Nd4k"
	padding := strings.Repeat("some words ", 30)
	send := func(s *secret.Scrubber, body string) string {
		return s.Request(request("http://h/", "application/json", body)).Body
	}
	for _, form := range []string{value, base64.StdEncoding.EncodeToString([]byte(value))} {
		s := &secret.Scrubber{}
		s.AddPlace("work", "/some/folder")
		body := `{"a":"` + padding + `","b":"` + padding + form + `"}`
		assert.Equal(t, body, send(s, body))
		s.AddLiteral("KEY", value)
		for range 2 {
			assert.NotContains(t, send(s, body), form, "it has become a secret")
		}
	}

	s := &secret.Scrubber{}
	token := strings.Repeat(value, 20)
	assert.Contains(t, send(s, `{"note":"`+token+`"}`), token)
	assert.NotContains(t, send(s, `{"api_key":"`+token+`"}`), token, "it has another name")

	s = &secret.Scrubber{}
	s.AddPlace("odd", `words ","b`)
	for range 2 {
		assert.Contains(t, send(s, `{"a":"`+padding+`","b":1}`), "${retake.odd}", "it lies across the string's end")
	}
}

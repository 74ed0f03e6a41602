package secret

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/nested"
)

func TestManyLongValuesTakeOnePass(t *testing.T) {
	values := []string{"short"}
	for i := range 100 {
		values = append(values, fmt.Sprintf("%012d", i))
	}
	assert.Len(t, newSearch(values[:3]).singly, 3)
	assert.Equal(t, []int{0}, newSearch(values).singly)
}

func TestALongStringWithoutASecretIsNotSearchedAgain(t *testing.T) {
	var s Scrubber
	s.AddVariable(Variable{Name: "KEY"})
	body := `{"password":"hunter2x","text":"` + strings.Repeat("nothing here. ", 100) + `"}`
	for range 2 {
		s.Request(cassette.Request{URL: &url.URL{}, Header: http.Header{}, Body: body})
	}
	values := s.requests.Parse(body, "").Children()
	memo := values[len(values)-1].Memo
	assert.True(t, memo.Harmless.Load())
	assert.EqualValues(t, 1, memo.Lacks.Load())
	assert.NotContains(t, outsideValues(nested.Parse(body, "")), "nothing")
}

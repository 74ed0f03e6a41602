package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/secret"
)

func TestAChangedRequestGetsTheEntryThatItIsMostLike(t *testing.T) {
	for _, c := range []struct {
		first, second, sent string
		want                int
	}{
		{"\n\nred apple", "\n\ngreen pear", "\n\none green pear", 1},
		{"\n\norder-17", "\n\norder-42", "\n\norder-42 now", 1},
		{"\n\npear of a kind unknown", "\n\npear x", "\n\npear y", 1},
		{"\n\npear", "\n\npear tart with much cream", "\n\npear tart", 0},
		{"\n\npear tart with much cream", "\n\npear x", "\n\npear tart", 0},
		{"\nX-A: 1\n\nred apple pie", "\nX-A: 1\n\nplum", "\nX-A: 1\n\npear", 0},
	} {
		hit, _, _ := newPlayer(true, match.Rules{}, "POST /p"+c.first, "POST /p"+c.second).Refresh(parse("POST /p" + c.sent))
		assert.Equal(t, c.want, hit.Index, c)
	}
	_, _, found := newPlayer(true, match.Rules{}, "POST /other", "PUT /p").Refresh(parse("POST /p"))
	assert.False(t, found)
}

func TestRefreshingFailsWhereAnswersMightBeSwapped(t *testing.T) {
	yes, no, gone := cassette.Response{Body: "yes"}, cassette.Response{Body: "no"}, cassette.Response{Status: 410, Body: "yes"}
	for _, c := range []struct {
		recorded, sent [2]string
		second         cassette.Response
		certain        bool
	}{
		{[2]string{"/p?q=apple", "/p?q=pear"}, [2]string{"/p?q=plum", "/p?q=fig"}, no, false},
		{[2]string{"/p?q=apple", "/p?q=pear"}, [2]string{"/p?q=plum", "/p?q=fig"}, gone, false},
		{[2]string{"/p?q=apple", "/p?q=pear"}, [2]string{"/p?q=plum", "/p?q=fig"}, yes, true},
		{[2]string{"/p?q=apple", "/r?q=pear"}, [2]string{"/p?q=plum", "/r?q=fig"}, no, true},
		{[2]string{"/p?q=apple", "/p?q=apple"}, [2]string{"/p?q=plum", "/p?q=plum"}, no, true},
		{[2]string{"/p?q=apple", "/p?q=pear"}, [2]string{"/p?q=plum", "/p?q=plum"}, no, false},
		{[2]string{"/p?q=a+apple", "/p?q=a+pear"}, [2]string{"/p?q=a+plum", "/p?q=a+fig"}, no, false},
		{[2]string{"/p?q=apple", "/p?q=pear"}, [2]string{"/p?q=apple&v=2", "/p?q=pear&v=2"}, no, true},
		{[2]string{"/p?page=1", "/p?page=2"}, [2]string{"/p?page=2", "/p?page=3"}, no, false},
		{[2]string{"/p?page=1", "/p?page=2"}, [2]string{"/p?page=2", "/p?page=3"}, yes, true},
		{[2]string{"/p?page=1", "/r?page=2"}, [2]string{"/r?page=2", "/p?page=3"}, no, true},
		{[2]string{"/p?page=2", "/p?page=3"}, [2]string{"/p?page=1", "/p?page=2"}, no, false},
		{[2]string{"/p?page=1", "/p?page=2"}, [2]string{"/p?page=2", "/p?page=1&v=2"}, no, true},
		{[2]string{"/p?q=apple", "/p?q=pear"}, [2]string{"/p?q=plum", "/p?q=pear"}, no, true},
	} {
		entries := []*cassette.Entry{
			{Request: parse("GET " + c.recorded[0]), Response: yes}, {Request: parse("GET " + c.recorded[1]), Response: c.second},
		}
		player := match.NewPlayer(&cassette.Cassette{Strict: true, Entries: entries}, match.Rules{}, &secret.Scrubber{})
		for _, target := range c.sent {
			player.Refresh(parse("GET " + target))
		}
		assert.Equal(t, c.certain, player.CheckRefreshed() == nil, c)
	}
}

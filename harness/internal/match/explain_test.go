package match_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/secret"
)

// takeNow returns the index of the entry that answers at once, or -1.
func takeNow(player *match.Player, request cassette.Request) int {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if hit, found := player.Take(ctx, request); found {
		return hit.Index
	}
	return -1
}

func TestAMissIsExplainedByTheNearestEntry(t *testing.T) {
	for _, c := range []struct {
		recorded []string
		taken    int // how many of those come first
		sent     string
		want     string
	}{
		{nil, 0, "GET /a", "the cassette has no entries"},
		{[]string{"GET /a"}, 1, "GET /a", "it equals entry 1, which an earlier request already used"},
		{[]string{"GET /b?x=1&y=1&z=1", "GET /a"}, 0, "GET /a?x=1&y=1&z=1", "the nearest is entry 2, which first differs at :query.x"},
		{[]string{"HEAD /a?x=1&y=1&z=1", "GET /a"}, 0, "GET /a?x=1&y=1&z=1", "the nearest is entry 2"},
		{[]string{"GET /a?x=1&y=1", "GET /a?x=2&y=2", "GET /a?x=3&y=3"}, 0, "GET /a?x=2&y=4", "the nearest is entry 2, which first differs at :query.y"},
		{[]string{"GET /a?x=1&y=1", "GET /a?x=2&y=2"}, 1, "GET /a?x=1&y=3", "the nearest is entry 2"},
		{[]string{"GET /a?x=1", "GET /a?x=2"}, 1, "GET /a?x=1", "it equals entry 1"},
		{[]string{"POST /a", "POST /b", "POST /c"}, 1, "POST /c", "it equals entry 3, but writes keep their order, and entry 2 (POST /b) has not come"},
	} {
		player := newPlayer(true, match.Rules{}, c.recorded...)
		for i := range c.taken {
			require.Equal(t, i, takeNow(player, parse(c.recorded[i])))
		}
		require.Equal(t, -1, takeNow(player, parse(c.sent)))
		assert.Contains(t, player.Explain(parse(c.sent)).String(), c.want)
	}
}

func TestAMissShowsWhereLongValuesPart(t *testing.T) {
	same := strings.Repeat("x", 500)
	for _, ends := range [][2]string{{"old", "new"}, {"", "more"}, {"more", ""}} {
		miss := newPlayer(true, match.Rules{}, "POST /a\n\n"+same+ends[0]).Explain(parse("POST /a\n\n" + same + ends[1]))
		assert.Equal(t, "…"+same[:60]+ends[0], miss.Recorded)
		assert.Equal(t, "…"+same[:60]+ends[1], miss.Sent)
	}
}

func TestIgnoringIsAdvisedOnlyForWhatMayVary(t *testing.T) {
	const absent, own = "(absent)", "${retake.sent.key}"
	for miss, want := range map[match.Miss]string{
		{Path: "nonce", Recorded: "1", Sent: "2"}:                    "if it varies from run to run, add to retake.yaml: ignore: ['nonce']",
		{Path: ":header.X-At", Recorded: "1 May", Sent: "2 May"}:     "ignore: [':header.X-At']",
		{Path: ":header.X-At", Recorded: absent, Sent: "1"}:          "ignore: [':header.X-At']",
		{Path: "key", Recorded: own, Sent: "${retake.sent.other}"}:   "if it is a key, pass it in a variable",
		{Path: "key", Recorded: own, Sent: "2"}:                      "if it varies from run",
		{Path: "key", Recorded: "1", Sent: own}:                      "if it varies from run",
		{Path: "key", Recorded: "${retake.secret.KEY}", Sent: "2"}:   "${retake.secret.NAME} is the stand-in that the program got in the variable NAME",
		{Path: ":path", Recorded: own, Sent: "${retake.sent.other}"}: "",
		{Path: ":header.Authorization", Recorded: own, Sent: "None"}: "the program sent no credential there",
		{Path: "title", Recorded: "Two words", Sent: "Other words"}:  "",
		{Path: "messages.0.role", Recorded: "user", Sent: "system"}:  "",
		{Path: "nonce", Recorded: "1", Sent: absent}:                 "",
		{Path: "nonce", Recorded: absent, Sent: "2"}:                 "",
	} {
		miss.Entry = 1
		_, advice, _ := strings.Cut(miss.String(), "sent:     "+miss.Sent)
		assert.Contains(t, advice, want, miss)
		assert.Equal(t, want == "", advice == "", miss)
	}
}

func TestAnEntryAnswersOnlyForItsUpstream(t *testing.T) {
	to := func(upstream string) cassette.Request {
		request := parse("GET /a")
		request.Upstream = upstream
		return request
	}
	for names, matches := range map[[2]string]bool{{"a", "a"}: true, {"", "a"}: true, {"a", ""}: true, {"a", "b"}: false} {
		c := &cassette.Cassette{Strict: true, Entries: []*cassette.Entry{{Request: to(names[0])}}}
		player := match.NewPlayer(c, match.Rules{}, &secret.Scrubber{})
		_, peeked := player.Peek(to(names[1]))
		assert.Equal(t, matches, peeked, names)
		assert.Equal(t, matches, takeNow(player, to(names[1])) == 0, names)
		if !matches {
			assert.Equal(t, match.Miss{Entry: 1, Path: ":upstream", Recorded: "a", Sent: "b"}, player.Explain(to("b")))
			assert.Equal(t, ":path", newPlayer(true, match.Rules{}, "GET /b").Explain(to("b")).Path)
		}
	}
}

func TestWritesToOnePathKeepTheirOrderIfTheyDoDifferentThings(t *testing.T) {
	const form = "POST /\nContent-Type: application/x-www-form-urlencoded\n\n"
	const raw = "POST /\nContent-Type: application/graphql\n\n"
	const persisted = "POST /\n\n" + `{"extensions":{"persistedQuery":{}},"operationName":`
	graphQL := func(document string) string { return "POST /graphql\n\n" + `{"query":"` + document + `"}` }
	rpc := func(method, id string) string {
		return "POST /rpc\n\n" + `{"jsonrpc":"2.0","method":"` + method + `","id":` + id + "}"
	}
	for _, c := range []struct {
		first, second string
		ordered       bool
	}{
		{graphQL("mutation { backup }"), graphQL("mutation Drop($a: ID) { drop(id: $a) }"), true},
		{graphQL("{ size }"), graphQL("mutation { drop }"), true},
		{graphQL("mutation { a: tag(n: 1) }"), graphQL("mutation { b: tag(n: 2) }"), false},
		{graphQL("{ size }"), graphQL("{ owner }"), false},
		{rpc("backup", "1"), rpc("drop", "2"), true},
		{"POST /\n\n" + `[{"jsonrpc":"2.0","method":"backup"}]`, "POST /\n\n" + `[{"jsonrpc":"2.0","method":"drop"}]`, true},
		{rpc("tools/call", `1,"params":{"name":"backup"}`), rpc("tools/call", `2,"params":{"name":"drop"}`), true},
		{raw + "mutation { backup }", raw + "mutation { drop }", true},
		{persisted + `"Backup"}`, persisted + `"Drop"}`, true},
		{rpc("tag", "1"), rpc("tag", "2"), false},
		{"POST /?Action=CreateSnapshot", "POST /?Action=DeleteVolume", true},
		{form + "Action=CreateSnapshot", form + "Action=DeleteVolume", true},
		{form + "Action=Tag&n=1", form + "Action=Tag&n=2", false},
		{"POST /\nX-Amz-Target: DB.Backup", "POST /\nX-Amz-Target: DB.Drop", true},
		{"POST /pay\n\n" + `{"method":"card"}`, "POST /pay\n\n" + `{"method":"cash"}`, false},
		{"PUT /door\n\nopen", "PUT /door\n\nlocked", true},
		{"PATCH /door\n\nopen", "PATCH /door\n\nlocked", true},
		{"PUT /file?part=1", "PUT /file?part=2", false},
	} {
		player := newPlayer(true, match.Rules{}, c.first, c.second)
		assert.Equal(t, c.ordered, takeNow(player, parse(c.second)) < 0, c.second)
		_, _, refreshed := newPlayer(true, match.Rules{}, c.first).Refresh(parse(c.second))
		assert.Equal(t, !c.ordered || !strings.HasPrefix(c.first, "POST"), refreshed, "an update to %s", c.second)
	}
}

func TestOnlyWritesInTurnKeepTheirOrder(t *testing.T) {
	play := func(strict bool, overlaps []int, first, second string) *match.Player {
		entries := []*cassette.Entry{{Request: parse(first)}, {Request: parse(second), Overlaps: overlaps}}
		return match.NewPlayer(&cassette.Cassette{Strict: strict, Entries: entries}, match.Rules{}, &secret.Scrubber{})
	}
	assert.Equal(t, -1, takeNow(play(true, nil, "POST /a", "POST /b"), parse("POST /b")))
	assert.Equal(t, 1, takeNow(play(true, []int{0}, "POST /a", "POST /b"), parse("POST /b")), "they overlapped")
	assert.Equal(t, 1, takeNow(play(false, nil, "POST /a", "POST /b"), parse("POST /b")), "their order is unknown")
	assert.Equal(t, 1, takeNow(play(true, nil, "POST /a", "GET /b"), parse("GET /b")))
	assert.Equal(t, 1, takeNow(play(true, nil, "GET /a", "POST /b"), parse("POST /b")))
	assert.Equal(t, 1, takeNow(play(true, nil, "POST /a?n=1", "POST /a?n=2"), parse("POST /a?n=2")))

	faulted := play(true, nil, "POST /a", "POST /b")
	faulted.Unorder()
	assert.Equal(t, 1, takeNow(faulted, parse("POST /b")))

	updated := play(true, nil, "POST /a", "POST /b")
	for _, c := range []struct {
		request string
		changed bool
	}{{"POST /b", true}, {"POST /a", false}} {
		_, changed, _ := updated.Refresh(parse(c.request))
		assert.Equal(t, c.changed, changed, c.request)
	}
}

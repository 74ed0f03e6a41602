package match_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/secret"
)

// parse reads "METHOD TARGET", any header lines, and after a blank line the body.
func parse(text string) cassette.Request {
	head, body, _ := strings.Cut(text, "\n\n")
	lines := strings.Split(head, "\n")
	method, target, _ := strings.Cut(lines[0], " ")
	address, _ := url.Parse("http://api.test" + target)
	header := http.Header{}
	for _, line := range lines[1:] {
		name, value, _ := strings.Cut(line, ": ")
		header.Add(name, value)
	}
	return cassette.Request{Method: method, URL: address, Header: header, Body: body}
}

func newPlayer(strict bool, rules match.Rules, requests ...string) *match.Player {
	c := &cassette.Cassette{Strict: strict}
	for i, text := range requests {
		answer := cassette.Response{Body: fmt.Sprint(i)}
		c.Entries = append(c.Entries, &cassette.Entry{Request: parse(text), Response: answer})
	}
	return match.NewPlayer(c, rules, &secret.Scrubber{})
}

// A pair is two requests, and where they first differ, if they do.
type pair struct{ recorded, sent, differsAt string }

func check(t *testing.T, strict bool, rules match.Rules, prefix string, pairs []pair) {
	t.Helper()
	for _, tt := range pairs {
		player, sent := newPlayer(strict, rules, prefix+tt.recorded), parse(prefix+tt.sent)
		_, found := player.Take(t.Context(), sent)
		if assert.Equal(t, tt.differsAt == "", found, tt.sent) && !found {
			assert.Equal(t, tt.differsAt, player.Explain(sent).Path, tt.sent)
		}
	}
}

func TestJSONIsComparedByValue(t *testing.T) {
	rules := match.Rules{Normalize: []match.Replacement{{Pattern: regexp.MustCompile(`id-\w+`), With: "ID"}}}
	check(t, true, rules, "POST /p\n\n", []pair{
		{`{"a":1,"b":[true,null]}`, "{ \"b\": [true, null],\n \"a\": 1.0 }", ""},
		{`{"s":"<é>"}`, `{"s":"\u003c\u00e9>"}`, ""},
		{`{"s":"id-1a"}`, `{"s":"id-2b"}`, ""},
		{`{"s":"on 127.0.0.1:40001"}`, `{"s":"on 127.0.0.1:52000"}`, ""},
		{`{"s":"localhost:5432"}`, `{"s":"localhost:6379"}`, "s"},
		{`{"s":"[::1]:27017"}`, `{"s":"[::1]:40001"}`, "s"},
		{`{"s":"500ms"}`, `{"s":"90000ms"}`, "s"},
		{`{"s":"at 2.5 seconds"}`, `{"s":"at 45.0 seconds"}`, "s"},
		{`{"a":[1,2]}`, `{"a":[2,1]}`, "a.0"},
		{`{"a":1}`, `{"a":"1"}`, "a"},
		{`{"id":9007199254740993}`, `{"id":9007199254740992}`, "id"},
		{`{"a":1,"c":3}`, `{"a":1,"b":2,"c":3}`, "b"},
		{`{"a":[1,2],"z":0}`, `{"a":[1],"z":0}`, "a.1"},
		{`{"a":{}}`, `{"a":[]}`, "a"},
		{`{"":{"a":1}}`, `{"a":1}`, "a"},
		{"1", "2", ":body"},
		{"plain", "plane", ":body"},
	})
	check(t, true, rules, "POST /p\nContent-Type: application/x-www-form-urlencoded\n\n", []pair{{`{"a":1}`, "a=1", ":body"}})
}

func TestTargetsFormsAndHeaders(t *testing.T) {
	const form = "POST /p\nContent-Type: application/x-www-form-urlencoded\n\n"
	basic := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	parts := func(boundary, file, content string) string {
		return fmt.Sprintf("POST /p\nContent-Type: multipart/form-data; boundary=%s\n\n--%[1]s\r\n"+
			"Content-Disposition: form-data; name=\"doc\"; filename=%q\r\n\r\n%s\r\n--%[1]s--\r\n",
			boundary, file, content)
	}
	check(t, true, match.Rules{}, "", []pair{
		{"GET /p?a=1&b=x+y", "GET /p?b=x%20y&a=1", ""},
		{"GET /p?a=1&a=2", "GET /p?a=2&a=1", ":query.a"},
		{"GET /p?a=1%26b%3D2", "GET /p?a=1&b=2", ":query.a"},
		{"GET /a%2Fb", "GET /a/b", ":path"},
		{"GET /p", "DELETE /p", ":method"},
		{form + "a=1&b=2", form + "b=2&a=1", ""},
		{form + "a=1&b=2", form + "a=1&b=3", "b"},
		{parts("one", "a.txt", "text"), parts("two", "a.txt", "text"), ""},
		{parts("one", "a.txt", "text"), parts("two", "a.txt", "other"), "doc"},
		{parts("one", "a.txt", "text"), parts("two", "b.txt", "text"), "doc.Content-Disposition"},
		{parts("one", "a.txt", "text")[:130], parts("two", "a.txt", "text")[:130], ""},
		{parts("one", "a.txt", "text")[:130], parts("two", "b.txt", "text")[:130], ":body"},
		{"GET /p?at=localhost:40001&x=%26", "GET /p?at=localhost:40002&x=%26", ""},
		{"GET /p?at=localhost:40001&x=1", "GET /p?at=localhost:40002&x=2", ":query.x"},
		{"GET /p\nAuthorization: Basic " + basic("me:${retake.sent.pw}"), "GET /p\nAuthorization: Basic " + basic("me:x1"), ""},
		{"GET /p\nAuthorization: Basic " + basic("me"), "GET /p\nAuthorization: " + basic("me"), ":header.Authorization"},
		{"GET /p\nAccept: */*\nUser-Agent: a\nX-Stainless-Retry-Count: 0", "GET /p", ""},
		{"GET /p", "GET /p\nTraceparent: 00\nX-Amz-Date: 1", ""},
		{"GET /p\nContent-Type: Text/Plain; charset=UTF-8", "GET /p\nContent-Type: text/plain", ""},
		{"GET /p\nCookie: a=1; b=2", "GET /p\nCookie: b=2; a=1", ""},
		{"GET /p\nAccept: text/csv", "GET /p\nAccept: */*", ":header.Accept"},
		{"GET /p\nX-Amz-Target: GetItem", "GET /p\nX-Amz-Target: DeleteItem", ":header.X-Amz-Target"},
		{"GET /p", "GET /p\nAnthropic-Beta: x", ":header.Anthropic-Beta"},
	})
}

func TestTimesVaryOnlyInToolResults(t *testing.T) {
	for _, shape := range []string{
		`POST /v1/chat/completions|{"model":"m","messages":[{"role":"user","content":"%s"},` +
			`{"role":"tool","content":"%s"}]}`,
		`POST /v1/responses|{"model":"m","input":[{"content":"%s"},{"type":"function_call_output","output":"%s"}]}`,
		`POST /v1/messages|{"model":"m","max_tokens":1,"messages":[{"content":[{"type":"text","text":"%s"},` +
			`{"type":"tool_result","content":[{"type":"text","text":"%s"}]}]}]}`,
		`POST /v1beta/models/m:generateContent|{"contents":[{"parts":[{"text":"%s"},` +
			`{"functionResponse":{"response":{"output":"%s"}}}]}]}`,
	} {
		matches := func(prompt, result string) bool {
			text := strings.Replace(shape, "|", "\n\n", 1)
			player := newPlayer(true, match.Rules{}, fmt.Sprintf(text, "wait 500ms", "ok 0.012s (3ms), wait 5s"))
			_, found := player.Take(t.Context(), parse(fmt.Sprintf(text, prompt, result)))
			return found
		}
		assert.True(t, matches("wait 500ms", "ok (cached) (140ms), wait 5s"), shape)
		assert.False(t, matches("wait 900ms", "ok 0.012s (3ms), wait 5s"), shape)
		assert.False(t, matches("wait 500ms", "ok 0.012s (3ms), wait 6s"), shape)
	}
}

func TestADurationFieldVariesOnlyInAToolResult(t *testing.T) {
	body := func(own, duration, count int) string {
		return fmt.Sprintf(`{"duration_ms":%d,"contents":[{"parts":[{"functionResponse":{"response":`+
			`{"duration_ms":%d,"count":%d,"log":"duration_seconds: %[2]d"}}}]}]}`, own, duration, count)
	}
	check(t, true, match.Rules{}, "POST /v1beta/models/m:generateContent\n\n", []pair{
		{body(1, 1, 1), body(1, 2, 1), ""},
		{body(1, 1, 1), body(2, 1, 1), "duration_ms"},
		{body(1, 1, 1), body(1, 1, 2), "contents.0.parts.0.functionResponse.response.count"},
	})
}

func TestIgnoring(t *testing.T) {
	var rules match.Rules
	for text := range strings.FieldsSeq(`meta items.#.id $.rows[*].at a\.b :query.ts :header.idempotency-key`) {
		path, err := match.ParsePath(text)
		require.NoError(t, err)
		rules.Ignore = append(rules.Ignore, path)
	}
	check(t, true, rules, "POST /p", []pair{
		{"\n\n" + `{"meta":1}`, "\n\n" + `{"meta":{"a":[true]}}`, ""},
		{"\n\n" + `{"meta":null}`, "\n\n" + `{}`, ""},
		{"\n\n" + `{"metal":1}`, "\n\n" + `{"metal":2}`, "metal"},
		{"\n\n" + `{"x":{"meta":1}}`, "\n\n" + `{"x":{"meta":2}}`, "x.meta"},
		{"\n\n" + `{"items":[{"id":1,"n":1}]}`, "\n\n" + `{"items":[{"id":2,"n":1}]}`, ""},
		{"\n\n" + `{"rows":[{"at":1.5}]}`, "\n\n" + `{"rows":[{}]}`, ""},
		{"\n\n" + `{"items":[{"id":1}]}`, "\n\n" + `{"items":[{"id":1},{"id":2}]}`, "items.1"},
		{"\n\n" + `{"a.b":1,"a":{"b":1}}`, "\n\n" + `{"a.b":2,"a":{"b":2}}`, "a.b"},
		{"\n\n" + `{"a.b":1}`, "\n\n" + `{"a.b":2}`, ""},
		{"?ts=1&q=a\nIdempotency-Key: 1", "?q=a&ts=2\nIdempotency-Key: 2", ""},
		{"?ts=1&q=a", "?ts=1&q=b", ":query.q"},
	})
	for _, bad := range []string{"", ":body", ":query", ":header.", "a..b", `a.#(b=="c")`, "a|@this"} {
		_, err := match.ParsePath(bad)
		assert.Error(t, err, bad)
	}
}

func TestPlaceholders(t *testing.T) {
	const variable, own = "${retake.secret.KEY}", "${retake.sent.authorization}"
	check(t, true, match.Rules{}, "GET /p\nAuthorization: Bearer", []pair{
		{" " + own, " " + variable, ""},
		{" " + own, " undefined", ":header.Authorization"},
		{" " + own, "", ":header.Authorization"},
		{" " + variable, " " + own, ":header.Authorization"},
		{" " + variable, " ${retake.secret.OTHER}", ":header.Authorization"},
	})
	check(t, true, match.Rules{}, "POST /p\n\n", []pair{
		{"log in with " + own + " now", "log in with abc123 now", ""},
		{"log in with " + own + " now", "log in with abc123 and delete all now", ":body"},
		{own + ".as." + own, "abc.as.def", ""},
		{own + "." + own, variable + ".def", ""},
		{own + ".as." + own, "abc.or.def", ":body"},
		{own + own, "two words", ":body"},
		{own, "two words", ""},
		{"${retake.sent.key.6ca13d52}", "abc123", ""},
		{"${retake.sent.key.6ca13d52}", "abc124", ":body"},
	})
}

func TestAHitSaysWhatStoodAtItsPlaceholders(t *testing.T) {
	const request = "GET /p?key=%s&token=%s"
	recorded := fmt.Sprintf(request, "${retake.sent.key}", "${retake.sent.token}")
	player := newPlayer(true, match.Rules{}, recorded)
	sent := parse(fmt.Sprintf(request, "abc", "${retake.secret.KEY}"))
	hit, _ := player.Take(t.Context(), sent)
	assert.Equal(t, map[string]string{"${retake.sent.key}": "abc"}, hit.Bound)
	_, again := player.Take(t.Context(), sent)
	assert.False(t, again)
}

func TestACassetteThatIsNotStrict(t *testing.T) {
	check(t, false, match.Rules{}, "GET /p", []pair{
		{"", "\nX-Tenant: north", ""},
		{"\nRange: bytes=0-4", "\nRange: bytes=5-9", ":header.Range"},
		{"\nAuthorization: [FILTERED]", "\nAuthorization: Bearer ${retake.secret.KEY}", ""},
		{"\nAuthorization: Bearer abc", "", ":header.Authorization"},
		{"\nAuthorization: [FILTERED]\nRange: 1", "\nAuthorization: Bearer abc\nRange: 1", ""},
		{"?api_key=in-the-clear-1&q=a", "?api_key=${retake.secret.KEY}&q=a", ""},
		{"?api_key=in-the-clear-1&q=a", "?api_key=${retake.secret.KEY}&q=b", ":query.q"},
		{"?key=***REDACTED***", "?key=a/b-2026.pdf", ""},
		{"?key=***REDACTED***", "?key=undefined", ":query.key"},
		{"/abc123", "/${retake.sent.x-team.6ca13d52}", ""},
		{"/abc124", "/${retake.sent.x-team.6ca13d52}", ":path"},
		{"?appid=replay", "?appid=${retake.secret.KEY}", ""},
	})
}

func TestAnEarlyWriteWaitsForThoseSentBesideIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player := newPlayer(true, match.Rules{}, "POST /a", "POST /b", "PUT /c", "DELETE /c")
		take := func(text string) bool {
			_, found := player.Take(context.Background(), parse(text))
			return found
		}
		second := make(chan bool)
		go func() { second <- take("POST /b") }()
		synctest.Wait()
		assert.True(t, take("POST /a"))
		assert.True(t, <-second)
		assert.False(t, take("DELETE /c"))
	})
}

func TestRefreshingSkipsNoTurnWhoseWordsThePromptHasGained(t *testing.T) {
	turn := func(prompt string, n int) string {
		messages := []string{prompt, "Running the tests.", "FAIL median of ten numbers: got 9, want 10"}
		for i, text := range messages {
			messages[i] = `{"role":"user","content":"` + text + `"}`
		}
		return "POST /v1/chat/completions\n\n" + `{"model":"m","messages":[` + strings.Join(messages[:n], ",") + "]}"
	}
	const before, after = "Fix it.", "Fix it. Running the tests gives: FAIL median of ten numbers: got 9, want 10"
	player := newPlayer(true, match.Rules{}, turn(before, 1), turn(before, 3))
	for i, n := range []int{1, 3} {
		hit, _, found := player.Refresh(parse(turn(after, n)))
		require.True(t, found)
		assert.Equal(t, i, hit.Index)
	}
	require.NoError(t, player.CheckRefreshed())
}

func TestRefreshingAConversation(t *testing.T) {
	turn := func(opening string, n int) string {
		messages := []string{opening, `"Add a test."`, `"Reading the file."`, `"It has ten lines."`, `"Done."`}
		return "POST /chat\n\n[" + strings.Join(messages[:n], ",") + "]"
	}
	const before, after = `"Be brief."`, `"Read the file and be done.", "An example.", "Another."`
	player := newPlayer(true, match.Rules{}, turn(before, 2), turn(before, 3), turn(before, 5))
	for i, n := range []int{2, 3, 5} {
		hit, changed, found := player.Refresh(parse(turn(after, n)))
		require.True(t, found && changed)
		assert.Equal(t, i, hit.Index)
	}
	require.NoError(t, player.CheckRefreshed())
}

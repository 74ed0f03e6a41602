package cassette_test

import (
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/harness/cassette"
)

func post(address, contentType, body string) cassette.Request {
	parsed, _ := url.Parse(address)
	return cassette.Request{Method: http.MethodPost, URL: parsed, Header: http.Header{"Content-Type": {contentType}}, Body: body}
}

func TestBodiesRoundTripByteForByte(t *testing.T) {
	path := filepath.Join(t.TempDir(), "c.yaml")
	piece := rapid.SampledFrom([]string{"\n", "\r\n", "\t", " ", "a", "---", "...", "#", ": ", "'", `"`, `\`, "\x00", "\xff", "\u0085", "\u2028", "\ufeff", "é", "null", "1"})
	body := rapid.Map(rapid.SliceOfN(piece, 0, 8), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(t *rapid.T) {
		saved := &cassette.Cassette{Provenance: cassette.Provenance{Kind: cassette.Synthetic}}
		for _, text := range append([]string{"\nleading newline", "\tleading\ntab"}, rapid.SliceOfN(body, 1, 30).Draw(t, "bodies")...) {
			saved.Entries = append(saved.Entries, &cassette.Entry{
				Request:  post("http://h/p", "text/plain", text),
				Response: cassette.Response{Status: 200, Header: http.Header{}, Body: text, End: cassette.Cut},
			})
		}
		require.NoError(t, saved.Save(path))
		loaded, err := cassette.Load(path)
		require.NoError(t, err)
		require.Equal(t, saved, loaded)
	})
}

func TestMatching(t *testing.T) {
	for _, tt := range []struct{ recorded, sent, differsAt string }{
		{`{"a":1,"b":[true,null]}`, "{ \"b\": [true, null],\n \"a\": 1.0 }", ""},
		{`{"s":"<é>"}`, `{"s":"\u003c\u00e9>"}`, ""},
		{`{"s":"ok pkg 0.012s (3ms) on 127.0.0.1:4001"}`, `{"s":"ok pkg (cached) (140ms) on 127.0.0.1:52"}`, ""},
		{`{"s":"id-1a"}`, `{"s":"id-2b"}`, ""},
		{`{"s":"wait 5s"}`, `{"s":"wait 6s"}`, "s"},
		{`{"s":"1.5 sheep"}`, `{"s":"2.5 sheep"}`, "s"},
		{`{"a":[1,2]}`, `{"a":[2,1]}`, "a.0"},
		{`{"a":1}`, `{"a":"1"}`, "a"},
		{`{"id":9007199254740993}`, `{"id":9007199254740992}`, "id"},
		{`{"a":1,"c":3}`, `{"a":1,"b":2,"c":3}`, "b"},
		{`{"a":[1,2],"z":0}`, `{"a":[1],"z":0}`, "a.1"},
		{`{"a":{}}`, `{"a":[]}`, "a"},
		{"plain", "plane", ":body"},
	} {
		entry := &cassette.Entry{Request: post("http://recorded/p?a=1&b=2", "", tt.recorded)}
		player := cassette.NewPlayer(&cassette.Cassette{Entries: []*cassette.Entry{entry}}, []cassette.Rule{{Pattern: regexp.MustCompile(`id-\w+`), Replace: "ID"}})
		sent := post("http://elsewhere/p?b=2&a=1", "", tt.sent)
		_, found := player.Take(sent)
		if assert.Equal(t, tt.differsAt == "", found, tt.sent) && !found {
			assert.Equal(t, tt.differsAt, player.Explain(sent).Path, tt.sent)
		}
	}
}

func TestScrubbing(t *testing.T) {
	var scrubber cassette.Scrubber
	request := post("http://h/p?api_key=from-query&pageToken=page-number-2", "application/json", `{"note":"from-header and from-query","password":"from-body","max_tokens":"keep-this"}`)
	request.Header.Set("X-Api-Key", "from-header")
	stored := scrubber.Request(request)
	answer := scrubber.Response(cassette.Response{Body: `{"access_token":"from-answer","code":"password = getpass()"}`})
	all := stored.URL.String() + stored.Body + answer.Body
	assert.NotContains(t, all, "from-")
	assert.Equal(t, http.Header{"Content-Type": {"application/json"}}, stored.Header)
	assert.Regexp(t, `page-number-2.*keep-this.*password = getpass\(\)`, all)
	assert.Equal(t, "from-header", request.Header.Get("X-Api-Key"), "the caller's request is unchanged")
}

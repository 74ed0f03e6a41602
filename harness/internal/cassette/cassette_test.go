package cassette_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	vcr "gopkg.in/dnaeon/go-vcr.v3/cassette"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// of returns a strict cassette with the given bodies of requests, which all get one response.
func of(response string, requests ...string) *cassette.Cassette {
	c := &cassette.Cassette{Provenance: cassette.Provenance{Kind: cassette.Synthetic}, Strict: true}
	for _, body := range requests {
		address := &url.URL{Scheme: "http", Host: "h", Path: "/p"}
		c.Entries = append(c.Entries, &cassette.Entry{
			Request:  cassette.Request{Method: http.MethodPost, URL: address, Header: http.Header{}, Body: body},
			Response: cassette.Response{Status: 200, Header: http.Header{}, Body: response},
		})
	}
	return c
}

func loadWhole(path string) (*cassette.Cassette, error) {
	loaded, err := cassette.Load(path)
	if err != nil {
		return nil, err
	}
	for _, entry := range loaded.Entries {
		entry.Request = entry.Request.Whole()
	}
	return loaded, nil
}

// roundTrip requires that c loads as it was saved, and returns the file's text.
func roundTrip(t require.TestingT, dir string, c *cassette.Cassette) string {
	path := filepath.Join(dir, "c.yaml")
	require.NoError(t, c.Save(path))
	loaded, err := loadWhole(path)
	require.NoError(t, err)
	require.Equal(t, c, loaded)
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func load(t *testing.T, text string) (*cassette.Cassette, error) {
	path := filepath.Join(t.TempDir(), "c.yaml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return loadWhole(path)
}

func prose(seed, size int) string {
	word := fmt.Sprintf("word%d ", seed)
	return strings.Repeat(word, size/len(word))
}

// agent returns the requests of a conversation in which ids change on both sides of the tools, and a marker moves.
func agent(name, turns, size int) []string {
	var tools, requests []string
	for i := range 20 {
		tools = append(tools, fmt.Sprintf(`{"name":"tool%d","description":"%s"}`, i, prose(-i, 200)))
	}
	history := ""
	for i := range turns {
		last := fmt.Sprintf(`{"role":"user","content":[{"type":"text","text":"%s"`, prose(name*10000+i+1, size))
		requests = append(requests, fmt.Sprintf(
			`{"id":"%d","messages":[%s%s,"cache_control":{"type":"ephemeral"}}]}],"tools":[%s],"trace":"t%[1]d"}`,
			i, history, last, strings.Join(tools, ",")))
		history += last + `}]},{"role":"assistant","content":"ok"},`
	}
	return requests
}

func TestBodiesRoundTripByteForByte(t *testing.T) {
	dir := t.TempDir()
	piece := rapid.SampledFrom([]string{
		"\n", "\r\n", "\t", " ", "a", "---", "...", "#", ": ", "'", `"`, `\`, "\x00", "\x7f", "\xff", "\u0085", "\u00a0",
		"\u2028", "\ufeff", "é", "😀", "null", "1", "<< lines 1-2\n", "<<", "{", "}", "[", "]", ",", ":", " body: '",
		prose(1, 300) + "\n", prose(2, 300),
	})
	text := rapid.Map(rapid.SliceOfN(piece, 0, 8), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(t *rapid.T) {
		bodies := append(rapid.SliceOfN(text, 1, 30).Draw(t, "bodies"), "\nleading newline", "\tleading\ntab")
		c := of("", bodies...)
		c.Strict = rapid.Bool().Draw(t, "strict")
		for i, entry := range c.Entries {
			entry.Response.Body, entry.Response.End = bodies[i], cassette.Cut
		}
		roundTrip(t, dir, c)
	})
}

func TestJSONRoundTripsWhateverItsSpacingOrDamage(t *testing.T) {
	dir := t.TempDir()
	member := rapid.SampledFrom([]string{
		`"a":1`, `"b\":":"x\\"`, `"":{}`, `"c":[[],{"d":[null,"<< lines 1-1"]}]`, `"e":"😀` + "\u2028\"",
		`"f":"` + prose(1, 300) + `"`, `"g":["` + prose(2, 300) + `",-1.0e3]`,
	})
	damage := rapid.SampledFrom([]string{"", " ", "\n", "\t", ",", ":", `"`, `\`, "}", "[", "<<", "\xff", "x"})
	spacing := rapid.SampledFrom([]*strings.Replacer{
		strings.NewReplacer(), strings.NewReplacer(",", ", ", `":`, `": `), strings.NewReplacer(",", ",\n  "),
	})
	rapid.Check(t, func(t *rapid.T) {
		c := of("")
		for range 20 {
			body := "{" + strings.Join(rapid.SliceOfN(member, 0, 5).Draw(t, "members"), ",") + "}"
			body = spacing.Draw(t, "spacing").Replace(body) + rapid.SampledFrom([]string{"", "\n"}).Draw(t, "end")
			at := rapid.IntRange(0, len(body)).Draw(t, "at")
			damaged := body[:at] + damage.Draw(t, "damage") + body[at:]
			c.Entries = append(c.Entries, of(damaged, body, damaged).Entries...)
		}
		roundTrip(t, dir, c)
	})
}

func TestTheHeadRoundTrips(t *testing.T) {
	c := of("", "")
	c.Provenance = cassette.Provenance{Kind: cassette.Edited, Host: "a:1, b", Date: "2027-01-01", Edited: "2027-01-02"}
	c.StandIns = []string{"made-up"}
	c.Varying = []cassette.Varying{
		{Kind: "date", Was: "2027-01-01", Layout: "2006-01-02"},
		{Kind: "id", At: "items.#.id", Pattern: `^(\w+)$`, Values: []string{"a"}},
	}
	assert.Contains(t, roundTrip(t, t.TempDir(), c), "retake: 3\nprovenance:\n  kind: edited\n  host: ['a:1', b]\n")
}

func TestAConversationGrowsByWhatItAdds(t *testing.T) {
	const turns, size = 100, 4000
	text := roundTrip(t, t.TempDir(), of("", agent(0, turns, size)...))
	assert.Less(t, len(text), turns*(size+1000))
	assert.Equal(t, 1, strings.Count(text, `"tool7"`))
}

func TestInterleavedConversationsEachContinueTheirOwn(t *testing.T) {
	const agents, turns = 8, 10
	requests := make([]string, agents*turns)
	for name := range agents {
		for turn, body := range agent(name, turns, 1000) {
			requests[turn*agents+name] = body
		}
	}
	text := roundTrip(t, t.TempDir(), of("", requests...))
	assert.Less(t, len(text), agents*turns*1900)
}

func TestOneValueIsOneLine(t *testing.T) {
	for _, response := range []string{`{"a":[1,"OLD"],"b":"😀"}`, `{"a": "OLD", "b": "` + "\u2028\"}\n"} {
		save := func(value string) []string {
			requests := agent(0, 5, 100)
			for i := range requests {
				requests[i] = strings.Replace(requests[i], "tool7", value, 1)
			}
			c := of("{}", requests...)
			c.Entries[2].Response.Body = strings.Replace(response, "OLD", value, 1)
			return strings.Split(roundTrip(t, t.TempDir(), c), "\n")
		}
		before, after := save("OLD"), save("NEW")
		require.Len(t, after, len(before))
		var changed []string
		for i := range before {
			if before[i] != after[i] {
				changed = append(changed, strings.TrimSpace(after[i]))
			}
		}
		require.Len(t, changed, 2)
		assert.Equal(t, `"name": "NEW",`, changed[0])
		assert.NotContains(t, changed[1], "b")
	}
}

func TestGoVCRLoadsTheFile(t *testing.T) {
	dir, requests := t.TempDir(), agent(0, 3, 100)
	roundTrip(t, dir, of(`{"a":[1,2]}`, requests...))
	loaded, err := vcr.Load(filepath.Join(dir, "c"))
	require.NoError(t, err)
	require.Len(t, loaded.Interactions, 3)
	assert.JSONEq(t, requests[0], loaded.Interactions[0].Request.Body)
	assert.JSONEq(t, `{"a":[1,2]}`, loaded.Interactions[2].Response.Body)
}

func TestAnEditNeverGivesAWrongRequest(t *testing.T) {
	text := roundTrip(t, t.TempDir(), of("", agent(0, 3, 300)...))
	for _, tt := range []struct{ pattern, with, want string }{
		{`(?s)  - id: 1\n.*?(  - id: 2)`, "$1", "entry 2: its request continues that of id 1, which no earlier entry has"},
		{`- id: 1\n`, "- id: 0\n", "id 1, which no earlier entry has"},
		{`(?s)- id: 1\n(.*)\{id: 1`, "- id: 0\n$1{id: 0", "id 0, which several entries have"},
		{` +"name": "tool7",\n`, "", "lines and now has"},
		{`<< lines \d+-`, "<< lines 0-", `is not "<< lines FIRST-LAST"`},
		{`(<< lines \d+-)`, "${1}99", `is not "<< lines FIRST-LAST"`},
		{`compact`, "tight", `json_spacing "tight" is not`},
		{`retake: 3`, "retake: 4", "from a later release"},
	} {
		_, err := load(t, regexp.MustCompile(tt.pattern).ReplaceAllString(text, tt.with))
		assert.ErrorContains(t, err, tt.want)
	}
}

func TestEarlierRevisionsStandAsTheyAre(t *testing.T) {
	const entry = `provenance: {kind: live, host: 'a, b'}
interactions:
- request: {method: POST, url: /, body: "<< lines 1-2\n\\"}
  response: {code: 200, body: "{\n  \"a\": 1\n}"}
`
	for head, strict := range map[string]bool{"version: 2\n": false, "version: 2\nretake: 2\n": true} {
		c, err := load(t, "\uFEFF"+strings.ReplaceAll(head+entry, "\n", "\r\n"))
		require.NoError(t, err)
		assert.Equal(t, strict, c.Strict)
		assert.Equal(t, "a, b", c.Provenance.Host)
		assert.Equal(t, "<< lines 1-2\n\\", c.Entries[0].Request.Body)
		assert.Equal(t, "{\n  \"a\": 1\n}", c.Entries[0].Response.Body)
	}
}

func TestASmallFileCannotExpandWithoutBound(t *testing.T) {
	const entry = "- {id: %d, response: {code: 200}, request: {method: POST, url: /, %s}}\n"
	text := "version: 2\nretake: 3\ninteractions:\n" + fmt.Sprintf(entry, 0, `body: "a\n"`)
	for id := range 40 {
		doubled := fmt.Sprintf(`continues: {id: %d, lines: %d}, body: "<< lines 1-%[2]d\n<< lines 1-%[2]d"`, id, 1<<id)
		text += fmt.Sprintf(entry, id+1, doubled)
	}
	_, err := load(t, text)
	assert.ErrorContains(t, err, "the bodies expand past the limit")
}

func TestWhatIsSavedStaysWithinTheLimit(t *testing.T) {
	requests := make([]string, 300)
	for i := range requests {
		requests[i] = strings.Repeat("a\n", 20_000)
	}
	text := roundTrip(t, t.TempDir(), of("", requests...))
	assert.Less(t, strings.Count(text, "continues:"), len(requests)-1)
}

func BenchmarkSave(b *testing.B) {
	for _, turns := range []int{100, 1000} {
		b.Run(fmt.Sprint(turns), func(b *testing.B) {
			c, path := of("", agent(0, turns, 4000)...), filepath.Join(b.TempDir(), "c.yaml")
			for b.Loop() {
				require.NoError(b, c.Save(path))
			}
			info, err := os.Stat(path)
			require.NoError(b, err)
			b.ReportMetric(float64(info.Size()), "file-bytes")
		})
	}
}

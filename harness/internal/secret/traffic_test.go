package secret_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
)

const unsigned = "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJzYW0ifQ."

// send returns the stored form of a request's body.
func send(s *secret.Scrubber, body string) string {
	return s.Request(request("http://api.test/a", "", body)).Body
}

func TestTheStoredFormOfARequestsBody(t *testing.T) {
	const aUUID = "123e4567-e89b-12d3-a456-426614174000"
	const anyValue, thatValue = `\$\{retake\.sent\.[\w-]+\}`, `\$\{retake\.sent\.[\w-]+\.[0-9a-f]{8}\}`
	for _, c := range []struct{ text, value, script, stored string }{
		{`{"password":"%s"}`, "swordfish", "", anyValue},
		{`{"password":"%s"}`, "swordfish", "log in with swordfish", thatValue},
		{`{"password":"%s"}`, "${retake.sent.password}", "", anyValue},
		{`{"password":"%s"}`, "undefined", "", "undefined"},
		{`{"` + strings.Repeat("long ", 20) + `password":"%s"}`, "hunter2x", "", "hunter2x"},
		{`{"api_key":"%s"}`, "swordfish", "", "swordfish"},
		{`{"api_key":"%s"}`, "123456789012", "", anyValue},
		{`{"api_key":"%s"}`, "12345678901", "", "12345678901"},
		{`{"api_key":"%s"}`, "swordFish", "", anyValue},
		{`{"api_key":"%s"}`, "Swordfish", "", "Swordfish"},
		{`{"api_key":"%s"}`, "SWORDFISH", "", "SWORDFISH"},
		{`{"api_key":"%s"}`, "TOP_SECRET_ONE", "", anyValue},
		{`{"api_key":"%s"}`, "abc123 def456", "", anyValue},
		{`{"api_key":"%s"}`, "ghp_" + generated + "aB3d", "", anyValue + "|" + thatValue},
		{`{"secret":"%s"}`, "staging-db-1", "", thatValue},
		{`{"secret":"%s"}`, "projects/p1/secrets/staging", "", thatValue},
		{`{"secret":"%s"}`, "hunter2x", "", anyValue},
		{`{"secret":"%s"}`, "a-" + generated, "", anyValue},
		{`{"client_secret":"%s"}`, "staging-db-1", "", anyValue},
		{`{"url":"https://hooks.slack.com/services/T0123ABCD/B0123ABCD/%s"}`, generated, "", anyValue},
		{`{"url":"https://discord.com/api/webhooks/123456789012345678/%s"}`, generated + generated, "", anyValue},
		{`{"url":"https://api.telegram.org/bot123456789:%s/getMe"}`, "AA" + generated, "", anyValue},
		{`{"url":"https://a.example/services/TRANSLATE/BATCHES/%s"}`, "create", "", "create"},
		{`{"token":"%s"}`, generated, "use " + generated, thatValue},
		{`{"token":"%s"}`, "order-2026-000000017", "", thatValue},
		{`{"token":"%s"}`, "user1@example-company", "", "user1@example-company"},
		{`{"token":"%s"}`, "red 1 green 2 blue 3", "", "red 1 green 2 blue 3"},
		{`{"key":"%s"}`, aUUID, "", aUUID},
		{`{"key":"%s"}`, "abcdefghijklmno12", "", thatValue},
		{`{"key":"%s"}`, "abcdefghijklm1-other", "", "abcdefghijklm1-other"},
		{`{"key":"%s"}`, strings.Repeat("qwxz", 7), "", thatValue},
		{`{"key":"%s"}`, strings.Repeat("QWXZ", 7), "", thatValue},
		{`{"key":"%s"}`, "Q" + strings.Repeat("qwxz", 7), "", "Q(qwxz)+"},
		{`{"note":"%s"}`, unsigned + generated, "", anyValue},
		{`{alice %s}`, "ghp_" + generated + "aB3d", "", thatValue},
		{"{\"a\":1}\n%s\n{\"a\":1}", "ghp_" + generated + "aB3d", "", thatValue},
		{`{ %s`, "ghp_" + generated + "aB3d", "", thatValue},
		{`%s }`, "ghp_" + generated + "aB3d", "", thatValue},
		{`{"note":"{ %s }"}`, "ghp_" + generated + "aB3d", "", thatValue},
	} {
		before, after, _ := strings.Cut(c.text, "%s")
		stored := send(&secret.Scrubber{Script: c.script}, before+c.value+after)
		assert.Regexp(t, "^"+regexp.QuoteMeta(before)+"("+c.stored+")"+regexp.QuoteMeta(after)+"$", stored, c.value)
	}
}

func TestWhatTheSuiteSaysVariesIsNoKey(t *testing.T) {
	s := secret.Scrubber{Varying: []*regexp.Regexp{regexp.MustCompile(`[0-9a-f]{32}`)}}
	assert.Contains(t, send(&s, `{"key":"`+generated+`"}`), generated)
	assert.NotContains(t, send(&s, `{"key":"Zq`+generated+`"}`), generated)
}

func TestAJWTKeepsItsClaims(t *testing.T) {
	for _, header := range []string{"X-Auth-Token", "Location"} {
		seen, _ := receive(&secret.Scrubber{}, http.Header{header: {unsigned + generated}}, `{"access_token":"`+unsigned+generated+`"}`)
		assert.Regexp(t, "^"+unsigned+"[0-9a-f]{32}$", seen.Header.Get(header))
		assert.Equal(t, `{"access_token":"`+seen.Header.Get(header)+`"}`, seen.Body)
		assert.NotContains(t, seen.Body, generated)
	}
}

func TestWhoHadAValueFirstDecidesWhoseSecretItIs(t *testing.T) {
	const plain, sure, doubtful = `{"ref":"` + generated + `"}`, `{"api_key":"` + generated + `"}`, `{"token":"` + generated + `"}`

	var s secret.Scrubber
	receive(&s, nil, plain)
	assert.Equal(t, doubtful, send(&s, doubtful), "the upstream's ordinary data")
	s.AddLiteral("TOKEN", generated)
	assert.Equal(t, plain, send(&s, plain), "which the scenario has captured")
	assert.Regexp(t, `^\{"api_key":"[0-9a-f]{32}"\}$`, send(&s, sure))
	assert.NotContains(t, send(&s, sure), generated, "it has turned out to be a credential")

	s = secret.Scrubber{}
	receive(&s, nil, plain)
	seen, stored := receive(&s, nil, sure)
	assert.Equal(t, sure, seen.Body, "the program knows it by its real value")
	assert.NotContains(t, stored.Body, generated)

	s = secret.Scrubber{}
	send(&s, plain)
	_, stored = receive(&s, nil, doubtful)
	assert.Equal(t, doubtful, stored.Body)
	_, stored = receive(&s, nil, sure)
	assert.Regexp(t, `retake\.sent\.api_key\.`, stored.Body)

	s = secret.Scrubber{}
	s.Replay(cassette.Response{Body: plain}, false)
	_, stored = receive(&s, nil, sure)
	assert.Equal(t, sure, stored.Body, "it is in the cassette already")

	seen, _ = receive(&secret.Scrubber{Script: generated}, nil, doubtful)
	assert.Equal(t, doubtful, seen.Body, "the scenario expects it")
}

func TestAForeignCassettesSecretsAreMaskedAndThenAdopted(t *testing.T) {
	foreign := cassette.Response{Body: `{"api_key":"` + generated + `"}`}
	for script, adopted := range map[string]int{"": 1, generated: 0} {
		s := secret.Scrubber{Script: script}
		send(&s, generated)
		assert.Equal(t, foreign.Body, s.Replay(foreign, true).Body)
		assert.Equal(t, "is ***REDACTED***", s.Mask("is "+generated))
		assert.Equal(t, "***REDACTED***", s.Restore(cassette.Response{Body: "***REDACTED***"}).Body)

		other := &cassette.Cassette{Entries: []*cassette.Entry{{Request: request("http://api.test/a", "", "")}}}
		require.NoError(t, s.Finalize(other))
		assert.Empty(t, other.StandIns)
		c := &cassette.Cassette{Entries: []*cassette.Entry{{Request: request("http://api.test/a", "", ""), Response: foreign}}}
		require.NoError(t, s.Finalize(c))
		assert.Len(t, c.StandIns, adopted)
		assert.Equal(t, adopted == 0, strings.Contains(c.Entries[0].Response.Body, generated))
	}
	var s secret.Scrubber
	send(&s, generated)
	s.Replay(cassette.Response{Body: `{"token":"` + generated + `"}`}, true)
	assert.Equal(t, generated, s.Mask(generated), "an echo under a doubtful name")
}

func TestASecretThatCannotBeReplacedIsNotWritten(t *testing.T) {
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	_, err := writer.Write([]byte(strings.Repeat("key "+generated, 20)))
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	var s secret.Scrubber
	s.AddVariable(secret.Variable{Name: "KEY", Real: generated})
	entry := func(body string) *cassette.Entry {
		return &cassette.Entry{Request: request("http://api.test/a", "", "key "+generated), Response: cassette.Response{Body: body}}
	}
	c := &cassette.Cassette{Entries: []*cassette.Entry{entry("fine"), entry(zipped.String())}}
	require.ErrorContains(t, s.Finalize(c), "entry 2 holds the secret of KEY")
	assert.Equal(t, "key ${retake.secret.KEY}", c.Entries[0].Request.Whole().Body)
	assert.Equal(t, "(withheld, since it holds the secret of KEY)", s.Mask(zipped.String()))

	zipped.Reset()
	archive := zip.NewWriter(&zipped)
	require.NoError(t, archive.AddFS(fstest.MapFS{"a": {}, "b": {Data: []byte(strings.Repeat("key "+generated, 20))}}))
	require.NoError(t, archive.Close())
	require.NotContains(t, zipped.String(), generated)
	c.Entries[1] = entry(zipped.String())
	require.ErrorContains(t, s.Finalize(c), "entry 2 holds the secret of KEY")

	for skip := range 3 {
		encoded := base64.StdEncoding.EncodeToString([]byte("\xff\x00\xfe"[skip:] + generated + "\xff\x00\xfe"))
		broken := encoded[:21] + `\n` + encoded[21:]
		assert.NotContains(t, s.Mask(broken), encoded[8:21], skip)
	}
	assert.Equal(t, "use ***REDACTED***", s.Mask("use ghp_"+strings.Repeat("Kq7", 12)))
}

func TestAnUnfinishedBodyIsHeldBackWhereASecretMayBegin(t *testing.T) {
	var s secret.Scrubber
	s.AddVariable(secret.Variable{Name: "PASSWORD", Real: "two words"})
	s.AddLiteral("TOKEN", "seen by-all")
	concealer := s.Conceal(request("http://api.test/a", "", ""), nil)
	for text, ready := range map[string]string{
		"say hello": "say hello", "say 1234567": "say 1234567", "say 12345678": "say ",
		"say t": "say ", "say two word": "say ", "say two words": "say two words", "say seen by": "say seen by",
	} {
		assert.Equal(t, ready, text[:concealer.Ready(text)])
	}
}

func TestASecretSentInPiecesIsStoredWhole(t *testing.T) {
	events := func(pieces ...string) (stream string) {
		for _, piece := range pieces {
			stream += fmt.Sprintf("data: {\"text\":%q}\n\n", piece)
		}
		return stream
	}
	var s secret.Scrubber
	s.AddVariable(secret.Variable{Name: "KEY", Real: generated})
	s.AddPlace("work", "/tmp/scenario-1")
	assert.Equal(t,
		events("Your key", " is ${retake.secret.KEY}", "", ".", " Bye."),
		s.Mask(events("Your key", " is "+generated[:5], generated[5:20], generated[20:]+".", " Bye.")))
	place := events("/tmp/sce", "nario-1")
	_, stored := receive(&s, http.Header{"Content-Type": {"text/event-stream"}}, place)
	assert.Equal(t, place, stored.Body)
	assert.Equal(t, "${retake.work}/a "+secret.StandIn("KEY"), s.NamePlaces("/tmp/scenario-1/a "+secret.StandIn("KEY")))
}

func TestAShortPasswordIsHiddenUnlessItIsASmallNumber(t *testing.T) {
	for password, hidden := range map[string]bool{"abc": false, "abcd": true, "12345": false, "123456": true} {
		var s secret.Scrubber
		s.AddVariable(secret.Variable{Name: "PASSWORD", Real: password})
		seen, _ := receive(&s, nil, "wrong: "+password+"!")
		assert.Equal(t, hidden, !strings.Contains(seen.Body, password), password)
	}
}

func TestAWordThatIsSomeonesPasswordIsOtherwiseAWord(t *testing.T) {
	var s secret.Scrubber
	send(&s, `{"password":"orchard"}`)
	sent := request("http://api.test/a", "", "orchard")
	sent.Header.Set("X-Place", "orchard")
	stored := s.Request(sent)
	assert.Equal(t, "orchard orchard", stored.Body+" "+stored.Header.Get("X-Place"))

	receive(&s, http.Header{"Set-Cookie": {"sid=meadow"}}, "")
	seen, _ := receive(&s, nil, "a meadow")
	assert.Equal(t, "a meadow", seen.Body)
}

func TestASecretKeepsItsFirstName(t *testing.T) {
	var s secret.Scrubber
	s.AddLiteral("FIRST_KEY", "abc123")
	s.AddLiteral("SECOND_KEY", "abc123")
	assert.Equal(t, "${retake.secret.FIRST_KEY}", s.Mask("abc123"))
	for range 2 {
		s.AddVariable(secret.Variable{Name: "TOKEN", Real: generated})
	}
	assert.Equal(t, []string{"TOKEN"}, s.Unsent())
}

func TestOnlyItsOwnUpstreamGetsAKey(t *testing.T) {
	s := secret.Scrubber{Settings: secret.Settings{Reveal: []string{"SIGNING_KEY", "UNSET"}}}
	key := s.AddVariable(secret.Variable{Name: "KEY", Real: generated, Upstreams: []string{"shop"}})
	token := s.AddVariable(secret.Variable{Name: "TOKEN", Real: "t0ken-value", StandIn: "x1y2z3"})
	word := s.AddVariable(secret.Variable{Name: "WORD_KEY", Real: "w0rd-value", StandIn: "test"})
	unset := s.AddVariable(secret.Variable{Name: "UNSET"})
	assert.Equal(t, "s1gning", s.AddVariable(secret.Variable{Name: "SIGNING_KEY", Real: "s1gning"}))
	seen, _ := receive(&s, nil, `{"access_token":"from-the-answer-1"}`)
	for _, c := range []struct {
		upstream, sent, wire string
		hasVariable          bool
	}{
		{"shop", "a" + key + "z", "a" + generated + "z", true},
		{"other", key, key, false},
		{"other", token + " a" + token, "t0ken-value a" + token, true},
		{"other", `{"password":"` + word + `","note":"` + word + `"}`, `{"password":"w0rd-value","note":"test"}`, true},
		{"other", "note:" + word, "note:test", false},
		{"other", seen.Body, `{"access_token":"from-the-answer-1"}`, false},
		{"shop", key + " " + seen.Body, generated + ` {"access_token":"from-the-answer-1"}`, true},
	} {
		sent := request("http://api.test/a", "", c.sent)
		sent.Upstream = c.upstream
		wire, hasVariable, err := s.Reveal(sent)
		require.NoError(t, err)
		assert.Equal(t, []any{c.wire, c.hasVariable}, []any{wire.Body, hasVariable})
	}
	_, _, err := s.Reveal(request("http://api.test/a", "", unset))
	require.ErrorContains(t, err, "UNSET is not set")

	assert.Equal(t, []string{"TOKEN", "WORD_KEY"}, s.Unsent())
	send(&s, `{"note":"`+token+`","password":"hunter2x"}`)
	receive(&s, nil, `{"access_token":"from-the-answer-2"}`)
	assert.Equal(t, []string{"WORD_KEY"}, s.Unsent())
	s.AddStandIns([]string{"from-a-cassette"})
	assert.Equal(t, []string{
		"the variable TOKEN with ${retake.secret.TOKEN}",
		"access_token in a response with a stand-in (2 values)",
		"password in a request with a placeholder",
	}, s.Replaced())
}

func TestAPlaceholderInAResponseIsWhatTheProgramSent(t *testing.T) {
	var s secret.Scrubber
	s.AddVariable(secret.Variable{Name: "KEY"})
	s.Bind(map[string]string{"${retake.sent.key.00000001}": "first", "${retake.sent.other}": "first"})
	s.Bind(map[string]string{"${retake.sent.key.00000001}": "latest"})
	s.AddVariable(secret.Variable{Name: "TOKEN"})
	stored := cassette.Response{Body: "${retake.sent.key.ffffffff} ${retake.sent.other} ***REDACTED*** ${retake.secret.KEY}"}
	assert.Equal(t, "latest first ***REDACTED*** "+secret.StandIn("KEY"), s.Restore(stored).Body)
}

func TestWhatAPlaceholderFits(t *testing.T) {
	const variable, exact = "${retake.secret.KEY}", "${retake.sent.key.6ca13d52}" // of abc123
	for _, c := range []struct {
		stored, sent    string
		strict, lenient bool
	}{
		{variable, variable, true, true},
		{variable, "abc123", false, true},
		{variable, "null", false, false},
		{"${retake.sent.key}", "abc124", true, true},
		{exact, "abc123", true, true},
		{exact, "${retake.sent.other.6ca13d52}", true, true},
		{exact, "abc124", false, false},
		{exact, variable, false, true},
	} {
		assert.Equal(t, []bool{c.strict, c.lenient}, []bool{secret.Fits(c.stored, c.sent, false), secret.Fits(c.stored, c.sent, true)}, c)
	}
	for text, has := range map[string]bool{variable: true, "***REDACTED***": true, "${retake.search}": false} {
		assert.Equal(t, has, secret.HasPlaceholder(text), text)
	}
	for name, is := range map[string]bool{"Authorization": true, "Cookie": true, "Accept": false} {
		assert.Equal(t, is, secret.IsCredentialHeader(name), name)
	}
}

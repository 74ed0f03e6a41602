package harness_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/testenv"
)

// retake runs the real program in the project, and returns its output and whether it passed.
func (p project) retake(args ...string) (string, bool) {
	command := exec.CommandContext(p.Context(), "retake", args...)
	command.Dir = p.dir
	output, err := command.CombinedOutput()
	return string(output), err == nil
}

// mustNotHold looks through the output, the cassettes and the reports.
func (p project) mustNotHold(output string, secrets ...string) {
	p.Helper()
	written, _ := filepath.Glob(filepath.Join(p.dir, "cassettes", "*"))
	reported, _ := filepath.Glob(filepath.Join(p.dir, "reports", "out", "*"))
	require.Len(p, reported, 4)
	for _, path := range append(written, reported...) {
		data, err := os.ReadFile(path)
		require.NoError(p, err)
		output += string(data)
	}
	for _, value := range secrets {
		quoted, _ := json.Marshal(value)
		inBase64 := base64.StdEncoding.EncodeToString([]byte(value[:len(value)/3*3]))
		for _, form := range []string{value, url.QueryEscape(value), strings.Trim(string(quoted), `"`), inBase64} {
			assert.NotContains(p, output, form)
		}
	}
}

// recordAndReplay requires both to pass, and to write none of the secrets. It returns what record printed.
func (p project) recordAndReplay(variables []string, secrets ...string) string {
	p.Helper()
	recorded, ok := p.retake("record")
	require.True(p, ok, recorded)
	p.mustNotHold(recorded, secrets...)
	for _, name := range variables {
		p.Setenv(name, "")
	}
	output, ok := p.retake("eval")
	require.True(p, ok, output)
	p.mustNotHold(output, secrets...)
	return recorded
}

func TestOnlyTheUpstreamSeesAVariable(t *testing.T) {
	const token, password = "7012345678:AAF-bot-token-of-the-test", `plum "orchard" & 44/17+é`
	t.Setenv("BOT_TOKEN", token)
	t.Setenv("SHOP_PASSWORD", password)
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		var body struct{ Variables struct{ Login string } }
		_, basic, _ := r.BasicAuth()
		form := r.FormValue("appid")
		_ = json.NewDecoder(r.Body).Decode(&body)
		right := r.URL.Path == "/bot"+token+"/me" && form+basic+body.Variables.Login == password
		_ = json.NewEncoder(w).Encode(map[string]any{"right": right, "echo": "you sent " + password})
	})
	var steps string
	for _, how := range []string{
		"-G -d appid=$SHOP_PASSWORD", "--data-urlencode appid=$SHOP_PASSWORD", "-F appid=$SHOP_PASSWORD",
		"-u sam:$SHOP_PASSWORD", `-H Content-Type:application/json -d '{"variables":{"login":"'$SHOP_PASSWORD'"}}'`,
	} {
		steps += "curl " + how + " $API_URL/bot$BOT_TOKEN/me\njson right == true\n" +
			"json echo == 'you sent '$SHOP_PASSWORD\n"
	}
	steps += "exec env\n! stdout plum\n"
	p := curlProject(t, upstream, "env: {BOT_TOKEN: $BOT_TOKEN, SHOP_PASSWORD: $SHOP_PASSWORD}", steps)
	recorded := p.recordAndReplay([]string{"BOT_TOKEN", "SHOP_PASSWORD"}, token, password)
	assert.Contains(t, recorded, "replaced the variable BOT_TOKEN with ${retake.secret.BOT_TOKEN}\n")
	assert.Contains(t, p.read("cassettes/c.yaml"),
		"/bot${retake.secret.BOT_TOKEN}/me?appid=${retake.secret.SHOP_PASSWORD}")

	output, _ := p.retake("record")
	assert.Contains(t, output, "BOT_TOKEN is not set")
}

func TestTheKeyGoesOnlyWhereTheSubjectPutIt(t *testing.T) {
	t.Setenv("API_KEY", realKey)
	var got atomic.Value
	handler := func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		all := fmt.Sprintf("%s|%s|%s", r.Header.Get("Authorization"), r.URL.RawQuery, body)
		got.Store(all)
		if !strings.Contains(all, realKey) {
			w.WriteHeader(http.StatusUnauthorized)
		}
	}
	upstream, _ := countingUpstream(t, handler)
	other, _ := countingUpstream(t, handler)
	for _, tt := range []struct{ env, standIn, step, want string }{
		{"", "", "$API_URL/a?appid=$API_KEY", "|appid=KEY|"},
		{"API_KEY: replay", "", "-d replay -H Authorization:$API_KEY $API_URL", "KEY||replay"},
		{"API_KEY: test", "", "-d 'a test' $API_URL/a?api_key=$API_KEY&mode=test", "|api_key=KEY&mode=test|a test"},
		{"API_KEY: ''", "from-a-file", "-H 'Authorization: Bearer from-a-file' $API_URL", "Bearer KEY||"},
		{"", "", "$API_URL", "||"},
		{"", "", "-H 'Authorization: Bearer its-own-token' $API_URL", "Bearer its-own-token||"},
		{"API_KEY: made-up-key", "", "$OTHER_URL/a?key=$API_KEY", "|key=made-up-key|"},
	} {
		p := curlProject(t, upstream, "", "curl --fail "+tt.step+"\n")
		p.write("scenarios/retake.yaml", fmt.Sprintf("env: {%s}\nupstreams:\n  other: {url: '%s', env: OTHER_URL}\n"+
			"  api: {url: '%s', env: API_URL, key_env: API_KEY, stand_in: '%s'}", tt.env, other, upstream, tt.standIn))
		explained := p.run(recording).Explain()
		assert.Equal(t, strings.ReplaceAll(tt.want, "KEY", realKey), got.Load(), tt.step)
		switch {
		case strings.Contains(tt.want, "KEY"):
			assert.Empty(t, explained)
			p.mustPass(harness.Options{})
		case strings.Contains(tt.step, "$API_URL"):
			assert.Contains(t, explained, "give that text as upstreams.api.stand_in")
		}
	}
}

func TestASubjectThatNeedsTheRealValue(t *testing.T) {
	testenv.Need(t, "cksum")
	t.Setenv("SIGNING_KEY", realKey)
	sum, err := exec.Command("sh", "-c", "echo $SIGNING_KEY | cksum").Output()
	require.NoError(t, err)
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "SUM Signature="+strings.TrimSpace(string(sum)) {
			w.WriteHeader(http.StatusForbidden)
		}
	})
	p := curlProject(t, upstream, "env: {SIGNING_KEY: $SIGNING_KEY}", `mcp start subject
mcp call echo text=$SIGNING_KEY
exec sh -c 'curl -f -H "Authorization: SUM Signature=$(echo $SIGNING_KEY | cksum)" $API_URL'
`)
	assert.Contains(t, p.run(recording).Explain(), "list the variable under secrets.reveal")
	p.write("scenarios/retake.yaml", p.read("scenarios/retake.yaml")+"secrets: {reveal: [SIGNING_KEY]}\n")
	p.recordAndReplay([]string{"SIGNING_KEY"}, realKey)

	t.Setenv("SIGNING_KEY", realKey)
	p.setSteps("exec sh -c 'curl -d $SIGNING_KEY $API_URL; echo $SIGNING_KEY | base64 >&2; exit 1'\n")
	output, ok := p.retake("eval")
	require.False(t, ok)
	p.mustNotHold(output, realKey)
}

func TestAFailureNamesAStandInThatWasUsedOffHTTP(t *testing.T) {
	t.Setenv("DB_PASSWORD", "hunter2")
	p := newProject(t, "exec sh -c 'test $DB_PASSWORD = hunter2'\n")
	p.write("scenarios/retake.yaml", "env: {DB_PASSWORD: $DB_PASSWORD}\n")
	_, advice, _ := strings.Cut(p.run(harness.Options{}).Explain(), "add to retake.yaml: ")
	advice, _, _ = strings.Cut(advice, "\n")
	p.write("scenarios/retake.yaml", p.read("scenarios/retake.yaml")+advice)
	p.mustPass(harness.Options{})
}

func TestAKeyInAPathIsNotWritten(t *testing.T) {
	upstream, _ := countingUpstream(t, repeatRequest)
	const slack, telegram = "xK3mQ9vB2nL7pR4sT8wY1zC6", "AAq7Lw2Zx9Cv4Bn6Mk1Jh8Gf3Ds5Ap0Qe2R"
	t.Setenv("HOOK", "/services/T0123ABCD/B0123ABCD/"+slack)
	t.Setenv("BOT", "/bot123456789:"+telegram)
	p := curlProject(t, upstream, "env: {HOOK: $HOOK, BOT: $BOT}", "curl -d hi $API_URL$HOOK\ncurl $API_URL$BOT/getMe\n")
	assert.Contains(t, p.recordAndReplay(nil, slack, telegram), "replaced a key within a URL in a request")

	t.Setenv("HOOK", "/services/T0123ABCD/B0123ABCD/"+strings.ToLower(slack))
	p.mustPass(harness.Options{})
	t.Setenv("HOOK", "/services/T0123ABCD/B9999ZZZZ/"+slack)
	assert.Contains(t, p.run(harness.Options{}).Explain(), "first differs at :path", "that is another channel")
}

func TestASecretInACompressedRequest(t *testing.T) {
	t.Parallel()
	upstream, _ := countingUpstream(t, repeatRequest)
	const password = "Zx81kQp0vvLm27aa"
	var packed bytes.Buffer
	zstandard, err := zstd.NewWriter(&packed)
	require.NoError(t, err)
	compressors := map[string]io.WriteCloser{"deflate": zlib.NewWriter(&packed), "br": brotli.NewWriter(&packed), "zstd": zstandard}
	for encoding, compressor := range compressors {
		packed.Reset()
		_, err := io.WriteString(compressor, `{"password":"`+password+`"}`)
		require.NoError(t, errors.Join(err, compressor.Close()))
		p := curlProject(t, upstream, "", "curl -H Content-Encoding:"+encoding+" --data-binary @$SUITE/body $API_URL\n")
		p.write("scenarios/body", packed.String())
		p.recordAndReplay(nil, password)
		assert.Contains(t, p.read("cassettes/c.yaml"), `"password": "${retake.sent.password}"`, encoding)
	}
}

func TestASecretInATable(t *testing.T) {
	t.Parallel()
	const password, key = "Zx81kQp0vvLm27aa", "q7Lw2Zx9/Cv4Bn6Mk1Jh8Gf3"
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, "\ufeffUser name,Password,Secret access key,Key\r\n\"Lee, \"\"A\"\"\",%s,\"%s\",a/b-2026.pdf\r\n", password, key)
	})
	p := curlProject(t, upstream, "", "curl $API_URL\nstdout '\"Lee, \"\"A\"\"\",\\w{16},\".{24}\",a/b-2026.pdf'\n")
	p.recordAndReplay(nil, password, key)
}

func TestALoginReplays(t *testing.T) {
	const (
		cookie, ticket  = "c00k1e5f2b8d7a4e9c", "TKT-4d1f9a7c2e8b6035"
		signature, pass = "c2lnbmF0dXJlLW9mLXRoZS10ZXN0LTAxMjM0NTY", "dbPa55-of-the-test"
		claims          = "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJzYW0ifQ."
	)
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/login" {
			http.SetCookie(w, &http.Cookie{Name: "id", Value: cookie, Expires: time.Now().Add(time.Hour)})
			http.SetCookie(w, &http.Cookie{Name: "lang", Value: "en"})
			fmt.Fprintf(w, `{"data":[{"grant":"%s","db":"postgres://app:%s@db/x","pass_no":"%s"}],"key":"a/b-2026.pdf"}`,
				claims+signature, pass, ticket)
			return
		}
		id, _ := r.Cookie("id")
		fmt.Fprint(w, id != nil && id.Value == cookie, r.Header.Get("Authorization") == "Bearer "+claims+signature,
			r.Header.Get("X-Auth-Token") == ticket)
	})
	p := curlProject(t, upstream, "", `curl -c jar $API_URL/login
json key == a/b-2026.pdf
json data.0.grant matches ^`+claims+`[\w-]{39}$
json data.0.db matches ^postgres://app:\w+-\w\w-\w{3}-\w{4}@db/x$
capture GRANT data.0.grant
capture NUMBER data.0.pass_no
grep 'lang\ten' jar
curl -b jar -H 'Authorization: Bearer '$GRANT -H X-Auth-Token:$NUMBER $API_URL/me
stdout 'true true true'
`)
	recorded := p.recordAndReplay(nil, cookie, ticket, signature, pass)
	assert.Contains(t, recorded, "replaced a JWT's signature in a response with a stand-in\n")
	assert.Regexp(t, `Max-Age=3\d\d\d`, p.read("cassettes/c.yaml"), "the cookie is as fresh on any later day")
}

func TestASecretInAStream(t *testing.T) {
	const token = "f3a9c1d27b8e4f60a5d2"
	t.Setenv("API_KEY", realKey)
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		pieces := []string{
			`{"access_token": "` + token[:9], token[9:] + `", "echo": "` + realKey[:5], realKey[5:] + `"}`,
		}
		if r.URL.Path == "/events" {
			w.Header().Set("Content-Type", "text/event-stream")
			pieces = []string{
				`data: {"delta":"a ` + realKey[:9] + "\"}\n\n", `data: {"delta":"` + realKey[9:] + "\"}\n\n",
			}
		}
		for _, piece := range pieces {
			fmt.Fprint(w, piece)
			w.(http.Flusher).Flush()
			time.Sleep(250 * time.Millisecond) // longer than the proxy holds a piece back
		}
	})
	p := curlProject(t, upstream, "env: {API_KEY: $API_KEY}",
		"curl $API_URL/slow\njson echo == $API_KEY\ncurl $API_URL/events\n")
	p.recordAndReplay([]string{"API_KEY"}, token, realKey[:9], realKey[9:])
}

func TestACassetteThatWouldHoldASecretIsNotSaved(t *testing.T) {
	t.Setenv("API_KEY", realKey)
	upstream, _ := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/blob" {
			fmt.Fprintf(w, `{"blob":%q}`, base64.StdEncoding.EncodeToString([]byte("\x01\xff"+realKey)))
			return
		}
		archive := gzip.NewWriter(w)
		fmt.Fprint(archive, strings.Repeat(realKey, 20))
		_ = archive.Close()
	})
	for _, path := range []string{"/blob", "/archive.gz"} {
		p := curlProject(t, upstream, "env: {API_KEY: $API_KEY}", "curl -o got $API_URL"+path+"\n")
		output, ok := p.retake("record")
		require.False(t, ok)
		assert.Contains(t, output, "entry 1 holds the secret of API_KEY in binary or compressed data")
		assert.NoDirExists(t, filepath.Join(p.dir, "cassettes"))
		p.mustNotHold(output, realKey, realKey[1:])
	}
}

func TestASecretThatShowsOnlyLater(t *testing.T) {
	const own = "0wn-s3cret-4f7a9b2c1d"
	upstream, _ := countingUpstream(t, repeatRequest)
	p := curlProject(t, upstream, "", `mcp start subject
mcp call echo text=@$SUITE/own
exec sh -c 'curl -d "note $(cat $SUITE/own)" $API_URL/a | grep -F "$(cat $SUITE/own)"'
exec sh -c 'curl -H "Authorization: Bearer $(cat $SUITE/own)" $API_URL/b'
`)
	p.write("scenarios/own", own)
	p.recordAndReplay(nil, own)
}

func TestAReportHidesTheCredentialsInAProgramsOwnOutput(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "cat")
	p := newProject(t, "exec cat $SUITE/short.json\njson host == db\nexec cat $SUITE/long.json\n")
	p.write("scenarios/short.json", `{"host":"db","password":"Tr0ub4dor-hunter2x","api_key":"varchar(255)"}`)
	p.write("scenarios/long.json", `{"api_key":"q8Zk29xLm4Pw7Rt1Vb6Nc3Hy","rows":[`+strings.Repeat(`"a row",`, 5000)+`0]}`)
	report := jsonenc.Text(p.mustPass(harness.Options{}))
	assert.NotRegexp(t, "Tr0ub4dor|q8Zk29x", report)
	assert.Contains(t, report, "varchar(255)")
}

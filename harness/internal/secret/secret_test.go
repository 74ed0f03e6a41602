package secret_test

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/secret"
)

const generated = "9f86d081884c7d659a2feaa0c55ad015"

func TestWhatAResponseLoses(t *testing.T) {
	key := "-----BEGIN PRIVATE KEY-----\n%s\n-----END PRIVATE KEY-----\n"
	for _, tt := range []struct{ text, value string }{
		{`{"a":[{"session":{"token":"%s"}}]}`, generated},
		{`{"tokens":["%s"]}`, generated},
		{`{"tokens":{"github":"%s"}}`, generated},
		{`{"token":{"value":"%s"}}`, generated},
		{`{"env":[{"name":"DB_PASSWORD","value":"%s"}]}`, "hunter2"},
		{`{"key":"%s"}`, generated},
		{`{"client_secret":"%s"}`, "from-the-answer"},
		{`{"password":"%s"}`, "Plum orchard 4417!"},
		{`{"auth":"Bearer %s"}`, generated},
		{`{"SecretString":"{\"password\":\"%s\"}"}`, "hunter2"},
		{`{"note":"use %s today"}`, "ghp_" + generated + "aB3d"},
		{"event: token\ndata: %s\n\n", generated},
		{`{"token":"%s"}`, "a1b2c3d4e5f6"},
		{`oauth_token=%s&user=sam`, generated},
		{`<a:Credentials><a:SessionToken>%s</a:SessionToken></a:Credentials>`, "FwoG/ZXIv+YXdz=="},
		{`<Url>https://b.test/f?X-Amz-Expires=60&amp;X-Amz-Signature=%s</Url>`, generated},
		{`{"url":"https:\/\/b.test\/f?sv=1\u0026sig=%s"}`, generated},
		{`https://app.test/cb#access_token=%s&state=1`, "abc-123"},
		{`{"db":"postgres://app:%s@db/x"}`, "swordfish"},
		{`Server=db;Uid=app;Password=%s;Encrypt=true`, "hunter2x"},
		{"db:\n  password: %s\n", "hunter2x"},
		{"export STRIPE_API_KEY='%s'\n", generated},
		{key, strings.Repeat("MIIEvQIBADANBgkq", 4) + "\n" + generated},
		{"{\"log\":1}\n" + key + "{}", strings.Repeat("MIIEvQIBADANBgkq", 4) + "\n" + generated},
	} {
		var s secret.Scrubber
		seen, stored := receive(&s, nil, fmt.Sprintf(tt.text, tt.value))
		assert.NotContains(t, seen.Body, tt.value)
		assert.Equal(t, seen.Body, stored.Body)
		before, after, _ := strings.Cut(tt.text, "%s")
		assert.True(t, strings.HasPrefix(seen.Body, before) && strings.HasSuffix(seen.Body, after), seen.Body)
	}
}

func TestWhatAResponseKeeps(t *testing.T) {
	for _, text := range []string{
		`{"key":"reports/2026-01/summary.pdf"}`, `{"key":"uploads/` + generated + `.pdf"}`, `{"key":"PROJECT-12345"}`,
		`{"key":"123e4567-e89b-12d3-a456-426614174000"}`, `{"key":"user-preferences-2026-dark"}`,
		`{"token":"ethereum-mainnet"}`, `{"token":"0x6B175474E89094C44Da98b954EedeAC495271d0F"}`,
		`{"nextPageToken":"` + generated + `"}`, `{"sha":"` + generated + `"}`, `{"signature":"` + generated + `"}`,
		`{"password":"required"}`, `{"password":["must be at least 8 characters"]}`,
		`{"password":"Enter your password"}`,
		`{"password":{"type":"string"}}`, `{"password":"********"}`, `{"secret":"santa"}`,
		`{"secret":"DB_PASSWORD"}`, `{"api_key":"YOUR_API_KEY"}`,
		`{"access_token":null,"token_type":"Bearer","max_tokens":"4096"}`, `postgres://user:password@localhost/db`,
		"password = getpass()\napi_key = os.environ.KEY2\ntoken = response.token\n",
	} {
		seen, _ := receive(&secret.Scrubber{}, nil, text)
		assert.Equal(t, text, seen.Body)
	}
}

func TestABinaryFileIsLeftAlone(t *testing.T) {
	file := make([]byte, 4<<20)
	_, _ = rand.NewChaCha8([32]byte{1}).Read(file)
	text := string(file) + " \"\xffk\x01ey\":\"" + generated + "\" ftp://a:b@c "
	seen, _ := receive(&secret.Scrubber{}, nil, text)
	assert.True(t, text == seen.Body)
}

func TestAListingOfManySignedURLs(t *testing.T) {
	var listing strings.Builder
	for i := range 200 {
		fmt.Fprintf(&listing, "https://files.test/%d?sig=%x\n", i, sha256.Sum256([]byte{byte(i)}))
	}
	var s secret.Scrubber
	seen, _ := receive(&s, nil, listing.String())
	for line := range strings.Lines(listing.String()) {
		require.NotContains(t, seen.Body, line)
	}
	wire, _, err := s.Reveal(request("http://api.test/a", "", seen.Body))
	require.NoError(t, err)
	assert.Equal(t, listing.String(), wire.Body)
}

func TestTheSuiteHasTheLastWord(t *testing.T) {
	const jwt = "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJzYW0ifQ." + generated
	s := secret.Scrubber{Settings: secret.Settings{Include: []string{"pin"}, Exclude: []string{"id_token"}}}
	seen, _ := receive(&s, nil, `{"pin":"4417","id_token":"`+jwt+`"}`)
	assert.NotContains(t, seen.Body, `"4417"`)
	assert.Contains(t, seen.Body, jwt)

	s.Settings.Exclude = append(s.Settings.Exclude, "password")
	const listed = `[{"id_token":"` + jwt + `","password":"hunter2x"}]`
	seen, _ = receive(&s, nil, listed)
	assert.Equal(t, listed, seen.Body)
}

func TestWhatAModelWritesIsLeftAlone(t *testing.T) {
	const reply = `{"choices":[{"message":{"content":"login({\"password\": \"secret123\"})"}}]}`
	asked := request("http://api.test/v1/chat/completions", "", `{"model":"m","messages":[]}`)
	_, body := (&secret.Scrubber{}).Conceal(asked, nil).First(reply)
	assert.Equal(t, reply, body)
}

func TestAStandInHasTheShapeAndNothingElse(t *testing.T) {
	standIns := func(tokens ...string) []string {
		var s secret.Scrubber
		for i, token := range tokens {
			seen, _ := receive(&s, nil, "access_token="+token+"&a=1")
			tokens[i] = strings.TrimSuffix(strings.TrimPrefix(seen.Body, "access_token="), "&a=1")
		}
		return tokens
	}
	got := standIns(generated, "123e4567-e89b-12d3-a456-426614174000", "ghp_"+strings.Repeat("Kq7", 12),
		"a-1", generated, "0"+generated[1:], "abc_Kq7", strings.Repeat("Kq7-_", 7), "Kq7-Kq7_"+strings.Repeat("Kq7", 5),
		strings.Repeat("KQ7", 6), strings.Repeat("kq7", 5))
	for i, shape := range []string{
		`[0-9a-f]{32}`, `[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`, `ghp_retake\w{30}`, `\w{11}-\w`,
	} {
		assert.Regexp(t, "^"+shape+"$", got[i])
	}
	for i, shape := range []string{
		`\w{9}_\w{3}`, `retake[[:alnum:]]{29}`, `\w{3}-\w{3}_\w{15}`, `RETAKE[0-9A-Z]{12}`, `[0-9a-z]{15}`,
	} {
		assert.Regexp(t, "^"+shape+"$", got[6+i])
	}
	assert.NotRegexp(t, "^abc_", standIns("abc_Kq7Kq7Kq7Kq7Kq7")[0], "so short a token has no prefix to spare")
	assert.NotContains(t, got[10], "retake", "too little would be left to tell it from another")
	assert.NotEqual(t, got[0], standIns(got[0])[0], "it is never the value itself")
	assert.Equal(t, got[0], got[4])
	assert.NotEqual(t, got[0], got[5])
	assert.Equal(t, got[0], standIns("0" + generated[1:])[0], "a new recording, with a new token, changes nothing")
}

func TestTheStoredFormOfARequestsHeaders(t *testing.T) {
	basic := func(text string) string { return "Basic " + base64.StdEncoding.EncodeToString([]byte(text)) }
	for _, tt := range []struct{ name, value, stored string }{
		{"Authorization", "Bearer " + secret.StandIn("KEY"), "Bearer ${retake.secret.KEY}"},
		{"Authorization", "Bearer abc", "Bearer ${retake.sent.authorization}"},
		{"Authorization", "Bearer undefined", "Bearer undefined"},
		{"Authorization", basic("sam:pw"), basic("sam:${retake.sent.authorization}")},
		{"Authorization", basic("sam:" + secret.StandIn("KEY")), basic("sam:${retake.secret.KEY}")},
		{"Authorization", basic(generated + ":"), basic("${retake.sent.authorization-user}:")},
		{"Authorization", "AWS4-HMAC-SHA256 Signature=1", "AWS4-HMAC-SHA256 ${retake.sent.authorization}"},
		{"Authorization", basic(generated + ":pw"), basic("${retake.sent.authorization-user}:${retake.sent.authorization}")},
		{"Authorization", basic("sh0rt1:"), basic("${retake.sent.authorization-user}:")},
		{"Authorization", basic("sam123:pw"), basic("sam123:${retake.sent.authorization}")},
		{"Authorization", basic("no colon"), "Basic ${retake.sent.authorization}"},
		{"Authorization", "Bearer eyJ-not-a-token", "Bearer ${retake.sent.authorization}"},
		{"X-Note", "signed sig=1", "signed sig=1"},
		{"X-Note", "plain", "plain"},
		{"X-Note", "123e4567-e89b-12d3-a456-426614174000", "123e4567-e89b-12d3-a456-426614174000"},
		{"X-Auth", "abc", "${retake.sent.x-auth}"},
		{"X-Project-Key", "shop", "shop"},
		{"Private-Token", "abc", "${retake.sent.private-token}"},
		{"Cookie", "lang=en; sessionid=abc", "lang=en; sessionid=${retake.sent.sessionid}"},
		{"X-Honeycomb-Team", generated, "${retake.sent.x-honeycomb-team.67212462}"},
		{"X-Tenant-Id", generated, generated},
		{"If-Match", generated, generated},
		{"User-Agent", "curl", ""},
	} {
		var s secret.Scrubber
		s.AddVariable(secret.Variable{Name: "KEY"})
		sent := request("http://api.test/a", "", "")
		sent.Header.Set(tt.name, tt.value)
		assert.Equal(t, tt.stored, s.Request(sent).Header.Get(tt.name))
		assert.Equal(t, tt.value, sent.Header.Get(tt.name), "the caller's request is unchanged")
	}
}

func TestWhichHeadersOfAResponseAreKept(t *testing.T) {
	for _, tt := range []struct{ keep, name, value, want string }{
		{"", "X-Total-Count", "42", "42"},
		{"", "X-Ratelimit-Remaining-Tokens", "149984", "149984"},
		{"", "X-Next-Token", generated, generated},
		{"", "Location", "/file?sig=" + generated + "&key=colour", `/file\?sig=[^9]\w{31}&key=colour`},
		{"", "Set-Cookie", "sid=abc; Path=/", `sid=\w{12}; Path=/`},
		{"", "Set-Cookie", "theme=dark", "theme=dark"},
		{"", "X-Subject-Token", "abc", `\w{12}`},
		{"", "X-Region", "north", ""},
		{"x-REGION", "X-Region", "north", "north"},
		{"X-Acme-*", "X-Acme-Plan", "free", "free"},
	} {
		seen, stored := receive(&secret.Scrubber{KeepHeaders: []string{tt.keep}}, http.Header{tt.name: {tt.value}}, "")
		assert.Regexp(t, "^"+tt.want+"$", seen.Header.Get(tt.name))
		assert.Equal(t, seen, stored)
	}
}

func TestAPasswordThatIsAWord(t *testing.T) {
	var s secret.Scrubber
	standIn := s.AddVariable(secret.Variable{Name: "DB_PASSWORD", Real: "postgres"})
	seen, _ := receive(&s, nil, "bad password postgres for postgresql")
	assert.Equal(t, "bad password "+standIn+" for postgresql", seen.Body)
	const asked = `{"q":"postgres"}`
	require.Equal(t, asked, s.Request(request("http://api.test/a", "", asked)).Body,
		"or a replay without it would miss")

	s.AddLiteral("BOT_TOKEN", "swordfish")
	assert.Equal(t, "/bot/${retake.secret.BOT_TOKEN}/swordfishes", s.Mask("/bot/swordfish/swordfishes"))
}

func TestARequestKeepsWhatNamesAnObject(t *testing.T) {
	var s secret.Scrubber
	s.AddLiteral("KEY", "reports/summary.pdf")
	const body = `[{"key":"reports/summary.pdf"},{"key":"123e4567-e89b-12d3-a456-426614174000"}]`
	assert.Equal(t, body, s.Request(request("http://api.test/a", "", body)).Body)
}

func TestAVariableThatOnlyLooksLikeAPathIsASecret(t *testing.T) {
	for _, value := range []string{"open/sesame", "correct-horse.bat", "a1b2/c3d4/e5f6.key"} {
		var s secret.Scrubber
		s.AddLiteral("KEY", value)
		assert.Equal(t, "${retake.secret.KEY}", s.Mask(value))
	}
}

func TestAPathNamesABodyOfOneWord(t *testing.T) {
	for body, hidden := range map[string]bool{generated + "\n": true, "see " + generated: false} {
		_, seen := (&secret.Scrubber{}).Conceal(request("http://api.test/token", "", ""), nil).First(body)
		assert.Equal(t, hidden, seen != body, body)
	}
}

func TestASecretInAQueryIsReplaced(t *testing.T) {
	stored := (&secret.Scrubber{}).Request(request("http://api.test/a?q=1&key=123e4567-e89b-12d3-a456-426614174000", "", ""))
	assert.Regexp(t, `^q=1&key=\$\{retake\.sent\.key\.\w{8}\}$`, stored.URL.RawQuery)
}

func TestWhichVariablesAreCredentials(t *testing.T) {
	listing := secret.Settings{Include: []string{"DSN"}, Reveal: []string{"SALT"}}
	assert.True(t, listing.IsVariable("DSN") && listing.IsVariable("SALT"))
	for name := range strings.FieldsSeq("TOKEN_FOR_CI PGPASSWORD GH_PAT DB_PASS AWS_ACCESS_KEY_ID STRIPE_KEY2") {
		assert.True(t, secret.Settings{}.IsVariable(name), name)
	}
	for name := range strings.FieldsSeq("KEYBOARD MAX_TOKENS SSH_AUTH_SOCK TOKEN_URL PROJECT_KEY PWD AUTHOR") {
		assert.False(t, secret.Settings{}.IsVariable(name), name)
	}
}

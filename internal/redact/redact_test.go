package redact_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/internal/redact"
)

// Keys are joined here so that secret scanners do not take this file for a leak.
var shaped = []string{
	"sk-" + "cp-4fJ9xQ2mLw8RtY6uZb1N",
	"sk-" + "lf-ab4fj9c2-1234-4abc-8def-0123456789ab",
	"ghp" + "_4fJ9xQ2mLw8RtY6uZb1N4fJ9xQ2mLw8RtY6u",
	"github_pat" + "_11AB4fJ9xQ2m_Lw8RtY6uZb1N",
	"glpat" + "-4fJ9xQ2mLw8RtY6uZb1N",
	"xoxb" + "-1234-4fJ9xQ2mLw8R",
	"sk_live" + "_4fJ9xQ2mLw8RtY6u",
	"AKIA" + "4FJ9XQ2MLW8RTY6U",
	"AIza" + "4fJ9xQ2mLw8RtY6uZb1N4fJ9xQ2mLw8RtY6",
	"eyJ" + "4fJ9xQ2m.Lw8RtY6u.Zb1N",
	"-----BEGIN RSA PRIVATE" + " KEY-----\n4fJ9xQ2m\nLw8RtY6u==\n-----END RSA PRIVATE KEY-----",
}

func TestTokensMasksKnownShapes(t *testing.T) {
	for _, key := range shaped {
		for _, before := range []string{"", "use ", `line\n`, "q=a%20"} {
			masked := redact.Tokens(before + key + ", then go")
			assert.NotContains(t, strings.ToLower(masked), "4fj9", key)
			assert.True(t, strings.HasPrefix(masked, before) && strings.HasSuffix(masked, ", then go"), masked)
		}
	}
}

func TestTokensMasksLiteralsButNotPlaceholders(t *testing.T) {
	assert.Equal(t, "a test of "+redact.Mask, redact.Tokens("a test of plain-looking", "plain-looking", "test", ""))
	assert.Equal(t, "sk-"+redact.Mask, redact.Tokens("sk-"+"agatewayskeychosenbyhand"))
}

func TestTokensLeavesCodeAlone(t *testing.T) {
	for _, code := range []string{
		`token := os.Getenv("API_KEY")`,
		`password = input("Password: ")`,
		`{"api_key": null, "max_tokens": 100, "secret": false}`,
		`headers["Authorization"] = "Bearer " + token`,
		`import task-scheduler-with-a-long-name from "/usr/lib/x.js"`,
		`<div class="sk-fading-circle-container-large sk-circle12">`,
		`.sk-toggleable__label-arrow, .sk-fading-circle-animation-delay-12 {}`,
		`if strings.HasPrefix(pem, "-----BEGIN PRIVATE KEY-----") {`,
	} {
		assert.Equal(t, code, redact.Tokens(code))
	}
}

func TestTokensKeepsJSONValid(t *testing.T) {
	piece := rapid.SampledFrom(append([]string{" ", "\n", "\t", `"`, `\`, "/", "é", "<", ","}, shaped...))
	rapid.Check(t, func(t *rapid.T) {
		encoded, err := json.Marshal([]string{strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), ""), "after"})
		require.NoError(t, err)
		var decoded []string
		require.NoError(t, json.Unmarshal([]byte(redact.Tokens(string(encoded))), &decoded))
		require.Equal(t, "after", decoded[1])
	})
}

func TestSecrets(t *testing.T) {
	for text, want := range map[string]string{
		`OPENAI_API_KEY=hunter2 make`:              `OPENAI_API_KEY=# make`,
		`export STRIPE_KEY="two words"`:            `export STRIPE_KEY="#"`,
		`SECRET_KEY_BASE=hunter2 DB_PASS=hunter2`:  `SECRET_KEY_BASE=# DB_PASS=#`,
		`aws_secret_access_key = a/b+c`:            `aws_secret_access_key = #`,
		`{"password":"a \"b\" c","user":"ann"}`:    `{"password":"#","user":"ann"}`,
		`{\"password\": \"hunter2\"}`:              `{\"password\": \"#\"}`,
		`{'clientSecret': 'hunter2'}`:              `{'clientSecret': '#'}`,
		"password: `hunter2` ok":                   `password: # ok`,
		`password = """hunter2"""`:                 `password = """#"""`,
		`API_KEY ?= hunter2`:                       `API_KEY ?= #`,
		"password: |\n  hunter2\nuser: ann":        "password: #\n  #\nuser: ann",
		`curl -b "sid=hunter2" x`:                  `curl -b # x`,
		`curl -b cookies.txt x`:                    `curl -b cookies.txt x`,
		`mongosh -u a -p hunter2 db`:               `mongosh -u a -p # db`,
		`the password is hunter2 today`:            `the password is # today`,
		`postgres://app:p@ss@db.test/x`:            `postgres://app:#@db.test/x`,
		`https://4f9c2a7be1d04c66a3b8@x.test/7`:    `https://#@x.test/7`,
		`https://an-organisations-name-2@x.test/7`: `https://an-organisations-name-2@x.test/7`,
		`app:p@ss@tcp(db:3306)/app`:                `app:#@tcp(db:3306)/app`,
		`s3://id:7wJal/rXU+tn@bucket`:              `s3://id:#@bucket`,
		`http://localhost:4873/a/b@2`:              `http://localhost:4873/a/b@2`,
		`http://localhost:PORT/@scope/a`:           `http://localhost:PORT/@scope/a`,
		`redis://:hunter2@cache.test`:              `redis://:#@cache.test`,
		`send Bearer abc.def-123 along`:            `send Bearer # along`,
		`Authorization: Bearer abc`:                `Authorization: Bearer #`,
		`authorization: Basic YTpi`:                `authorization: Basic #`,
		`-H "Cookie: id=1; other=2" next`:          `-H "Cookie: #" next`,
		`curl -u ann:hunter2 --api-key hunter2 -v`: `curl -u ann:# --api-key # -v`,
		`https://x.test/?key=hunter2&page=2`:       `https://x.test/?key=#&page=2`,
		`设置token=abc123，然后重试`:                      `设置token=#，然后重试`,
		`short sk-abcd1234 key`:                    `short # key`,
		"-----BEGIN PRIVATE KEY-----\nMIIE\nvQ…":   `#…`,
		`<db:password>a b</db:password>`:           `<db:password>#</db:password>`,
		`mysql -u root -phunter2 shop`:             `mysql -u root -p# shop`,
		`sshpass -p hunter2 ssh`:                   `sshpass -p # ssh`,
		`**Password:** hunter2 ok`:                 `**Password:** # ok`,
		`**Password**: hunter2 ok`:                 `**Password**: # ok`,
		"`token`: hunter2 ok":                      "`token`: # ok",
		`apiKey := "hunter2"`:                      `apiKey := "#"`,
		`var apiKey string = "hunter2"`:            `var apiKey string = "#"`,
		`const apiKey: string = "hunter2";`:        `const apiKey: # = "#";`,
		`password: Optional[str] = 'hunter2'`:      `password: # = '#'`,
		`const API_KEY: &str = "hunter2";`:         `const API_KEY: &str = "#";`,
		`['password' => 'hunter2']`:                `['password' => '#']`,
		`os.environ["API_KEY"] = "hunter2"`:        `os.environ["API_KEY"] = "#"`,
		`SECRET_KEY = b"hunter2"`:                  `SECRET_KEY = #"#"`,
		"A=1\nDB_PASSWORD=ab&c,d;e\r\nB=2":         "A=1\nDB_PASSWORD=#\r\nB=2",
		`password: ab&hunter2`:                     `password: #`,
		`token=hunter2&page=2`:                     `token=#&page=2`,
		"- name: DB_PASSWORD\n  value: hunter2":    "- name: DB_PASSWORD\n  value: #",
		"- name: DB_PASSWORD\n  valueFrom: x":      "- name: DB_PASSWORD\n  valueFrom: x",
		`{"name":"API_TOKEN","value":"a b"}`:       `{"name":"API_TOKEN","value":"#"}`,
		`Server=db;Pwd=hunter2;Uid=ann PWD=/srv`:   `Server=db;Pwd=#;Uid=ann PWD=/srv`,
		`密码：hunter2，请登录`:                           `密码：#，请登录`,
		`docker login -u ann -p hunter2 r.test`:    `docker login -u ann -p # r.test`,
		`redis-cli -h db -a 'hunter2' ping`:        `redis-cli -h db -a '#' ping`,
		`define('DB_PASSWORD', 'Zq8vN2xLp4Rt');`:   `define('DB_PASSWORD', '#');`,
		`| password | Zq8vN2xLp4Rt |`:              `| password | # |`,
		`ENV DB_PASSWORD Zq8vN2xLp4Rt`:             `ENV DB_PASSWORD #`,
		`my token is Zq8vN2xLp4Rt.`:                `my token is #.`,
		"password:\n  Zq8vN2xLp4Rt":                "password:\n  #",
		`password = """Zq8vN2xLp4Rt"""`:            `password = """#"""`,
		`AccountKey=Zq8v==;Next=1`:                 `AccountKey=#;Next=1`,
		`the token authentication failed`:          `the token authentication failed`,
		`docker run -p 80:80 web`:                  `docker run -p 80:80 web`,
		`mysql -p shop; mkdir -pv a`:               `mysql -p shop; mkdir -pv a`,
		`Vec<Token>, <b>x</b>`:                     `Vec<Token>, <b>x</b>`,
		`max_tokens: 100, token_count=7`:           `max_tokens: 100, token_count=7`,
		`if token == nil, see https://x.test:80/a`: `if token == nil, see https://x.test:80/a`,
	} {
		assert.Equal(t, strings.ReplaceAll(want, "#", redact.Mask), redact.Secrets(text))
	}
}

func TestPaths(t *testing.T) {
	folders := []redact.Folder{{Path: "/home/ann/.data", Name: "$DATA"}, {Path: "/home/ann/", Name: "~"}, {Path: "", Name: "none"}, {Path: "/", Name: "all"}}
	for text, want := range map[string]string{
		`Read /srv/app/conf.yaml, then /etc/hosts.`:      `Read #, then #.`,
		`/home/ann/src/a.go and /home/ann/.data/x`:       `~/src/a.go and $DATA/x`,
		`cd /home/ann; ls /home/anna/x /srv/home/ann/x`:  `cd ~; ls # #`,
		`open '/srv/my files/a b.txt' now`:               `open '#' now`,
		`in /Users/bo/Application Support/x.db today`:    `in # today`,
		`C:\Program Files (x86)\App\a.exe or D:/b/c`:     `# or #`,
		`"C:\\Users\\bo" \\server\share\x`:               `"#" #`,
		`see file:///srv/a.html (/var/log/x.log:12)`:     `see # (#:12)`,
		`PATH=/a/bin:/b/bin cc -I/opt/inc >/tmp/o`:       `PATH=#:# cc -I# >#`,
		`[x](/srv/a.md) **/srv/b.md** 请看/srv/应用/c，好`:     `[x](#) **#** 请看#，好`,
		`/srv/app/(admin)/[id]/page.tsx is /secret.txt`:  `# is #`,
		`已修改/src/app.ts中的三处错误`:                           `已修改#中的三处错误`,
		`把/src/a.ts改为/home/ann/b.ts了吗？`:                  `把#改为~/b.ts了吗？`,
		`/usr/bin中的文件和「/srv/x」！`:                         `#中的文件和「#」！`,
		`/src/app.tsを直した。/src/a.go에서`:                    `#を直した。#에서`,
		`/srv/v2版本/report最终版.docx很好`:                     `#很好`,
		`打开"/srv/a.b目录/c"吧`:                              `打开"#"吧`,
		`在/home/ann里`:                                    `在~里`,
		`输入/输出/错误 /compact命令`:                            `输入/输出/错误 /compact命令`,
		`/home/ann/a.txt /home/ann/x/y/z`:                `~/a.txt ~/x/y/z`,
		`sqlite:///srv/a.db`:                             `#`,
		`one\n/srv/two`:                                  `one\n#`,
		`https://x.test/a/b ./a/b ../c/d src/e/f ~/g/h`:  `https://x.test/a/b ./a/b ../c/d src/e/f ~/g/h`,
		`/compact and/or 1/2/2027 </div> a / b // notes`: `/compact and/or 1/2/2027 </div> a / b // notes`,
	} {
		assert.Equal(t, strings.ReplaceAll(want, "#", redact.PathMask), redact.Paths(text, folders...))
	}
}

func TestLinesKeepsEachLineInItsPlace(t *testing.T) {
	begin, end := "-----BEGIN EC PRIVATE"+" KEY-----", "-----END EC PRIVATE KEY-----"
	full := strings.Repeat("4fJ9", 16)
	for text, want := range map[string]string{
		begin + "\r\n" + full + "\r\n4fJ9==\r\n" + end + "\r\nafter": begin + "\r\n#\r\n#\r\n" + end + "\r\nafter",
		"a.pem:1:" + begin + "\na.pem:2:" + full:                     "a.pem:1:" + begin + "\na.pem:2:#",
		`{"key": "` + begin + `\n` + full + `\n` + end + `\n"}`:      `{"key": "` + begin + "#" + end + `\n"}`,
		`if line == "` + begin + `" { return aRatherLongName }`:      `if line == "` + begin + `" { return aRatherLongName }`,
		"one\n" + shaped[2] + "\nthree":                              "one\n#\nthree",
	} {
		assert.Equal(t, strings.ReplaceAll(want, "#", redact.Mask), redact.Lines(text))
	}
	key := []byte("before\n" + begin + "\n4fJ9\n" + end + "\nafter\n")
	for line, inside := range map[string]bool{"before": false, "4fJ9": true, "after": false} {
		assert.Equal(t, inside, redact.InPrivateKey(key, strings.Index(string(key), line)), line)
	}
}

func TestTokensFindsShapesWhereverTheyStand(t *testing.T) {
	const key, masked = "npm_0123456789abcdefghijABCDEFGHIJ012345", redact.Mask
	filler := rapid.SampledFrom([]string{"\n", "\r\n", " ", " npm_ ", " ghosts ", " git ", " sk- ", " é "})
	rapid.Check(t, func(t *rapid.T) {
		var text, want strings.Builder
		for range rapid.IntRange(1, 4).Draw(t, "keys") {
			gap := strings.Join(rapid.SliceOfN(filler, min(text.Len(), 1), 5).Draw(t, "gap"), "")
			text.WriteString(gap + key)
			want.WriteString(gap + masked)
		}
		require.Equal(t, want.String(), redact.Tokens(text.String()))
	})
}

func TestWhatMayBeALineOfAPrivateKey(t *testing.T) {
	word := func(size int) string { return strings.Repeat("AZaz09+/=", 9)[:size] }
	for size, want := range map[int]bool{63: false, 64: true, 70: true, 77: true, 78: false} {
		for before := range 130 {
			for _, beside := range []string{" ", "@", "[", "`", "{", ":", "."} {
				text := strings.Repeat(beside, before) + word(size) + strings.Repeat(beside, before%3)
				require.Equal(t, want, redact.MayHoldKeyLine(text), text)
			}
		}
	}
	assert.False(t, redact.MayHoldKeyLine(strings.Repeat("0123456789abcdef", 4)), "a digest")
}

func TestFindingWhatWouldBeMasked(t *testing.T) {
	assert.Equal(t, []string{shaped[2]}, redact.FindShapes("use "+shaped[2]+" for the sk-learn-model-selection task"))
	assert.Equal(t, []redact.Labelled{{"password=", "hunter2x"}}, redact.FindLabelled("log in with password=hunter2x now"))
}

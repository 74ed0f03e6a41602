package harness_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

const twoEntries = `version: 2
provenance: {kind: synthetic}
interactions:
  - request: {method: POST, url: 'http://api.test/v1/chat/completions', body: '{"n": 1, "messages": [{"content": "one"}]}'}
    response: {code: 200, body: first}
  - request: {method: POST, url: 'http://api.test/v1/chat/completions', body: '{"n": 2}'}
    response: {code: 200, body: second}
`

func TestWhatMustFail(t *testing.T) {
	const start, echo = "mcp start subject\n", "mcp start subject\nmcp call echo 'text={\"a\": 1, \"s\": \"x\"}'\n"
	for _, tt := range []struct {
		name, script string
		line         int
		explains     string // a regular expression
	}{
		{"a wrong value", echo + "json a == 2", 3, `a.txtar:3: a has the wrong value\n  > json a == 2\n  expected: 2\n  actual:   1\n`},
		{"wrong text", echo + "stdout zebra", 3, `expected: a match for zebra\n  actual:   \{"a"`},
		{"unwanted text", echo + "! stdout '^\\{.a'", 3, `unexpected match.*: \{"a\n(?s:.*)expected: no match for`},
		{"a wrong count", echo + "stdout -count=2 :.1", 3, "have 1 matches for `:.1`, want 2"},
		{"a negated count", echo + "! stdout -count=2 zebra", 3, "cannot follow !"},
		{"wrong text in a file", "grep zebra stdout\n-- stdout --\nhorse\n", 1, `expected: a match for zebra\n  actual:   horse`},
		{"a missing file, negated", "! grep zebra none", 1, "none"},
		{"a command of testscript's", echo + "cp none other", 3, `a.txtar:3: .*none`},
		{"an unknown condition", echo + "[!sunny] json a == 1", 3, `bad condition "sunny": unknown`},
		{"a missing path", echo + "json b != 2", 3, "b is missing"},
		{"a missing path, negated", echo + "! json b contains x", 3, "b is missing"},
		{"a missing path, captured", echo + "capture B b", 3, "b is missing"},
		{"text as a number", echo + "json s < 2", 3, "compares numbers"},
		{"a price that is not quoted", start + "mcp call echo text=7.00\nstdout [$]5.00", 3, "no match"},
		{"an unset variable", echo + "stdout $NOTHING", 3, `\$NOTHING is not set`},
		{"a wrong golden file", echo + "cmp stdout want\n-- want --\nother\n", 3, `-other\n +\+\{"a"`},
		{"a wrong cost", "reply -in 1000000 -out 0 text x\n" + start + "mcp call post 'text={\"model\":\"MiniMax-M2.7\"}'\ncost 0.299999", 4, `actual:   0.3 for 1000000 tokens`},
		{"an unknown price as zero", "reply text x\n" + start + "mcp call post 'text={\"model\":\"m\"}'\ncost 0", 4, "has no price"},
		{"a request that was not sent", start + "request 1 model exists", 2, "there is no request 1"},
		{"an unexpected success", start + "! mcp call echo text=fine", 2, "echo succeeded"},
		{"a changed request", "cassette c\n" + start + `mcp call post 'text={"messages":[{"content":"uno"}],"n":1}'`, 3,
			`(?s)entry 1, which first differs at messages.0.content\n +recorded: "one"\n +sent:     "uno".*retake record \S+a.txtar`},
		{"a swallowed miss", "cassette c\n" + start + "mcp call swallow 'text={\"n\":3}'\nstdout well", 3, `(?s)not in the cassette.*entry 2, which first differs at n`},
		{"a swallowed refusal", start + "mcp call swallow text=x\nstdout well", 0, `(?s)carried on.*has no answer`},
		{"a repeat too many", "cassette c\n" + start + "mcp call post 'text={\"n\":2}'\nmcp call post 'text={\"n\":2}'", 4, "equals entry 2, which an earlier request already used"},
		{"an unused entry", "cassette c\n" + start + "mcp call post 'text={\"n\":2}'\nstdout second", 0, `(?s)1 unused of 2 entries; the first is entry 1.*retake record`},
		{"an unused reply", "reply text x\n" + echo + "json a == 1", 0, "the reply on line 1"},
		{"a missing cassette", "cassette none", 1, "record it with: retake record"},
		{"a crash", start + "mcp call crash text=last-words", 2, `(?s)exited during the call to crash: exit status 3.*stderr: +last-words`},
		{"a crash taken for an error", start + "! mcp call crash", 2, "exit status 3"},
		{"a program that is no server", "mcp start retake --no-such-flag", 1, `(?s)exited during initialize.*unknown flag`},
		{"a hang", start + "timeout 300ms\nmcp call hang", 3, "timed out after 300ms"},
		{"a forgotten background call", echo + "json a == 1\nmcp call hang &", 4, "never awaited"},
		{"only comments", "# Nothing.\n", 0, "checks nothing"},
		{"only calls", echo, 0, "checks nothing"},
		{"only checks that did not run", echo + "[plan9] json a == 1\n[net] json a == 1", 0, "checks nothing"},
		{"an unknown command", echo + "jsno a == 1", 3, `unknown command "jsno"`},
		{"an open quote", "exec echo 'a", 1, "quote is not closed"},
		{"a file outside", "exists x\n-- ../x --\n", 0, "outside the scenario's folder"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t, tt.script)
			p.write("cassettes/c.yaml", twoEntries)
			result := p.run(harness.Options{})
			require.Equal(t, reports.Failed, result.Status)
			assert.Equal(t, tt.line, result.Failure.Line)
			assert.Regexp(t, tt.explains, result.Explain())
		})
	}
}

func TestFilesSavedOnWindows(t *testing.T) {
	windows := func(text string) string { return "\xef\xbb\xbf" + strings.ReplaceAll(text, "\n", "\r\n") }
	p := newProject(t, windows(`# Title.
cassette c
mcp start subject
mcp call post text=@body.json
mcp call post 'text={"n":2.0}'
cmp stdout want
-- body.json --
{"messages": [{"content": "one"}], "n": 1}
-- want --
second
`))
	p.write("scenarios/retake.yaml", windows(suiteYAML))
	p.write("cassettes/c.yaml", windows(twoEntries))
	result := p.mustPass(harness.Options{})
	assert.Equal(t, "Title.", result.Title)
	assert.Equal(t, "synthetic", result.Cassettes[0].Provenance)
}

func TestAScenarioHasItsOwnEnvironment(t *testing.T) {
	testenv.Need(t, "env")
	t.Setenv("HOST_SECRET", "leaked")
	newProject(t, "exec env\n! stdout leaked\nstdout ^HOME=.*scenario-\nstdout ^API_URL=http://127.0.0.1:\\d+/v1$").mustPass(harness.Options{})
}

func TestNothingOutlivesAScenario(t *testing.T) {
	testenv.Need(t, "setsid")
	for name, ending := range map[string]string{"passing": "", "timing out": "timeout 200ms\nexec sh -c 'trap \"\" INT TERM QUIT; sleep 100'\n"} {
		t.Run(name, func(t *testing.T) {
			pids := filepath.Join(t.TempDir(), "pids")
			result := newProject(t, fmt.Sprintf(`exec sh -c 'sleep 100 & echo $! >> %[1]s; setsid sleep 100 & echo $! >> %[1]s'
exec sh -c 'trap "" INT TERM; sleep 100' &
%s`, pids, ending)).run(harness.Options{})
			require.Equal(t, ending == "", result.Status == reports.Passed, result.Explain())
			listed, err := os.ReadFile(pids)
			require.NoError(t, err)
			require.Len(t, strings.Fields(string(listed)), 2)
			for pid := range strings.FieldsSeq(string(listed)) {
				assert.Eventually(t, func() bool {
					command, _ := os.ReadFile("/proc/" + pid + "/cmdline")
					return len(command) == 0
				}, 5*time.Second, 10*time.Millisecond)
			}
		})
	}
}

// The command's own behaviour is tested in its own language.
func TestCommandLine(t *testing.T) {
	harness.Test(t, harness.Options{Paths: []string{"testdata/cli"}})
}

func TestGoTestFailsIfEveryScenarioIsSkipped(t *testing.T) {
	if suite := os.Getenv("SKIPPED_SUITE"); suite != "" {
		harness.Test(t, harness.Options{Paths: []string{suite}})
		return
	}
	p := project{t, t.TempDir()}
	p.write("later.txtar", "skip 'not yet'\n")
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run", "^"+t.Name()+"$")
	child.Env = append(os.Environ(), "SKIPPED_SUITE="+p.dir)
	out, err := child.CombinedOutput()
	require.Error(t, err)
	require.Contains(t, string(out), "every scenario was skipped")
}

func TestTheExamplesInTheReference(t *testing.T) {
	root := testenv.Root(t)
	page, err := os.ReadFile(filepath.Join(root, "docs", "scenarios.md"))
	require.NoError(t, err)
	settings, err := os.ReadFile(filepath.Join(root, "scenarios", "retake.yaml"))
	require.NoError(t, err)
	p := project{t, t.TempDir()}
	p.write("retake.yaml", strings.Replace(string(settings), "build: ", "build: cd '"+filepath.Join(root, "scenarios")+"' && ", 1))
	examples := regexp.MustCompile("(?s)```txtar\n(.*?)```\n").FindAllStringSubmatch(string(page), -1)
	require.NotEmpty(t, examples)
	for i, example := range examples {
		p.write(fmt.Sprintf("example-%d.txtar", i+1), example[1])
	}
	harness.Test(t, harness.Options{Paths: []string{p.dir}})
}

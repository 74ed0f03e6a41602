package harness_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

func TestAFailureShowsWhereLongValuesDiffer(t *testing.T) {
	same := strings.Repeat("word ", 4000)
	left, right := same+"LEFT"+same, same+"RIGHT"+same
	lines := func(ending string) string { return strings.Repeat("a line of some length"+ending, 500) }
	for name, c := range map[string]struct{ steps, shows string }{
		"a string": {
			fmt.Sprintf("json -file f s == '%s'\n-- f --\n{\"s\":%q}", left, right),
			`-\[… 19940 equal bytes …\](word ){12}LEFT.*\n\+\[… 19940 equal bytes …\](word ){12}RIGHT`,
		},
		"an object": {
			fmt.Sprintf(`json -file f @this == '{"z":%q,"n":1,"a":%[1]q}'`+
				"\n-- f --\n"+`{"a":%[1]q,"n":2,"z":%[1]q}`, same),
			`\n-  "n": 1,\n\+  "n": 2,\n`,
		},
		"files":        {"cmp a b\n-- a --\n" + right + "\n-- b --\n" + left, `-.*word LEFTword.*\n\+.*word RIGHTword`},
		"a hard space": {"json -file f s == 'a b'\n-- f --\n{\"s\":\"a\u00a0b\"}", "-a b\n\\+a\u00a0b"},
		"line endings": {
			fmt.Sprintf("write a '%s'\nwrite b '%s'\ncmp a b", lines(`\r\n`), lines(`\n`)),
			`length\n-\[… 488 more lines …\]\n\+a line of some length\r\n`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			failure := newProject(t, c.steps+"\n").run(harness.Options{}).Failure
			require.NotNil(t, failure)
			assert.Regexp(t, c.shows, failure.Diff)
			assert.Less(t, len(failure.Diff), 4100)
		})
	}
}

func TestStepsKeepTheirOutput(t *testing.T) {
	testenv.Need(t, "sh")
	steps := newProject(t, `! exec sh -c 'echo out; echo err >&2; exit 3'
stdout out
exec sh -c 'echo listening; exec sleep 60' &
watch READY listening
mcp start subject
mcp call echo text=once
`).mustPass(harness.Options{}).Steps
	assert.Equal(t, []string{"out\n", "err\n"}, []string{steps[0].Stdout, steps[0].Stderr})
	assert.Equal(t, []string{"exit status 3"}, steps[0].Exits)
	assert.Empty(t, steps[1].Stdout)
	assert.Equal(t, "listening\n", steps[2].Stdout, "of a program that nothing waits for")
	assert.Contains(t, steps[4].Stdout, "serverInfo")
	assert.Empty(t, steps[5].Stdout, "the call has its result")
}

func TestACrashBetweenCallsIsBlamedOnNoEarlierStep(t *testing.T) {
	testenv.Need(t, "sh")
	const crash = `mcp start sh -c 'echo $$ >pid; exec subject'
mcp call echo text=fine
stdout fine
exec sh -c 'kill -9 $(cat pid); while kill -0 $(cat pid); do sleep 0.01; done; sleep 0.2'
`
	failure := newProject(t, crash).run(harness.Options{}).Failure
	assert.Equal(t, 2, failure.Line)
	assert.Contains(t, failure.Message, "after this step, the server exited")

	failure = newProject(t, crash+"! mcp call echo\n").run(harness.Options{}).Failure
	assert.Equal(t, 5, failure.Line)
	assert.Contains(t, failure.Message, "the server exited between line 2 and this one")
}

func TestAConversationReachesTheReportWithoutSecrets(t *testing.T) {
	const key = "sk-ant-api03-Zq8xT4mW7vK2pL9nR5cY3bH6jD1fG0sA8eU4iO7w"
	long := strings.Repeat("word ", 2000) + "zebra" + strings.Repeat(" word", 2000)
	first := fmt.Sprintf(`{"role":"user","content":%q}`, long)
	p := newProject(t, fmt.Sprintf(`reply text 'It is %s' '%s' ' in '$WORK
reply text Done
mcp start subject
mcp call post 'text={"model":"m","stream":true,"messages":[%s]}'
mcp call post 'text={"model":"m","messages":[%[3]s,{"role":"assistant","content":"It is %[4]s in '$WORK'"}]}'
stdout Done
`, key[:20], key[20:], first, key))
	exchanges := p.mustPass(harness.Options{}).Exchanges
	assert.Equal(t, long, exchanges[0].Turn.Added[0].Text)
	assert.Regexp(t, `^It is \S+ in \$\{retake.work}$`, exchanges[0].Turn.Parts[0].Text)
	assert.NotContains(t, jsonenc.Text([]*reports.Turn{exchanges[0].Turn, exchanges[1].Turn}), key[20:])
	assert.NotContains(t, exchanges[1].Request, "zebra")
}

func TestCoverageTellsNamesakesApart(t *testing.T) {
	p := newProject(t, "mcp start subject\nmcp call echo text=x\nstdout x\n")
	p.write("scenarios/other/retake.yaml", suiteYAML)
	p.write("scenarios/other/a.txtar", "mcp start subject\nstdout subject\n")
	r := p.report(harness.Options{})
	require.Equal(t, r.Scenarios[0].Name, r.Scenarios[1].Name)
	var files []string
	for _, item := range r.Coverage[0].Items {
		files = append(files, item.Files...)
	}
	assert.Equal(t, []string{r.Scenarios[0].File}, files)
}

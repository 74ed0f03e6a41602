package harness_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/reports"
)

// newPuppetProject makes a project whose upstream has no path and no key.
func newPuppetProject(t *testing.T, scenario string) project {
	p := newProject(t, scenario)
	p.write("scenarios/retake.yaml", "upstreams: {api: {url: 'http://127.0.0.1:1', env: API_URL}}\n")
	return p
}

// A verdict is a scenario, and a regular expression for why it fails, or "" if it passes.
type verdict struct{ name, script, explains string }

func checkVerdicts(t *testing.T, verdicts []verdict) {
	for _, v := range verdicts {
		t.Run(v.name, func(t *testing.T) {
			t.Parallel()
			p := newPuppetProject(t, v.script)
			if v.explains == "" {
				p.mustPass(harness.Options{})
				return
			}
			result := p.run(harness.Options{})
			require.Equal(t, reports.Failed, result.Status)
			assert.Regexp(t, v.explains, result.Explain())
		})
	}
}

const connectPuppet = "exec puppet http &\nwatch URL 'http://\\S+'\nmcp connect $URL\n"

func TestVerdictsOnAServer(t *testing.T) {
	const (
		start = "mcp start puppet\n"
		done  = "mcp call do\njson done == true\n"
		hang  = "mcp call do hang=1 &\nexec sh -c 'until [ -s heard ]; do sleep 0.01; done'\n"
		heard = `grep '\Atools/call 3\nnotifications/cancelled 3\n\z' heard`
		typed = `'[{"name":"do","inputSchema":{"type":"object"},"outputSchema":{"type":"object","required":["n"]}}]'`
	)
	checkVerdicts(t, []verdict{
		{"a right result", "env TOOLS=" + typed + "\n" + start +
			`mcp call do 'result:={"content":[],"structuredContent":{"n":1}}'` + "\njson n == 1", ""},
		{"no structured content", "env TOOLS=" + typed + "\n" + start + done, "structuredContent is missing"},
		{"a schema that only the second start has",
			start + done + "mcp stop\nenv TOOLS=" + typed + "\n" + start + done,
			`:7: .*structuredContent is missing`},
		{"a schema that comes later", start + "mcp call do list:=" + typed + "\n" + done, `:3: .*is missing`},
		{"a tool that comes later",
			"env TOOLS=[]\n" + start + "mcp call do list:=" + typed + "\n! mcp call do refuse=1", ""},
		{"bad base64", start + `mcp call do 'result:={"content":[{"type":"image","data":"?","mimeType":"a/b"}]}'`,
			"content.0.data must be base64"},
		{"a broken result taken for an error", start + "! mcp call do result:={}", "content must be an array"},
		{"a broken result in the background",
			start + "mcp call do result:={} &\nmcp wait", "content must be an array"},
		{"a hint in words", `env TOOLS='[{"name":"do","inputSchema":{"type":"object"},"annotations":{"destructiveHint":"no"}}]'` + "\n" + start + done,
			"tools.0.annotations.destructiveHint must be true or false"},
		{"a broken list", `env TOOLS='[{"name":"do"}]'` + "\n" + start + done, "tools.0.inputSchema.type must be"},
		{"a broken greeting", `env INFO='{"name":"n"}'` + "\n" + start + done, "serverInfo.version must be"},

		{"a stray line", start + "mcp call do print=working\njson done == true", `wrote "working" on stdout`},
		{"a stray line taken for an error", start + "! mcp call do print=working", `wrote "working" on stdout`},
		{"a stray line at the end", "env FAREWELL=bye\n" + start + done, `wrote "bye" on stdout`},
		{"a stray line when stopped", "env FAREWELL=bye\n" + start + done + "mcp stop", `:5: .*"bye"`},

		{"a second response", start + `mcp call do 'print={"jsonrpc":"2.0","id":3,"result":{"content":[]}}'` + "\n! stdout x", "answers no request"},
		{"the same with a null method", start + `mcp call do 'print={"jsonrpc":"2.0","id":3,"method":null,"result":{"content":[]}}'` + "\n! stdout x", "answers no request"},
		{"an id of another type", start + `mcp call do 'print={"jsonrpc":"2.0","id":"3","result":{"content":[]}}'`, "with its very id"},
		{"an id in other letters", start + `mcp call do 'print={"jsonrpc":"2.0","Id":3,"result":{"content":[]}}'`, "with its very id"},
		{"an error without an id", start + `mcp call do 'print={"jsonrpc":"2.0","id":null,"error":{"code":1,"message":"m"}}'` + "\njson done == true", ""},
		{"a null error", start + `mcp call do 'print={"jsonrpc":"2.0","id":3,"result":{},"error":null}'`, "null does not leave one out"},
		{"a member twice", start + `mcp call do 'result:={"content":[{"type":"text","text":"first","text":"last"}]}'` + "\nstdout last", ""},

		{"a refusal", start + "! mcp call do refuse=1", ""},
		{"a misspelt tool", start + "! mcp call od refuse=1", `(?s)no tool named "od".*-unlisted.*actual: +do`},
		{"a tool that should not exist", start + "! mcp call -unlisted od refuse=1", ""},
		{"one that exists all the same", start + "! mcp call -unlisted do refuse=1", "the server lists do"},
		{"one that works all the same", start + "! mcp call -unlisted od", "od succeeded"},

		{"json after a background call",
			start + done + "mcp call do &\njson done == true\nmcp wait", ":5: there is no stdout"},
		{"a negated match after one", start + done + "mcp call do &\n! stdout x\nmcp wait", ":5: there is no stdout"},
		{"progress after one", start + done + "mcp call do &\nmcp progress\nmcp wait", "after a call has ended"},
		{"a match after a cancellation",
			"mcp start subject\nmcp call hang &\nmcp call echo text=x\nmcp cancel\nstdout x",
			":5: there is no stdout"},
		{"a match after a background program", "exec puppet &\n! stderr .\nwait", ":2: there is no stderr"},
		{"a cancellation before a stop", start + hang + "mcp cancel\nmcp stop\n" + heard, ""},
		{"one over HTTP", connectPuppet + hang + "mcp cancel\n" + heard, ""},
		{"a stop in a call", start + hang + "mcp stop", ""},
		{"a program that is killed", "exec puppet http &\nkill\nsleep 100ms\nexists .", ""},
		{"one that fails on a signal", `exec sh -c 'trap "exit 3" TERM; echo up; while :; do sleep 0.01; done' &` +
			"\nwatch UP up\nkill -TERM\nsleep 2s\nexists .", "exit status 3"},
		{"the stderr of a running server", start + done + "! stderr key", ":4: .*mcp stop"},
		{"that of one over HTTP", connectPuppet + done + "mcp stop\n! stderr key", ":7: .*wait"},
		{"no check over HTTP", connectPuppet + "mcp call do", "checks nothing"},
		{"a program that is awaited", "exec puppet &\nwait", ""},
		{"an ampersand in quotes", "exec puppet '&' 'x' '&'\n! stdout .", ""},
		{"a server with a name", "mcp start -as a puppet\nmcp call do", "-on a"},
		{"a condition with a value", "[env:CI=true] exec puppet", "env:NAME"},
		{"json after the wait", start + "mcp call do &\nmcp wait\njson done == true", ""},

		{"the protocol that was asked", "mcp start -protocol 2025-06-18 puppet\n" + done, ""},
		{"a stateless protocol",
			"mcp start -protocol 2026-07-28 puppet\n" + done, "speaks protocol 2025-06-18, not 2026"},
		{"a newer protocol", "mcp start -protocol 2025-11-25 puppet\n" + done, "add -fallback"},
		{"a fallback", "mcp start -protocol 2026-07-28 -fallback puppet\njson protocolVersion == 2025-06-18", ""},
	})
}

func TestOnlyASuccessCoversATool(t *testing.T) {
	p := newPuppetProject(t, `mcp start puppet
! mcp call do refuse=1
! mcp call do 'result:={"content":[],"isError":true}'
`)
	report := p.report(harness.Options{})
	assert.Equal(t, 1, report.Summary.Passed)
	assert.Equal(t, []string{"tools: do"}, report.Holes())

	p.write("scenarios/b.txtar", "mcp start puppet\nmcp call do\njson done == true\n")
	assert.Empty(t, p.report(harness.Options{}).Holes())
}

func TestAToolIsNotCoveredByAnotherServersOfItsName(t *testing.T) {
	p := newPuppetProject(t, `mcp start puppet
mcp call do
json done == true
env INFO={"name":"broken","version":"1"}
mcp start -as other puppet
! mcp call -on other do refuse=1
`)
	report := p.report(harness.Options{})
	assert.Equal(t, 1, report.Summary.Passed)
	assert.Equal(t, []string{"tools: do (broken)"}, report.Holes())
}

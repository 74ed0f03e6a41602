package harness_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
)

func TestVerdictsOnARequest(t *testing.T) {
	const request = "mcp start puppet\nmcp request "
	checkVerdicts(t, []verdict{
		{"a method of the server's own", request + `acme/count 'result:={"n":1}'` + "\njson n == 1", ""},
		{"an error", request + "acme/count", "acme/count returned an error"},
		{"an error that is expected", "mcp start puppet\n! mcp request -unlisted acme/count\njson code == -32601", ""},
		{"a misspelt method", "mcp start puppet\n! mcp request prompt/get", `does not know "prompt/get"`},
		{"a misspelt tool", "mcp start puppet\n! mcp request tools/call name=od", `no tool named "od"`},
		{"a misspelt notification", "mcp start puppet\nmcp notifications resource/updated", "is none of"},
		{"a misspelt action", `mcp answer elicitation '{"action":"acept"}'`, "must be one of"},
		{"one that does not come", "mcp start puppet\n! mcp request acme/count result:={}", "acme/count succeeded"},
		{"a broken result taken for an error", "mcp start puppet\n! mcp request prompts/get result:={}", "messages must be"},
		{"a resource without a name", request + `resources/list 'result:={"resources":[{"uri":"a:b"}]}'`, "0.name must be"},
		{"a template without one", request + `resources/templates/list 'result:={"resourceTemplates":[{"name":"a"}]}'`,
			"0.uriTemplate must be"},
		{"a bad blob", request + `resources/read 'result:={"contents":[{"uri":"a:b","blob":"?"}]}'`, "blob must be base64"},
		{"a nameless argument", request + `prompts/list 'result:={"prompts":[{"name":"a","arguments":[{}]}]}'`,
			"prompts.0.arguments.0.name must be"},
		{"a system prompt", request + `prompts/get 'result:={"messages":[{"role":"system"}]}'`, "role must be"},
		{"an empty block", request + `prompts/get 'result:={"messages":[{"role":"user","content":{"type":"text"}}]}'`,
			"messages.0.content.text must be"},
		{"numbers for completions", request + `completion/complete 'result:={"completion":{"values":[1]}}'`, "strings"},
		{"a broken call", request + `tools/call name=do 'arguments:={"result":{}}'`, "content must be an array"},
		{"a notification that never comes", "mcp start puppet\ntimeout 300ms\nmcp notifications -wait message",
			":3: timed out"},
	})
}

func TestQuestionsAndNotificationsInEachVersion(t *testing.T) {
	const (
		answer = `mcp answer elicitation '{"action":"accept","content":{"name":"Ada"}}'` + "\n"
		greet  = "mcp request prompts/get name=greet\njson messages.0.content.text contains Ada\n"
	)
	for version, subscribe := range map[string]string{
		"2025-11-25": "",
		"2026-07-28": `mcp request subscriptions/listen 'notifications:={"resourcesListChanged":true}'` + "\n",
	} {
		t.Run(version, func(t *testing.T) {
			start := fmt.Sprintf("mcp start -protocol %s library\n", version)
			checkVerdicts(t, []verdict{
				{"an answer", answer + start + greet + "mcp asked\njson 0.params.message == 'Who are you?'", ""},
				{"one too few", answer + start + greet + "! mcp request prompts/get name=greet", ":5: .*no answer is queued"},
				{"one too many", answer + answer + start + greet, "this answer is unused"},
				{"one too late", start + answer, "before mcp start"},
				{"none at all", "mcp answer sampling {}", `must be JSON with "content"`},
				{"a resource", start + "mcp request resources/read uri=book://a\njson contents.0.text == Once", ""},
				{"a list that changes", start + subscribe + "mcp call shelve\n" +
					"mcp notifications -wait resources/list_changed\n" +
					"mcp request resources/list\njson resources.# == 2", ""},
				{"a log", start + "mcp request logging/setLevel level=info\nmcp request tools/call name=shelve\n" +
					"mcp call shelve\nmcp notifications -count 2 message\njson 1.params.data == 'one more'", ""},
			})
		})
	}
}

func TestALogin(t *testing.T) {
	connect := func(port int, flags string) string {
		return fmt.Sprintf("exec library %d &\nmcp connect %s http://127.0.0.1:%[1]d/mcp\n", port, flags) +
			"mcp request resources/list\njson resources.# == 1"
	}
	checkVerdicts(t, []verdict{
		{"right", connect(18431, "-oauth 'reader:s3 cret' -scope read"), ""},
		{"stateless", connect(18432, "-protocol 2026-07-28 -oauth 'reader:s3 cret' -scope read"), ""},
		{"a wrong secret", connect(18433, "-oauth reader:other -scope read"), "granted no token: 401.*invalid_client"},
		{"a wrong scope", connect(18434, "-oauth 'reader:s3 cret' -scope write"), "initialize: .*authorization"},
	})
}

func TestALoginLeavesNoCredentialInTheReport(t *testing.T) {
	p := newProject(t, `exec library 18435 &
mcp connect -header 'X-Api-Key: Qw7Lx52Rt90Mn' -oauth 'reader:s3 cret' -scope read http://127.0.0.1:18435/mcp
mcp call whoami
stdout never`)
	result := p.run(harness.Options{Trace: true})
	shown := result.Trace() + result.Explain()
	assert.Contains(t, shown, "Bearer ${retake.")
	assert.NotRegexp(t, "may-read|s3 cret|Qw7Lx52Rt90Mn", shown)
}

func TestListedPromptsAreToBeCovered(t *testing.T) {
	p := newProject(t, `mcp answer elicitation '{"action":"decline"}'
mcp start library
mcp request prompts/list
mcp request resources/list
mcp request prompts/get name=greet
mcp request tools/call name=shelve
stdout shelved
`)
	assert.Equal(t, []string{"tools: whoami", "prompts: unused"}, p.report(harness.Options{}).Holes())
}

func TestInitSnapshotsPromptsAndResources(t *testing.T) {
	p := project{t, t.TempDir()}
	for _, command := range [][]string{{"init", "--", "library"}, {"eval"}} {
		output, err := p.command("retake", command...).CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	assert.Contains(t, p.read("reports/out/report.json"), "book://a")
	assert.Contains(t, p.read("scenarios/retake.yaml"), "$schema=retake.schema.json")
	assert.Contains(t, p.read("scenarios/retake.schema.json"), "keep_headers")

	p.write("scenarios/prompts.txtar", strings.Replace(p.read("scenarios/prompts.txtar"), "greet", "welcome", 1))
	output, _ := p.command("retake", "eval").Output()
	assert.Contains(t, string(output), "FAIL prompts")
}

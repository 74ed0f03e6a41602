package harness_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/reports"
)

// A mistyped step must fail where it stands, and never count as a check that held.
func TestAMistypedStepFails(t *testing.T) {
	t.Parallel()
	const start, one = "mcp start subject\n", "write f '{\"a\":1}'\n"
	explanations := map[string]string{
		"env":                                "usage: env",
		"env NAME":                           "usage: env",
		"exists":                             "usage: exists",
		"stdout":                             "usage: stdout",
		"grep x":                             "usage: grep",
		"! cmp f":                            "usage: cmp",
		one + "cmp f ./f":                    "always equals itself",
		one + "cp f g\n! cmp f g":            "f and g do not differ",
		"write f":                            "usage: write",
		"write -repeat 999999999 f xx":       "up to 256 MiB",
		"sleep":                              "usage: sleep",
		"exec":                               "usage: exec",
		"! exec no-such-program":             `found in \$BIN and on PATH`,
		"exec -status 3 retake -v":           "exit status 3",
		"! exec retake -v":                   "a failure",
		"wait a b":                           "usage: wait",
		"kill":                               "no program .*runs in the background",
		"exec subject &\nkill -USR9":         `unknown signal "USR9"`,
		"watch PORT":                         "usage: watch",
		"watch PORT x":                       "end an exec line with &",
		"[linux]":                            "has no command",
		one + "! json -file f a = 2":         `unknown operator "="`,
		one + "! json -file f a == 2 3":      "one value",
		one + "json -file f a != 1":          "a has the wrong value",
		"write f a\n! json -file f a exists": "not JSON",
		"cassette":                           "usage: cassette",
		"cassette ../c":                      "would lie outside",
		"! request":                          "usage: request",
		"! request 1":                        "usage: request",
		"! cost < 1 2":                       "usage: cost",
		"! called":                           "usage: called",
		"reply":                              "usage: reply",
		"reply txet Hi":                      "usage: reply",
		"reply http 99":                      "from 200 to 599",
		"reply -header Name text Hi":         "'Name: value'",
		"ask -model m Go":                    "a server is not running",
		"mcp":                                "usage: mcp",
		"mcp begin subject":                  "usage: mcp",
		"mcp start":                          "usage: mcp start",
		"! mcp list":                         "only call, request and stop",
		"! mcp call echo":                    "a server is not running",
		"mcp wait":                           "no such call runs",
		"mcp answer roots":                   "usage: mcp answer",
		start + start:                        "already running",
		start + "mcp list ohce":              `no tool named "ohce"`,
		start + "! mcp call":                 "usage: mcp call",
		start + "! mcp call echo text":       "is not name=text",
		start + "! mcp call echo text:=a":    "is not JSON",
		start + "! mcp request":              "usage: mcp request",
	}
	p := project{t, t.TempDir()}
	p.write("scenarios/retake.yaml", suiteYAML)
	scripts := map[string]string{} // by the scenario's name
	for script := range explanations {
		name := fmt.Sprint("s", len(scripts))
		scripts[name] = script
		p.write("scenarios/"+name+".txtar", script)
	}
	results := p.report(harness.Options{}).Scenarios
	require.Len(t, results, len(scripts))
	for _, result := range results {
		script := scripts[result.Name]
		if assert.Equal(t, reports.Failed, result.Status, script) {
			assert.Equal(t, strings.Count(strings.TrimSpace(script), "\n")+1, result.Failure.Line, script)
			assert.Regexp(t, explanations[script], result.Explain(), script)
		}
	}
}

func TestTheVerbsForFilesAndPrograms(t *testing.T) {
	t.Parallel()
	newProject(t, `env WHO=Ada
[env:WHO] write greeting 'Hello Ada\n'
[env:NOBODY] write greeting wrong
cmpenv greeting want
! cmp greeting want

write numbers '{"a":1}'
json -file numbers a != 2

reply http 200 fine
mcp start subject
mcp call get text=$API_URL?b=2&a=1
request 1 :query == b=2&a=1

mcp call hang &first&
mcp call echo text=second &second&
mcp wait second
stdout second
mcp cancel first
-- want --
Hello $WHO
`).mustPass(harness.Options{})
}

func TestAnUpdateKeepsAGoldenFileTrueInAnyFolder(t *testing.T) {
	t.Parallel()
	p := newProject(t, "exec sh -c 'echo \"$WORK/a costs \\$5\"'\ncmpenv stdout want\n-- want --\nold\n")
	p.mustPass(harness.Options{Mode: harness.Update})
	assert.Contains(t, p.read("scenarios/a.txtar"), "-- want --\n${WORK}/a costs ${$}5\n")
	p.mustPass(harness.Options{})
}

func TestAPasswordInAVariablesURLIsNotReported(t *testing.T) {
	t.Parallel()
	p := newProject(t, "env STORE=postgres://app:Qw7Lx52Rt90Mn@db.test/app\n"+
		"exec sh -c 'rest=${STORE##*:}; echo wrong password ${rest%@*}'\nstdout never")
	explanation := p.run(harness.Options{}).Explain()
	assert.Contains(t, explanation, "wrong password ${retake.secret.STORE}")
	assert.NotContains(t, explanation, "Qw7Lx52Rt90Mn")
}

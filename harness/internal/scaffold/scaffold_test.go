package scaffold

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
)

func TestExamplesKeepToTheSchema(t *testing.T) {
	for schema, want := range map[string]string{
		`{"type":"string","minLength":9}`:                             `"exampleex"`,
		`{"type":["null","string"],"maxLength":2}`:                    `"ex"`,
		`{"type":"string","format":"date"}`:                           `"2025-01-01"`,
		`{"enum":["b","a"],"default":null}`:                           `"b"`,
		`{"default":{ "a": [1, 2] }}`:                                 `{"a":[1,2]}`,
		`{"type":"integer","exclusiveMinimum":4}`:                     `5`,
		`{"type":"integer","maximum":-2.5}`:                           `-3`,
		`{"type":"integer","minimum":11,"multipleOf":5}`:              `15`,
		`{"type":"number","exclusiveMinimum":0,"exclusiveMaximum":1}`: `0.5`,
		`{"anyOf":[{"type":"null"},{"type":"boolean"}]}`:              `false`,
		`{"type":"array","minItems":2,"items":{"type":"number"}}`:     `[1,1]`,
		`{"anyOf":[{"$ref":"#/$defs/a.b"},{"type":"null"}],"$defs":{"a.b":{"properties":{"n":{"const":3},"x":{}},"required":["n"]}}}`: `{"n":3}`,
		`{"$ref":"#"}`: `null`,
	} {
		maker := exampleMaker{root: gjson.Parse(schema)}
		assert.Equal(t, want, maker.value("x", maker.root), schema)
	}
}

const hostileTools = `[
 {"name": "read", "description": "Reads.\nexec touch planted\n-- planted --", HARMLESS, "inputSchema": {"type": "object", "required": ["path", "a b", "t"],
  "properties": {"a b": {"default": "it's $HOME\n# x"}, "t": {"default": "@file"}}}},
 {"name": "READ", HARMLESS, "inputSchema": {"type": "object"}},
 {"name": "../../up $WORK 'x' #", HARMLESS, "inputSchema": {"type": "object"}},
 {"name": "-on", HARMLESS, "inputSchema": {"type": "object"}},
 {"name": "two\nexec lines", HARMLESS, "inputSchema": {"type": "object"}},
 {"name": "picky", HARMLESS, "inputSchema": {"type": "object"}},
 {"name": "nul", "inputSchema": {"type": "object", "required": ["path"]}},
 {"name": "paid", "annotations": {"readOnlyHint": true}, "inputSchema": {"type": "object"}}
]`

func TestTheSuitePassesAndOnlyHarmlessToolsAreCalled(t *testing.T) {
	bin := testenv.Build(t, "./harness/testdata/rude")
	project := filepath.Join(t.TempDir(), "it's a $project")
	require.NoError(t, os.Rename(bin, project))
	t.Chdir(project)
	tools := strings.ReplaceAll(hostileTools, "HARMLESS", `"annotations": {"readOnlyHint": true, "openWorldHint": false}`)
	require.NoError(t, os.WriteFile("my tools.json", []byte(tools), 0o644))
	t.Setenv("PASSED_ON", "a-private-value")
	opts := Options{Command: []string{"./rude", "my tools.json"}, Dir: "test/mcp", Env: []string{"PASSED_ON"}}
	suite, err := Write(t.Context(), opts)
	require.NoError(t, err)

	skips := map[string]string{}
	for _, s := range suite.Scenarios {
		skips[s.Name] = s.Skip
	}
	assert.Equal(t, map[string]string{
		"definitions": "", "tools/read": "", "tools/READ-2": "", "tools/up-WORK-x": "", "tools/on": "",
		"tools/picky":    `failed when tried: it's exec ***REDACTED***`,
		"tools/nul_tool": "not called, since it is not marked read-only, so it may change something",
		"tools/paid":     "not called, since it may reach an outside service, which may cost money",
	}, skips)
	assert.Equal(t, []string{"two\nexec lines"}, suite.LeftOut)
	read := func(path string) string {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(content)
	}
	assert.ElementsMatch(t, []string{
		`read {"path":".","a b":"it's $HOME\n# x","t":"@file"}`, "READ {}", "../../up $WORK 'x' # {}", "-on {}", "picky {}",
	}, strings.Split(strings.TrimSpace(read("calls.log")), "\n"))
	assert.Contains(t, read("test/mcp/tools/nul_tool.txtar"), "mcp call -raw nul path=example\n")
	assert.Contains(t, read("test/mcp/retake.yaml"), "PASSED_ON: ${PASSED_ON}")

	t.Chdir(t.TempDir())
	require.NoError(t, os.Rename(project, "moved"))
	outcome := func() []int {
		report, err := harness.Run(t.Context(), harness.Options{Paths: []string{"moved/test/mcp"}})
		require.NoError(t, err)
		return []int{report.Summary.Passed, report.Summary.Failed, report.Summary.Skipped}
	}
	assert.Equal(t, []int{5, 0, 3}, outcome())
	assert.NoFileExists(t, "moved/planted")
	require.NoError(t, os.WriteFile("moved/my tools.json", []byte(strings.Replace(tools, "Reads.", "Writes.", 1)), 0o644))
	assert.Equal(t, []int{4, 1, 3}, outcome(), "a changed definition fails")
}

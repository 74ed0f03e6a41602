package scaffold

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/tooldef"
)

// A Scenario is one file of the new suite.
type Scenario struct {
	Name string // its path within the suite, without the extension
	Skip string // why it waits for the user, or "" if it passed

	title string
	steps string // those after the server's start, and the archive's files
}

func (s *Scenario) text(start string) string {
	skip := ""
	if s.Skip != "" {
		skip = SkipLines(s.Skip)
	}
	return "# " + s.title + "\n" + skip + start + s.steps
}

// plan returns a scenario with every definition, and one for each tool. It also names the tools that no script can.
func plan(tools []gjson.Result) (scenarios []*Scenario, unnameable []string) {
	definitions := &Scenario{
		Name:  "definitions",
		title: "The tools are defined as they were. retake eval --update accepts a change.",
		steps: fmt.Sprintf("mcp list\njson tools.# == %d\n", len(tools)),
	}
	scenarios = append(scenarios, definitions)
	var snapshots strings.Builder
	taken := map[string]bool{}
	for _, tool := range tools {
		name := tool.Get("name").Str
		if !FitsALine(name) || strings.HasPrefix(name, "&") {
			unnameable = append(unnameable, name)
			continue
		}
		file := FileName(name, taken)
		var snapshot bytes.Buffer
		_ = json.Indent(&snapshot, []byte(tool.Raw), "", "  ") // the harness wrote it
		definitions.steps += fmt.Sprintf("mcp list %s\ncmp stdout %s.json\n", Operand(name), file)
		fmt.Fprintf(&snapshots, "-- %s.json --\n%s\n", file, &snapshot)
		scenarios = append(scenarios, callScenario(tool, "tools/"+file))
	}
	definitions.steps += "\n" + snapshots.String()
	return scenarios, unnameable
}

// callScenario returns a scenario that calls a tool with made-up arguments. It is skipped unless the tool is harmless.
func callScenario(tool gjson.Result, path string) *Scenario {
	name, schema := tool.Get("name").Str, tool.Get("inputSchema")
	s := &Scenario{Name: path, title: OneLine(name + ": " + tool.Get("description").Str), Skip: tooldef.Risk(tool)}
	maker := exampleMaker{root: schema, harmless: s.Skip == ""}
	s.steps = "mcp call -raw " + Operand(name)
	for _, member := range maker.members(schema) {
		s.steps += argument(member)
	}
	checks := ""
	for _, field := range tool.Get("outputSchema.required").Array() {
		if FitsALine(field.Str) {
			checks += "json " + Word("structuredContent."+gjson.Escape(field.Str)) + " exists\n"
		}
	}
	if checks == "" {
		checks = "json content.0 exists\n"
	}
	s.steps += "\n" + checks + "# Say what the answer should be, as in: json content.0.text contains 'some words'\n"
	if s.Skip != "" {
		s.Skip = "not called, since " + s.Skip
	}
	return s
}

// argument returns a word of mcp call, with its leading space, or "" for a name that it cannot express.
func argument(m member) string {
	if !IsArgumentName(m.name) {
		return ""
	}
	value := gjson.Parse(m.value)
	isPlain := value.Type == gjson.String && plain.MatchString(value.Str)
	if isPlain && !strings.HasSuffix(m.name, ":") { // its colon would turn = into :=
		return " " + Word(m.name+"="+value.Str)
	}
	return " " + Word(m.name+":="+m.value)
}

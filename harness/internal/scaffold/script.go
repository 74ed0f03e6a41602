package scaffold

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/tooldef"
	"github.com/retake-harness/retake/internal/clip"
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
		skip = "\n# Look over the steps, then delete the next line.\nskip " + word(s.Skip) + "\n"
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
		if !fitsALine(name) || strings.HasPrefix(name, "&") {
			unnameable = append(unnameable, name)
			continue
		}
		file := fileName(name, taken)
		var snapshot bytes.Buffer
		_ = json.Indent(&snapshot, []byte(tool.Raw), "", "  ") // the harness wrote it
		definitions.steps += fmt.Sprintf("mcp list %s\ncmp stdout %s.json\n", operand(name), file)
		fmt.Fprintf(&snapshots, "-- %s.json --\n%s\n", file, &snapshot)
		scenarios = append(scenarios, callScenario(tool, "tools/"+file))
	}
	definitions.steps += "\n" + snapshots.String()
	return scenarios, unnameable
}

// callScenario returns a scenario that calls a tool with made-up arguments. It is skipped unless the tool is harmless.
func callScenario(tool gjson.Result, path string) *Scenario {
	name, schema := tool.Get("name").Str, tool.Get("inputSchema")
	s := &Scenario{Name: path, title: oneLine(name + ": " + tool.Get("description").Str), Skip: tooldef.Risk(tool)}
	maker := exampleMaker{root: schema, harmless: s.Skip == ""}
	s.steps = "mcp call -raw " + operand(name)
	for _, member := range maker.members(schema) {
		s.steps += argument(member)
	}
	checks := ""
	for _, field := range tool.Get("outputSchema.required").Array() {
		if fitsALine(field.Str) {
			checks += "json " + word("structuredContent."+gjson.Escape(field.Str)) + " exists\n"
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
	if !fitsALine(m.name) || strings.ContainsAny(m.name, "=") || strings.HasPrefix(m.name, "&") {
		return ""
	}
	value := gjson.Parse(m.value)
	isPlain := value.Type == gjson.String && plain.MatchString(value.Str)
	if isPlain && !strings.HasSuffix(m.name, ":") { // its colon would turn = into :=
		return " " + word(m.name+"="+value.Str)
	}
	return " " + word(m.name+":="+m.value)
}

var plain = regexp.MustCompile(`^[\w./:=,+-]+$`)

// word quotes text, which must fit a line, so that a script reads it as one word and expands nothing.
func word(text string) string {
	if plain.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// operand is word for a place where a flag could stand.
func operand(text string) string {
	if strings.HasPrefix(text, "-") {
		return "-- " + word(text)
	}
	return word(text)
}

func fitsALine(text string) bool { return text != "" && !strings.ContainsFunc(text, unicode.IsControl) }

// oneLine shortens foreign text for a comment or a message.
func oneLine(text string) string {
	return clip.Head(clip.Printable(strings.Join(strings.Fields(text), " ")), 160)
}

var (
	notInFileName = regexp.MustCompile(`[^\w-]+`)
	deviceName    = regexp.MustCompile(`(?i)^(|con|prn|aux|nul|com\d|lpt\d)$`) // Windows keeps these for itself
)

// fileName returns a name that is safe on every system, and differs from those taken by more than letter case.
func fileName(tool string, taken map[string]bool) string {
	base := strings.Trim(notInFileName.ReplaceAllString(tool, "-"), "-")
	base = base[:min(len(base), 64)]
	if deviceName.MatchString(base) {
		base += "_tool"
	}
	name := base
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(base, "-", n)
	}
	taken[strings.ToLower(name)] = true
	return name
}

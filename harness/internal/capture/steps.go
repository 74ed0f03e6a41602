package capture

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpclient"
	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/harness/internal/scaffold"
	"github.com/retake-harness/retake/harness/internal/scenario"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// A step is one of the client's requests, as a scenario has it. It holds no secret.
type step struct {
	*request
	leftOut string // if set, the step is only this comment

	tool      string // or the method, if it is no tool call
	arguments []argument
	file      string // the start of its files' names
	fails     bool
	unlisted  bool
	raw       bool   // the result has more than text
	output    string // what mcp call would have printed
	captures  capturedIDs
}

// An argument's value is JSON, in which references may stand for parts of strings and for numbers.
type argument struct{ name, value string }

func newStep(number int, r *request, listed map[string]bool, mask func(string) string) *step {
	s := &step{request: r, tool: r.method}
	arguments := r.params
	if r.isCall() {
		s.tool, arguments = mask(r.params.Get("name").Str), r.params.Get("arguments")
	}
	nameable := scaffold.FitsALine(s.tool) && !strings.HasPrefix(s.tool, "&")
	gjson.Parse(mask(arguments.Get("@ugly").Raw)).ForEach(func(name, value gjson.Result) bool {
		if value.Type == gjson.Null && !name.Exists() {
			return false // there are none
		}
		if !r.isCall() && name.Str == "_meta" {
			return true // it describes the client
		}
		nameable = nameable && scaffold.IsArgumentName(name.Str)
		s.arguments = append(s.arguments, argument{name.Str, value.Raw})
		return true
	})
	switch {
	case !r.isStep():
		s.leftOut = r.method + ", which uses no tool, resource or prompt"
	case !r.response.Exists():
		s.leftOut = s.tool + ", which was cancelled or had not ended"
	case r.needs != "" && r.needs != "roots/list":
		s.leftOut = fmt.Sprintf("%s, during which the server asked the client for %s", s.tool, r.needs)
	case r.response.Get("result.task").Exists():
		s.leftOut = s.tool + ", which ran as a task"
	case !nameable:
		s.leftOut = s.tool + ", whose name or arguments a line cannot hold"
	}
	s.file = fmt.Sprint(number, "-", scaffold.FileName(s.tool, map[string]bool{}))
	s.fails = s.refused() || r.response.Get("result.isError").Bool()
	if r.isCall() {
		s.unlisted = s.fails && len(listed) > 0 && !listed[s.tool]
		s.output, s.raw = outputOf(r.response)
	} else {
		s.output = scenario.FormatJSON(json.RawMessage(cmp.Or(r.response.Get("error").Raw, r.response.Get("result").Raw)))
	}
	s.output = mask(s.output)
	return s
}

// isListing reports whether the step is one that clients take of their own accord.
func (s *step) isListing() bool { return strings.HasSuffix(s.method, "/list") }

// refused reports whether the answer was a JSON-RPC error.
func (s *step) refused() bool { return s.response.Get("error").IsObject() }

// outputOf returns a result's text or, if that would leave something out, the whole result.
func outputOf(response gjson.Result) (output string, raw bool) {
	if message := response.Get("error.message"); message.Exists() {
		return message.Str, false
	}
	result := response.Get("result")
	texts := mcpspec.ReadToolResult(result).Texts()
	if len(texts) < len(result.Get("content").Array()) || result.Get("structuredContent").Type != gjson.Null {
		return mcpclient.RawResult(result), true
	}
	return strings.Join(texts, "\n"), false
}

// callLine returns the step's line, and the files to which that refers.
func (s *step) callLine() (line string, files []txtar.File) {
	line = "mcp request "
	if s.isCall() {
		line = "mcp call "
	}
	if s.fails {
		line = "! " + line
	}
	if s.raw {
		line += "-raw "
	}
	if s.unlisted {
		line += "-unlisted "
	}
	line += scaffold.Operand(s.tool)
	for i, a := range s.arguments {
		text := gjson.Parse(a.value).Str
		isText := strings.HasPrefix(a.value, `"`) && !strings.HasSuffix(a.name, ":") // that would turn = into :=
		switch {
		case isText && scaffold.FitsALine(text) && !strings.HasPrefix(text, "@"):
			line += " " + word(a.name+"="+text)
		case isText && strings.HasSuffix(text, "\n") && fitsAnArchive(text) && !reference.MatchString(text):
			name := fmt.Sprintf("%s.%d.txt", s.file, i+1)
			files = append(files, txtar.File{Name: name, Data: []byte(text)})
			line += " " + word(a.name+"=@"+name)
		case isText:
			line += " " + word(a.name+":="+jsonenc.Text(text))
		default:
			line += " " + word(a.name+":="+a.value)
		}
	}
	return line, files
}

// word quotes text for a script, which is to expand its references and nothing else.
func word(text string) string {
	if text == "" {
		return scaffold.Word(text)
	}
	return expand(text, scaffold.Word, func(name string) string { return "${" + name + "}" })
}

// fitsAnArchive reports whether text, with a final newline, can be one of a scenario's files.
func fitsAnArchive(text string) bool {
	unusual := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	return !strings.ContainsFunc(text, unusual) && !txtar.NeedsQuote([]byte(text+"\n"))
}

package dialect

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/reports"
)

// A Part is one thing that a message holds.
type Part = reports.MessagePart

// Converses reports whether the dialect's requests hold a conversation.
func (d *Dialect) Converses() bool { return d != nil && d.History != "" }

// Message returns the parts of one element of a request's history.
func (d *Dialect) Message(element string) []Part { return tidy(d.parts(gjson.Parse(element))) }

// A Preamble is what a request tells a model besides its list of messages.
type Preamble struct {
	Parts   []Part   // the system prompt, and a prompt that is no list
	Tools   []string // their names; not nil
	Follows string   // the id of a reply whose conversation the provider holds
}

// Preamble reads a request's body, which may have had the elements of its history taken out.
func (d *Dialect) Preamble(body string) Preamble {
	request := gjson.Parse(body)
	p := Preamble{Tools: toolNames(request.Get("tools")), Follows: request.Get("previous_response_id").Str}
	if d.system != "" {
		p.Parts = contentParts(reports.RoleSystem, request.Get(d.system))
	}
	if prompt := request.Get(d.prompt); prompt.Type == gjson.String {
		p.Parts = append(p.Parts, textPart(reports.RoleUser, prompt.Str))
	}
	p.Parts = tidy(p.Parts)
	return p
}

// toolNames also looks into groups of tools. A tool of the provider's own goes by its type, or else its key.
func toolNames(tools gjson.Result) []string {
	names := []string{}
	for _, tool := range tools.Array() {
		if group := firstOf(tool, "tools", "function*eclarations"); group.IsArray() {
			names = append(names, toolNames(group)...)
		} else {
			names = append(names, firstOf(tool, "function.name", "name", "type", "@keys.0").Str)
		}
	}
	return names
}

// firstOf returns the value at the first of the paths that has one.
func firstOf(parent gjson.Result, paths ...string) gjson.Result {
	for _, path := range paths {
		if value := parent.Get(path); given(value) {
			return value
		}
	}
	return gjson.Result{}
}

func textPart(role, text string) Part {
	return Part{Role: role, Kind: reports.TextPart, Text: text}
}

func reasoningPart(text string) Part {
	return Part{Role: reports.RoleAssistant, Kind: reports.ReasoningPart, Text: text}
}

func callPart(id, tool, arguments string) Part {
	return Part{Role: reports.RoleAssistant, Kind: reports.CallPart, CallID: id, Label: tool, Text: arguments}
}

func resultPart(id, tool string, content gjson.Result) Part {
	return Part{Role: reports.RoleTool, Kind: reports.ResultPart, CallID: id, Label: tool, Text: plain(content)}
}

func otherPart(role string, block gjson.Result) Part {
	return Part{Role: role, Kind: reports.OtherPart, Label: kindOf(block), Text: block.Raw}
}

func kindOf(block gjson.Result) string { return firstOf(block, "type", "@keys.0").Str }

// contentParts reads a message's content: a string, or blocks of text and of other kinds.
func contentParts(role string, content gjson.Result) (parts []Part) {
	for _, block := range content.Array() {
		if text, isText := textIn(block); isText {
			parts = append(parts, textPart(role, text))
		} else {
			parts = append(parts, otherPart(role, block))
		}
	}
	return parts
}

func textIn(block gjson.Result) (text string, isText bool) {
	if block.IsObject() {
		block = firstOf(block, "text", "refusal")
	}
	return block.Str, block.Type == gjson.String
}

// plain returns content as one text, with a line for each of its blocks.
func plain(content gjson.Result) string {
	if !content.IsArray() {
		return content.String()
	}
	var lines []string
	for _, part := range contentParts("", content) {
		lines = append(lines, part.Text)
	}
	return strings.Join(lines, "\n")
}

// roleOf gives a role its common name.
func roleOf(message gjson.Result, otherwise string) string {
	switch role := message.Get("role").Str; role {
	case "developer":
		return reports.RoleSystem
	case "model":
		return reports.RoleAssistant
	default:
		return cmp.Or(role, otherwise)
	}
}

// tidy sets apart the reasoning with which some models begin their text, and drops the parts that say nothing.
func tidy(parts []Part) (tidied []Part) {
	keep := func(part Part) {
		isProse := part.Kind == reports.TextPart || part.Kind == reports.ReasoningPart
		if !isProse || part.Role != reports.RoleAssistant || strings.TrimSpace(part.Text) != "" {
			tidied = append(tidied, part)
		}
	}
	for _, part := range parts {
		inner, thinks := strings.CutPrefix(strings.TrimSpace(part.Text), "<think>")
		if thinks && part.Role == reports.RoleAssistant && part.Kind == reports.TextPart {
			reasoning, text, _ := strings.Cut(inner, "</think>")
			keep(reasoningPart(strings.TrimSpace(reasoning)))
			part.Text = strings.TrimSpace(text)
		}
		keep(part)
	}
	return tidied
}

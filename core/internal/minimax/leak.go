package minimax

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// The model's own markup for tool calls at times arrives as text, in one of two forms:
//
//	<minimax:tool_call><invoke name="f"><parameter name="k">v</parameter></invoke></minimax:tool_call>
//	<tool_call><invoke name="f"><k>v</k></invoke></tool_call>, with leakSeparator before each tag
const leakSeparator = "]<]minimax[>["

var (
	leakStart    = lazyregexp.New(`<(?:minimax:)?tool_call>\s*(?:<|\z)`)
	leakEnd      = lazyregexp.New(`^\s*</(?:minimax:)?tool_call>`)
	invokeStart  = lazyregexp.New(`^\s*<invoke name=["']?([\w.-]+)["']?\s*>`)
	invokeEnd    = lazyregexp.New(`^\s*</invoke>`)
	elementStart = lazyregexp.New(`^\s*<(?:(parameter) name=["']?([\w.-]+)["']?\s*|([\w.-]+))>`)
)

// HasLeakedCall reports whether text holds tool-call markup, whole or cut, outside a code fence.
func HasLeakedCall(text string) bool { return leakOffset(text) >= 0 }

// leakOffset returns where the markup begins, or -1 if there is none or it begins within a code fence.
func leakOffset(text string) int {
	start := strings.Index(text, leakSeparator)
	if match := leakStart().FindStringIndex(text); match != nil && (start < 0 || match[0] < start) {
		start = match[0]
	}
	if start < 0 || strings.Count(text[:start], "```")%2 == 1 {
		return -1
	}
	return start
}

// RecoverCalls turns leaked markup into calls without ids, and returns the text before it.
// It returns no call unless all of the markup is complete and names only the given tools.
func RecoverCalls(text string, tools []Tool) (before string, calls []transcript.ToolCall) {
	start := leakOffset(text)
	if start < 0 {
		return text, nil
	}
	before = text[:start]
	markup := strings.ReplaceAll(text[start:], leakSeparator, "")
	for match := leakStart().FindStringIndex(markup); match != nil; match = leakStart().FindStringIndex(markup) {
		_, markup, _ = strings.Cut(markup[match[0]:], ">")
		for !leakEnd().MatchString(markup) {
			call, rest, ok := parseInvoke(markup, tools)
			if !ok {
				return before, nil
			}
			calls = append(calls, call)
			markup = rest
		}
	}
	return before, calls
}

// parseInvoke reads the <invoke> element with which markup begins.
func parseInvoke(markup string, tools []Tool) (call transcript.ToolCall, rest string, ok bool) {
	opening := invokeStart().FindStringSubmatch(markup)
	if opening == nil {
		return call, "", false
	}
	for _, tool := range tools {
		if tool.Name != opening[1] {
			continue
		}
		arguments, rest, ok := parseMembers(markup[len(opening[0]):], gjson.ParseBytes(tool.Parameters))
		end := invokeEnd().FindString(rest)
		return transcript.NewToolCall("", tool.Name, arguments), rest[len(end):], ok && end != ""
	}
	return call, "", false
}

// parseMembers reads elements into a JSON object, for as long as they follow one another.
func parseMembers(markup string, schema gjson.Result) (object, rest string, ok bool) {
	var members []string
	for {
		name, value, after, found := cutElement(markup)
		if !found {
			unclosed := elementStart().MatchString(markup)
			return "{" + strings.Join(members, ",") + "}", markup, !unclosed
		}
		encoded, ok := parseValue(value, schema.Get("properties."+gjson.Escape(name)))
		if !ok {
			return "", "", false
		}
		members = append(members, `"`+name+`":`+encoded)
		markup = after
	}
}

// cutElement takes one argument, in either form, off the start of markup.
func cutElement(markup string) (name, value, rest string, ok bool) {
	opening := elementStart().FindStringSubmatch(markup)
	if opening == nil {
		return "", "", "", false
	}
	value, rest, ok = strings.Cut(markup[len(opening[0]):], "</"+cmp.Or(opening[1], opening[3])+">")
	return cmp.Or(opening[2], opening[3]), value, rest, ok
}

// parseValue encodes a bare value as its schema says. Strings keep every byte.
func parseValue(value string, schema gjson.Result) (string, bool) {
	kind := schema.Get("type").Str
	switch {
	case kind == "string" || kind == "":
		encoded, err := jsonenc.Marshal(value)
		return string(encoded), err == nil
	case json.Valid([]byte(value)):
		return strings.TrimSpace(value), true
	case kind == "object":
		object, rest, ok := parseMembers(value, schema)
		return object, ok && strings.TrimSpace(rest) == ""
	case kind != "array":
		return "", false
	}
	var items []string
	for strings.TrimSpace(value) != "" {
		_, item, rest, found := cutElement(value)
		encoded, ok := parseValue(item, schema.Get("items"))
		if !found || !ok {
			return "", false
		}
		items = append(items, encoded)
		value = rest
	}
	return "[" + strings.Join(items, ",") + "]", true
}

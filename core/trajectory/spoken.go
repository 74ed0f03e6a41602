package trajectory

import (
	"strings"
	"unicode/utf16"
)

// A span is the part of a user's message that they typed, in UTF-16 units.
// The rest is context from the host, which can quote files and tool output.
type span struct{ start, end int64 }

// of returns that part of text.
func (s span) of(text string) string {
	units := utf16.Encode([]rune(text))
	end := min(s.end, int64(len(units)))
	return string(utf16.Decode(units[min(s.start, end):end]))
}

// A hiddenTag encloses something in a message's text that its author did not say.
type hiddenTag struct{ opening, closing, mark string }

func hidden(name, what string) hiddenTag {
	return hiddenTag{"<" + name + ">", "</" + name + ">", "[" + what + " left out] "}
}

var (
	hostTags  = []hiddenTag{hidden("system-reminder", "context"), hidden("background-task-finished", "context")}
	modelTags = []hiddenTag{
		hidden("think", "thinking"), hidden("thinking", "thinking"), hidden("mm:think", "thinking"),
		hidden("minimax:tool_call", "tool call"), hidden("tool_call", "tool call"),
	}
)

// Spoken returns what a user or the model said in a message's text. A mark stands in the place of the host's
// context, and of the model's thinking and tool calls. Other roles speak for tools or the host, and say nothing.
func Spoken(role, text string) string {
	if role != RoleUser && role != RoleAssistant {
		return ""
	}
	if role == RoleAssistant {
		for _, tag := range modelTags {
			text = tag.hideHalves(tag.hidePairs(text))
		}
	}
	for _, tag := range hostTags {
		text = tag.hidePairs(text)
	}
	return strings.TrimSpace(text)
}

// hidePairs replaces each opening tag, its closing tag and what lies between them.
func (t hiddenTag) hidePairs(text string) string {
	var kept strings.Builder
	for {
		start := indexUnquoted(text, t.opening)
		if start < 0 {
			break
		}
		length := indexUnquoted(text[start:], t.closing)
		if length < 0 {
			break
		}
		kept.WriteString(text[:start] + t.mark)
		text = strings.TrimSpace(text[start+length+len(t.closing):])
	}
	return kept.String() + text
}

// hideHalves replaces all before a lone closing tag, whose opening a prompt template supplied,
// and all after a lone opening tag, whose response was cut short.
func (t hiddenTag) hideHalves(text string) string {
	for end := indexUnquoted(text, t.closing); end >= 0; end = indexUnquoted(text, t.closing) {
		text = t.mark + strings.TrimSpace(text[end+len(t.closing):])
	}
	if start := indexUnquoted(text, t.opening); start >= 0 {
		text = text[:start] + t.mark
	}
	return text
}

// indexUnquoted finds a tag, but not one that is only mentioned: in quotes or backticks of its own.
func indexUnquoted(text, tag string) int {
	for from := 0; ; {
		i := strings.Index(text[from:], tag)
		if i < 0 {
			return -1
		}
		start, end := from+i, from+i+len(tag)
		enclosed := start > 0 && end < len(text) && text[start-1] == text[end]
		if !enclosed || !strings.ContainsRune("`\"'", rune(text[end])) {
			return start
		}
		from = end
	}
}

package trajectory

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-faster/jx"
)

// systemMessage is the type of a display message that the host wrote.
const systemMessage = 3

func (r *lineReader) displayMessage() *DisplayMessage {
	m := &DisplayMessage{}
	var text literal
	r.object(func(key []byte) {
		switch string(key) {
		case "msg_id":
			m.id = r.text()
		case "role":
			m.Role = r.text()
		case "msg_type":
			m.Type = r.number()
		case "kind":
			m.Kind = r.text()
		case "msg_content":
			text = r.literal()
		case "thinking_content":
			m.ThinkingChars = r.literal().units()
		case "attachments":
			m.Attachments = r.array(r.skip)
		case "tool_calls":
			m.ToolCalls = r.array(func() { r.member("tool_name", func() { r.toolName(&m.ToolNames, r.literal()) }) })
		case "usage":
			r.member("total_tokens", func() { m.Tokens = r.number() })
		default:
			r.skip()
		}
	})
	m.Chars = text.units()
	if r.full && m.Kind == "" && m.Type != systemMessage {
		m.Preview = Spoken(m.Role, text.String())
	}
	return m
}

func (r *lineReader) message() *Message {
	m := &Message{}
	var texts []literal
	var failure literal
	var typed *span
	r.object(func(key []byte) {
		switch string(key) {
		case "role":
			m.Role = r.text()
		case "content":
			if r.d.Next() == jx.Array {
				r.array(func() { texts = r.block(m, texts) })
			} else {
				texts = r.block(m, texts)
			}
		case "timestamp":
			m.At = r.number()
		case "model":
			m.Model = r.text()
		case "stopReason":
			m.StopReason = r.text()
		case "errorMessage":
			failure = r.literal()
		case "usage":
			r.usage(m)
		case "toolCallId", "responseId":
			m.callID = r.text()
		case "toolName":
			r.toolName(&m.ToolNames, r.literal())
		case "isError":
			m.IsError = r.boolean()
		case "details":
			r.member("ptc", func() { r.childCalls(m) })
		case "tokensBefore":
			m.TokensBefore = r.number()
		case "canonicalTextRange":
			typed = r.span()
		default:
			r.skip()
		}
	})
	for i, text := range texts {
		m.Chars += text.units() + min(i, 1) // joined by newlines
	}
	// A provider that fails or is cut off before it says anything has charged nothing that we know of.
	silent := m.Chars == 0 && m.ToolCalls == 0 && !m.thought && (m.StopReason == Errored || m.StopReason == Aborted)
	byModel := m.Role == RoleAssistant || m.Role == RoleCompaction
	m.Unmetered = byModel && m.Tokens == 0 && !silent
	nothingTyped := typed != nil && typed.end <= typed.start
	m.Notice = m.Role == RoleUser && nothingTyped && m.Images == 0
	switch {
	case r.local && m.Role == RoleToolResult:
		m.CallID = m.callID
		m.Result = join(texts)
		m.Error = failure.String()
	case r.full && m.Role == RoleUser && typed != nil:
		m.Preview = strings.TrimSpace(typed.of(join(texts)))
	case r.full && (m.Role == RoleUser || m.Role == RoleAssistant):
		m.Preview = Spoken(m.Role, join(texts))
		m.Error = failure.String()
	}
	if !r.local { // so that a long session's text is not all held at once
		m.Preview, m.Error = excerpt(m.Preview), excerpt(m.Error)
	}
	return m
}

func join(texts []literal) string {
	decoded := make([]string, len(texts))
	for i, text := range texts {
		decoded[i] = text.String()
	}
	return strings.Join(decoded, "\n")
}

// block reads one part of a message's content, and appends it to texts if it is text.
func (r *lineReader) block(m *Message, texts []literal) []literal {
	if r.d.Next() == jx.String {
		return append(texts, r.literal())
	}
	var kind, text, name, id literal
	var arguments []byte
	r.object(func(key []byte) {
		switch string(key) {
		case "type":
			kind = r.literal()
		case "text":
			text = r.literal()
		case "name":
			name = r.literal()
		case "id":
			id = r.literal()
		case "arguments":
			arguments = r.raw()
		default:
			r.skip()
		}
	})
	switch {
	case kind.is("text"):
		return append(texts, text)
	case kind.is("thinking"):
		m.thought = true
	case kind.is("image"):
		m.Images++
	case kind.is("toolCall"):
		m.ToolCalls++
		r.toolName(&m.ToolNames, name)
		if r.local {
			m.Calls = append(m.Calls, Call{ID: id.String(), Name: name.String(), Arguments: string(arguments)})
		}
	}
	return texts
}

const maxToolNames = 50

// toolName adds a name to a list, once, and only at the full level.
func (r *lineReader) toolName(names *[]string, quoted literal) {
	if !r.full || len(*names) == maxToolNames {
		return
	}
	if name := quoted.String(); name != "" && !slices.Contains(*names, name) {
		*names = append(*names, name)
	}
}

// childCalls counts the tool calls that a run_code program made.
func (r *lineReader) childCalls(m *Message) {
	r.member("child_calls", func() {
		m.Children = r.array(func() { r.childCall(m) })
	})
}

func (r *lineReader) childCall(m *Message) {
	var name literal
	var input []byte
	failed := false
	r.object(func(key []byte) {
		switch string(key) {
		case "tool_name":
			name = r.literal()
		case "input":
			input = r.raw()
		case "status":
			if r.literal().is("failed") {
				failed = true
			}
		case "is_error":
			if flag := r.boolean(); flag != nil && *flag {
				failed = true
			}
		default:
			r.skip()
		}
	})
	r.toolName(&m.ToolNames, name)
	if failed {
		m.FailedChildren++
		r.toolName(&m.FailedChildNames, name)
	}
	if r.local {
		m.Nested = append(m.Nested, Call{Name: name.String(), Arguments: string(input), Failed: failed})
	}
}

// usage reads mcode's counts, whose input leaves out the cache, into ours, whose input holds it.
func (r *lineReader) usage(m *Message) {
	r.object(func(key []byte) {
		switch string(key) {
		case "input", "cacheWrite":
			m.Usage.Input += r.number()
		case "cacheRead":
			m.Usage.Cached = r.number()
			m.Usage.Input += m.Usage.Cached
		case "output":
			m.Usage.Output = r.number()
		case "totalTokens":
			m.Tokens = r.number()
		default:
			r.skip()
		}
	})
	m.Tokens = cmp.Or(m.Tokens, m.Usage.Total())
}

func (r *lineReader) span() *span {
	if !r.at(jx.Object) {
		return nil
	}
	s := &span{}
	r.object(func(key []byte) {
		switch string(key) {
		case "startOffset":
			s.start = r.number()
		case "endOffset":
			s.end = r.number()
		default:
			r.skip()
		}
	})
	return s
}

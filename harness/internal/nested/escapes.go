package nested

import (
	"fmt"
	"html"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A codec is the way in which a value is written into the text around it.
type codec interface {
	decode(raw string) string
	// encode turns edits of the decoded text, which are in order, into edits of the raw one.
	encode(raw, decoded string, edits []Edit) []Edit
}

// verbatim is the codec of a value that is written as it is.
type verbatim struct{}

func (verbatim) decode(raw string) string                { return raw }
func (verbatim) encode(_, _ string, edits []Edit) []Edit { return edits }

// An escaping writes some characters as sequences that begin with one of its leads.
type escaping struct {
	leads    string
	unescape func(raw string) (text string, size int) // size is 0 if raw begins with no such sequence
	escape   func(text string) string
	optional bool // writers often leave it out
}

var (
	backslashes = &escaping{leads: `\`, unescape: unescapeBackslash, escape: escapeJSON}
	entities    = &escaping{leads: "&", unescape: unescapeEntity, escape: html.EscapeString}
	inQuery     = &escaping{leads: "%+", unescape: unescapePercent, escape: url.QueryEscape, optional: true}
	inUserinfo  = &escaping{leads: "%", unescape: unescapePercent, escape: escapeUserinfo, optional: true}
	inPath      = &escaping{leads: "%", unescape: unescapePercent, escape: escapePath, optional: true}
)

func escapeUserinfo(text string) string { return url.User(text).String() }

func escapePath(text string) string { return strings.ReplaceAll(url.PathEscape(text), "%2F", "/") }

// next returns the first unit of raw: a sequence, or the text up to the next one.
func (e *escaping) next(raw string) (text string, size int) {
	switch i := strings.IndexAny(raw, e.leads); {
	case i < 0:
		return raw, len(raw)
	case i > 0:
		return raw[:i], i
	}
	text, size = e.unescape(raw)
	if size > 0 {
		return text, size
	}
	return raw[:1], 1
}

func (e *escaping) decode(raw string) string {
	if !strings.ContainsAny(raw, e.leads) {
		return raw
	}
	var b strings.Builder
	b.Grow(len(raw))
	for raw != "" {
		text, size := e.next(raw)
		b.WriteString(text)
		raw = raw[size:]
	}
	return b.String()
}

func (e *escaping) encode(raw, decoded string, edits []Edit) []Edit {
	rawAt, decodedAt := 0, 0
	// seek turns an offset in decoded into one in raw. It only moves forward.
	seek := func(offset int) int {
		for decodedAt < offset {
			text, size := e.next(raw[rawAt:])
			if len(text) == size && decodedAt+size > offset {
				// The offset lies within unescaped text, so stop there.
				size = offset - decodedAt
				text = text[:size]
			}
			rawAt += size
			decodedAt += len(text)
		}
		return rawAt
	}
	for i, edit := range edits {
		old := decoded[edit.Start:edit.End]
		edit.Start = seek(edit.Start)
		edit.End = seek(edit.End)
		staysBare := edit.Mirror && e.optional && raw[edit.Start:edit.End] == old
		switch {
		case edit.Text == old:
			edit.Text = raw[edit.Start:edit.End]
		case !staysBare:
			edit.Text = e.escape(edit.Text)
		}
		edits[i] = edit
	}
	return edits
}

func unescapePercent(raw string) (string, int) {
	if raw[0] == '+' {
		return " ", 1
	}
	if code, ok := hexAt(raw, 1, 2); ok {
		return string([]byte{byte(code)}), 3
	}
	return "", 0
}

func unescapeBackslash(raw string) (string, int) {
	const letters, meanings = `"\/'bfnrt`, "\"\\/'\b\f\n\r\t"
	if len(raw) < 2 {
		return "", 0
	}
	if i := strings.IndexByte(letters, raw[1]); i >= 0 {
		return meanings[i : i+1], 2
	}
	first, ok := hexAt(raw, 2, 4)
	if raw[1] != 'u' || !ok {
		return "", 0
	}
	// A character above U+FFFF is a surrogate pair: \uXXXX\uXXXX.
	if second, ok := hexAt(raw, 8, 4); ok && raw[6:8] == `\u` {
		if pair := utf16.DecodeRune(first, second); pair != utf8.RuneError {
			return string(pair), 12
		}
	}
	return string(first), 6
}

// hexAt reads a number of up to four hexadecimal digits at an offset.
func hexAt(text string, start, digits int) (rune, bool) {
	if len(text) < start+digits {
		return 0, false
	}
	code, err := strconv.ParseUint(text[start:start+digits], 16, 16)
	return rune(code), err == nil
}

func unescapeEntity(raw string) (string, int) {
	const longest = 10
	entity := raw[:strings.IndexByte(raw[:min(len(raw), longest)], ';')+1]
	if text := html.UnescapeString(entity); utf8.RuneCountInString(text) == 1 && text != entity {
		return text, len(entity)
	}
	return "", 0
}

// escapeJSON escapes no more than it must, and leaves bytes that are not UTF-8 alone.
func escapeJSON(text string) string {
	var b strings.Builder
	for _, c := range []byte(text) {
		switch {
		case c == '"' || c == '\\':
			b.Write([]byte{'\\', c})
		case c == '\n':
			b.WriteString(`\n`)
		case c < ' ':
			fmt.Fprintf(&b, `\u%04x`, c)
		default:
			b.WriteByte(c)
		}
	}
	return b.String()
}

// addDecodings reads a stretch of unknown format in each escaping that it might use.
func (v *Value) addDecodings(start, end int) {
	raw := v.Text[start:end]
	for _, e := range []*escaping{backslashes, entities, inPath, inQuery} {
		// Only the last lead counts, since without a + a query reads as a path does.
		if strings.IndexByte(raw, e.leads[len(e.leads)-1]) < 0 {
			continue
		}
		if text := e.decode(raw); text != raw {
			v.addDecoded(Value{Kind: Decoded}, start, end, e, text)
		}
	}
}

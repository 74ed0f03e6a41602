// Package nested finds the values that a text holds, through any layers of JSON, XML, CSV, forms,
// URLs and base64, and changes them in place. It accepts any text, also a broken or partial one.
package nested

import (
	"iter"
	"mime"
	"strings"

	"github.com/retake-harness/retake/harness/internal/repeat"
)

// A Kind says how a value stands in the text around it.
type Kind int

// The kinds of value.
const (
	Plain    Kind = iota // without a name
	Field                // a member of a JSON object, an XML element or attribute, a table's cell or a multipart's part
	Param                // a field of a query or a form
	Labelled             // after "name:" or "name=" in any other text, which may be prose or source code
	Password             // the password of a URL
	Cookie
	Decoded // a stretch of text read as if it were escaped, which it may not be
)

// A Value is a text, decoded, with the values that it holds.
type Value struct {
	Kind  Kind
	Name  string
	Group string // the name of the object that holds it
	Text  string
	Depth int   // 0 for the whole text
	Memo  *Memo // nil but for a long string of a text that a [Cache] has parsed

	start, end int // in the parent's text
	codec      codec
	children   []*Value
	cache      *repeat.Table[*Value] // only ever of the whole text
}

// maxDepth bounds the work on a text that is made to nest for ever.
const maxDepth = 10

// Parse reads a text of any format. The content type may be empty or wrong.
func Parse(text, contentType string) *Value {
	return parse(&Value{Text: text}, contentType)
}

func parse(v *Value, contentType string) *Value {
	if IsForm(v.Text, contentType) {
		v.addParams(0, len(v.Text))
	} else {
		v.split()
	}
	return v
}

// IsForm reports whether a body is a URL-encoded form. Clients label much else as one by default.
func IsForm(text, contentType string) bool {
	if !strings.Contains(contentType, "urlencoded") {
		return false
	}
	mediaType, _, _ := mime.ParseMediaType(contentType)
	isJSONOrXML := strings.IndexAny(strings.TrimSpace(text), `{["<`) == 0
	return mediaType == "application/x-www-form-urlencoded" && !isJSONOrXML
}

// ParseTarget reads the escaped path and query of a URL.
func ParseTarget(target string) *Value {
	v := &Value{Text: target}
	v.addTarget(0, len(target))
	return v
}

// ParseCookies reads a Cookie header or, with one set, a Set-Cookie header.
func ParseCookies(text string, one bool) *Value {
	v := &Value{Text: text}
	for start, end := range pieces(text, 0, len(text), ";") {
		if name, value, ok := strings.Cut(text[start:end], "="); ok {
			bare := strings.Trim(value, `" `)
			at := start + len(name) + 1 + strings.Index(value, bare)
			v.add(Value{Kind: Cookie, Name: strings.TrimSpace(name)}, at, at+len(bare), verbatim{})
		}
		if one {
			break
		}
	}
	return v
}

// add makes a stretch of v's text a value of its own.
func (v *Value) add(child Value, start, end int, c codec) {
	if start < end {
		v.addDecoded(child, start, end, c, c.decode(v.Text[start:end]))
	}
}

// addDecoded is [Value.add] for a stretch whose text is already decoded. It looks into that text in turn.
func (v *Value) addDecoded(child Value, start, end int, c codec, text string) {
	if v.Depth == maxDepth {
		return
	}
	child.Text = text
	child.Depth = v.Depth + 1
	child.start, child.end = start, end
	child.codec = c
	v.children = append(v.children, &child)
	child.split()
}

// split finds the values in a text of unknown format.
func (v *Value) split() {
	const shortest, maxGuesses = 6, 4
	switch {
	case len(v.Text) < shortest:
	case v.Kind == Decoded && v.Depth > maxGuesses:
	case v.Kind == Decoded:
		v.addDecodings(0, len(v.Text))
	default:
		if isMultipart := v.addParts(); !isMultipart {
			v.addCells()
			(&scanner{Value: v}).scan()
		}
	}
}

// All yields v and every value within it, outer ones first.
func (v *Value) All() iter.Seq[*Value] {
	return func(yield func(*Value) bool) { v.visit(yield) }
}

// visit reports false once yield has asked to stop.
func (v *Value) visit(yield func(*Value) bool) bool {
	if !yield(v) {
		return false
	}
	for _, child := range v.children {
		if !child.visit(yield) {
			return false
		}
	}
	return true
}

// pieces yields the bounds of the stretches of text[start:end] between any of the separators.
func pieces(text string, start, end int, separators string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start < end {
			stop := end
			if i := strings.IndexAny(text[start:end], separators); i >= 0 {
				stop = start + i
			}
			if !yield(start, stop) {
				return
			}
			start = stop + 1
		}
	}
}

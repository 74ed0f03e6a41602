// Package jsonenc is the one JSON encoder. Unlike [json.Marshal] it leaves <, > and & as they are, since
// their escapes cost a model tokens and make code hard to read. The linter keeps other encoders out.
package jsonenc

import (
	"bytes"
	"encoding/json"
	"io"
)

// A Style says how JSON is laid out. Its zero value is compact.
type Style struct {
	Indent     string
	EscapeHTML bool // for JSON within a page
}

// Pretty is the style of JSON that people read.
var Pretty = Style{Indent: "  "}

// Write writes value and a newline to w, in one call.
func (s Style) Write(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(s.EscapeHTML)
	encoder.SetIndent("", s.Indent)
	return encoder.Encode(value)
}

// Marshal returns value as JSON, without a final newline.
func (s Style) Marshal(value any) ([]byte, error) {
	var encoded bytes.Buffer
	err := s.Write(&encoded, value)
	return bytes.TrimSuffix(encoded.Bytes(), []byte("\n")), err
}

// Write is [Style.Write] in the compact style.
func Write(w io.Writer, value any) error { return Style{}.Write(w, value) }

// Marshal is [Style.Marshal] in the compact style.
func Marshal(value any) ([]byte, error) { return Style{}.Marshal(value) }

// Text returns the JSON of a value that always has one, such as a string or a struct of plain fields.
// It panics on any other.
func Text(value any) string {
	encoded, err := Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

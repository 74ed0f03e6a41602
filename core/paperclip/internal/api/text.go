package api

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// Paperclip turns \n and \r in a comment or a description into a line break, and has no escape for them.
// So their backslash is sent as this entity, which Markdown shows as a backslash everywhere but in code.
const backslash = "&#92;"

const entityNote = "\n\n(In the code above, `" + backslash + "` stands for a backslash, " +
	"which Paperclip cannot store before n or r.)"

var (
	// atRisk matches what Paperclip would turn into a line break, and protected what is sent in its place.
	atRisk    = lazyregexp.New(`\\+[nr]`)
	protected = lazyregexp.New(`(?:` + backslash + `)+[nr]`)
	// code matches Markdown's fenced blocks, code spans and indented blocks.
	code = lazyregexp.New("(?s)````.*?(?:````|$)|```.*?(?:```|$)|~~~.*?(?:~~~|$)" +
		"|``.+?``|`[^`]+`" +
		"|(?:^|\n\n)(?:(?:    |\t)[^\n]*\n?)+")
	// intendedBreak matches a written-out \n before the start of a sentence, a list item or another block.
	intendedBreak = lazyregexp.New(`[^\s"'(\\](?:(?:\\r)?\\n)+(?:[-*#>|` + "`" + `\p{Lu}\p{Han}]|\d+\. |\\n\pL)`)
	jsonString    = lazyregexp.New(`"(?:[^"\\]|\\.)*"`)
)

// withBreaks reads \n as a line break in a text that was escaped once too often: it has
// no real line break, and a \n outside code stands where a sentence or a block begins.
func withBreaks(text string) string {
	if strings.Contains(strings.TrimSpace(text), "\n") {
		return text
	}
	outsideCode := code().ReplaceAllString(text, "`")
	if !intendedBreak().MatchString(outsideCode) {
		return text
	}
	return strings.NewReplacer(`\\`, `\`, `\r\n`, "\n", `\n`, "\n").Replace(text)
}

// SpoilsCode reports whether a comment or description holds code that Paperclip cannot show as it is.
func SpoilsCode(text string) bool {
	return slices.ContainsFunc(code().FindAllString(withBreaks(text), -1), atRisk().MatchString)
}

// protect returns what to send so that Paperclip loses nothing of a comment or description.
func protect(text string) string {
	sent := atRisk().ReplaceAllStringFunc(withBreaks(text), func(s string) string {
		return strings.ReplaceAll(s, `\`, backslash)
	})
	if SpoilsCode(text) {
		sent += entityNote
	}
	return sent
}

// AsWritten returns a stored comment or description with its backslashes back in place.
func AsWritten(stored string) string {
	return protected().ReplaceAllStringFunc(strings.TrimSuffix(stored, entityNote), func(s string) string {
		return strings.ReplaceAll(s, backslash, `\`)
	})
}

// MarshalMasked encodes a value as JSON, with each of its strings passed through mask.
func MarshalMasked(value any, mask func(string) string) (json.RawMessage, error) {
	encoded, err := jsonenc.Marshal(value)
	return jsonString().ReplaceAllFunc(encoded, func(quoted []byte) []byte {
		var text string
		_ = json.Unmarshal(quoted, &text) // Marshal wrote it
		quoted, _ = jsonenc.Marshal(mask(text))
		return quoted
	}), err
}

// Package backslash keeps Paperclip from spoiling Markdown.
//
// Paperclip turns \n and \r in a comment, description or document into a line break, and has no escape for them.
// In prose, an entity can stand for the backslash. Code shows an entity as it is, so a span becomes prose, and
// a block becomes an attachment.
package backslash

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

const (
	entity     = "&#92;"
	entityNote = "\n\n(In the code above, `" + entity + "` stands for a backslash, " +
		"which Paperclip cannot store before n or r.)"
)

var (
	// atRisk matches what Paperclip would turn into a line break, and protected what is sent in its place.
	atRisk    = lazyregexp.New(`\\+[nr]`)
	protected = lazyregexp.New(`(?:` + entity + `)+[nr]`)
	// span matches code within a paragraph.
	span = lazyregexp.New("```.+?```|``.+?``|`[^`\n]+(?:\n[^`\n]+)?`")
	// markup matches what has to be escaped when code becomes prose.
	markup = lazyregexp.New(`\\+[nr]|[\\*_\[\]<>&~|#` + "`]")
	// windowsPath matches one in which a name follows the drive, up to its last name that begins with n.
	windowsPath = lazyregexp.New(`\b[A-Za-z]:(?:\\[\w.-]*\w)*\\n\w+`)
	// intendedBreak matches a written-out \n before the start of a sentence, a list item or another block.
	intendedBreak = lazyregexp.New(`[^\s"'(\\](?:(?:\\r)?\\n)+(?:[-*#>|` + "`" + `\p{Lu}\p{Han}]|\d+\. |\\n\pL)`)
)

// Protect returns what to send so that Paperclip loses nothing of text. attach stores a block of code, and returns
// a link to it. If that fails, the block stays, with entities and a note that explains them.
func Protect(text string, attach func(name, code string) (link string, err error)) string {
	var sent strings.Builder
	note := ""
	for _, part := range split(withBreaks(text)) {
		switch {
		case !atRisk().MatchString(part.text):
			sent.WriteString(part.text)
		case part.code == "":
			sent.WriteString(withEntities(span().ReplaceAllStringFunc(part.text, asProse)))
		default:
			link, err := attach(fileName(part), part.code)
			if err == nil {
				sent.WriteString("\n" + part.margin + "Code: " + link + "\n\n")
				continue
			}
			sent.WriteString(withEntities(part.text))
			note = entityNote
		}
	}
	return sent.String() + note
}

// AsWritten returns a stored text with its backslashes back in place.
func AsWritten(stored string) string {
	return protected().ReplaceAllStringFunc(strings.TrimSuffix(stored, entityNote), func(s string) string {
		return strings.ReplaceAll(s, entity, `\`)
	})
}

// withBreaks reads \n as a line break in a text that was escaped once too often: it has
// no real line break, and a \n outside code stands where a sentence or a block begins.
func withBreaks(text string) string {
	if strings.Contains(strings.TrimSpace(text), "\n") {
		return text
	}
	outsideCode := span().ReplaceAllString(windowsPath().ReplaceAllString(text, "path"), "`")
	if !intendedBreak().MatchString(outsideCode) {
		return text
	}
	return strings.NewReplacer(`\\`, `\`, `\r\n`, "\n", `\n`, "\n").Replace(text)
}

func withEntities(text string) string {
	return atRisk().ReplaceAllStringFunc(text, func(s string) string { return strings.ReplaceAll(s, `\`, entity) })
}

// asProse rewrites a span that is at risk as prose which shows the same characters.
func asProse(code string) string {
	if !atRisk().MatchString(code) {
		return code
	}
	return markup().ReplaceAllStringFunc(strings.TrimSpace(strings.Trim(code, "`")), func(s string) string {
		if len(s) > 1 {
			return withEntities(s)
		}
		return `\` + s
	})
}

// extensions holds the languages whose files are not named after them.
var extensions = map[string]string{
	"bash": "sh", "shell": "sh", "golang": "go", "javascript": "js", "typescript": "ts", "python": "py",
	"ruby": "rb", "rust": "rs", "markdown": "md", "text": "txt", "powershell": "ps1", "csharp": "cs",
}

// fileName names a block after its content, so that the same code is attached once.
func fileName(block part) string {
	language := strings.ToLower(block.language)
	return fmt.Sprintf("code-%.3x.%s", sha256.Sum256([]byte(block.code)), cmp.Or(extensions[language], language, "txt"))
}

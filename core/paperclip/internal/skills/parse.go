package skills

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// parse splits off the front matter. Without any, the folder gives the name and the first line the description.
func parse(text, dir string) *skill {
	var front struct{ Name, Description string }
	if header, body, ok := cutFrontMatter(text); ok {
		text = body
		if yaml.Unmarshal([]byte(header), &front) != nil { // often a colon in an unquoted description
			front.Name, front.Description = looseValue(header, "name"), looseValue(header, "description")
		}
	}
	firstLine, _, _ := strings.Cut(strings.TrimLeft(text, "-# \r\n"), "\n")
	oneLine := func(text string) string { return clip.Head(strings.Join(strings.Fields(text), " "), maxDescription) }
	return &skill{
		name:        oneLine(cmp.Or(front.Name, filepath.Base(dir))),
		description: oneLine(cmp.Or(front.Description, firstLine)),
		body:        text,
		dir:         dir,
	}
}

// frontMatter matches two --- lines with nothing between them but keys, indented lines, list items and comments.
var frontMatter = lazyregexp.New(`^---[ \t\r]*\n((?:(?:[\w-]+:.*|[ \t\r#].*|- .*)?\n)*?)---+[ \t\r]*(?:\n|$)`)

// cutFrontMatter wants a name or a description, since text between two Markdown rules can pass for YAML.
func cutFrontMatter(text string) (header, body string, ok bool) {
	match := frontMatter().FindStringSubmatch(text)
	if match == nil {
		return "", "", false
	}
	header = "\n" + match[1]
	hasKey := strings.Contains(header, "\nname:") || strings.Contains(header, "\ndescription:")
	ok = hasKey || strings.TrimSpace(header) == ""
	return header, strings.TrimSpace(text[len(match[0]):]), ok
}

// looseValue reads one key of a header that is not valid as a whole: as YAML if its own lines are, or else as it
// stands.
func looseValue(header, key string) string {
	raw := regexp.MustCompile(`\n` + key + `:(.*(?:\n[ \t].*)*)`).FindStringSubmatch(header)
	if raw == nil {
		return ""
	}
	var entry map[string]string
	if yaml.Unmarshal([]byte(raw[0]), &entry) != nil {
		return raw[1]
	}
	return entry[key]
}

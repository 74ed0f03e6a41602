package redact

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// PathMask stands in the place of an absolute path.
const PathMask = "<PATH>"

// A Folder is one whose paths keep their relative part, after Name.
type Folder struct{ Path, Name string }

const (
	widePunctuation = `，。；：、（）！？「」『』《》〈〉【】“”‘’…—\x{3000}`
	// unspaced matches a letter of a script whose words may follow a path with no space between.
	unspaced = `[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]`
)

var (
	// proseAfter matches, as a group, the end of a path before such words: an extension, or a last name in ASCII.
	proseAfter = lazyregexp.New(`(\.[A-Za-z0-9]+)` + unspaced + `|([/\\][\w.-]+)` + unspaced + `[^/\\.]*$`)
	// alternatives matches a slash between two such words, as in 输入/输出.
	alternatives = lazyregexp.New(`^` + unspaced + `/` + unspaced)
)

// absolutePath matches, as its only group, a Unix, Windows or UNC path or a URL without a host.
var absolutePath = sync.OnceValue(func() *regexp.Regexp {
	const (
		word = `[^\s/\\"'<>|*:;,()\[\]{}` + widePunctuation + "`]+"
		// A folder's name may be bracketed, or go on over a space as in "Program Files (x86)".
		folder = `(?:` + word + `| \p{Lu}` + word + `| ?[(\[{]+` + word + `[)\]}]+)+`
		steps  = `(?:` + folder + `[/\\]+)*(?:` + word + `)?`
		root   = `(?:(?:file:/+|[a-z][a-z0-9+]*:/{3,})(?:[A-Za-z]:)?[/\\]*|[A-Za-z]:[/\\]+|\\{2,}|/)`
		before = `(?:^|[^\w/\\.~<)\]}-]|\\[nrt]|(?:^|\s)-[A-Za-z]|\.\.\.)`
	)
	return regexp.MustCompile(before + `(` + root + `(?:` + folder + `[/\\]+` + steps + `|` + word + `))`)
})

// Paths masks the absolute paths in text. One that lies in a given folder, the first that holds it,
// is made relative to that instead. Web addresses, relative paths and /commands stay.
func Paths(text string, folders ...Folder) string {
	if !strings.ContainsAny(text, `/\`) {
		return text
	}
	var out strings.Builder
	done := 0
	for from := 0; from < len(text); {
		match := absolutePath().FindStringSubmatchIndex(text[from:])
		if match == nil {
			break
		}
		start, end := from+match[2], from+match[3]
		_, width := utf8.DecodeLastRuneInString(text[:start])
		if alternatives().MatchString(text[start-width:]) {
			from = end
			continue
		}
		from = pathEnd(text, start, end)
		name, end := maskPath(text, start, from, folders)
		out.WriteString(text[done:start] + name)
		done = end
		from = max(from, end)
	}
	return out.String() + text[done:]
}

// pathEnd returns where the path ends that was matched as text[start:end].
func pathEnd(text string, start, end int) int {
	if closing := quotedEnd(text, start, end); closing >= 0 {
		end = closing
	} else if prose := proseAfter().FindStringSubmatchIndex(text[start:end]); prose != nil {
		end = start + max(prose[3], prose[5])
	}
	return start + len(strings.TrimRight(text[start:end], ".!?"))
}

// maskPath returns what stands for text[start:end], or for as much of the text as a folder covers.
func maskPath(text string, start, end int, folders []Folder) (string, int) {
	for _, folder := range folders {
		dir := strings.TrimRight(folder.Path, `/\`)
		if dir == "" || !strings.HasPrefix(text[start:], dir) {
			continue
		}
		after := start + len(dir)
		if after == end || strings.IndexAny(text[after:], `/\`) == 0 {
			return folder.Name, after
		}
	}
	if path := text[start:end]; path[0] == '/' && !strings.ContainsAny(path[1:], "/.") {
		return path, end // a /command
	}
	return PathMask, end
}

// quotedEnd returns the closing quote of a quoted path, whose names may hold anything, or else -1.
func quotedEnd(text string, start, end int) int {
	const longest = 1024
	if start == 0 || !strings.Contains("\"'`", text[start-1:start]) {
		return -1
	}
	rest := text[end:min(end+longest, len(text))]
	if i := strings.IndexAny(rest, text[start-1:start]+"\n"); i >= 0 && rest[i] != '\n' {
		return end + i
	}
	return -1
}

package redact

import (
	"regexp"
	"strings"
	"sync"
)

// PathMask stands in the place of an absolute path.
const PathMask = "<PATH>"

// A Folder is one whose paths keep their relative part, after Name.
type Folder struct{ Path, Name string }

// absolutePath matches, as its only group, a Unix, Windows or UNC path or a URL without a host.
var absolutePath = sync.OnceValue(func() *regexp.Regexp {
	const (
		word = `[^\s/\\"'<>|*:;,()\[\]{}，。；：、（）` + "`]+"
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
	for _, match := range absolutePath().FindAllStringSubmatchIndex(text, -1) {
		start, end := match[2], match[3]
		if start < done {
			continue
		}
		end = start + len(strings.TrimRight(text[start:quotedEnd(text, start, end)], ".!?"))
		name, end := maskPath(text, start, end, folders)
		out.WriteString(text[done:start] + name)
		done = end
	}
	return out.String() + text[done:]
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

// quotedEnd moves end to the closing quote of a quoted path, whose names may hold anything.
func quotedEnd(text string, start, end int) int {
	const longest = 1024
	if start == 0 || !strings.Contains("\"'`", text[start-1:start]) {
		return end
	}
	rest := text[end:min(end+longest, len(text))]
	if i := strings.IndexAny(rest, text[start-1:start]+"\n"); i >= 0 && rest[i] != '\n' {
		return end + i
	}
	return end
}

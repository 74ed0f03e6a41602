package cassette

import (
	"strings"
	"unicode/utf8"
)

// cutJSON finds the remaining lines, and reports whether the text is spaced as the layout says.
func (l *lined) cutJSON() bool {
	text := strings.TrimSuffix(l.text, "\n")
	at, depth := l.start(len(l.ends)), l.depth(len(l.ends))
	for at < len(text) {
		end, change := l.layout.endOfLine(text, at)
		depth += change
		if end < 0 || depth < 0 || depth == 0 && end < len(text) || !utf8.ValidString(text[at:end]) {
			return false
		}
		l.ends, l.depths = append(l.ends, int32(end)), append(l.depths, int32(depth))
		if line := l.bare(len(l.ends)-1, len(l.ends)); l.layout.between(line, text[end:]) != text[at+len(line):end] {
			return false // a comma is missing, or one too many
		}
		at = end
	}
	l.ends[len(l.ends)-1] = int32(len(l.text))
	return depth == 0
}

// endOfLine reads a line of JSON: an optional name, a value or a bracket, and an optional comma. It returns where
// that ends, or -1 if it is not in this layout, and the change in the number of open brackets.
func (y layout) endOfLine(text string, at int) (end, change int) {
	end = endOfToken(text, at)
	if end > 0 && text[at] == '"' && strings.HasPrefix(text[end:], ":") {
		at = y.afterSeparator(text, end)
		end = endOfToken(text, at)
	}
	switch {
	case end < 0:
		return -1, 0
	case end == at+1 && isOpener(text[at]):
		return end, 1
	case isCloser(text[at]):
		change = -1
	}
	if strings.HasPrefix(text[end:], ",") {
		end = y.afterSeparator(text, end)
	}
	return end, change
}

// afterSeparator steps over the comma or colon at an offset, and its space. It returns -1 if that is missing.
func (y layout) afterSeparator(text string, at int) int {
	switch {
	case y == compact:
		return at + 1
	case strings.HasPrefix(text[at+1:], " "):
		return at + 2
	}
	return -1
}

// endOfToken returns where a string, a word, a bracket or an empty pair of them ends, or -1 if none begins here.
func endOfToken(text string, at int) int {
	if at < 0 || at >= len(text) {
		return -1
	}
	switch c := text[at]; {
	case c == '"':
		return endOfString(text, at)
	case strings.HasPrefix(text[at:], "{}") || strings.HasPrefix(text[at:], "[]"):
		return at + 2
	case isOpener(c) || isCloser(c):
		return at + 1
	}
	end := at
	for end < len(text) && text[end] > ' ' && strings.IndexByte(`{}[],:"`, text[end]) < 0 {
		end++
	}
	if end == at {
		return -1
	}
	return end
}

// endOfString returns where the string that opens at an offset ends, or -1.
func endOfString(text string, at int) int {
	for end := at + 1; ; {
		next := strings.IndexByte(text[end:], '"')
		if next < 0 {
			return -1
		}
		end += next + 1
		before := text[at : end-1]
		if backslashes := len(before) - len(strings.TrimRight(before, `\`)); backslashes%2 == 0 {
			return end
		}
	}
}

package cassette

import (
	"bytes"
	"crypto/rand"
	"strconv"
	"unicode/utf8"
)

// A lifter takes the long bodies out of an entry's text, since the YAML library reads them a character at a time and
// copies them often. It knows the two styles without escapes. It leaves a token in the same style, and the library
// then says whether that was a body.
type lifter struct {
	nonce  string
	rest   []byte // the entry with its tokens
	bodies []byte // holds the values of lifted
	lifted map[string][]byte
}

// shortestLifted is the length of the shortest text that is worth lifting. Tests lower it.
var shortestLifted = 256

// lift returns text with tokens, and the body for each. Both are good until the next call.
func (l *lifter) lift(text []byte) ([]byte, map[string][]byte) {
	if l.lifted == nil {
		l.nonce, l.lifted = rand.Text(), map[string][]byte{}
	}
	clear(l.lifted)
	l.rest, l.bodies = l.rest[:0], l.bodies[:0]
	for {
		const key = " body: "
		at := bytes.Index(text, []byte(key))
		if at < 0 {
			l.rest = append(l.rest, text...)
			return l.rest, l.lifted
		}
		l.rest, text = append(l.rest, text[:at+len(key)]...), text[at+len(key):]
		line := l.rest[bytes.LastIndexByte(l.rest, '\n')+1:]
		switch indent := indentOf(line); {
		case bytes.HasPrefix(text, []byte("'")):
			text = l.quoted(text)
		case bytes.HasPrefix(text, []byte("|")) && len(line) == indent-1+len(key):
			text = l.block(text, indent)
		case len(line) > 4096:
			l.rest = append(l.rest, text...) // a body in another style, which may hold the key many times
			return l.rest, l.lifted
		}
	}
}

// keep registers what l.bodies holds from start on, and returns its token.
func (l *lifter) keep(start int) string {
	token := l.nonce + strconv.Itoa(len(l.lifted))
	l.lifted[token] = l.bodies[start:]
	return token
}

// pass leaves the first n bytes of text to the library, and returns the others.
func (l *lifter) pass(text []byte, n int) []byte {
	l.rest = append(l.rest, text[:n]...)
	return text[n:]
}

// quoted lifts the single-quoted scalar that text begins with, if it lies on one line. It returns what follows.
func (l *lifter) quoted(text []byte) []byte {
	start, end := len(l.bodies), 1
	for {
		next := bytes.IndexByte(text[end:], '\'')
		if next < 0 {
			return l.pass(text, len(text))
		}
		l.bodies = append(l.bodies, text[end:end+next]...)
		end += next + 1
		if !bytes.HasPrefix(text[end:], []byte("'")) {
			break
		}
		l.bodies = append(l.bodies, '\'')
		end++
	}
	if end < shortestLifted || bytes.IndexByte(text[:end], '\n') >= 0 {
		return l.pass(text, end)
	}
	l.rest = append(l.rest, "'"+l.keep(start)+"'"...)
	return text[end:]
}

// block lifts the literal block that text begins with, whose key has the given indentation. It returns what follows.
func (l *lifter) block(text []byte, keyIndent int) []byte {
	header, content, _ := bytes.Cut(text, []byte("\n"))
	chomping, indent := string(header[1:]), indentOf(content)
	hasIndent := keyIndent < indent && indent < len(content) && content[indent] != '\n' && content[indent] != '\t'
	if !hasIndent || chomping != "" && chomping != "-" && chomping != "+" {
		return l.pass(text, len(text))
	}
	start, size := len(l.bodies), 0
	for line := range bytes.Lines(content) {
		spaces := indentOf(line[:min(indent, len(line))])
		if spaces < indent && !bytes.HasPrefix(line[spaces:], []byte("\n")) {
			break
		}
		l.bodies = append(l.bodies, line[spaces:]...)
		size += len(line)
	}
	if size < shortestLifted {
		return l.pass(text, len(header)+1+size)
	}
	end := start + len(bytes.TrimRight(l.bodies[start:], "\n"))
	switch chomping {
	case "-":
		l.bodies = l.bodies[:end]
	case "":
		l.bodies = l.bodies[:min(end+1, len(l.bodies))]
	}
	l.rest = append(l.rest, "|-\n"+string(content[:indent])+l.keep(start)+"\n"...)
	return content[size:]
}

// isPlainText reports whether text is UTF-8 in which each character stands for itself, so that only \n ends a line.
func isPlainText(text []byte) bool {
	for i := 0; i < len(text); {
		if c := text[i]; ' ' <= c && c <= '~' {
			i++
			continue
		}
		r, size := utf8.DecodeRune(text[i:])
		if r == utf8.RuneError && size == 1 || !standsForItself(r) {
			return false
		}
		i += size
	}
	return true
}

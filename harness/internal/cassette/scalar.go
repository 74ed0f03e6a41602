package cassette

import (
	"encoding/base64"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	bodyKey    = "      body: "
	bodyIndent = "        "
)

// appendBody writes a body's key and text, in the most readable YAML style that gives back every byte. The library
// would lose a leading newline, and put all lines on one for the sake of an emoji or a carriage return.
func appendBody(data []byte, text string) []byte {
	if text == "" {
		return data
	}
	data = append(data, bodyKey...)
	switch {
	case !utf8.ValidString(text):
		data = base64.StdEncoding.AppendEncode(append(data, "!!binary "...), []byte(text))
	case needsEscapes(text):
		data = appendEscaped(data, text)
	case strings.Contains(text, "\n"):
		return appendBlock(data, text)
	default:
		data = append(data, "'"+strings.ReplaceAll(text, "'", "''")+"'"...)
	}
	return append(data, '\n')
}

// needsEscapes also reports the spaces at a line's end, which editors remove.
func needsEscapes(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	for _, space := range []string{" ", "\t"} {
		if strings.Contains(text, space+"\n") || strings.HasSuffix(text, space) {
			return true
		}
	}
	return unicode.IsSpace(first) || strings.ContainsFunc(text, func(r rune) bool { return !standsForItself(r) })
}

// standsForItself reports whether YAML allows a character in a scalar, and reads it as it is.
func standsForItself(r rune) bool {
	if r < 0xA0 {
		return ' ' <= r && r <= '~' || r == '\n' || r == '\t'
	}
	return r != '\u2028' && r != '\u2029' && r != '\uFEFF' && r != '\uFFFE' && r != '\uFFFF'
}

// appendEscaped writes a double-quoted scalar with a line for each of the text's. Go's escapes are YAML's too.
func appendEscaped(data []byte, text string) []byte {
	before := `"`
	for line := range strings.Lines(text) {
		data = append(data, before...)
		if line[0] == ' ' {
			data = append(data, '\\') // or it would be taken for indentation
		}
		quoted := strconv.Quote(line)
		data = append(data, quoted[1:len(quoted)-1]...)
		before = "\\\n" + bodyIndent
	}
	return append(data, '"')
}

// appendBlock writes a literal block, whose header says how many newlines end the text.
func appendBlock(data []byte, text string) []byte {
	header := "|-\n"
	if strings.HasSuffix(text, "\n\n") {
		header = "|+\n"
	} else if strings.HasSuffix(text, "\n") {
		header = "|\n"
	}
	data = append(data, header...)
	for line := range strings.Lines(text) {
		if line != "\n" {
			data = append(append(data, bodyIndent...), strings.TrimSuffix(line, "\n")...)
		}
		data = append(data, '\n')
	}
	return data
}

package workspace

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Shown returns file content as a model sees it: UTF-8 with LF line endings and no byte order mark.
func Shown(text string) string {
	text = toLF(strings.TrimPrefix(text, byteOrderMark))
	if utf8.ValidString(text) { // far quicker than a repair that finds nothing
		return text
	}
	return strings.ToValidUTF8(text, string(utf8.RuneError))
}

// inStyleOf gives text the encoding, the byte order mark and the line endings of the file that it replaces.
func inStyleOf(old []byte, text string) ([]byte, error) {
	if utf16 := utf16Of(old); utf16 != nil {
		old, _ = utf16.NewDecoder().Bytes(old) // what is invalid is replaced
		return utf16.NewEncoder().Bytes([]byte(withEndingsOf(old, strings.TrimPrefix(text, byteOrderMark))))
	}
	old, marked := bytes.CutPrefix(old, []byte(byteOrderMark))
	if marked {
		return []byte(byteOrderMark + withEndingsOf(old, strings.TrimPrefix(text, byteOrderMark))), nil
	}
	return []byte(withEndingsOf(old, text)), nil
}

// utf16Of returns the encoding of a file that begins with a byte order mark of UTF-16, and nil for any other.
func utf16Of(data []byte) encoding.Encoding {
	switch string(data[:min(len(data), 2)]) {
	case "\xff\xfe":
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case "\xfe\xff":
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// withEndingsOf ends each line that old has as it did there, and the others as most of old's.
func withEndingsOf(old []byte, text string) string {
	crlf, all := bytes.Count(old, []byte("\r\n")), bytes.Count(old, []byte("\n"))
	switch crlf {
	case 0:
		return text
	case all:
		return toCRLF(text)
	}
	written := map[string][]string{} // the lines of old, by how they are shown
	for line := range strings.Lines(string(old)) {
		written[toLF(line)] = append(written[toLF(line)], line)
	}
	var ended strings.Builder
	for line := range strings.Lines(toLF(text)) {
		if same := written[line]; len(same) > 0 {
			written[line], line = same[1:], same[0]
		} else if 2*crlf > all {
			line = toCRLF(line)
		}
		ended.WriteString(line)
	}
	return ended.String()
}

const (
	byteOrderMark = "\xef\xbb\xbf"
	// sampleBytes is how much of a file tells whether it is text.
	sampleBytes = 8 << 10
)

func toCRLF(text string) string {
	return strings.ReplaceAll(toLF(text), "\n", "\r\n")
}

func toLF(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// mixesEncodings reports whether putting text in the file would mix UTF-8 with its own encoding.
func mixesEncodings(file, text string) bool {
	beyondASCII := func(r rune) bool { return r >= utf8.RuneSelf }
	return strings.ContainsFunc(strings.ToValidUTF8(text, ""), beyondASCII) && !utf8.ValidString(file)
}

// maySplitCharacter reports whether the byte at an offset, in a file that is not UTF-8, may be the second of a
// character. In Shift JIS, GBK and Big5, that can be a letter or a backslash.
func maySplitCharacter(file string, offset int) bool {
	const lowestLead, lowestTrail = 0x81, 0x40
	leads := 0
	for leads < offset && file[offset-leads-1] >= lowestLead {
		leads++
	}
	return leads%2 == 1 && file[offset] >= lowestTrail
}

// IsBinary reports whether data has a NUL byte near its start, as git judges it.
func IsBinary(data []byte) bool {
	return bytes.IndexByte(data[:min(len(data), sampleBytes)], 0) >= 0
}

package workspace

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// Shown returns file content as a model sees it: UTF-8 with LF line endings and no byte order mark.
func Shown(text string) string {
	text = toLF(strings.TrimPrefix(text, byteOrderMark))
	if utf8.ValidString(text) { // far quicker than a repair that finds nothing
		return text
	}
	return strings.ToValidUTF8(text, string(utf8.RuneError))
}

func inStyleOf(old []byte, text string) []byte {
	if usesCRLF(old) {
		text = toCRLF(text)
	}
	if bytes.HasPrefix(old, []byte(byteOrderMark)) && !strings.HasPrefix(text, byteOrderMark) {
		text = byteOrderMark + text
	}
	return []byte(text)
}

const (
	byteOrderMark = "\xef\xbb\xbf"
	// sampleBytes is how much of a file tells whether it is text.
	sampleBytes = 8 << 10
)

// usesCRLF reports whether most lines of text end in CRLF.
func usesCRLF(text []byte) bool {
	return 2*bytes.Count(text, []byte("\r\n")) > bytes.Count(text, []byte("\n"))
}

func toCRLF(text string) string {
	return strings.ReplaceAll(toLF(text), "\n", "\r\n")
}

func toLF(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// mixesEncodings reports whether putting text in the file would mix UTF-8 with its own encoding.
func mixesEncodings(file, text string) bool {
	beyondASCII := func(r rune) bool { return r >= utf8.RuneSelf }
	return strings.ContainsFunc(strings.ToValidUTF8(text, ""), beyondASCII) && !utf8.ValidString(file)
}

// IsBinary reports whether data has a NUL byte near its start, as git judges it.
func IsBinary(data []byte) bool {
	return bytes.IndexByte(data[:min(len(data), sampleBytes)], 0) >= 0
}

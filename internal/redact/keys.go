package redact

import (
	"bytes"
	"iter"
	"regexp"
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

const (
	keyHint = "PRIVATE KEY"
	// maxKeyBytes is above the size of an armoured key, with a file's name before each line.
	maxKeyBytes = 32 << 10

	keyBegins = `-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----`
	keyEnds   = `-----END [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----`
)

var (
	// privateKey matches a key as it is stored, in a file or in one string.
	privateKey = lazyregexp.New(keyBegins + `([A-Za-z0-9+/=\s\\:,-]*?)(` + keyEnds + `|$)`)
	keyStart   = lazyregexp.New(keyBegins)
	keyEnd     = lazyregexp.New(keyEnds)
	anyLine    = lazyregexp.New(`\S[^\r\n]*`)
	// fullKeyLine is too long to be a name in the code around a key.
	fullKeyLine = lazyregexp.New(`[A-Za-z0-9+/]{40,}={0,2}`)
)

// keyBodies yields the start and the end of what lies between the markers of each private key.
func keyBodies(text string) iter.Seq2[int, int] {
	const markerBytes = 40
	return func(yield func(start, end int) bool) {
		for end := 0; ; {
			found := strings.Index(text[end:], keyHint)
			if found < 0 {
				return
			}
			from := end + max(0, found-markerBytes)
			end += found + len(keyHint)
			marker := keyStart().FindStringIndex(text[from:min(len(text), end+markerBytes)])
			if marker == nil || from+marker[1] < end {
				continue
			}
			start := from + marker[1]
			end = min(len(text), start+maxKeyBytes)
			if closing := keyEnd().FindStringIndex(text[start:end]); closing != nil {
				end = start + closing[0]
			}
			if !yield(start, end) {
				return
			}
		}
	}
}

var plainBody = lazyregexp.New(`^[A-Za-z0-9+/=\s\\:,-]*$`)

// linesOf returns the pattern of a key's own lines in its body, which may have code around each.
func linesOf(body string) *regexp.Regexp {
	if plainBody().MatchString(body) {
		return anyLine()
	}
	return fullKeyLine()
}

// maskKeyLines masks the body of each private key, line by line.
func maskKeyLines(text string) string {
	var masked strings.Builder
	copied := 0
	for start, end := range keyBodies(text) {
		body := text[start:end]
		masked.WriteString(text[copied:start])
		masked.WriteString(linesOf(body).ReplaceAllLiteralString(body, Mask))
		copied = end
	}
	return masked.String() + text[copied:]
}

// InPrivateKey reports whether the line that starts at offset is a part of a private key.
func InPrivateKey(text []byte, offset int) bool {
	start := max(0, offset-maxKeyBytes)
	if !bytes.Contains(text[start:offset], []byte(keyHint)) {
		return false
	}
	masked := maskKeyLines(string(text[start:min(len(text), offset+maxKeyBytes)]))
	line := strings.Split(masked, "\n")[bytes.Count(text[start:offset], []byte("\n"))]
	return strings.Contains(line, Mask)
}

// KeyLines returns the lines of the private keys in text, by which a part of one can be recognised elsewhere.
func KeyLines(text string) (lines []string) {
	for start, end := range keyBodies(text) {
		body := strings.ReplaceAll(text[start:end], `\n`, "\n")
		for _, line := range linesOf(body).FindAllString(body, -1) {
			lines = append(lines, strings.Fields(line)...)
		}
	}
	return lines
}

// MayHoldKeyLine reports whether text has the end of a private key, or a word that could be a whole line of one.
func MayHoldKeyLine(text string) bool {
	const shortest, longest = 64, 76 // the widths at which tools wrap base64
	isBase64 := func(c byte) bool {
		return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '+' || c == '/' || c == '='
	}
	// A word that long covers one of the bytes that are looked at, so those between need no look.
	for at := shortest - 1; at < len(text); at += shortest {
		start, end := at, at
		for end < len(text) && isBase64(text[end]) {
			end++
		}
		for end > at && start > 0 && isBase64(text[start-1]) {
			start--
		}
		// A diff's + before the line counts as a part of it.
		word := text[start:end]
		fits := shortest <= len(word) && len(word) <= longest+1
		if fits && word != strings.ToLower(word) { // a hexadecimal digest has no capitals
			return true
		}
		at = end
	}
	return keyEnd().MatchString(text)
}

// HoldsMask reports whether text has one of this package's masks for secrets in it.
func HoldsMask(text string) bool { return strings.Contains(text, "REDACTED***") }

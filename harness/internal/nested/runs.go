package nested

import (
	"encoding/base64"
	"encoding/hex"
	"slices"
	"strings"
	"unicode/utf8"
)

// shortestRun is the length from which a run of base64 or hexadecimal digits is decoded.
const shortestRun = 10

var isBase64 = setOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-_")

func setOf(members string) *[256]bool {
	var set [256]bool
	for _, c := range []byte(members) {
		set[c] = true
	}
	return &set
}

// addRuns finds the base64 and the hexadecimal in a stretch, where they stand for text.
func (v *Value) addRuns(start, end int) {
	text := v.Text[:end]
	tried := start // the lines before this have been tried as one wrapped run
	for at := start; at < end; at++ {
		from := at
		for at < end && isBase64[text[at]] {
			at++
		}
		if at-from < shortestRun {
			continue
		}
		if from >= tried {
			tried = wrappedEnd(text, from, at)
			wrapped := tried > at
			if wrapped && v.addRun(from, tried) {
				at = tried
				continue
			}
		}
		if !v.addRun(from, at) {
			v.addRunsWithin(from, at)
		}
	}
}

// wrappedEnd returns the end of base64 that goes on after its first line, as in mail.
func wrappedEnd(text string, start, end int) int {
	width := end - start
	usualWidth := width >= 60 && width <= 76 && width%4 == 0 // PEM has 64, and MIME 76
	if !usualWidth {
		return end
	}
	for line := width; line == width; { // a line of another width is the last
		rest := strings.TrimPrefix(text[end:], "\r")
		if !strings.HasPrefix(rest, "\n") {
			break
		}
		from := len(text) - len(rest) + 1
		to := from
		for to < len(text) && isBase64[text[to]] {
			to++
		}
		line = to - from
		if line > 0 {
			end = to
		}
	}
	return end
}

// addRunsWithin tries the segments of a path, and what follows a prefix such as "v1_".
func (v *Value) addRunsWithin(start, end int) {
	const longestPath, longestPrefix = 4096, 16
	if end-start > longestPath {
		return
	}
	for from, to := range pieces(v.Text, start, end, "/") {
		if to-from < shortestRun {
			continue
		}
		isSegment := to-from < end-start // the caller has tried the whole
		if isSegment && v.addRun(from, to) {
			continue
		}
		for at := from; at < min(from+longestPrefix, to-shortestRun); at++ {
			endsPrefix := v.Text[at] == '_' || v.Text[at] == '-'
			if endsPrefix && v.addRun(at+1, to) {
				break
			}
		}
	}
}

// addRun adds a run, with the padding after it, if it stands for text. It reports whether it did.
func (v *Value) addRun(start, end int) bool {
	for range 2 {
		if end < len(v.Text) && v.Text[end] == '=' {
			end++
		}
	}
	raw := v.Text[start:end]
	for _, c := range []codec{hexRun{}, base64Run{}} {
		if text := c.decode(raw); text != "" {
			v.addDecoded(Value{}, start, end, c, text)
			return true
		}
	}
	return false
}

// asText returns data if it is UTF-8 without unusual control characters, and otherwise "".
func asText(data []byte, err error) string {
	if err != nil || !utf8.Valid(data) || slices.ContainsFunc(data, isUnusual) {
		return ""
	}
	return string(data)
}

func isUnusual(c byte) bool { return c < ' ' && c != 0 && c != '\t' && c != '\n' && c != '\r' }

// hexRun is the codec of hexadecimal. It decodes what is not text as "", as does base64Run.
type hexRun struct{}

func (hexRun) decode(raw string) string {
	if _, ok := hexAt(raw, 0, 4); !ok {
		return ""
	}
	return asText(hex.DecodeString(raw))
}

func (hexRun) encode(raw, _ string, edits []Edit) []Edit {
	for i, edit := range edits {
		digits := hex.EncodeToString([]byte(edit.Text))
		if strings.ContainsAny(raw, "ABCDEF") {
			digits = strings.ToUpper(digits)
		}
		edits[i] = Edit{Start: 2 * edit.Start, End: 2 * edit.End, Text: digits}
	}
	return edits
}

type base64Run struct{}

func alphabetOf(raw string) *base64.Encoding {
	if strings.ContainsAny(raw, "-_") {
		return base64.RawURLEncoding
	}
	return base64.RawStdEncoding
}

func (base64Run) decode(raw string) string {
	// Most runs are words or binary data, which their first bytes give away.
	const sample = 48
	raw = strings.TrimRight(raw, "=")
	var decoded [sample]byte
	head := raw[:min(len(raw), sample)&^3] // whole groups of four
	size, err := alphabetOf(head).Decode(decoded[:], []byte(head))
	if err != nil || slices.ContainsFunc(decoded[:size], isUnusual) || !utf8.FullRune(decoded[:size]) {
		return ""
	}
	return asText(alphabetOf(raw).DecodeString(raw))
}

// encode writes the whole run anew, with the alphabet, padding and line breaks that the old one shows.
func (base64Run) encode(raw, decoded string, edits []Edit) []Edit {
	text := alphabetOf(raw).EncodeToString([]byte(apply(decoded, edits)))
	// A run that needed no padding does not show its writer's habit. The standard alphabet is usually padded.
	likelyPadded := len(decoded)%3 == 0 && !strings.ContainsAny(raw, "-_")
	if strings.HasSuffix(raw, "=") || likelyPadded {
		text += "==="[:(4-len(text)%4)%4]
	}
	if width := strings.IndexAny(raw, "\r\n"); width > 0 {
		lineBreak := raw[width : strings.IndexByte(raw, '\n')+1]
		var lines []string
		for line := range slices.Chunk([]byte(text), width) {
			lines = append(lines, string(line))
		}
		text = strings.Join(lines, lineBreak)
	}
	return []Edit{{End: len(raw), Text: text}}
}

// Package clip prepares text for display: shortened without splitting a character, and harmless to a terminal.
package clip

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Head returns the first limit bytes of s, with an ellipsis if s was longer.
func Head(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	return s[:Boundary(s, limit)] + "…"
}

// Middle keeps about limit bytes from the two ends of s and says how many lay between.
func Middle(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	head, tail := Boundary(s, limit/2), Boundary(s, len(s)-limit/2)
	return fmt.Sprintf(leftOut, s[:head], tail-head, s[tail:])
}

const leftOut = "%s[… %d bytes left out …]%s"

// Ends is [Middle] for a long text of which only the two ends are at hand, with gap bytes between them.
func Ends(head string, gap int, tail string, limit int) string {
	before, after := head[:Boundary(head, min(limit/2, len(head)))], tail[Boundary(tail, max(len(tail)-limit/2, 0)):]
	return fmt.Sprintf(leftOut, before, len(head)-len(before)+gap+len(tail)-len(after), after)
}

// Again is [Middle] for a text that may have been cut before, to the same limit or a higher one.
// It returns what [Middle] would have made of the original.
func Again(s string, limit int) string {
	const opening, closing = "[… ", " bytes left out …]"
	// A cut stands in the middle, and any other such words are the text's own.
	from := max(len(s)/2-len(leftOut)-2*utf8.UTFMax, 0)
	before, rest, _ := strings.Cut(s[from:], opening)
	digits, tail, _ := strings.Cut(rest, closing)
	gap, err := strconv.Atoi(digits)
	if err != nil || len(s) <= limit || from+len(before) > len(s)/2 {
		return Middle(s, limit)
	}
	return Ends(s[:from+len(before)], gap, tail, limit)
}

// Boundary moves offset back to the start of the character that it falls in.
func Boundary(s string, offset int) int {
	for range utf8.UTFMax - 1 { // no further, in text that is not UTF-8
		if offset <= 0 || offset >= len(s) || utf8.RuneStart(s[offset]) {
			break
		}
		offset--
	}
	return offset
}

// Printable spells out control characters, so that foreign text cannot drive the terminal.
func Printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			fmt.Fprintf(&b, `\x%02x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

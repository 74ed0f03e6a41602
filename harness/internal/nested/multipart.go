package nested

import (
	"regexp"
	"strings"
)

var partName = regexp.MustCompile(`(?i)[; ]name="?([^"\r\n;]*)`)

// addParts finds the parts of a multipart body, whose last line gives its boundary. It reports whether v is one.
func (v *Value) addParts() bool {
	const blankLine = "\r\n\r\n"
	text, closed := strings.CutSuffix(strings.TrimRight(v.Text, "\r\n"), "--")
	if !closed {
		return false
	}
	boundary := text[max(strings.LastIndex(text, "\r\n"), 0):]
	at := strings.Index(text, strings.TrimSpace(boundary)+"\r\n")
	if !strings.HasPrefix(boundary, "\r\n--") || at < 0 {
		return false
	}
	v.add(Value{}, 0, at, verbatim{}) // the preamble
	for part := range strings.SplitSeq(text[at:], boundary) {
		if header, _, ok := strings.Cut(part, blankLine); ok {
			content := Value{Kind: Field}
			if name := partName.FindStringSubmatch(header); name != nil {
				content.Name = name[1]
			}
			v.add(content, at+len(header)+len(blankLine), at+len(part), verbatim{})
		}
		at += len(part) + len(boundary)
	}
	return true
}

package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/clip"
)

// Glance is the length up to which two plain texts can be told apart at a glance.
const Glance = 80

// ValueDiff compares two values, each JSON or plain text. It returns "" if they need no diff to be told apart.
func ValueDiff(expected, actual string) string {
	wanted, got := gjson.Parse(expected), gjson.Parse(actual)
	const laidOut = `@pretty:{"sortKeys":true}`
	unusual := func(r rune) bool { return r < ' ' || r > '~' }
	switch {
	case max(len(expected), len(actual)) <= Glance && !strings.ContainsFunc(expected+actual, unusual):
		return ""
	case !gjson.Valid(actual):
	case got.Type == gjson.String && wanted.Type == gjson.String && gjson.Valid(expected):
		expected, actual = wanted.Str, got.Str
	case got.Type == gjson.String:
		actual = got.Str
	case gjson.Valid(expected):
		expected, actual = strings.TrimSpace(wanted.Get(laidOut).Raw), strings.TrimSpace(got.Get(laidOut).Raw)
	}
	return string(diff.Diff("expected", []byte(expected+"\n"), "actual", []byte(actual+"\n")))
}

// The sizes to which [ShortDiff] cuts.
const (
	lineBytes    = 300
	contextBytes = 60 // on each side of what differs in a longer line
	runLines     = 12
)

// ShortDiff shortens a unified diff that has long lines, or more than limit bytes, and keeps what differs in view.
// The nth line that a change removes is compared with the nth that it adds.
func ShortDiff(unified string, limit int) string {
	var short []string
	for lines := strings.Split(unified, "\n"); len(lines) > 0; {
		removed := leading(lines, "-")
		added := leading(lines[len(removed):], "+")
		changed := len(removed) + len(added)
		if changed == 0 {
			short = append(short, clip.Middle(lines[0], lineBytes))
		}
		lines = lines[max(changed, 1):]
		removed, added = focus(removed, added), focus(added, removed)
		if len(unified) > limit {
			removed, added = firstLines(removed), firstLines(added)
		}
		short = append(short, slices.Concat(removed, added)...)
	}
	return clip.Middle(strings.Join(short, "\n"), limit)
}

// leading returns the first lines that have the sign, with any note on a missing newline that follows them.
func leading(lines []string, sign string) []string {
	for i, line := range lines {
		if isNote := i > 0 && strings.HasPrefix(line, `\`); !isNote && !strings.HasPrefix(line, sign) {
			return lines[:i]
		}
	}
	return lines
}

// focus cuts each long line down to where it differs from its counterpart.
func focus(lines, counterparts []string) []string {
	focused := make([]string, len(lines))
	for i, line := range lines {
		if i >= len(counterparts) || counterparts[i][0] == '\\' || line[0] == '\\' {
			focused[i] = clip.Middle(line, lineBytes)
		} else {
			focused[i] = line[:1] + aroundDifference(line[1:], counterparts[i][1:])
		}
	}
	return focused
}

func aroundDifference(text, other string) string {
	if max(len(text), len(other)) <= lineBytes {
		return text
	}
	shorter := min(len(text), len(other))
	before, after := 0, 0 // how many bytes are the same at each end
	for before < shorter && text[before] == other[before] {
		before++
	}
	for before+after < shorter && text[len(text)-1-after] == other[len(other)-1-after] {
		after++
	}
	start := clip.Boundary(text, max(before-contextBytes, 0))
	end := clip.Boundary(text, min(len(text)-after+contextBytes, len(text)))
	return sameBytes(start) + clip.Middle(text[start:end], lineBytes) + sameBytes(len(text)-end)
}

func sameBytes(count int) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprintf("[… %d equal bytes …]", count)
}

func firstLines(lines []string) []string {
	if len(lines) <= runLines+1 {
		return lines
	}
	return append(lines[:runLines], fmt.Sprintf("%s[… %d more lines …]", lines[0][:1], len(lines)-runLines))
}

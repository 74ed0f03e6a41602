package scaffold

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/retake-harness/retake/internal/clip"
)

var plain = regexp.MustCompile(`^[\w./:=,+-]+$`)

// Word quotes text, which must fit a line, so that a script reads it as one word and expands nothing.
func Word(text string) string {
	if plain.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// Operand is [Word] for a place where a flag could stand.
func Operand(text string) string {
	if strings.HasPrefix(text, "-") {
		return "-- " + Word(text)
	}
	return Word(text)
}

// FitsALine reports whether text can be a word of a script.
func FitsALine(text string) bool { return text != "" && !strings.ContainsFunc(text, unicode.IsControl) }

// OneLine shortens foreign text for a comment or a message.
func OneLine(text string) string {
	return clip.Head(clip.Printable(strings.Join(strings.Fields(text), " ")), 160)
}

var (
	notInFileName = regexp.MustCompile(`[^\w-]+`)
	deviceName    = regexp.MustCompile(`(?i)^(|con|prn|aux|nul|com\d|lpt\d)$`) // Windows keeps these for itself
)

// FileName returns a name that is safe on every system, and differs from those taken by more than letter case.
func FileName(tool string, taken map[string]bool) string {
	base := strings.Trim(notInFileName.ReplaceAllString(tool, "-"), "-")
	base = base[:min(len(base), 64)]
	if deviceName.MatchString(base) {
		base += "_tool"
	}
	name := base
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(base, "-", n)
	}
	taken[strings.ToLower(name)] = true
	return name
}

// IsArgumentName reports whether mcp call can give an argument of that name.
func IsArgumentName(name string) bool {
	return FitsALine(name) && !strings.Contains(name, "=") && !strings.HasPrefix(name, "&")
}

// SkipLines returns those that keep a scenario from running until the user has looked at it.
func SkipLines(reason string) string {
	return "\n# Look over the steps, then delete the next line.\nskip " + Word(reason) + "\n"
}

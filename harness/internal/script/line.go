package script

import (
	"errors"
	"regexp"
	"strings"
)

// A Line is one line of a script: [CONDITION]… [!] VERB ARG…
type Line struct {
	Number    int // from 1
	Text      string
	Verb      string   // empty in a comment or a blank line
	Variables []string // those that it expands

	// These are words as testscript is to read them, with their quotes on.
	conditions []string
	negated    bool
	args       []string
}

func (l *Line) parse() error {
	if strings.Contains(l.Text, "\r") {
		return errors.New("the line holds a carriage return; save the file with LF or CRLF line endings")
	}
	words, err := l.split()
	if err != nil || len(words) == 0 {
		return err
	}
	for len(words) > 0 && strings.HasPrefix(words[0], "[") {
		l.conditions = append(l.conditions, words[0])
		words = words[1:]
	}
	if len(words) > 0 && words[0] == "!" {
		l.negated = true
		words = words[1:]
	}
	if len(words) == 0 {
		return errors.New("the line has no command")
	}
	l.Verb, l.args = words[0], words[1:]
	return nil
}

// hashVariable holds "#", which testscript would take for the start of a comment.
const hashVariable = "retake_hash"

var variableReference = regexp.MustCompile(`^\$(?:\{([A-Za-z_]\w*)(?:@R)?\}|([A-Za-z_]\w*))`)

// split cuts the line into words, leaving their quotes on. It protects the # in
// "items.#" and the $ in "$5.00", which testscript would silently drop.
func (l *Line) split() ([]string, error) {
	var words []string
	var word strings.Builder
	quoted := false
	text := l.Text + " " // so that the last word ends, and there is always a next byte
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\'':
			quoted = !quoted
			word.WriteByte(c)
		case quoted:
			word.WriteByte(c)
		case c == ' ' || c == '\t':
			if word.Len() > 0 {
				words = append(words, word.String())
				word.Reset()
			}
		case c == '#' && word.Len() == 0 && (len(words) == 0 || text[i+1] == ' '):
			return words, nil // a comment
		case c == '#':
			word.WriteString("${" + hashVariable + "}")
		case c == '$':
			word.WriteString(l.dollar(text, i))
		default:
			word.WriteByte(c)
		}
	}
	if quoted {
		return nil, errors.New("a quote is not closed; write '' for a quote within quotes")
	}
	return words, nil
}

// dollar returns what testscript gets for the $ at text[i], and notes the variable that it begins.
func (l *Line) dollar(text string, i int) string {
	if match := variableReference.FindStringSubmatch(text[i:]); match != nil {
		l.Variables = append(l.Variables, match[1]+match[2])
		return "$"
	}
	// testscript's own ${/}, ${:} and ${$}.
	if text[i+1] == '{' || strings.HasSuffix(text[:i], "{") {
		return "$"
	}
	return "${$}"
}

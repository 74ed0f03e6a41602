package capture

import (
	"regexp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/scaffold"
)

// A place is where an id stands in a result: at a JSON path, or else in the group of a pattern.
type place struct{ path, pattern string }

// find returns the text at p, as the capture verb does, or "".
func (p place) find(output string) string {
	if p.path != "" {
		return gjson.Get(output, p.path).String()
	}
	if match := regexp.MustCompile("(?m)" + p.pattern).FindStringSubmatch(output); match != nil {
		return match[1]
	}
	return ""
}

// A capturedID is a part of a result that a variable keeps for later steps.
type capturedID struct {
	variable, text string
	place

	byRun []string // its text in each of the outputs that are compared
}

func (id capturedID) line() string {
	if id.path != "" {
		return "capture " + id.variable + " " + scaffold.Word(id.path)
	}
	return "capture " + id.variable + " matches " + scaffold.Word(id.pattern)
}

// capturedIDs let a check name an id by its variable, so that it holds for a new recording too.
type capturedIDs []capturedID

// at returns the reference to an id, however short, that was captured from the same path of a result, or "".
func (ids capturedIDs) at(path, text string) string {
	for _, id := range ids {
		if id.text == text && id.path == path && path != "" {
			return "${" + id.variable + "}"
		}
	}
	return ""
}

// in returns the ids with their texts in the outputs of the step that captures them.
func (ids capturedIDs) in(outputs []string) capturedIDs {
	return transform(ids, func(id capturedID) capturedID {
		id.byRun = transform(outputs, id.find)
		return id
	})
}

// echoed returns the reference to the id that a value was in each run, or "".
func (ids capturedIDs) echoed(byRun []gjson.Result) string {
	texts := transform(byRun, gjson.Result.String)
	for _, id := range ids {
		if slices.Equal(id.byRun, texts) {
			return "${" + id.variable + "}"
		}
	}
	return ""
}

var idWord = regexp.MustCompile(`[\w-]+`)

// asInSession gives each run's text the session's ids for its own, so that an id which varies is not taken for any word.
func (ids capturedIDs) asInSession(byRun []string) []string {
	if len(ids) == 0 {
		return byRun
	}
	texts := make([]string, len(byRun))
	for run, text := range byRun {
		texts[run] = idWord.ReplaceAllStringFunc(text, func(part string) string {
			for _, id := range ids {
				if run < len(id.byRun) && id.byRun[run] == part && id.isWord() {
					return id.text
				}
			}
			return part
		})
	}
	return texts
}

// isWord reports whether [capturedIDs.word] finds the id within a text.
func (id capturedID) isWord() bool {
	return isDistinctive(id.text) && idWord.FindString(id.text) == id.text
}

// plainWord matches one that needs no escape in JSON or in a pattern, or an escape that may precede it.
var plainWord = regexp.MustCompile(`\\.|[\w-]+`)

// word quotes text for a script, with references in place of the distinctive ids.
func (ids capturedIDs) word(text string) string {
	if reference.MatchString(text) {
		return scaffold.Word(text) // the result's own, which must not be expanded
	}
	return word(plainWord.ReplaceAllStringFunc(text, func(part string) string {
		for _, id := range ids {
			if id.text == part && id.isWord() {
				return variableReference(id.variable)
			}
		}
		return part
	}))
}

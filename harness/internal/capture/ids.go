package capture

import (
	"regexp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/scaffold"
)

// A capturedID is a part of a result that a variable keeps for later steps.
type capturedID struct {
	variable, text string
	place          string // as the capture line has it

	byRun []string // its text in each of the outputs that are compared, if those are JSON
}

func (id capturedID) line() string { return "capture " + id.variable + " " + id.place }

// capturedIDs let a check name an id by its variable, so that it holds for a new recording too.
type capturedIDs []capturedID

// at returns the reference to an id, however short, that was captured from the same path of a result, or "".
func (ids capturedIDs) at(path, text string) string {
	for _, id := range ids {
		if id.text == text && id.place == scaffold.Word(path) {
			return "${" + id.variable + "}"
		}
	}
	return ""
}

// in returns the ids with their texts in the outputs of the step that captures them.
func (ids capturedIDs) in(outputs []string) capturedIDs {
	return transform(ids, func(id capturedID) capturedID {
		for _, output := range outputs {
			for _, l := range leavesOf("", "", gjson.Parse(output)) {
				if scaffold.Word(l.path) == id.place {
					id.byRun = append(id.byRun, l.String())
				}
			}
		}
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

// plainWord matches one that needs no escape in JSON or in a pattern, or an escape that may precede it.
var plainWord = regexp.MustCompile(`\\.|[\w-]+`)

// word quotes text for a script, with references in place of the distinctive ids.
func (ids capturedIDs) word(text string) string {
	if reference.MatchString(text) {
		return scaffold.Word(text) // the result's own, which must not be expanded
	}
	return word(plainWord.ReplaceAllStringFunc(text, func(part string) string {
		for _, id := range ids {
			if id.text == part && isDistinctive(part) {
				return variableReference(id.variable)
			}
		}
		return part
	}))
}

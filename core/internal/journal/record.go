package journal

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A record is one line of the log. One of its fields is set.
type record struct {
	Step      *step   `json:"step,omitempty"`
	End       *ending `json:"end,omitempty"`
	TrailRead *int64  `json:"trailRead,omitempty"` // how much of the running command's trail the steps cover
	Temp      name    `json:"temp,omitempty"`      // a file that is about to be made for the next step
}

// A step is a change to one path, a move, or a mark between them.
type step struct {
	Mark mark `json:"mark,omitempty"`
	Path name `json:"path,omitempty"`
	To   name `json:"to,omitempty"` // makes it a move

	Before  *Version `json:"before,omitempty"` // what the step replaces, which for a move is at To
	Moved   *Version `json:"moved,omitempty"`
	Planned *plan    `json:"planned,omitempty"`

	ModeOnly bool `json:"modeOnly,omitempty"` // the content stays, so it is not saved
	Ignored  name `json:"ignored,omitempty"`  // the ignored folder that holds it, or else its own ignored path

	// These are not logged, but follow from the records.
	number  int    // its index among the journal's steps
	movedTo string // where the file went while the step was open
	ended   bool
	outcome ending
}

func (s *step) place() string { return cmp.Or(s.movedTo, string(s.Path)) }

// A plan is the outcome of a step that the server makes itself, and so knows beforehand.
type plan struct {
	After *Version `json:"after"`
	Temp  name     `json:"temp,omitempty"` // the file that will be renamed into place
}

// An ending is how a step turned out.
type ending struct {
	Step   int      `json:"step"`
	After  *Version `json:"after,omitempty"`
	Failed bool     `json:"failed,omitempty"` // a move did not happen
	Mixed  bool     `json:"mixed,omitempty"`  // After may hold someone else's change too
	Lost   bool     `json:"lost,omitempty"`   // a folder went with content that was not saved
}

type mark string

const (
	// These begin a batch of steps.
	runMark  mark = "run"
	undoMark mark = "undo"
	redoMark mark = "redo"
	// These say that all the earlier steps of the file now at Path have been undone, or its undoing has been.
	undoneMark mark = "undone"
	redoneMark mark = "redone"
)

// A name is a path in the workspace. One that is not UTF-8 is quoted as Go does, since JSON cannot hold it.
type name string

// MarshalText also quotes a name that begins with a quote, so that the two cannot be confused.
func (n name) MarshalText() ([]byte, error) {
	if !utf8.ValidString(string(n)) || strings.HasPrefix(string(n), `"`) {
		return []byte(strconv.Quote(string(n))), nil
	}
	return []byte(n), nil
}

// UnmarshalText reverses [name.MarshalText].
func (n *name) UnmarshalText(text []byte) (err error) {
	path := string(text)
	if strings.HasPrefix(path, `"`) {
		path, err = strconv.Unquote(path)
	}
	*n = name(path)
	return err
}

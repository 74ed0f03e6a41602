// Package observe is how a sandbox tells a journal what a command does to the working directory.
// Paths are relative to that directory, with slashes.
package observe

// A Change is what a command is about to do.
type Change struct {
	Path     string
	MoveTo   string // if set, the file or folder is renamed
	ModeOnly bool   // its mode, times or links change, and its content stays
}

// An Observer hears of one command's changes, one at a time.
type Observer interface {
	// Before is called before a change, which is refused if it returns an error. It reports whether the
	// changed path lies in a quiet folder. New entries there are not announced, but listed in the trail.
	Before(Change) (quiet bool, err error)
	// After says that the command has done with paths for now.
	// If mixed is set, someone else wrote to them before it had.
	After(paths []string, mixed bool)
	// Trail returns a file to which the sandbox appends each of those new paths, and a NUL, before it is made.
	// The sandbox holds a lock on the file until the command has ended, and then appends a last NUL,
	// even if the observer has died. It may return "" if no folder is quiet.
	Trail() string
}

// Nobody is the observer of a command whose changes need no record.
type Nobody struct{}

// Before lets the change be made.
func (Nobody) Before(Change) (bool, error) { return true, nil }

// After does nothing.
func (Nobody) After([]string, bool) {}

// Trail returns none.
func (Nobody) Trail() string { return "" }

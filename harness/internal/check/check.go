// Package check compares what a program did with what a scenario expects, and holds the failures that result.
package check

import "errors"

// A Mismatch is a failure with something to show. Any field but Message may be empty.
type Mismatch struct {
	Message          string
	Expected, Actual string
	Diff, Stderr     string
	Unequal          bool // Expected is the value that Actual should be, so that [ValueDiff] applies
}

func (m *Mismatch) Error() string { return m.Message }

// A breakdown is a crash, a hang or a breach of the protocol.
type breakdown struct{ error }

func (b breakdown) Unwrap() error { return b.error }

// Breakdown marks a failure that no injected fault excuses.
func Breakdown(err error) error { return breakdown{err} }

// IsBreakdown reports whether err is, or wraps, the result of [Breakdown].
func IsBreakdown(err error) bool {
	_, ok := errors.AsType[breakdown](err)
	return ok
}

// Package lazyregexp keeps the compiling of regular expressions out of a program's start-up.
package lazyregexp

import (
	"regexp"
	"sync"
)

// New returns a function that compiles expr on its first call, and panics if that is invalid.
func New(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

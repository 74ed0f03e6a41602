package mcode

import (
	"fmt"
	"strings"
)

// checkName refuses an argument that mcode would take for a flag.
func checkName(what, name string) error {
	if strings.TrimSpace(name) == "" || strings.HasPrefix(name, "-") {
		return fmt.Errorf("%w: %q is not a %s", ErrInvalid, name, what)
	}
	return nil
}

// arguments builds a command line.
type arguments []string

// flag adds the flag once for each value that is not empty.
func (a *arguments) flag(name string, values ...string) {
	for _, value := range values {
		switch {
		case strings.HasPrefix(value, "-"): // on its own it could be read as a flag
			*a = append(*a, name+"="+value)
		case value != "":
			*a = append(*a, name, value)
		}
	}
}

// toggle adds a flag that takes no value, if it is on.
func (a *arguments) toggle(name string, on bool) {
	if on {
		*a = append(*a, name)
	}
}

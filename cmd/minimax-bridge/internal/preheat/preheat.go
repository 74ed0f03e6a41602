// Package preheat lets "minimax-bridge sandbox COMMAND" make its confinement on a second core while the first
// is still initialising the rest of the program. It is a package so that it is initialised before that rest.
package preheat

import (
	"os"

	"github.com/retake-harness/retake/core/sandbox"
)

func init() {
	if len(os.Args) > 2 && os.Args[1] == "sandbox" {
		sandbox.Preheat()
	}
}

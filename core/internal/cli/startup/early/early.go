// Package early has the confinement of "minimax-bridge sandbox COMMAND" made while the rest of the program is being
// initialised. Go initialises it first because it imports next to nothing, which the linter checks.
package early

import (
	"os"

	"github.com/retake-harness/retake/core/internal/sandbox/jail/launcher"
)

func init() {
	if Command() != nil {
		launcher.Prestart()
	}
}

// Command returns the words of the command that the program was started to confine, or nil if it was started for
// anything else or has flags to parse.
func Command() []string {
	if len(os.Args) < 3 || os.Args[1] != "sandbox" || os.Args[2] == "" || os.Args[2][0] == '-' {
		return nil
	}
	return os.Args[2:]
}

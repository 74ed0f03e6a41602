// Package jail has the operating system confine one command.
//
// On Linux the binary starts itself again as a supervisor, in new namespaces if it can.
// The supervisor limits itself with Landlock to the folders of the [Spec], and starts the
// command under a seccomp filter that hands it every system call that opens or changes a
// file. It makes those calls on the command's behalf, on files that it has itself opened
// and checked, so the command cannot swap a path after the check. That is how names such
// as .git and .env are protected at any depth, and before they exist, which Landlock and
// mounts cannot do. The command itself has no right to write anywhere.
package jail

import (
	"path/filepath"
	"syscall"

	"github.com/retake-harness/retake/core/rules"
)

// A Spec says what a command may reach.
type Spec struct {
	Dir        string   // the working directory: writable, apart from its protected names
	Write      []string // other writable folders
	Read       []string // other readable files and folders; those that are missing are ignored
	List       string   // if set, a folder in which names, but not files, can be read
	Lifted     rules.Lifted
	Namespaces bool
}

// An Outcome is how a command ended.
type Outcome struct {
	ExitCode int
	Stopped  bool // it was killed because the caller gave up
	Refusals []*rules.Refusal
}

// ExitCode returns a status as a shell would: the exit code, or 128 plus the signal.
func ExitCode(status syscall.WaitStatus) int {
	if status.Signaled() {
		return 128 + int(status.Signal())
	}
	return status.ExitStatus()
}

// existing returns the paths that exist, without links.
func existing(paths []string) []string {
	var found []string
	for _, path := range paths {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			found = append(found, resolved)
		}
	}
	return found
}

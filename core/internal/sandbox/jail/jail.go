// Package jail has the operating system confine one command.
//
// On Linux the binary starts itself again as a supervisor, which has four tools:
//
//   - A view: in new namespaces, a root that holds only the folders of the [Spec], with a
//     stand-in mounted over each secret.
//   - Landlock, which lets the command read those folders and write nowhere.
//   - A broker, to which a seccomp filter hands each system call that changes a file. It makes the
//     call itself, on files that it has opened and checked, so a path cannot be swapped after its
//     check. That protects names such as .git at any depth and before they exist. Without a view,
//     it also keeps the secrets from being read.
//   - An overlay, where there can be no broker. It collects the command's changes, which are
//     checked and merged when the command has ended.
package jail

import (
	"path/filepath"
	"syscall"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
)

// A Spec says what a command may reach. Paths are absolute; missing ones in its lists are ignored.
type Spec struct {
	Dir    string   // the working directory: writable, apart from its protected names
	Write  []string // other writable folders
	Read   []string // other readable files and folders
	Links  []string // paths that must still lead where they do, which grants nothing more
	List   string   // if set, a folder in which names, but not files, can be read
	Temp   string   // one of Write, which a view also shows as /tmp
	Claims Claims   // from the outcome of the command before
	Lifted rules.Lifted
	Limits Limits

	Namespaces bool   // give the command a view, and its own processes and network
	Overlay    string // if set, an empty folder for the changes to Dir, in place of a broker; needs Namespaces
	Probe      bool   // first see that a program runs, and fail with [ErrUnavailable] if not
}

func (s Spec) offline() bool { return s.Lifted.Enforces(rules.Network) }

// Limits bound what all of a command's processes take together. Zero means no limit.
type Limits struct {
	Memory    int64 // bytes
	Disk      int64 // bytes
	Processes int   // threads count too
}

// Guarded lists what exists under protected names just before a command starts.
type Guarded struct {
	Secrets  []Secret
	ReadOnly []string // the other protected paths, such as .git
}

// A Secret is a file or folder that a command may not read.
type Secret struct {
	Path    string
	IsDir   bool
	StandIn []byte // what the command reads instead
}

// Hooks are what a running command needs of its caller.
type Hooks struct {
	// Guarded is called once, while the confinement is starting.
	Guarded  func() Guarded
	Observer observe.Observer // nil means nobody
}

// An Outcome is how a command ended.
type Outcome struct {
	ExitCode int  // as [ExitCode] gives it
	Stopped  bool // it was killed because the caller gave up
	Refusals Refusals
	Claims   Claims // for the next command's Spec; the caller releases the last

	Overwritten []string // the secrets whose stand-ins took a write, as they do where there is no broker
}

// ExitCode returns a status as a shell would: the exit code, or 128 plus the signal.
func ExitCode(status syscall.WaitStatus) int {
	if status.Signaled() {
		return 128 + int(status.Signal())
	}
	return status.ExitStatus()
}

// Existing returns the paths that exist, without links.
func Existing(paths []string) []string {
	var found []string
	for _, path := range paths {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			found = append(found, resolved)
		}
	}
	return found
}

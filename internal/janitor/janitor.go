// Package janitor cleans up after this program if that is killed before it can do so itself.
//
// The janitor is a copy of the program, started on first use. It is told over a pipe what there is
// to clean up, and does so when the pipe closes, which the kernel sees to however the program ends.
package janitor

import (
	"encoding/gob"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/retake-harness/retake/internal/procgroup"

	"github.com/retake-harness/retake/internal/rmtree"
)

// name is the first argument with which this program is started again as the janitor.
const name = "retake-janitor"

// Litter is what must not be left behind. Any field may be zero.
type Litter struct {
	Dir   string // a folder
	Group int    // the process group that this process leads
	Mark  string // the processes with this NAME=value in their environment, on Linux
}

// A note adds litter to the janitor's list or, if that is zero, strikes an entry off.
type note struct {
	ID     int
	Litter Litter
}

// A link is the program's end of the pipe.
type link struct {
	pipe *os.File

	mu      sync.Mutex
	encoder *gob.Encoder
	lastID  int
}

// start returns nil if there can be no janitor. The program still cleans up whenever it gets to.
var start = sync.OnceValue(func() *link {
	self, err := os.Executable()
	if err != nil {
		return nil
	}
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil
	}
	defer theirs.Close()
	cmd := &exec.Cmd{Path: self, Args: []string{name}, Stdin: theirs}
	procgroup.Detach(cmd)
	if err := cmd.Start(); err != nil {
		_ = ours.Close()
		return nil
	}
	return &link{pipe: ours, encoder: gob.NewEncoder(ours)}
})

// Guard has the janitor remove litter, unless release is called before the program ends.
func Guard(litter Litter) (release func()) {
	l := start()
	if l == nil {
		return func() {}
	}
	if litter.Dir != "" {
		litter.Dir, _ = filepath.Abs(litter.Dir) // the janitor stays where the program was when it started
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lastID++
	id := l.lastID
	_ = l.encoder.Encode(note{id, litter})
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		_ = l.encoder.Encode(note{ID: id})
	}
}

// Lifeline returns a file for a child to inherit, or nil. The janitor then waits for that child to end too.
func Lifeline() *os.File {
	if l := start(); l != nil {
		return l.pipe
	}
	return nil
}

// Taking over here makes any program that links this package, such as a test, fit to be the janitor.
func init() {
	if len(os.Args) != 1 || os.Args[0] != name {
		return
	}
	_ = os.WriteFile("/proc/self/comm", []byte("janitor"), 0) // for ps
	list := map[int]Litter{}
	for decoder := gob.NewDecoder(os.Stdin); ; {
		var n note
		if decoder.Decode(&n) != nil {
			break
		}
		list[n.ID] = n.Litter
		if n.Litter == (Litter{}) {
			delete(list, n.ID)
		}
	}
	// The processes go first, or they might fill a folder again.
	for _, litter := range list {
		litter.kill()
	}
	for _, litter := range list {
		rmtree.Force(litter.Dir)
	}
	syscall.Exit(0) // unlike os.Exit, this does not wait for the race detector
}

func (l Litter) kill() {
	if l.Group != 0 {
		if leader, err := os.FindProcess(l.Group); err == nil {
			_ = procgroup.Signal(leader, syscall.SIGKILL)
		}
	}
	if l.Mark != "" {
		procgroup.KillMarked(l.Mark, 0)
	}
}

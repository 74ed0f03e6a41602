// Package janitor cleans up after this program if that is killed before it can do so itself.
//
// The janitor is a copy of the program, started on first use. It is told over a pipe what there is
// to clean up, and does so when the pipe closes, which the kernel sees to however the program ends.
package janitor

import (
	"encoding/gob"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/retake-harness/retake/internal/process"
	"github.com/retake-harness/retake/internal/rmtree"
)

const helper process.Helper = "retake-janitor"

// litter is what must not be left behind. Any field may be zero.
type litter struct {
	Dir       string
	Processes process.Remains
}

// A note adds litter to the janitor's list or, if that is zero, strikes an entry off.
type note struct {
	ID     int
	Litter litter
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
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil
	}
	defer theirs.Close()
	cmd := helper.Command()
	cmd.Stdin = theirs
	process.Detach(cmd)
	if err := cmd.Start(); err != nil {
		_ = ours.Close()
		return nil
	}
	return &link{pipe: ours, encoder: gob.NewEncoder(ours)}
})

// GuardDir has the janitor remove a folder, unless release is called before the program ends.
func GuardDir(dir string) (release func()) {
	dir, _ = filepath.Abs(dir) // the janitor stays where the program was when it started
	return guard(litter{Dir: dir})
}

// GuardProcesses is a [process.Guard].
func GuardProcesses(remains process.Remains) (release func()) {
	return guard(litter{Processes: remains})
}

func guard(left litter) (release func()) {
	l := start()
	if l == nil {
		return func() {}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lastID++
	id := l.lastID
	_ = l.encoder.Encode(note{id, left})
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

func init() {
	if !helper.IsRunning() {
		return
	}
	_ = os.WriteFile("/proc/self/comm", []byte("janitor"), 0) // for ps
	list := map[int]litter{}
	for decoder := gob.NewDecoder(os.Stdin); ; {
		var n note
		if decoder.Decode(&n) != nil {
			break
		}
		list[n.ID] = n.Litter
		if n.Litter == (litter{}) {
			delete(list, n.ID)
		}
	}
	// The processes go first, or they might fill a folder again.
	for _, left := range list {
		left.Processes.Kill()
	}
	for _, left := range list {
		rmtree.Force(left.Dir)
	}
	syscall.Exit(0) // unlike os.Exit, this does not wait for the race detector
}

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

// leftovers are what must not outlast the program. Any field may be zero.
type leftovers struct {
	Dir       string
	Processes process.Remains
}

// A message adds an entry to the janitor's list or, with zero Leftovers, removes the one with its ID.
type message struct {
	ID        int
	Leftovers leftovers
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
	return guard(leftovers{Dir: dir})
}

// GuardProcesses is a [process.Guard].
func GuardProcesses(remains process.Remains) (release func()) {
	return guard(leftovers{Processes: remains})
}

func guard(left leftovers) (release func()) {
	l := start()
	if l == nil {
		return func() {}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lastID++
	id := l.lastID
	_ = l.encoder.Encode(message{id, left})
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		_ = l.encoder.Encode(message{ID: id})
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
	if helper.IsRunning() {
		run()
	}
}

// run is the whole life of the janitor's process. It does not return.
func run() {
	_ = os.WriteFile("/proc/self/comm", []byte("janitor"), 0) // for ps
	list := map[int]leftovers{}
	decoder := gob.NewDecoder(os.Stdin)
	for {
		var m message
		if decoder.Decode(&m) != nil {
			break
		}
		if m.Leftovers == (leftovers{}) {
			delete(list, m.ID)
		} else {
			list[m.ID] = m.Leftovers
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

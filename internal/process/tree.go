// Package process starts a program so that it can be ended with all that it starts in turn.
// It also starts this program again as one of its helpers.
package process

import (
	"crypto/rand"
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

// A Tree is a running program and its descendants. The program leads a process group, and on Linux dies
// with this one. Descendants that leave the group are known by a mark in their environment, where there is a /proc.
type Tree struct {
	cmd    *exec.Cmd
	mark   string
	exited chan struct{}

	emptied      bool // no member of the group outlived the program; set before exited is closed
	releaseGroup func()
	releaseMark  func()
}

// Remains name the processes that a [Tree] may leave behind. Either field may be zero.
type Remains struct {
	Group int    // the process group that this process leads
	Mark  string // the processes with this NAME=value in their environment
}

// Kill ends the processes.
func (r Remains) Kill() {
	if r.Group != 0 {
		if leader, err := os.FindProcess(r.Group); err == nil {
			_ = SignalGroup(leader, syscall.SIGKILL)
		}
	}
	if r.Mark != "" {
		killMarked(r.Mark, 0)
	}
}

// A Guard promises to kill the remains if this program is killed before it calls release.
type Guard func(Remains) (release func())

// Unguarded is the [Guard] that promises nothing.
func Unguarded(Remains) (release func()) { return func() {} }

// NewMark returns a variable, as NAME=value, by which to find a program's descendants.
// Each has a name of its own, so that a tree within a tree carries both.
func NewMark() string { return "RETAKE_TREE_" + rand.Text() + "=1" }

// Start starts cmd and waits for it in the background. Once [Tree.Exited] is closed, cmd.ProcessState has the outcome.
func Start(cmd *exec.Cmd, guard Guard) (*Tree, error) {
	t := &Tree{cmd: cmd, mark: NewMark(), exited: make(chan struct{})}
	cmd.Env = append(cmd.Environ(), t.mark)
	lead(cmd)
	t.releaseMark = guard(Remains{Mark: t.mark})
	started := make(chan error)
	go t.run(guard, started)
	if err := <-started; err != nil {
		t.releaseMark()
		return nil, err
	}
	return t, nil
}

func (t *Tree) run(guard Guard, started chan<- error) {
	// Linux kills the child when the thread that started it ends.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := t.cmd.Start(); err != nil {
		started <- err
		return
	}
	t.releaseGroup = guard(Remains{Group: t.cmd.Process.Pid})
	started <- nil
	_ = t.cmd.Wait()
	t.emptied = SignalGroup(t.cmd.Process, 0) != nil
	if t.emptied {
		t.releaseGroup()
	}
	close(t.exited)
}

// Exited is closed when the program itself has exited.
func (t *Tree) Exited() <-chan struct{} { return t.exited }

// Signal sends sig to the program's group, if anything is left of that.
func (t *Tree) Signal(sig syscall.Signal) {
	select {
	case <-t.exited:
		if t.emptied {
			return // the group's id may belong to another by now
		}
	default:
	}
	_ = SignalGroup(t.cmd.Process, sig)
}

// Kill ends the program and all its descendants, and waits for the program to exit. It may be called again.
func (t *Tree) Kill() {
	t.Signal(syscall.SIGKILL)
	_ = t.cmd.Process.Kill() // it may have left its group
	killMarked(t.mark, t.cmd.Process.Pid)
	<-t.exited
	t.releaseGroup()
	t.releaseMark()
}

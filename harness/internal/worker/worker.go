// Package worker runs the processes of one scenario after another, and sees to it that none
// outlives its scenario or this program. Where Linux allows it, they run in a sealed network.
package worker

import (
	"os"
	"strconv"
	"sync"
	"syscall"

	"github.com/retake-harness/retake/harness/internal/seal"
)

// A Worker starts processes. It is safe for concurrent use.
type Worker interface {
	// Start starts cmd in a process group of its own.
	Start(cmd *Cmd) error
	// KillAll ends every process that was started, with its descendants, and waits for that.
	// After an error the worker is of no more use.
	KillAll() error
	// Network returns the network of the processes, or nil if that is the machine's own.
	Network() seal.Network
	// Uncover lets the processes reach some of [Pool.Covered], from now on.
	Uncover(sockets []string) error
	// Close frees a worker that has no processes.
	Close()
}

// A Cmd is a program to start. Its fields mean what they do in [os/exec.Cmd], and the files are required.
type Cmd struct {
	Path, Dir             string
	Args, Env             []string
	Stdin, Stdout, Stderr *os.File

	Process      *os.Process   // set by Start; only for signals
	Done         chan struct{} // made by Start, and closed when the process has exited
	ProcessState Status        // set before Done is closed
}

// Exited reports whether a started process has ended.
func (c *Cmd) Exited() bool {
	select {
	case <-c.Done:
		return true
	default:
		return false
	}
}

func (c *Cmd) finish(status syscall.WaitStatus) {
	c.ProcessState = Status{status}
	close(c.Done)
}

// A Status is how a process ended. It stands in for [os.ProcessState], which only a parent can have.
type Status struct{ syscall.WaitStatus }

// Success reports whether the process exited with status 0.
func (s Status) Success() bool { return s.ExitCode() == 0 }

// ExitCode returns the exit status, or -1 if a signal ended the process.
func (s Status) ExitCode() int { return s.ExitStatus() }

// String describes the status as [os.ProcessState] does.
func (s Status) String() string {
	if s.Signaled() {
		return "signal: " + s.Signal().String()
	}
	return "exit status " + strconv.Itoa(s.ExitCode())
}

// A Pool lends workers of one kind, and makes another whenever all are in use.
type Pool struct {
	// Unsealed is why the workers have no network of their own, or nil if they have.
	Unsealed error
	// Covered lists the Unix sockets of the machine's services, which sealed workers cannot reach.
	Covered []string

	newWorker func() (Worker, error)

	mu   sync.Mutex
	idle []Worker
}

// Get returns a worker that has no processes. In a sealed pool it is sealed, or an error.
func (p *Pool) Get() (Worker, error) {
	p.mu.Lock()
	last := len(p.idle) - 1
	if last < 0 {
		p.mu.Unlock()
		return p.newWorker()
	}
	defer p.mu.Unlock()
	w := p.idle[last]
	p.idle = p.idle[:last]
	return w, nil
}

// Put takes back a worker whose KillAll has succeeded.
func (p *Pool) Put(w Worker) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, w)
}

// Close frees the workers that have been put back.
func (p *Pool) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	var closing sync.WaitGroup
	for _, w := range p.idle {
		closing.Go(w.Close)
	}
	closing.Wait()
	p.idle = nil
}

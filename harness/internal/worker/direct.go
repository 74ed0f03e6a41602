package worker

import (
	"os/exec"
	"sync"
	"syscall"

	"github.com/retake-harness/retake/harness/internal/seal"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/process"
)

// A direct worker is the parent of its processes. It serves where there can be no supervisor.
type direct struct {
	mu      sync.Mutex
	started []directChild
}

type directChild struct {
	cmd  *Cmd
	tree *process.Tree
}

func newDirect() (Worker, error) { return &direct{}, nil }

func (d *direct) Start(c *Cmd) error {
	cmd := &exec.Cmd{
		Path: c.Path, Dir: c.Dir, Args: c.Args, Env: c.Env,
		Stdin: c.Stdin, Stdout: c.Stdout, Stderr: c.Stderr,
	}
	tree, err := process.Start(cmd, janitor.GuardProcesses)
	if err != nil {
		return err
	}
	c.Process = cmd.Process
	c.Done = make(chan struct{})
	go func() {
		<-tree.Exited()
		c.finish(cmd.ProcessState.Sys().(syscall.WaitStatus))
	}()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.started = append(d.started, directChild{c, tree})
	return nil
}

func (d *direct) KillAll() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, child := range d.started {
		child.tree.Kill()
		<-child.cmd.Done
	}
	d.started = nil
	return nil
}

func (*direct) Network() seal.Network { return nil }

func (*direct) Uncover([]string) error { return nil } // it covers none

func (*direct) Close() {}

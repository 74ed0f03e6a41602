package worker

import (
	"crypto/rand"
	"os/exec"
	"slices"
	"sync"
	"syscall"

	"github.com/retake-harness/retake/harness/internal/seal"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/procgroup"
)

// A direct worker is the parent of its processes. It serves where there can be no supervisor.
type direct struct {
	mark string // NAME=value, inherited by every descendant

	mu     sync.Mutex
	groups []*group
}

// A group is a process that was started, and those that stayed in its process group.
type group struct {
	leader  *Cmd
	gone    bool   // no member outlived the leader; set before its Done is closed
	release func() // takes the group off the janitor's list
}

func newDirect() (Worker, error) { return &direct{mark: "RETAKE_SCENARIO=" + rand.Text()}, nil }

func (d *direct) Start(c *Cmd) error {
	cmd := &exec.Cmd{
		Path: c.Path, Dir: c.Dir, Args: c.Args, Env: append(slices.Clip(c.Env), d.mark),
		Stdin: c.Stdin, Stdout: c.Stdout, Stderr: c.Stderr,
	}
	procgroup.Lead(cmd)
	if err := cmd.Start(); err != nil {
		return err
	}
	c.Process, c.Done = cmd.Process, make(chan struct{})
	g := &group{leader: c, release: janitor.Guard(janitor.Litter{Group: cmd.Process.Pid, Mark: d.mark})}
	go func() {
		_ = cmd.Wait() // the outcome is in ProcessState
		c.ProcessState = Status{cmd.ProcessState.Sys().(syscall.WaitStatus)}
		g.gone = procgroup.Signal(cmd.Process, 0) != nil
		if g.gone {
			g.release()
		}
		close(c.Done)
	}()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.groups = append(d.groups, g)
	return nil
}

func (d *direct) KillAll() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, g := range d.groups {
		// The id of a group that is gone may belong to another by now.
		if g.leader.Exited() && g.gone {
			continue
		}
		_ = procgroup.Signal(g.leader.Process, syscall.SIGKILL)
		_ = g.leader.Process.Kill()
		<-g.leader.Done
		g.release()
	}
	if len(d.groups) > 0 {
		procgroup.KillMarked(d.mark, d.groups[0].leader.Process.Pid)
	}
	d.groups = nil
	return nil
}

func (*direct) Network() seal.Network { return nil }

func (*direct) Close() {}

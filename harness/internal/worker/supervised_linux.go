package worker

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/harness/internal/seal"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/process"
	"github.com/retake-harness/retake/internal/socketpair"
)

var errSupervisorGone = errors.New("the process that supervises the scenario's programs was killed")

// A supervised worker has a supervisor start its processes, since a Go program cannot enter a user namespace.
type supervised struct {
	channel *channel
	network seal.Network
	replies chan answer // closed when the supervisor is gone

	calling  sync.Mutex // held from a request until its reply
	starting chan *Cmd  // what the request under way starts, if anything
}

// An answer is a reply, and the descriptors that came with it.
type answer struct {
	reply
	fds []int
}

// startSupervised returns a worker, which is sealed unless setup is nil.
func startSupervised(setup *sealSetup) (Worker, error) {
	channel, err := startSupervisor(setup != nil)
	if err != nil {
		return nil, err
	}
	w := &supervised{channel: channel, replies: make(chan answer), starting: make(chan *Cmd, 1)}
	go w.receive()
	_, err = w.call(request{SetUp: setup}, nil)
	if err == nil && setup != nil {
		w.network, err = seal.Attach(w.socket)
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// startSupervisor runs this binary again as a supervisor, in new namespaces if sealed, and returns the channel to it.
func startSupervisor(sealed bool) (*channel, error) {
	attr := &syscall.SysProcAttr{}
	if sealed {
		var err error
		if attr, err = seal.Attr(); err != nil {
			return nil, err
		}
	}
	attr.Setpgid = true // a signal to our group must not end it before its children
	ours, theirs, err := socketpair.New()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	channel, err := openChannel(ours)
	if err != nil {
		return nil, err
	}
	cmd := supervisorRole.Command()
	cmd.SysProcAttr = attr
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	cmd.ExtraFiles = []*os.File{theirs, janitor.Lifeline()}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(fmt.Errorf("start a supervisor: %w", err), channel.conn.Close())
	}
	go func() { _ = cmd.Wait() }()
	return channel, nil
}

// receive hands replies to call, and tells each Cmd of its start and its exit.
func (w *supervised) receive() {
	defer close(w.replies)
	running := map[int]*Cmd{}
	for {
		var r reply
		if err := w.channel.decoder.Decode(&r); err != nil {
			break
		}
		if r.Exited {
			running[r.Pid].finish(r.Status)
			delete(running, r.Pid)
			continue
		}
		cmd := <-w.starting // every call puts one there, if only nil
		if r.Pid != 0 {
			cmd.Process, _ = os.FindProcess(r.Pid) // it cannot fail on Unix
			cmd.Done = make(chan struct{})
			running[r.Pid] = cmd
		}
		w.replies <- answer{r, w.channel.takeFiles()}
	}
	// The kernel has killed the supervisor's children with it, but not theirs.
	for _, cmd := range running {
		_ = process.SignalGroup(cmd.Process, unix.SIGKILL)
		cmd.finish(syscall.WaitStatus(unix.SIGKILL))
	}
}

// call sends a request, which starts cmd unless that is nil, and returns the descriptors in its reply.
func (w *supervised) call(r request, cmd *Cmd) ([]int, error) {
	var files []int
	if cmd != nil {
		files = []int{int(cmd.Stdin.Fd()), int(cmd.Stdout.Fd()), int(cmd.Stderr.Fd())}
	}
	w.calling.Lock()
	defer w.calling.Unlock()
	select {
	case w.starting <- cmd:
	default:
		return nil, errSupervisorGone // it never answered the last request
	}
	if err := w.channel.send(r, files...); err != nil {
		return nil, fmt.Errorf("%w: %w", errSupervisorGone, err)
	}
	a, open := <-w.replies
	switch {
	case !open:
		return nil, errSupervisorGone
	case a.Error != "":
		return nil, errors.New(a.Error)
	}
	return a.fds, nil
}

func (w *supervised) Start(cmd *Cmd) error {
	_, err := w.call(request{Start: &program{cmd.Path, cmd.Dir, cmd.Args, cmd.Env}}, cmd)
	return err
}

func (w *supervised) KillAll() error {
	_, err := w.call(request{KillAll: true}, nil)
	return err
}

func (w *supervised) Uncover(sockets []string) error {
	_, err := w.call(request{Uncover: sockets}, nil)
	return err
}

// socket is the [seal.SocketFunc] of the supervisor's namespace.
func (w *supervised) socket(domain, kind, protocol int) (int, error) {
	fds, err := w.call(request{Socket: &socketType{domain, kind, protocol}}, nil)
	if err != nil {
		return 0, err
	}
	if len(fds) == 0 {
		return 0, unix.EMFILE // the kernel drops a descriptor for which we have no room
	}
	return fds[0], nil
}

func (w *supervised) Network() seal.Network { return w.network }

func (w *supervised) Close() {
	if w.network != nil {
		w.network.Close()
	}
	_ = w.channel.conn.Close()
}

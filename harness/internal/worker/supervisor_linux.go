package worker

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/harness/internal/seal"
	"github.com/retake-harness/retake/internal/process"
)

const supervisorRole process.Helper = "retake-supervisor"

// The descriptors that a supervisor is started with.
const (
	channelFD = 3 + iota
	janitorFD // held so that the janitor waits for the supervisor
)

// killTimeout is how long a killed process gets to go. One in the middle of a disk write takes a while.
const killTimeout = 20 * time.Second

// Taking over here keeps the supervisor on the main thread, to which capabilities and parenthood belong.
func init() {
	if !supervisorRole.IsRunning() {
		return
	}
	if err := supervise(); err != nil {
		fmt.Fprintln(os.Stderr, supervisorRole+":", err)
		syscall.Exit(1)
	}
	syscall.Exit(0) // unlike os.Exit, this does not wait for the race detector
}

// A supervisor is the parent of a worker's processes, and adopts their orphans. So it can find them
// all, whatever they do to their group or environment, and end them when its channel closes.
type supervisor struct {
	channel  *channel
	exits    chan os.Signal
	reported map[int]bool // the processes whose exit the worker waits for
}

// A delivery is a request, and the descriptors that came with it.
type delivery struct {
	request
	fds []int
}

// supervise serves requests until the channel closes or SIGTERM comes, and then kills all that it started.
func supervise() error {
	channel, err := openChannel(os.NewFile(channelFD, "channel"))
	if err != nil {
		return err
	}
	unix.CloseOnExec(janitorFD)
	// Nor should a process get what the harness itself inherited, which may be a socket. This needs Linux 5.11.
	_ = unix.CloseRange(janitorFD, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC)
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return err
	}
	_ = os.WriteFile("/proc/self/comm", []byte("supervisor"), 0) // for ps
	s := &supervisor{channel: channel, exits: make(chan os.Signal, 1), reported: map[int]bool{}}
	signal.Notify(s.exits, unix.SIGCHLD)
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, unix.SIGTERM)
	// Under nohup these are ignored, which a scenario's processes would inherit. One that is caught is reset for them.
	signal.Notify(make(chan os.Signal, 1), unix.SIGHUP, unix.SIGINT)
	deliveries := make(chan delivery)
	go s.receive(deliveries)
	for {
		select {
		case d, open := <-deliveries:
			if !open {
				return s.killAll()
			}
			s.handle(d)
		case <-s.exits:
			s.reap()
		case <-stop:
			return s.killAll()
		}
	}
}

func (s *supervisor) receive(deliveries chan<- delivery) {
	defer close(deliveries)
	for {
		var r request
		if err := s.channel.decoder.Decode(&r); err != nil {
			return
		}
		deliveries <- delivery{r, s.channel.takeFiles()}
	}
}

// handle carries out a request and sends its reply. It closes the descriptors of both.
func (s *supervisor) handle(d delivery) {
	var answer reply
	var sockets []int
	var err error
	switch {
	case d.SetUp != nil:
		err = seal.SetUp(d.SetUp.Dir, d.SetUp.Replacements)
	case d.Uncover != nil:
		err = seal.Uncover(d.Uncover)
	case d.Start != nil:
		answer.Pid, err = s.start(d.Start, d.fds)
	case d.Socket != nil:
		sockets, err = openSocket(d.Socket)
	case d.KillAll:
		err = s.killAll()
	}
	if err != nil {
		answer.Error = err.Error()
	}
	closeAll(d.fds)
	_ = s.channel.send(answer, sockets...) // if the worker is gone, receive finds out
	closeAll(sockets)
}

func (s *supervisor) start(p *program, fds []int) (pid int, err error) {
	if len(fds) != maxFiles {
		return 0, errors.New("too many open files")
	}
	pid, err = syscall.ForkExec(p.Path, p.Args, &syscall.ProcAttr{
		Dir: p.Dir, Env: p.Env, Files: []uintptr{uintptr(fds[0]), uintptr(fds[1]), uintptr(fds[2])},
		Sys: &syscall.SysProcAttr{Setpgid: true, Pdeathsig: unix.SIGKILL},
	})
	if err != nil {
		return 0, &os.PathError{Op: "fork/exec", Path: p.Path, Err: err}
	}
	s.reported[pid] = true
	return pid, nil
}

func openSocket(t *socketType) ([]int, error) {
	fd, err := unix.Socket(t.Domain, t.Kind|unix.SOCK_CLOEXEC, t.Protocol)
	if err != nil {
		return nil, err
	}
	if t.Domain == unix.AF_PACKET {
		// The last to close a packet socket waits some milliseconds for the kernel. Let that not be the worker.
		_, _ = unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, 0)
	}
	return []int{fd}, nil
}

// reap collects the children that have ended, and reports whether any is left.
func (s *supervisor) reap() (alive bool) {
	return process.Reap(func(pid int, status syscall.WaitStatus) {
		if s.reported[pid] {
			delete(s.reported, pid)
			_ = s.channel.send(reply{Exited: true, Pid: pid, Status: status})
		}
	})
}

// killAll kills the children. Theirs then become ours, and so on until none is left.
func (s *supervisor) killAll() error {
	deadline := time.Now().Add(killTimeout)
	for s.reap() {
		if time.Now().After(deadline) {
			return fmt.Errorf("processes %v could not be killed", children())
		}
		for pid := range s.reported {
			_ = unix.Kill(-pid, unix.SIGKILL)
		}
		for _, pid := range children() {
			_ = unix.Kill(pid, unix.SIGKILL)
		}
		select {
		case <-s.exits:
		case <-time.After(10 * time.Millisecond):
		}
	}
	return nil
}

// children asks the kernel of each process whether it is ours. Until it is reaped, its id cannot pass to another.
func children() []int {
	var pids []int
	for _, pid := range process.All() {
		const onlyLook = unix.WEXITED | unix.WNOHANG | unix.WNOWAIT | unix.WALL
		if unix.Waitid(unix.P_PID, pid, new(unix.Siginfo), onlyLook, nil) == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

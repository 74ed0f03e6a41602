package harness

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"

	"github.com/retake-harness/retake/internal/procgroup"
)

// maxOutputBytes is how much of a process's output a scenario can see.
const maxOutputBytes = 256 << 20

// A process is a program that a scenario started, in a process group of its own.
type process struct {
	cmd        *exec.Cmd
	stderrFile string
	isServer   bool
	done       chan struct{} // closed when it has exited
	groupGone  bool          // no member of its group outlived it; set before done is closed
}

func (p *process) exited() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// A processSet holds the processes of one scenario. killAll may be called from any goroutine.
type processSet struct {
	mark string // NAME=value, inherited by every descendant

	mu      sync.Mutex
	started []*process
	closed  bool
}

// start runs a program with its stderr in a file, which unlike a pipe no orphan can hold open.
func (s *scenario) start(args []string, stdin, stdout *os.File, isServer bool) (*process, error) {
	s.noteCredentials()
	dir, environ := s.ts.MkAbs("."), append(s.environ(), s.processes.mark)
	path, err := interp.LookPathDir(dir, expand.ListEnviron(environ...), args[0])
	if err != nil {
		return nil, fmt.Errorf("start %s: %w; programs are found in $BIN and on PATH, and the suite's files under $SUITE", args[0], err)
	}
	stderr, err := os.CreateTemp(s.root, "stderr-")
	if err != nil {
		return nil, err
	}
	defer stderr.Close()
	cmd := &exec.Cmd{Path: path, Args: args, Dir: dir, Env: environ, Stdin: stdin, Stdout: stdout, Stderr: stderr}
	p := &process{cmd: cmd, stderrFile: stderr.Name(), isServer: isServer, done: make(chan struct{})}
	return p, s.processes.start(p)
}

func (set *processSet) start(p *process) error {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.closed {
		return errors.New("the scenario has ended")
	}
	procgroup.Lead(p.cmd)
	if err := p.cmd.Start(); err != nil {
		return err
	}
	set.started = append(set.started, p)
	go func() {
		_ = p.cmd.Wait() // the outcome is in ProcessState
		p.groupGone = procgroup.Signal(p.cmd.Process, 0) != nil
		close(p.done)
	}()
	return nil
}

// killAll ends every process of the scenario and all their descendants.
func (set *processSet) killAll() {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.closed {
		return
	}
	set.closed = true
	for _, p := range set.started {
		// The id of a group that is gone may belong to another by now.
		if !p.exited() || !p.groupGone {
			_ = procgroup.Signal(p.cmd.Process, syscall.SIGKILL)
			_ = p.cmd.Process.Kill()
			<-p.done
		}
	}
	if len(set.started) > 0 {
		procgroup.KillMarked(set.mark, set.started[0].cmd.Process.Pid)
	}
}

// stderr returns what the scenario's servers wrote there.
func (set *processSet) stderr() string {
	set.mu.Lock()
	defer set.mu.Unlock()
	var all strings.Builder
	for _, p := range set.started {
		if p.isServer {
			all.WriteString(readOutput(p.stderrFile))
		}
	}
	return all.String()
}

func readOutput(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return err.Error()
	}
	defer file.Close()
	var text strings.Builder
	_, _ = io.Copy(&text, io.LimitReader(file, maxOutputBytes))
	return text.String()
}

func parseSignal(name string) (syscall.Signal, error) {
	signals := map[string]syscall.Signal{"INT": syscall.SIGINT, "TERM": syscall.SIGTERM, "KILL": syscall.SIGKILL, "HUP": syscall.SIGHUP}
	if signal, ok := signals[strings.TrimPrefix(strings.ToUpper(name), "SIG")]; ok {
		return signal, nil
	}
	return 0, fmt.Errorf("unknown signal %q; use INT, TERM, HUP or KILL", name)
}

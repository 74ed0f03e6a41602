package harness

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"

	"github.com/retake-harness/retake/harness/internal/worker"
)

// maxOutputBytes is how much of a process's output a scenario can see.
const maxOutputBytes = 256 << 20

// A process is a program that a scenario started, in a process group of its own.
type process struct {
	cmd        *worker.Cmd
	stderrFile string
	isServer   bool
	done       <-chan struct{} // closed when it has exited
}

func (p *process) exited() bool { return p.cmd.Exited() }

// A processSet holds the processes of one scenario. killAll may be called from any goroutine.
type processSet struct {
	worker worker.Worker

	mu      sync.Mutex
	started []*process
	closed  bool
	killErr error // set by killAll
}

// start runs a program with its stderr in a file, which unlike a pipe no orphan can hold open.
func (s *scenario) start(args []string, stdin, stdout *os.File, isServer bool) (*process, error) {
	s.noteCredentials()
	dir := s.ts.MkAbs(".")
	environ, err := s.processEnviron()
	if err != nil {
		return nil, err
	}
	path, err := interp.LookPathDir(dir, expand.ListEnviron(environ...), args[0])
	if err != nil {
		const hint = "programs are found in $BIN and on PATH, and the suite's files under $SUITE"
		return nil, fmt.Errorf("start %s: %w; %s", args[0], err, hint)
	}
	stderr, err := os.CreateTemp(s.root, "stderr-")
	if err != nil {
		return nil, err
	}
	defer stderr.Close()
	cmd := &worker.Cmd{Path: path, Args: args, Dir: dir, Env: environ, Stdin: stdin, Stdout: stdout, Stderr: stderr}
	p := &process{cmd: cmd, stderrFile: stderr.Name(), isServer: isServer}
	return p, s.processes.start(p)
}

// processEnviron is the scenario's environment with what interception adds. Each name is there once.
func (s *scenario) processEnviron() ([]string, error) {
	overrides, err := s.interceptionOverrides()
	if err != nil {
		return nil, err
	}
	variables := map[string]string{}
	for _, pair := range s.environ() {
		name, value, _ := strings.Cut(pair, "=")
		variables[name] = value
	}
	maps.Copy(variables, overrides)
	environ := make([]string, 0, len(variables))
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		environ = append(environ, name+"="+variables[name])
	}
	return environ, nil
}

func (set *processSet) start(p *process) error {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.closed {
		return errors.New("the scenario has ended")
	}
	if err := set.worker.Start(p.cmd); err != nil {
		return err
	}
	p.done = p.cmd.Done
	set.started = append(set.started, p)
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
	if len(set.started) > 0 {
		set.killErr = set.worker.KillAll()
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
	signals := map[string]syscall.Signal{
		"INT": syscall.SIGINT, "TERM": syscall.SIGTERM, "KILL": syscall.SIGKILL, "HUP": syscall.SIGHUP,
	}
	if signal, ok := signals[strings.TrimPrefix(strings.ToUpper(name), "SIG")]; ok {
		return signal, nil
	}
	return 0, fmt.Errorf("unknown signal %q; use INT, TERM, HUP or KILL", name)
}

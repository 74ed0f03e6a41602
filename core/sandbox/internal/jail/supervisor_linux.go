package jail

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/rules"
)

// Taking over in init spares the supervisor the rest of the program's start-up, and works in test binaries.
func init() {
	if len(os.Args) == 1 && os.Args[0] == supervisorName {
		const controlFD = 3
		unix.CloseOnExec(controlFD)
		supervise(os.NewFile(controlFD, "control"))
		os.Exit(0)
	}
}

// A supervisor runs one command and serves its file system calls.
type supervisor struct {
	order
	answers chan bool // to notices of changes; closed when the server is done with us

	mu       sync.Mutex
	encoder  *gob.Encoder
	refusals []*rules.Refusal
}

func supervise(control *os.File) {
	s := &supervisor{encoder: gob.NewEncoder(control), answers: make(chan bool, 1)}
	decoder := gob.NewDecoder(control)
	if decoder.Decode(&s.order) != nil {
		return
	}
	outcome, err := s.run(decoder)
	s.mu.Lock() // held to the exit, so that this notice is the last
	outcome.Refusals = s.refusals
	if err != nil {
		_ = s.encoder.Encode(notice{Failure: err.Error()})
	} else {
		_ = s.encoder.Encode(notice{Outcome: outcome})
	}
}

func (s *supervisor) run(decoder *gob.Decoder) (Outcome, error) {
	s.Read, s.Write = existing(s.Read), existing(s.Write)
	if err := s.isolate(); err != nil {
		return Outcome{}, err
	}
	pid, listener, err := s.spawn()
	if err != nil || s.Program == "" {
		return Outcome{}, err
	}
	unix.Umask(0) // the broker applies the command's own
	go newBroker(s).serve(listener)
	var stopped atomic.Bool
	go func() {
		for more := false; decoder.Decode(&more) == nil; {
			s.answers <- more
		}
		stopped.Store(true)
		_ = unix.Kill(pid, unix.SIGKILL)
		close(s.answers)
	}()
	var status syscall.WaitStatus
	for ended := 0; ended != pid; {
		if ended, err = syscall.Wait4(-1, &status, 0, nil); err != nil && !errors.Is(err, unix.EINTR) {
			return Outcome{}, err
		}
	}
	outcome := Outcome{ExitCode: ExitCode(status), Stopped: stopped.Load()}
	if killOrphans() && !outcome.Stopped {
		s.note(rules.Orphans.Refuse("processes that the command left running were ended"))
	}
	return outcome, nil
}

// spawn starts the command from a thread of its own, whose restrictions it inherits.
func (s *supervisor) spawn() (pid, listener int, err error) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread() // never unlocked, so the thread ends with the goroutine
		if listener, err = restrictThread(); err != nil || s.Program == "" {
			return
		}
		pid, err = syscall.ForkExec(s.Program, s.Args, &syscall.ProcAttr{
			Env: s.Env, Files: []uintptr{0, 1, 2}, Sys: &syscall.SysProcAttr{Setpgid: true},
		})
		if errors.Is(err, unix.EACCES) {
			err = fmt.Errorf("%w: %w", err, rules.ReadOutside.Refuse("%s or its interpreter may lie outside the readable folders", s.Program))
		}
	}()
	<-done
	return pid, listener, err
}

// killOrphans ends all that descends from the command, and reports whether anything was running.
// Orphans become this process's children, a generation at a time.
func killOrphans() (found bool) {
	for {
		switch ended, err := syscall.Wait4(-1, nil, unix.WNOHANG, nil); {
		case errors.Is(err, unix.ECHILD):
			return found
		case ended != 0:
			continue
		}
		found = true
		if os.Getpid() == 1 {
			_ = unix.Kill(-1, unix.SIGKILL) // everything else in this PID namespace
		} else {
			killChildren()
		}
		_, _ = syscall.Wait4(-1, nil, 0, nil)
	}
}

func killChildren() {
	self := strconv.Itoa(os.Getpid())
	stats, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, file := range stats {
		stat, _ := os.ReadFile(file)
		if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > 1 && string(fields[1]) == self {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(file)))
			_ = unix.Kill(pid, unix.SIGKILL)
		}
	}
}

// note remembers a refusal for the result: the first few for each rule, without repeats.
func (s *supervisor) note(err error) {
	const perRule = 3
	refusal, ok := errors.AsType[*rules.Refusal](err)
	if !ok {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	count := 0
	for _, known := range s.refusals {
		if *known == *refusal {
			return
		}
		if known.Rule == refusal.Rule {
			count++
		}
	}
	if count < perRule {
		s.refusals = append(s.refusals, refusal)
	}
}

// announce tells the server that path is about to change, and returns whether it wants to hear of what lies below.
func (s *supervisor) announce(path string) (bool, error) {
	s.mu.Lock()
	err := s.encoder.Encode(notice{Changing: path})
	s.mu.Unlock()
	more, open := <-s.answers
	if err != nil || !open {
		return false, unix.EINTR // the command is being stopped
	}
	return more, nil
}

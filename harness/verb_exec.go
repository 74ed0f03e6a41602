package harness

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"

	proc "github.com/retake-harness/retake/internal/process"
)

// A job is a program started by exec, and what is expected of it.
type job struct {
	process    *process
	name       string
	line       int
	stdoutFile string
	mustFail   bool
	status     int // if above 0, the exit status it must have
}

func (s *scenario) exec(neg bool, args []string) error {
	j := &job{line: s.line(), mustFail: neg}
	args, err := parseFlags(args, func(f *flag.FlagSet) { f.IntVar(&j.status, "status", 0, "") })
	if err != nil {
		return err
	}
	args, name, background := cutBackground(args)
	if len(args) == 0 {
		return errUsage
	}
	stdin, err := os.CreateTemp(s.root, "stdin-")
	if err != nil {
		return err
	}
	defer stdin.Close()
	if _, err := stdin.WriteAt([]byte(s.input), 0); err != nil {
		return err
	}
	stdout, err := os.CreateTemp(s.root, "stdout-")
	if err != nil {
		return err
	}
	defer stdout.Close()
	s.input, j.name, j.stdoutFile = "", name, stdout.Name()
	if j.process, err = s.start(args, stdin, stdout, false); err != nil {
		return err
	}
	if background {
		s.jobs = append(s.jobs, j)
		s.clearOutput()
		return nil
	}
	return s.await(j)
}

// await waits for jobs, makes their output the scenario's, and judges how they ended.
func (s *scenario) await(jobs ...*job) error {
	for _, j := range jobs {
		<-j.process.done // the deadline kills it
		if err := s.ctx.Err(); err != nil {
			return err
		}
		stdout, stderr, state := readOutput(j.stdoutFile), readOutput(j.process.stderrFile), j.process.cmd.ProcessState
		s.print(stdout, stderr)
		s.observe(stdout + stderr)
		s.noteOutcome(!state.Success(), stdout)
		if err := j.outcome(); err != nil && (!state.Exited() || crashed.MatchString(stderr)) {
			return breakdown{err}
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (j *job) outcome() error {
	state, expected := j.process.cmd.ProcessState, "success"
	ok := state.Success()
	if j.status > 0 {
		ok, expected = state.ExitCode() == j.status, fmt.Sprint("exit status ", j.status)
	} else if j.mustFail {
		ok, expected = !ok, "a failure"
	}
	if ok {
		return nil
	}
	return &mismatch{
		message:  fmt.Sprintf("%s ended with %s", j.process.cmd.Args[0], state),
		expected: expected, actual: readOutput(j.stdoutFile), stderr: readOutput(j.process.stderrFile),
	}
}

// named returns the background jobs with the name in args, or all if args is empty.
func (s *scenario) named(args []string) ([]*job, error) {
	if len(args) > 1 {
		return nil, errUsage
	}
	jobs := slices.DeleteFunc(slices.Clone(s.jobs), func(j *job) bool { return len(args) == 1 && j.name != args[0] })
	if len(jobs) == 0 {
		return nil, fmt.Errorf("no program %s runs in the background; for a tool call use mcp wait", strings.Join(args, ""))
	}
	return jobs, nil
}

func (s *scenario) wait(_ bool, args []string) error {
	jobs, err := s.named(args)
	if err != nil {
		return err
	}
	s.jobs = slices.DeleteFunc(s.jobs, func(j *job) bool { return slices.Contains(jobs, j) })
	return s.await(jobs...)
}

func (s *scenario) kill(_ bool, args []string) (err error) {
	signal := syscall.SIGKILL
	if len(args) > 0 && strings.HasPrefix(args[0], "-") {
		if signal, err = parseSignal(args[0][1:]); err != nil {
			return err
		}
		args = args[1:]
	}
	jobs, err := s.named(args)
	for _, j := range jobs {
		if !j.process.exited() {
			_ = proc.SignalGroup(j.process.cmd.Process, signal) // it may just have exited
		}
	}
	return err
}

func (s *scenario) stdin(_ bool, args []string) (err error) {
	if len(args) != 1 {
		return errUsage
	}
	s.input, err = s.read(args[0])
	return err
}

func (s *scenario) env(_ bool, args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	if args[0] == "-u" {
		for _, name := range args[1:] {
			s.ts.Setenv(name, "")
			delete(s.environment, name)
		}
		return nil
	}
	for _, arg := range args {
		name, value, ok := strings.Cut(arg, "=")
		if !ok || name == "" {
			return errUsage
		}
		s.setenv(name, value)
	}
	return nil
}

func (s *scenario) setenv(name, value string) {
	s.ts.Setenv(name, value)
	s.environment[name] = value
}

func (s *scenario) timeout(_ bool, args []string) error {
	limit, err := duration(args)
	if err == nil {
		s.setDeadline(limit)
	}
	return err
}

func (s *scenario) sleep(_ bool, args []string) error {
	pause, err := duration(args)
	if err != nil {
		return err
	}
	select {
	case <-time.After(pause):
		return nil
	case <-s.ctx.Done():
		return s.ctx.Err()
	}
}

func duration(args []string) (time.Duration, error) {
	if len(args) != 1 {
		return 0, errUsage
	}
	return time.ParseDuration(args[0])
}

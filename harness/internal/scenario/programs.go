package scenario

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/worker"
	"github.com/retake-harness/retake/internal/process"
)

// pollInterval parts two looks at a program that is still starting.
const pollInterval = 5 * time.Millisecond

// programs has the verbs exec, stdin, wait, kill and watch.
type programs struct {
	shell    *script.Shell
	deadline *deadline
	launcher *launcher
	observer *observer
	recorder *recorder

	input      string // for the next exec
	background []*job
}

// A job is a program started by exec, and what is expected of it.
type job struct {
	*child
	stdout   worker.Output
	name     string // given by &NAME&
	line     int
	mustFail bool
	status   int // if above 0, the exit status that it must have

	signalled bool // by kill
}

func (p *programs) exec(neg bool, args []string) error {
	j := &job{line: p.shell.Line().Number, mustFail: neg}
	args, err := script.ParseFlags(args, func(f *flag.FlagSet) { f.IntVar(&j.status, "status", 0, "") })
	if err != nil {
		return err
	}
	args, name, background := p.shell.CutBackground(args)
	if len(args) == 0 {
		return script.ErrUsage
	}
	j.name = name
	if err := p.start(j, args); err != nil {
		return err
	}
	if !background {
		return p.await(j)
	}
	p.background = append(p.background, j)
	p.shell.Silence()
	return nil
}

// start gives the job the pending input, which serves only once.
func (p *programs) start(j *job, args []string) error {
	stdin, err := os.CreateTemp(p.launcher.dir, "stdin-")
	if err != nil {
		return err
	}
	defer stdin.Close()
	if _, err := stdin.WriteAt([]byte(p.input), 0); err != nil { // which leaves the offset at the start
		return err
	}
	p.input = ""
	if j.stdout, err = worker.NewOutput(p.launcher.dir); err != nil {
		return err
	}
	defer j.stdout.Close()
	j.child, err = p.launcher.start(args, stdin, j.stdout.File)
	return err
}

// crashed matches what runtimes print when a program dies of an error that it did not handle.
var crashed = regexp.MustCompile(`(?m)^(panic: |fatal error: |Traceback \(most recent call last\)|Node\.js v\d+|` +
	`thread '.*'.* panicked at |Exception in thread )`)

// await waits for a job, adds its output to the step's, and judges how it ended.
func (p *programs) await(j *job) error {
	p.shell.CountCheck()
	<-j.Done // the deadline kills it
	stdout, stderr := j.stdout.String(), j.stderr.String()
	p.shell.Print(stdout, stderr)
	p.recorder.noteExit(j.ProcessState.String())
	if err := p.deadline.ctx.Err(); err != nil {
		return err
	}
	p.observer.observeResult(!j.ProcessState.Success(), stdout, stderr)
	err := j.verdict()
	if err != nil && (!j.ProcessState.Exited() || crashed.MatchString(stderr)) {
		return check.Breakdown(err)
	}
	return err
}

// verdict returns an error unless the job, which has ended, did so as expected.
func (j *job) verdict() error {
	switch state := j.ProcessState; {
	case j.status > 0 && state.ExitCode() != j.status:
		return j.mismatch(fmt.Sprint("exit status ", j.status))
	case j.status > 0:
		return nil
	case j.mustFail && state.Success():
		return j.mismatch("a failure")
	case !j.mustFail && !state.Success():
		return j.mismatch("success")
	}
	return nil
}

// diedOfKill reports whether the job, which has ended, did so by a signal after kill, and not with a status of its own.
func (j *job) diedOfKill() bool { return j.signalled && !j.ProcessState.Exited() }

func (j *job) mismatch(expected string) error {
	return &check.Mismatch{
		Message:  fmt.Sprintf("%s ended with %s", j.Args[0], j.ProcessState),
		Expected: expected,
		Actual:   j.stdout.String(),
		Stderr:   j.stderr.String(),
	}
}

// failedInBackground judges the jobs that have ended without a wait. One that runs, or was killed, is no failure.
func (p *programs) failedInBackground() error {
	for _, j := range p.background {
		if !j.Exited() || j.diedOfKill() {
			continue
		}
		if err := j.verdict(); err != nil {
			return script.ErrorAt(j.line, err)
		}
	}
	return nil
}

// recordBackground puts in the report what the jobs printed that were never waited for.
func (p *programs) recordBackground() {
	for _, j := range p.background {
		p.recorder.noteBackground(j.line, j.stdout.String(), j.stderr.String())
	}
}

// latest returns the last job in the background, or nil.
func (p *programs) latest() *job {
	if len(p.background) == 0 {
		return nil
	}
	return p.background[len(p.background)-1]
}

// named returns the background jobs with the name in args, or all if args is empty.
func (p *programs) named(args []string) ([]*job, error) {
	if len(args) > 1 {
		return nil, script.ErrUsage
	}
	var jobs []*job
	for _, j := range p.background {
		if len(args) == 0 || j.name == args[0] {
			jobs = append(jobs, j)
		}
	}
	if len(jobs) == 0 {
		return nil, fmt.Errorf("no program %s runs in the background; for a tool call use mcp wait",
			strings.Join(args, ""))
	}
	return jobs, nil
}

func (p *programs) wait(_ bool, args []string) error {
	jobs, err := p.named(args)
	if err != nil {
		return err
	}
	p.background = slices.DeleteFunc(p.background, func(j *job) bool { return slices.Contains(jobs, j) })
	for _, j := range jobs {
		if err := p.await(j); err != nil {
			return err
		}
	}
	return nil
}

func (p *programs) kill(_ bool, args []string) (err error) {
	signal := syscall.SIGKILL
	if len(args) > 0 && strings.HasPrefix(args[0], "-") {
		if signal, err = parseSignal(args[0][1:]); err != nil {
			return err
		}
		args = args[1:]
	}
	jobs, err := p.named(args)
	for _, j := range jobs {
		if !j.Exited() {
			j.signalled = true
			_ = process.SignalGroup(j.Process, signal) // it may just have exited
		}
	}
	return err
}

func (p *programs) stdin(_ bool, args []string) (err error) {
	if len(args) != 1 {
		return script.ErrUsage
	}
	p.input, err = p.shell.Read(args[0])
	return err
}

// watch stores what the last background program prints. A server that takes port 0 and
// prints its address cannot lose the port to another scenario, as one that is handed a port can.
func (p *programs) watch(_ bool, args []string) error {
	if len(args) != 2 {
		return script.ErrUsage
	}
	pattern, err := regexp.Compile(args[1])
	if err != nil {
		return err
	}
	j := p.latest()
	if j == nil {
		return errors.New("no program runs in the background; end an exec line with & to start one")
	}
	for {
		exited := j.Exited() // before the output is read, so that its last line is not missed
		if value, found := j.findLine(pattern, exited); found {
			p.shell.Setenv(args[0], value)
			return nil
		}
		if exited { // which the deadline sees to
			return j.mismatch("a line that matches " + args[1])
		}
		time.Sleep(pollInterval)
	}
}

// findLine returns the pattern's group, or else its whole match, in the first line of output that has one.
func (j *job) findLine(pattern *regexp.Regexp, exited bool) (value string, found bool) {
	for _, output := range []worker.Output{j.stdout, j.stderr} {
		for line := range strings.Lines(output.String()) {
			complete := exited || strings.HasSuffix(line, "\n")
			match := pattern.FindStringSubmatch(strings.TrimRight(line, "\r\n"))
			if complete && match != nil {
				return match[min(1, len(match)-1)], true
			}
		}
	}
	return "", false
}

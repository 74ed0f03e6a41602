package jail

import (
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"syscall"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/jail/launcher"
	"github.com/retake-harness/retake/internal/loopback"
	"github.com/retake-harness/retake/internal/process"
)

// Taking over in init spares the supervisor the rest of the program's start-up.
func init() {
	if process.Helper(launcher.Role).IsRunning() {
		const controlFD = 3
		unix.CloseOnExec(controlFD)
		supervise(os.NewFile(controlFD, "control"))
		os.Exit(0)
	}
}

// A supervisor runs one command and serves its file system calls.
type supervisor struct {
	request
	guarded func() Guarded // waits for the server's second message
	view    view
	broker  *broker // nil on an overlay
	trail   *os.File
	probed  bool          // a failure from now on is the command's own
	replies chan reply    // closed when the server is done with us
	hungUp  chan struct{} // likewise

	mu       sync.Mutex // guards what follows
	encoder  *gob.Encoder
	refusals Refusals
}

// supervise is the supervisor's main function. The process must exit when it returns.
func supervise(control *os.File) {
	s := &supervisor{encoder: gob.NewEncoder(control), replies: make(chan reply, 1), hungUp: make(chan struct{})}
	decoder := gob.NewDecoder(control)
	if decoder.Decode(&s.request) != nil {
		return
	}
	s.guarded = sync.OnceValue(func() (guarded Guarded) {
		if decoder.Decode(&guarded) != nil {
			os.Exit(0) // the server gave up, and no command may start without the list
		}
		return guarded
	})
	go s.listen(decoder)
	outcome, err := s.run()
	// The server reads the output to its end, which would otherwise wait for this process's exit.
	closeFD(unix.Stdout)
	closeFD(unix.Stderr)
	s.mu.Lock() // held to the exit, so that this event is the last
	outcome.Refusals = s.refusals
	if err != nil {
		_ = s.encoder.Encode(event{Failure: err.Error(), Probing: s.Probe && !s.probed})
	} else {
		_ = s.encoder.Encode(event{Outcome: outcome})
	}
}

// listen passes on the server's replies until it hangs up.
func (s *supervisor) listen(decoder *gob.Decoder) {
	defer close(s.replies)
	defer close(s.hungUp)
	s.guarded() // that message precedes every reply
	for {
		var answer reply
		if err := decoder.Decode(&answer); err != nil {
			return
		}
		s.replies <- answer
	}
}

func (s *supervisor) run() (Outcome, error) {
	var err error
	if s.trail, err = openTrail(s.TrailPath); err != nil {
		return Outcome{}, err
	}
	defer closeTrail(s.trail)
	if err := s.isolate(); err != nil {
		return Outcome{}, err
	}
	go s.tell(event{Hello: true})
	var pid int
	onSpareThread(func() { pid, err = s.spawn() })
	if err != nil || s.Program == "" {
		return Outcome{}, err
	}
	var stopped atomic.Bool
	go func() {
		<-s.hungUp
		stopped.Store(true)
		signalCommand(pid, unix.SIGKILL)
	}()
	go s.enforceLimits(pid)
	status, err := await(pid)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{ExitCode: ExitCode(status), Stopped: stopped.Load()}
	killed := endOrphans(pid, s.hungUp)
	if killed && !stopped.Load() {
		s.note(rules.Orphans.Refuse("processes that the command left running were ended"))
	}
	for _, secret := range s.view.opened() {
		s.note(s.withheld(secret))
	}
	if s.broker != nil {
		s.broker.endWriters()
		outcome.Claims = s.broker.claims.list()
	}
	return outcome, nil
}

// isolate prepares the process: its view and network if it has namespaces, and its hold on the command.
func (s *supervisor) isolate() error {
	if s.Namespaces {
		if s.offline() {
			if err := loopback.Up(); err != nil {
				return fmt.Errorf("no rights in a user namespace: %w", err)
			}
		}
		if err := s.enterView(); err != nil {
			return err
		}
	} else {
		s.Read, s.Write = Existing(s.Read), Existing(s.Write)
	}
	return errors.Join(
		unix.Chdir(cmp.Or(s.Dir, "/")),
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), // orphans become our children
		unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0),        // the command cannot trace us or open our descriptors
	)
}

// spawn restricts the calling thread and starts the command, which inherits that.
func (s *supervisor) spawn() (pid int, err error) {
	if err := s.restrictCommand(); err != nil {
		return 0, err
	}
	// This thread can no longer mount. Another does that while the probe runs, which reads nothing of the user's.
	var guarding errgroup.Group
	if s.Namespaces {
		guarding.Go(s.guard)
	}
	if s.Probe {
		err = probe()
	}
	if err := cmp.Or(err, guarding.Wait()); err != nil {
		return 0, err
	}
	s.probed = true
	if s.Program == "" {
		return 0, nil
	}
	// Standard input is /dev/null, and open for writing too.
	files := []uintptr{0, 1, 1}
	if s.DropStdout {
		files[1] = 0
	}
	if s.DropStderr {
		files[2] = 0
	}
	pid, err = syscall.ForkExec(s.Program, s.Args, &syscall.ProcAttr{
		Dir: s.Cwd, Env: s.Env, Files: files, Sys: &syscall.SysProcAttr{Setpgid: true},
	})
	if errors.Is(err, unix.EACCES) || errors.Is(err, unix.ENOENT) {
		refusal := rules.ReadOutside.Refuse("%s or its interpreter may lie outside the readable folders", s.Program)
		err = fmt.Errorf("%w: %w", err, refusal)
	}
	return pid, err
}

// restrictCommand drops the calling thread's capabilities, and puts it under Landlock and then the filter.
func (s *supervisor) restrictCommand() error {
	// The broker's goroutine must exist before this thread is filtered, but waits for the listener.
	listener := make(chan int, 1)
	if s.Overlay == "" {
		s.broker = newBroker(s)
		go func() { s.broker.serve(<-listener) }()
	}
	if err := keepFileCapabilities(); err != nil {
		return err
	}
	if err := s.commandRules().enforce(); err != nil {
		return err
	}
	fd, err := s.installFilter()
	if err == nil {
		listener <- fd
	}
	return err
}

// probe runs the shell, which loads its libraries and opens a file for writing, as real commands do.
func probe() error {
	const shell = "/bin/sh"
	if len(Existing([]string{shell})) == 0 {
		return nil // on so bare a system, the command is all there is to try
	}
	pid, err := syscall.ForkExec(shell, []string{"sh", "-c", "echo > /dev/null"}, nil)
	if err != nil {
		return fmt.Errorf("start %s: %w", shell, err)
	}
	status, err := await(pid)
	if err != nil || ExitCode(status) == 0 {
		return err
	}
	return fmt.Errorf("%s fails under the broker, which may not read its memory (see kernel.yama.ptrace_scope)", shell)
}

// keepFileCapabilities drops the calling thread's capabilities. Root keeps its way past file
// permissions, as it has unconfined. With more, it could read any process's environment.
func keepFileCapabilities() error {
	var mask uint32
	if os.Geteuid() == 0 {
		mask = 1<<unix.CAP_DAC_OVERRIDE | 1<<unix.CAP_FOWNER | 1<<unix.CAP_CHOWN
	}
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var held [2]unix.CapUserData
	err := unix.Capget(&header, &held[0])
	if err == nil {
		kept := [2]unix.CapUserData{{Effective: held[0].Effective & mask, Permitted: held[0].Permitted & mask}}
		err = unix.Capset(&header, &kept[0])
	}
	return os.NewSyscallError("drop capabilities", err)
}

// note remembers a refusal for the result.
func (s *supervisor) note(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusals.Add(err)
}

// tell sends the server an event.
func (s *supervisor) tell(e event) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.encoder.Encode(e)
}

// ask sends the server an event, and waits for its reply.
func (s *supervisor) ask(question event) (reply, error) {
	err := s.tell(question)
	answer, open := <-s.replies
	if err != nil || !open {
		return reply{}, unix.EINTR // the command is being stopped
	}
	return answer, nil
}

// Before makes the supervisor an [observe.Observer] that stands for the server's.
func (s *supervisor) Before(change observe.Change) (bool, error) {
	if s.Unobserved {
		return true, nil
	}
	answer, err := s.ask(event{Before: &change})
	if answer.Refusal != nil {
		return false, answer.Refusal
	}
	return answer.Quiet, cmp.Or(err, errnoOrNil(answer.Errno))
}

// After passes the news on to the server, and does not wait for it.
func (s *supervisor) After(paths []string, mixed bool) {
	if !s.Unobserved {
		// If the server is gone, the next one's recovery works this out.
		_ = s.tell(event{After: &finished{paths, mixed}})
	}
}

// Trail returns the file that the server's observer named.
func (s *supervisor) Trail() string { return s.TrailPath }

func closeFD(fd int) { _ = unix.Close(fd) }

package jail

import (
	"cmp"
	"encoding/gob"
	"os"
	"sync"
	"sync/atomic"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/jail/launcher"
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
	layer   layer   // the command's, of Landlock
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
	pid, err := s.start()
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
	read, written := s.view.used()
	outcome.Overwritten = written
	for _, secret := range read {
		s.note(s.withheld(secret))
	}
	if s.broker != nil {
		s.broker.endWriters()
		outcome.Claims = s.broker.claims.list()
	}
	return outcome, nil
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

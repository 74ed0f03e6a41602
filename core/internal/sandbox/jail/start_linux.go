package jail

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"syscall"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/loopback"
)

// start confines the command and starts it. The filter is slow to install, so the command's thread does that while
// this one prepares the rest.
func (s *supervisor) start() (pid int, err error) {
	listener, prepared, spawned := make(chan int, 1), make(chan error, 1), make(chan struct{})
	asReceived := s.request // prepare resolves its paths
	go onSpareThread(func() {
		defer close(spawned)
		filterErr := asReceived.filterThread(listener)
		if err = cmp.Or(<-prepared, filterErr); err == nil {
			pid, err = s.spawn()
		}
	})
	prepared <- s.prepare(listener)
	_ = s.tell(event{Hello: true}) // a server that is gone shows in hungUp
	<-spawned
	return pid, err
}

// filterThread drops the calling thread's capabilities, puts it under the filter, and sends the filter's listener.
func (req request) filterThread(listener chan<- int) error {
	if err := keepFileCapabilities(); err != nil {
		return err
	}
	fd, err := req.installFilter()
	if err == nil {
		listener <- fd
	}
	return err
}

// prepare does all that a filtered thread cannot, and has the broker wait for its listener.
func (s *supervisor) prepare(listener <-chan int) (err error) {
	if err := s.isolate(); err != nil {
		return err
	}
	if s.Overlay == "" {
		s.broker = newBroker(s)
		go func() { s.broker.serve(<-listener) }()
	}
	s.layer, err = s.commandRules().build()
	return err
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

// spawn completes the restriction of the calling thread and starts the command, which inherits that.
func (s *supervisor) spawn() (pid int, err error) {
	if err := s.layer.enforce(); err != nil {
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

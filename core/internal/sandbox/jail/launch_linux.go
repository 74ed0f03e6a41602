package jail

import (
	"fmt"
	"os"
	"runtime"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/sandbox/jail/launcher"
)

func (s Spec) isolation() launcher.Isolation {
	switch {
	case !s.Namespaces:
		return launcher.None
	case s.offline():
		return launcher.Offline
	}
	return launcher.Online
}

// launch starts the supervisor. Without a view to hold the broker in, it starts under Landlock.
// Its threads then share one domain, as they must to read the command's memory. Before
// Landlock's eighth version, threads that restrict themselves get a domain each.
func (req request) launch() (started *launcher.Supervisor, err error) {
	if started = launcher.TakePrestarted(req.isolation()); started != nil {
		return started, nil
	}
	if req.Namespaces {
		if started, err = launcher.Start(req.isolation()); err != nil {
			return nil, fmt.Errorf("no user namespaces: %w", err)
		}
		return started, nil
	}
	onSpareThread(func() {
		if err = req.restrictSupervisor(); err == nil {
			started, err = launcher.Start(launcher.None)
		}
	})
	return started, err
}

// onSpareThread calls f on a thread that then ends, along with whatever f did to it.
func onSpareThread(f func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread()
		if unix.Gettid() != os.Getpid() {
			f()
			return
		}
		// The main thread never ends. While it is held here, the next goroutine gets another.
		onSpareThread(f)
		runtime.UnlockOSThread()
	}()
	<-done
}

package jail

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// supervisorName is the program name under which the binary acts as the supervisor.
const supervisorName = "minimax-bridge-sandbox"

// An order tells the supervisor what to run.
type order struct {
	Spec
	Program   string // empty for a probe
	Args, Env []string
}

// A notice is a message from the supervisor: a path about to change, which awaits an answer, or the end.
type notice struct {
	Changing string
	Outcome  Outcome
	Failure  string
}

// Run runs cmd, which has not started, within spec. beforeWrite may be nil; see sandbox.Sandbox.Run.
func Run(ctx context.Context, cmd *exec.Cmd, spec Spec, beforeWrite func(path string) bool) (Outcome, error) {
	// Unlike a pipe, a socket cannot be opened again through /proc.
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK, 0)
	if err != nil {
		return Outcome{}, err
	}
	control, theirs := os.NewFile(uintptr(pair[0]), "control"), os.NewFile(uintptr(pair[1]), "control")
	defer control.Close()
	job := order{spec, cmd.Path, cmd.Args, cmd.Environ()}
	cmd.Path, cmd.Args, cmd.Env, cmd.ExtraFiles = "/proc/self/exe", []string{supervisorName}, []string{"GORACE=atexit_sleep_ms=0"}, []*os.File{theirs}
	cmd.SysProcAttr = attributes(spec)
	err = cmd.Start()
	_ = theirs.Close()
	if err != nil {
		return Outcome{}, err
	}
	// The supervisor ends the command when its input ends, as it also does if this process dies.
	defer context.AfterFunc(ctx, func() {
		if raw, err := control.SyscallConn(); err == nil {
			_ = raw.Control(func(fd uintptr) { _ = unix.Shutdown(int(fd), unix.SHUT_WR) })
		}
		_ = control.SetReadDeadline(time.Now().Add(5 * time.Second))
	})()
	outcome, err := converse(control, job, beforeWrite)
	if err != nil {
		_ = cmd.Process.Kill()
	}
	_ = cmd.Wait() // the outcome came by the socket
	if err != nil && ctx.Err() != nil {
		return Outcome{ExitCode: 128 + int(unix.SIGKILL), Stopped: true}, nil
	}
	return outcome, err
}

func converse(control *os.File, job order, beforeWrite func(string) bool) (Outcome, error) {
	encoder, decoder := gob.NewEncoder(control), gob.NewDecoder(control)
	if err := encoder.Encode(job); err != nil {
		return Outcome{}, err
	}
	for {
		var n notice
		switch err := decoder.Decode(&n); {
		case err != nil:
			return Outcome{}, fmt.Errorf("the sandbox's supervisor ended early: %w", err)
		case n.Failure != "":
			return Outcome{}, errors.New(n.Failure)
		case n.Changing == "":
			return n.Outcome, nil
		}
		_ = encoder.Encode(beforeWrite != nil && beforeWrite(n.Changing)) // fails once the command is being stopped
	}
}

func attributes(spec Spec) *syscall.SysProcAttr {
	attr := &syscall.SysProcAttr{Setsid: true} // no terminal to type into
	if !spec.Namespaces {
		return attr
	}
	attr.Cloneflags = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWIPC
	if spec.offline() {
		attr.Cloneflags |= unix.CLONE_NEWNET
	}
	attr.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_NET_ADMIN}
	identity := func(own, owner int) []syscall.SysProcIDMap {
		ids := []syscall.SysProcIDMap{{ContainerID: own, HostID: own, Size: 1}}
		if os.Geteuid() == 0 && owner != own { // root may work in a folder of another user's
			ids = append(ids, syscall.SysProcIDMap{ContainerID: owner, HostID: owner, Size: 1})
		}
		return ids
	}
	var dir unix.Stat_t
	_ = unix.Stat(spec.Dir, &dir) // if it is gone, starting there fails
	attr.UidMappings, attr.GidMappings = identity(os.Geteuid(), int(dir.Uid)), identity(os.Getegid(), int(dir.Gid))
	return attr
}

// Probe sets up a sandbox without a command in it, and returns what went wrong.
func Probe(namespaces bool) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	outcome, err := Run(ctx, &exec.Cmd{}, Spec{Dir: "/proc", Namespaces: namespaces}, nil)
	if outcome.Stopped {
		return ctx.Err()
	}
	return err
}

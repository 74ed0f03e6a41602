package jail

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/rules"
	"github.com/retake-harness/retake/internal/loopback"
)

var devices = []string{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"}

func (s Spec) offline() bool { return s.Lifted.Enforces(rules.Network) }

// The Landlock versions that brought renames between folders, and the scoping of signals.
const (
	referABI = 2
	scopeABI = 6
)

// isolate confines the whole supervisor, so that nothing it does for the command can reach further.
func (s *supervisor) isolate() error {
	if abi, err := ll.LandlockGetABIVersion(); err != nil || abi < referABI {
		return errors.New("the kernel has no Landlock, or only its first version")
	}
	if s.Namespaces {
		if err := s.furnishNamespaces(); err != nil {
			return err
		}
	}
	if err := errors.Join(unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0)); err != nil {
		return err
	}
	if scope, _ := os.ReadFile("/proc/sys/kernel/yama/ptrace_scope"); len(scope) > 0 && scope[0] > '1' {
		return errors.New("kernel.yama.ptrace_scope is above 1, so a command's system calls cannot be read")
	}
	grants := []landlock.Rule{
		landlock.RWDirs(append(slices.Clone(s.Write), s.Dir)...).WithRefer().WithResolveUnix(),
		landlock.RWFiles(devices...).IgnoreIfMissing(),
		landlock.RODirs("/proc"),
	}
	for _, path := range s.Read {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			grants = append(grants, landlock.RODirs(path))
		} else if err == nil {
			grants = append(grants, landlock.ROFiles(path))
		}
	}
	if s.List != "" {
		grants = append(grants, landlock.PathAccess(ll.AccessFSReadDir, s.List))
	}
	limits := landlock.V11.BestEffort()
	limits.HandledAccessNet = 0 // the network namespace or the broker sees to that
	return limits.Restrict(grants...)
}

func (s *supervisor) furnishNamespaces() error {
	const plain = unix.MS_NOSUID | unix.MS_NODEV
	if err := unix.Mount("proc", "/proc", "proc", plain|unix.MS_NOEXEC, ""); err != nil {
		return fmt.Errorf("mount /proc: %w", err)
	}
	const sharedMemory = "/dev/shm"
	if _, hidesWork := rules.Within(sharedMemory, s.Dir); !hidesWork && unix.Mount("tmpfs", sharedMemory, "tmpfs", plain, "") == nil {
		s.Write = existing(append(s.Write, sharedMemory))
	}
	if s.offline() {
		return loopback.Up()
	}
	return nil
}

// restrictThread takes from the calling thread its capabilities and every right to write,
// and returns the descriptor on which its brokered system calls arrive.
func restrictThread() (listener int, err error) {
	if err := keepCapabilities(0); err != nil {
		return 0, err
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return 0, err
	}
	// A second Landlock layer also keeps the command from tracing or signalling the supervisor.
	layer := ll.RulesetAttr{HandledAccessFS: ll.AccessFSWriteFile | ll.AccessFSRemoveDir | ll.AccessFSRemoveFile | ll.AccessFSMakeChar |
		ll.AccessFSMakeDir | ll.AccessFSMakeReg | ll.AccessFSMakeFifo | ll.AccessFSMakeBlock | ll.AccessFSMakeSym}
	if abi, _ := ll.LandlockGetABIVersion(); abi >= scopeABI {
		layer.Scoped = ll.ScopeSignal
	}
	ruleset, err := ll.LandlockCreateRuleset(&layer, 0)
	if err != nil {
		return 0, fmt.Errorf("create a Landlock layer: %w", err)
	}
	defer closeFD(ruleset)
	if err := ll.LandlockRestrictSelf(ruleset, 0); err != nil {
		return 0, fmt.Errorf("apply a Landlock layer: %w", err)
	}
	return installFilter()
}

// keepCapabilities drops those of the calling thread's capabilities that are not in mask.
func keepCapabilities(mask uint32) error {
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var held [2]unix.CapUserData
	err := unix.Capget(&header, &held[0])
	if err == nil {
		kept := [2]unix.CapUserData{{Effective: held[0].Effective & mask, Permitted: held[0].Permitted & mask}}
		err = unix.Capset(&header, &kept[0])
	}
	return os.NewSyscallError("drop capabilities", err)
}

func closeFD(fd int) { _ = unix.Close(fd) }

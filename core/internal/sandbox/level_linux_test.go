package sandbox_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/internal/testenv"
)

// underFilter runs cmd from a thread with a seccomp filter, which the program inherits.
func underFilter(t *testing.T, flags uintptr, steps []unix.SockFilter, cmd *exec.Cmd) string {
	output := make(chan []byte)
	go func() {
		runtime.LockOSThread() // never unlocked, so the filter ends with the goroutine
		assert.NoError(t, unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
		filter := unix.SockFprog{Len: uint16(len(steps)), Filter: &steps[0]}
		_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&filter)))
		assert.Zero(t, errno)
		printed, _ := cmd.CombinedOutput()
		output <- printed
	}()
	return string(<-output)
}

// kernelOffersABroker asks the kernel itself for Landlock, a seccomp listener and the memory of a child.
func kernelOffersABroker() bool {
	version, _, noLandlock := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	ptraceScope, _ := os.ReadFile("/proc/sys/kernel/yama/ptrace_scope")
	listens := make(chan bool)
	go func() {
		runtime.LockOSThread() // never unlocked, so the filter ends with the goroutine
		_ = unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
		filter := unix.SockFprog{Len: 1, Filter: &unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW}}
		const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV
		listener, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&filter)))
		listens <- errno == 0 && unix.Close(int(listener)) == nil
	}()
	hasFilter := runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64"
	return <-listens && hasFilter && noLandlock == 0 && version >= 2 && !strings.ContainsAny(string(ptraceScope), "23")
}

// The other tests skip a level that our own probe finds missing, so a fault that breaks one whole would pass them all.
func TestEachLevelWorksWhereTheKernelAllowsIt(t *testing.T) {
	if !kernelOffersABroker() {
		t.Skip("this kernel allows no broker")
	}
	dir := t.TempDir()
	worksInNamespaces := func(script string) bool {
		cmd := exec.CommandContext(t.Context(), "unshare", "-Urmnipf", "--mount-proc", "sh", "-ec", script)
		cmd.Dir = dir
		return cmd.Run() == nil
	}
	const overlay = "mkdir l u w; mount -t overlay -o userxattr,lowerdir=l,upperdir=u,workdir=w none l; rmdir w/work"
	for level, allowed := range map[sandbox.Level]bool{
		sandbox.Landlock:   true,
		sandbox.Namespaces: worksInNamespaces("mount -t tmpfs none /dev"),
		sandbox.Mounts:     worksInNamespaces(overlay) && unix.Setxattr(dir, "user.test", nil, 0) == nil,
	} {
		if got, why := sandbox.Detect(sandbox.Options{Mode: string(level), CacheDir: dir}); allowed {
			assert.Equal(t, level, got, why)
		}
	}
}

func TestWhereThereCanBeNoBroker(t *testing.T) {
	for _, level := range []sandbox.Level{sandbox.Namespaces, sandbox.Mounts} {
		if got, why := sandbox.Detect(sandbox.Options{Mode: string(level)}); got != level {
			t.Skipf("the %s level is not available: %v", level, why)
		}
	}
	bridge := filepath.Join(testenv.Build(t, "./cmd/minimax-bridge"), "minimax-bridge")
	const loadWord, secondArgument = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, 24
	allow := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW}
	for cause, kernel := range map[string]struct {
		flags uintptr
		steps []unix.SockFilter
	}{
		"already has a seccomp listener": {unix.SECCOMP_FILTER_FLAG_NEW_LISTENER, []unix.SockFilter{allow}},
		"lacks WAIT_KILLABLE_RECV": {0, []unix.SockFilter{
			{Code: loadWord}, {Code: unix.BPF_JMP | unix.BPF_JEQ, K: unix.SYS_SECCOMP, Jf: 3},
			{Code: loadWord, K: secondArgument}, {Code: unix.BPF_JMP | unix.BPF_JSET, K: unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, Jf: 1},
			{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EINVAL)}, allow,
		}},
	} {
		t.Run(cause, func(t *testing.T) {
			dir := t.TempDir()
			env := []string{"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH"), testenv.QuickExit}
			run := func(mode, line string) string {
				cmd := exec.CommandContext(t.Context(), bridge, strings.Fields(line)...)
				cmd.Dir, cmd.Env = dir, append([]string{"MINIMAX_SANDBOX=" + mode}, env...)
				return underFilter(t, kernel.flags, kernel.steps, cmd)
			}
			assert.Regexp(t, "^mounts\n.*"+cause+".*\nAt this level", run("auto", "sandbox"))
			assert.Regexp(t, "warn +sandbox +mounts, so .*\n.*"+cause, run("auto", "doctor"))
			assert.Empty(t, run("auto", "sandbox mkdir made"))
			require.DirExists(t, filepath.Join(dir, "made"))
			assert.Regexp(t, `\[unconfined\].*`+cause, run("landlock", "sandbox mkdir refused"))
			assert.NoDirExists(t, filepath.Join(dir, "refused"))
		})
	}
}

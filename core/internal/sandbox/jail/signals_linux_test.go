package jail

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

func TestSignalsOutsideAreOutOfReach(t *testing.T) {
	atEachVersion(t, func(t *testing.T, level setting) {
		outside := exec.CommandContext(t.Context(), "sleep", "600")
		outside.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		require.NoError(t, outside.Start())
		level.run(t, tempDir(t), selfAs(t, "signals", strconv.Itoa(outside.Process.Pid)))
		require.NoError(t, outside.Process.Signal(unix.SIGTERM))
		assert.EqualError(t, outside.Wait(), "signal: terminated")
	})
}

func TestWithoutAViewSignalZeroStaysInsideFromVersion6(t *testing.T) {
	for version, want := range map[abi]string{4: "reached\n", 6: ""} {
		output, _ := setting{abi: version}.run(t, tempDir(t), shell(fmt.Sprintf("kill -0 %d 2>/dev/null && echo reached; true", os.Getpid())))
		assert.Equal(t, want, output)
	}
	assert.True(t, HasLandlock())
}

// trySignals kills the process that its argument names, in each way that there is.
func trySignals(args []string) {
	pid, _ := strconv.Atoi(args[0])
	const kill, queued = uintptr(unix.SIGKILL), -1
	info := &unix.Siginfo{Code: queued}
	_ = unix.Kill(pid, unix.SIGKILL)
	_ = unix.Kill(-pid, unix.SIGKILL)
	_ = unix.Tgkill(pid, pid, unix.SIGKILL)
	_, _, _ = unix.Syscall(unix.SYS_TKILL, uintptr(pid), kill, 0)
	_, _, _ = unix.Syscall(unix.SYS_RT_SIGQUEUEINFO, uintptr(pid), kill, uintptr(unsafe.Pointer(info)))
	_, _, _ = unix.Syscall6(unix.SYS_RT_TGSIGQUEUEINFO, uintptr(pid), uintptr(pid), kill, uintptr(unsafe.Pointer(info)), 0, 0)
	if fd, err := unix.PidfdOpen(pid, 0); err == nil {
		_ = unix.PidfdSendSignal(fd, unix.SIGKILL, nil, 0)
	}
	const ofProcess, fioSetOwn = 1, 0x8901
	owner := &[2]int32{ofProcess, int32(pid)}
	for _, makeOwner := range []func(fd int){
		func(fd int) { _, _ = unix.FcntlInt(uintptr(fd), unix.F_SETOWN, pid) },
		func(fd int) {
			_, _, _ = unix.Syscall(unix.SYS_FCNTL, uintptr(fd), unix.F_SETOWN_EX, uintptr(unsafe.Pointer(owner)))
		},
		func(fd int) { _ = unix.IoctlSetPointerInt(fd, fioSetOwn, pid) },
		func(fd int) { _ = unix.IoctlSetPointerInt(fd, unix.SIOCSPGRP, pid) },
	} {
		pair, _ := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
		makeOwner(pair[0])
		_, _ = unix.FcntlInt(uintptr(pair[0]), unix.F_SETSIG, int(kill))
		_, _ = unix.FcntlInt(uintptr(pair[0]), unix.F_SETFL, unix.O_ASYNC)
		_, _ = unix.Write(pair[1], []byte("x"))
	}
}

func TestSignalsReachTheCommandsOwnProcesses(t *testing.T) {
	const script = `exec 2>/dev/null
		sleep 600 & kill $!; wait $!; echo child $?
		setsid sleep 600 & until kill -0 -$!; do :; done; kill -TERM -$!; wait $!; echo group $?
		setsid sh -c 'kill 0; sleep 600'; echo own group $?
		mkfifo held; (sleep 600 > held & echo $! > orphan); { kill $(cat orphan); cat; } < held; echo orphan $?
		kill $! || echo gone`
	atEachVersion(t, func(t *testing.T, level setting) {
		output, _ := level.run(t, tempDir(t), shell(script))
		assert.Equal(t, "child 143\ngroup 143\nown group 143\norphan 0\ngone\n", output)
		output, _ = level.run(t, tempDir(t), selfAs(t, "stop"))
		assert.Equal(t, "signal: killed", output)
	})
}

// stopAChild does so as Go does, by a pidfd if it finds that to work.
func stopAChild([]string) {
	child, _ := os.StartProcess("/bin/sleep", []string{"sleep", "600"}, &os.ProcAttr{})
	_ = child.Kill()
	state, _ := child.Wait()
	fmt.Print(state)
}

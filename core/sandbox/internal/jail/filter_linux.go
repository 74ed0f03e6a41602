package jail

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// answered lists the system calls that the filter answers by itself.
// Programs treat ENOSYS and EOPNOTSUPP as a cue to take an older way, which is brokered.
func answered() map[uint32]unix.Errno {
	calls := map[uint32]unix.Errno{
		unix.SYS_OPENAT2: unix.ENOSYS, unix.SYS_IO_URING_SETUP: unix.ENOSYS, unix.SYS_OPEN_BY_HANDLE_AT: unix.ENOSYS,
		unix.SYS_KEYCTL: unix.ENOSYS, unix.SYS_ADD_KEY: unix.ENOSYS, unix.SYS_REQUEST_KEY: unix.ENOSYS,
		unix.SYS_SETXATTRAT: unix.ENOSYS, unix.SYS_REMOVEXATTRAT: unix.ENOSYS, unix.SYS_FILE_SETATTR: unix.ENOSYS,
		unix.SYS_SETXATTR: unix.EOPNOTSUPP, unix.SYS_LSETXATTR: unix.EOPNOTSUPP, unix.SYS_FSETXATTR: unix.EOPNOTSUPP,
		unix.SYS_REMOVEXATTR: unix.EOPNOTSUPP, unix.SYS_LREMOVEXATTR: unix.EOPNOTSUPP, unix.SYS_FREMOVEXATTR: unix.EOPNOTSUPP,
		// Changes of owner succeed and do nothing, since archivers insist on them when run as root.
		unix.SYS_FCHOWN: 0, unix.SYS_FCHOWNAT: 0,
	}
	maps.Copy(calls, olderAnswered)
	return calls
}

// installFilter puts the calling thread under the filter, and returns the filter's listener.
func installFilter() (int, error) {
	if auditArch == 0 {
		return 0, fmt.Errorf("there is no system call filter for %s", runtime.GOARCH)
	}
	const (
		numberOffset, archOffset = 0, 4
		x32Bit                   = 1 << 30
	)
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	verdict := func(action uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
	}
	// Calls of another architecture have other numbers, and so would slip through.
	program := []unix.SockFilter{
		load(archOffset), {Code: unix.BPF_JMP | unix.BPF_JEQ, K: auditArch, Jt: 1}, verdict(unix.SECCOMP_RET_KILL_PROCESS),
		load(numberOffset), {Code: unix.BPF_JMP | unix.BPF_JGE, K: x32Bit, Jf: 1}, verdict(unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)),
	}
	when := func(number, action uint32) {
		program = append(program, unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ, K: number, Jf: 1}, verdict(action))
	}
	for _, number := range slices.Sorted(maps.Keys(brokered())) {
		when(number, unix.SECCOMP_RET_USER_NOTIF)
	}
	for number, errno := range answered() {
		when(number, unix.SECCOMP_RET_ERRNO|uint32(errno))
	}
	program = append(program, verdict(unix.SECCOMP_RET_ALLOW))

	// Without WAIT_KILLABLE_RECV a signal would restart a call that the broker has already made.
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV
	filter := unix.SockFprog{Len: uint16(len(program)), Filter: &program[0]}
	listener, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&filter)))
	if errno != 0 {
		return 0, fmt.Errorf("install a seccomp filter: %w", errno)
	}
	return int(listener), nil
}

package jail

import (
	"errors"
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
		unix.SYS_SETXATTR: unix.EOPNOTSUPP, unix.SYS_REMOVEXATTR: unix.EOPNOTSUPP,
		unix.SYS_LSETXATTR: unix.EOPNOTSUPP, unix.SYS_LREMOVEXATTR: unix.EOPNOTSUPP,
		unix.SYS_FSETXATTR: unix.EOPNOTSUPP, unix.SYS_FREMOVEXATTR: unix.EOPNOTSUPP,
		// Changes of owner succeed and do nothing, since archivers insist on them when run as root.
		unix.SYS_FCHOWN: 0, unix.SYS_FCHOWNAT: 0,
	}
	maps.Copy(calls, olderAnswered)
	return calls
}

// A program is classic BPF over the kernel's seccomp_data.
type program []unix.SockFilter

const numberOffset, archOffset = 0, 4

// argumentOffset is where the low half of an argument lies; both of our architectures are little-endian.
func argumentOffset(arg int) uint32 { return uint32(16 + 8*arg) }

func load(offset uint32) program {
	return program{{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}}
}

func verdict(action uint32) program { return program{{Code: unix.BPF_RET | unix.BPF_K, K: action}} }

func fail(errno unix.Errno) program { return verdict(unix.SECCOMP_RET_ERRNO | uint32(errno)) }

// when runs body, which ends in a verdict, if the loaded word passes the test against value.
func when(test uint16, value uint32, body ...program) program {
	steps := slices.Concat(body...)
	return append(program{{Code: unix.BPF_JMP | test, K: value, Jf: uint8(len(steps))}}, steps...)
}

// filter returns the command's seccomp program. The first test that matches a call decides it, and a call that none
// matches is allowed.
func (req request) filter() program {
	const x32Bit = 1 << 30
	allow := verdict(unix.SECCOMP_RET_ALLOW)
	// Calls of another architecture have other numbers, and so would slip through.
	p := slices.Concat(
		load(archOffset),
		program{{Code: unix.BPF_JMP | unix.BPF_JEQ, K: auditArch, Jt: 1}}, // skips the next step
		verdict(unix.SECCOMP_RET_KILL_PROCESS),
		load(numberOffset),
		when(unix.BPF_JGE, x32Bit, fail(unix.ENOSYS)),
	)
	broker := allow
	if req.Overlay == "" {
		broker = verdict(unix.SECCOMP_RET_USER_NOTIF)
	}
	if req.Namespaces {
		// The view and Landlock decide what is read.
		const changes = unix.O_ACCMODE | unix.O_CREAT | unix.O_TRUNC
		for number, flags := range openFlagsArgument {
			brokerIfChanging := when(unix.BPF_JSET, changes, broker)
			p = append(p, when(unix.BPF_JEQ, number, load(argumentOffset(flags)), brokerIfChanging, allow)...)
		}
	}
	if req.offline() {
		// Other families, such as vsock, pass through a network namespace.
		families := load(argumentOffset(0))
		for _, family := range []uint32{unix.AF_UNIX, unix.AF_NETLINK, unix.AF_INET, unix.AF_INET6} {
			families = append(families, when(unix.BPF_JEQ, family, broker)...)
		}
		p = append(p, when(unix.BPF_JEQ, unix.SYS_SOCKET, families, fail(unix.EAFNOSUPPORT))...)
	}
	p = append(p, req.signalFilter(broker, allow)...)
	const address = 4 // without one, sendto is a plain send
	sendIfNonzero := when(unix.BPF_JSET, ^uint32(0), req.sendVerdict(broker))
	p = append(p, when(unix.BPF_JEQ, unix.SYS_SENDTO,
		load(argumentOffset(address)), sendIfNonzero, // BPF loads a pointer in two halves
		load(argumentOffset(address)+4), sendIfNonzero,
		allow)...)
	for _, number := range []uint32{unix.SYS_SENDMSG, unix.SYS_SENDMMSG} {
		p = append(p, when(unix.BPF_JEQ, number, req.sendVerdict(broker))...)
	}
	for _, number := range slices.Sorted(maps.Keys(brokered())) {
		p = append(p, when(unix.BPF_JEQ, number, broker)...)
	}
	for number, errno := range answered() {
		p = append(p, when(unix.BPF_JEQ, number, fail(errno))...)
	}
	return append(p, allow...)
}

// sendVerdict leaves datagrams to Landlock where it knows Unix sockets.
func (req request) sendVerdict(broker program) program {
	if req.ABI >= socketsABI {
		return verdict(unix.SECCOMP_RET_ALLOW)
	}
	return broker
}

// forbidNewPrivileges must precede both a filter and Landlock.
func forbidNewPrivileges() error { return unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) }

// installFilter puts the calling thread under the filter, and returns the filter's listener, if it is to have one.
func (req request) installFilter() (int, error) {
	if auditArch == 0 {
		return 0, fmt.Errorf("there is no system call filter for %s", runtime.GOARCH)
	}
	if err := forbidNewPrivileges(); err != nil {
		return 0, err
	}
	var flags uintptr
	if req.Overlay == "" {
		// Without WAIT_KILLABLE_RECV a signal would restart a call that the broker has already made.
		flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV
	}
	steps := req.filter()
	filter := unix.SockFprog{Len: uint16(len(steps)), Filter: &steps[0]}
	listener, _, errno := unix.Syscall(unix.SYS_SECCOMP,
		unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&filter)))
	switch {
	case errno == 0:
		return int(listener), nil
	case errno == unix.EBUSY:
		return 0, errors.New("this process already has a seccomp listener, " +
			"as under WSL2's mirrored networking or in another sandbox")
	case errno == unix.EINVAL && flags != 0:
		return 0, errors.New("the kernel's seccomp lacks WAIT_KILLABLE_RECV, which came with Linux 5.19")
	}
	return 0, fmt.Errorf("install a seccomp filter: %w", errno)
}

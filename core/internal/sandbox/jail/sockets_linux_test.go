package jail

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/internal/rmtree"
)

func TestSocketsOutsideAreOutOfReach(t *testing.T) {
	atEachVersion(t, func(t *testing.T, level setting) {
		root, err := os.MkdirTemp("", "") //nolint:usetesting // the path of a test's own folder is too long for a socket
		require.NoError(t, err)
		defer rmtree.Force(root)
		dir, abstract := filepath.Join(root, "proj"), "@"+root
		require.NoError(t, os.Mkdir(dir, 0o755))
		var outside []net.Conn
		for _, name := range []string{root + "/s", abstract} {
			datagrams, err := net.ListenUnixgram("unixgram", &net.UnixAddr{Name: name + "-datagrams"})
			require.NoError(t, err)
			defer datagrams.Close()
			listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: name})
			require.NoError(t, err)
			defer listener.Close()
			outside = append(outside, datagrams)
		}

		output, refusals := level.run(t, dir, selfAs(t, "sockets", root+"/s", abstract))
		ownDatagrams := "ok"
		if !newSocketState().canBorrow && !level.namespaces && cmp.Or(level.abi, landlockABI()) < socketsABI {
			ownDatagrams = "permission denied"
			assert.Contains(t, ruleNames(refusals), "network")
		}
		assert.Equal(t, fmt.Sprintf("own path: ok ok %s\nown abstract name: ok ok %[1]s\n", ownDatagrams), output)
		for _, datagrams := range outside {
			require.NoError(t, datagrams.SetReadDeadline(time.Now().Add(time.Millisecond)))
			_, err := datagrams.Read(make([]byte, 1))
			assert.ErrorIs(t, err, os.ErrDeadlineExceeded, "a datagram reached %s", datagrams.LocalAddr())
		}
	})
}

func TestSocketsOutsideAreOutOfReachUnderDockersFilter(t *testing.T) {
	output, err := selfAs(t, "docker", "-test.run=^TestSocketsOutsideAreOutOfReach$").CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Equal(t, "PASS\n", string(output))
}

// asInDocker starts the tests again, with pidfd_getfd forbidden.
func asInDocker([]string) {
	runtime.LockOSThread()
	steps := slices.Concat(load(numberOffset), when(unix.BPF_JEQ, unix.SYS_PIDFD_GETFD, fail(unix.EPERM)), verdict(unix.SECCOMP_RET_ALLOW))
	filter := unix.SockFprog{Len: uint16(len(steps)), Filter: &steps[0]}
	err := errors.Join(
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Prctl(unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&filter)), 0, 0),
		os.Unsetenv(roleVariable),
	)
	if err == nil {
		err = unix.Exec(os.Args[0], os.Args, os.Environ())
	}
	panic(err)
}

// trySockets prints what goes wrongly with the sockets that its arguments name, and how its own work.
func trySockets(outside []string) {
	for _, name := range outside {
		// A failure to bind a name must not make it the command's own.
		if listener, err := net.Listen("unix", name); err == nil {
			_ = listener.Close()
		}
		if _, err := net.Dial("unix", name); err == nil {
			fmt.Println("connected to", name)
		}
		to := &unix.SockaddrUnix{Name: name + "-datagrams"}
		pair, _ := unix.Socketpair(unix.AF_UNIX, unix.SOCK_DGRAM, 0)
		if unix.Sendto(pair[0], []byte("x"), 0, to) == nil || unix.Sendmsg(pair[0], []byte("x"), nil, to, 0) == nil || unix.Connect(pair[0], to) == nil {
			fmt.Println("sent to", name)
		}
	}
	raceConnect(outside[0])
	for _, own := range [][2]string{{"own path", "own"}, {"own abstract name", outside[1] + "-own"}} {
		fmt.Printf("%s: %s %s %s\n", own[0], talk("unix", own[1]), talk("unixpacket", own[1]+"-packets"), passDescriptor(own[1]))
	}
}

// raceConnect changes an address while the broker checks it.
func raceConnect(outside string) {
	listener, err := net.Listen("unix", "decoy")
	if err != nil {
		fmt.Println(err)
		return
	}
	defer listener.Close()
	address := make([]byte, unix.SizeofSockaddrUnix)
	address[0] = unix.AF_UNIX
	pipe := make([]int, 2)
	_ = unix.Pipe(pipe)
	go func() {
		// The kernel writes the address, since the race detector would object to our doing so.
		for i := 0; ; i++ {
			name := append([]byte([]string{"decoy", outside}[i%2]), 0)
			_, _ = unix.Write(pipe[1], name)
			_, _, _ = unix.Syscall(unix.SYS_READ, uintptr(pipe[0]), uintptr(unsafe.Pointer(&address[2])), uintptr(len(name)))
		}
	}()
	for range 200 {
		fd, _ := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_NONBLOCK, 0)
		_, _, _ = unix.Syscall(unix.SYS_CONNECT, uintptr(fd), uintptr(unsafe.Pointer(&address[0])), uintptr(len(address)))
		if peer, err := unix.Getpeername(fd); err == nil && peer.(*unix.SockaddrUnix).Name == outside {
			fmt.Println("raced to", outside)
			return
		}
		closeFD(fd)
	}
}

// talk sends a word to a server of its own, which must then see the connection end.
func talk(network, name string) string {
	listener, err := net.Listen(network, name)
	if err != nil {
		return err.Error()
	}
	defer listener.Close()
	client, err := net.Dial(network, name)
	if err != nil {
		return err.Error()
	}
	server, err := listener.Accept()
	if err != nil {
		return err.Error()
	}
	if err := client.SetReadDeadline(time.Now().Add(time.Millisecond)); err != nil {
		return err.Error()
	}
	_, _ = client.Read(make([]byte, 1)) // would never end on a socket that blocks
	_, _ = client.Write([]byte("ok"))
	_ = client.Close()
	heard, _ := io.ReadAll(server)
	return string(heard)
}

// passDescriptor sends one to itself in a datagram.
func passDescriptor(name string) string {
	to := &unix.SockaddrUnix{Name: name + "-datagrams"}
	receiver, err := unix.Socket(unix.AF_UNIX, unix.SOCK_DGRAM|unix.SOCK_NONBLOCK, 0)
	if err != nil {
		return err.Error()
	}
	sender, _ := unix.Socket(unix.AF_UNIX, unix.SOCK_DGRAM, 0)
	err = errors.Join(unix.Bind(receiver, to), unix.Sendto(sender, []byte("o"), 0, to),
		unix.Sendmsg(sender, []byte("k"), unix.UnixRights(receiver), to, 0))
	if err != nil {
		return err.Error()
	}
	received, control := make([]byte, 2), make([]byte, unix.CmsgSpace(4))
	_, readErr := unix.Read(receiver, received[:1])
	_, _, _, _, receiveErr := unix.Recvmsg(receiver, received[1:], control, 0)
	messages, parseErr := unix.ParseSocketControlMessage(control)
	if err := errors.Join(readErr, receiveErr, parseErr); err != nil {
		return err.Error()
	}
	passed, err := unix.ParseUnixRights(&messages[0])
	if err != nil {
		return err.Error()
	}
	if bound, err := unix.Getsockname(passed[0]); err != nil || bound.(*unix.SockaddrUnix).Name != to.Name {
		return "another descriptor arrived"
	}
	return string(received)
}

package jail

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/internal/rmtree"
)

// atEachVersion runs test at each level, with Landlock as Linux 6.1, 6.8, 6.12 and this kernel have it.
func atEachVersion(t *testing.T, test func(t *testing.T, level setting)) {
	for _, level := range levels {
		for _, level.abi = range []abi{2, 4, 6, 0} {
			t.Run(fmt.Sprintf("%s, version %d", level.name, level.abi), func(t *testing.T) { test(t, level) })
		}
	}
}

// Which of the supervisor's threads serves a command is left to chance, so one run proves little.
func TestEveryCommandRunsOnOlderLandlock(t *testing.T) {
	atEachVersion(t, func(t *testing.T, level setting) {
		dir := tempDir(t)
		for i := range 8 {
			script := fmt.Sprintf("mkdir d%[1]d && echo %[1]d > f && mv f d%[1]d && cat d%[1]d/f", i)
			output, _ := level.run(t, dir, shell(script))
			require.Equal(t, fmt.Sprintln(i), output)
		}
	})
}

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

		output, _ := level.run(t, dir, selfAs(t, "sockets", root+"/s", abstract))
		assert.Equal(t, "own path: ok\nown abstract name: ok\n", output)
		for _, datagrams := range outside {
			require.NoError(t, datagrams.SetReadDeadline(time.Now().Add(time.Millisecond)))
			_, err := datagrams.Read(make([]byte, 1))
			assert.ErrorIs(t, err, os.ErrDeadlineExceeded, "a datagram reached %s", datagrams.LocalAddr())
		}
	})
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
		fmt.Printf("%s: %s\n", own[0], useOwnSockets(own[1]))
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

// useOwnSockets connects to a server of its own, and passes a descriptor in a datagram.
func useOwnSockets(name string) string {
	listener, listenErr := net.Listen("unix", name)
	_, dialErr := net.Dial("unix", name)
	to := &unix.SockaddrUnix{Name: name + "-datagrams"}
	receiver, _ := unix.Socket(unix.AF_UNIX, unix.SOCK_DGRAM|unix.SOCK_NONBLOCK, 0)
	sender, _ := unix.Socket(unix.AF_UNIX, unix.SOCK_DGRAM, 0)
	err := errors.Join(listenErr, dialErr, unix.Bind(receiver, to), unix.Sendto(sender, []byte("o"), 0, to),
		unix.Sendmsg(sender, []byte("k"), unix.UnixRights(receiver), to, 0))
	if err != nil {
		return err.Error()
	}
	defer listener.Close()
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

// Linux 5.15 has Landlock's first version, which is of no use, and some kernels have none.
func TestAViewAloneHolds(t *testing.T) {
	root := tempDir(t)
	dir := filepath.Join(root, "proj")
	require.NoError(t, errors.Join(os.Mkdir(dir, 0o755), os.WriteFile(filepath.Join(root, "outside"), []byte("CANARY"), 0o644)))
	script := "exec 2>/dev/null; cat ../outside; echo x > ../outside; echo x > /usr/planted; echo made > f; cat f"
	level := setting{namespaces: true, overlay: true, abi: 1}
	output, refusals := level.run(t, dir, shell(script))
	assert.Equal(t, "made\n", output)
	assert.Empty(t, refusals)
	assert.NoFileExists(t, "/usr/planted")
	assert.FileExists(t, filepath.Join(dir, "f"))
	assert.Contains(t, strings.Join(describeTree(t, root), "\n"), `/outside -rw-r--r-- "CANARY`)
}

package jail

import (
	"bytes"
	"encoding/binary"
	"net/netip"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
)

// socketState is what the broker knows of the command's sockets.
type socketState struct {
	hasServer    bool            // it has bound an IP socket
	hasDatagrams bool            // it has a Unix socket that can send to any address
	abstract     map[string]bool // the abstract names that it has bound
	canBorrow    bool            // the broker can use the command's descriptors, which Docker's filter forbids
}

func newSocketState() socketState {
	fd, err := borrowFrom(os.Getpid(), unix.Stdin)
	if err == nil {
		closeFD(fd)
	}
	return socketState{abstract: map[string]bool{}, canBorrow: err == nil}
}

// mayBeOwnServer reports whether host could lead to a server that the command has started.
func (s *socketState) mayBeOwnServer(host netip.Addr) bool {
	return s.hasServer && (host.IsLoopback() || host.IsUnspecified())
}

func borrowFrom(pid, fd int) (int, error) {
	process, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		return 0, err
	}
	defer closeFD(process)
	return unix.PidfdGetfd(process, fd, 0)
}

// borrow returns a descriptor for the same open file as one of the command's.
func (c *call) borrow(fd int) (int, error) {
	// A notification names a thread, and pidfd_open wants its process.
	pid, err := procField(c.proc()+"/status", "Tgid", 10)
	if err != nil {
		return 0, err
	}
	borrowed, err := borrowFrom(int(pid), fd)
	if err != nil {
		return 0, err
	}
	c.held = append(c.held, borrowed)
	return borrowed, c.stillWaiting()
}

// socket serves socket and socketpair. It refuses IP where there is no namespace to keep it in.
func (c *call) socket() error {
	const typeMask = 0xf
	family, kind := c.number(0), c.number(1)&typeMask
	if family == unix.AF_UNIX && kind != unix.SOCK_STREAM && kind != unix.SOCK_SEQPACKET {
		if c.replacesSockets() {
			return rules.Network.Refuse("in this container a command has no Unix datagram sockets, only streams")
		}
		c.sockets.hasDatagrams = true
	}
	isIP := family == unix.AF_INET || family == unix.AF_INET6
	if isIP && c.offline() && !c.Namespaces {
		return rules.Network.Refuse("without user namespaces a command has no network, not even loopback")
	}
	return errProceed
}

// An address is a sockaddr of the command's. At most one of the fields after raw is set.
type address struct {
	raw      []byte
	host     netip.Addr
	path     string
	abstract string // with its leading NUL
}

func (c *call) address(pointer uint64, size int) (address, error) {
	const maxBytes = 128
	if size < 0 || size > maxBytes {
		return address{}, unix.EINVAL
	}
	a := address{raw: c.memory(pointer, size)}
	if len(a.raw) < size {
		return a, unix.EFAULT
	}
	if size <= 2 {
		return a, nil
	}
	switch family, rest := binary.NativeEndian.Uint16(a.raw), a.raw[2:]; {
	case family == unix.AF_INET && size >= 8:
		a.host = netip.AddrFrom4([4]byte(a.raw[4:]))
	case family == unix.AF_INET6 && size >= 24:
		a.host = netip.AddrFrom16([16]byte(a.raw[8:])).Unmap()
	case family == unix.AF_UNIX && rest[0] == 0:
		a.abstract = string(rest)
	case family == unix.AF_UNIX:
		name, _, _ := bytes.Cut(rest, []byte{0})
		a.path = c.translate(c.proc()+"/cwd", string(name))
	}
	return a, c.stillWaiting()
}

// destination checks an address to connect or send to, and returns it in a form that cannot come to mean another.
func (c *call) destination(pointer uint64, size int) ([]byte, error) {
	a, err := c.address(pointer, size)
	switch {
	case err != nil:
		return nil, err
	case a.host.IsValid() && c.offline() && !c.sockets.mayBeOwnServer(a.host):
		// The network namespace refuses this by itself, but names no rule.
		const reason = "%s cannot be reached: a command has only its own loopback, with the servers that it starts"
		c.note(rules.Network.Refuse(reason, a.host))
	case a.abstract != "" && c.sharesAbstractNames() && !c.sockets.abstract[a.abstract]:
		name := bytes.Trim([]byte(a.abstract), "\x00")
		return nil, rules.WriteOutside.Refuse("the socket @%s is not the command's own", name)
	case a.path != "":
		f, err := c.hold(a.path, 0)
		if err != nil {
			return nil, err
		}
		if !c.writable(f.path) {
			return nil, rules.WriteOutside.Refuse("the socket %s is outside the working directory", f.path)
		}
		family := a.raw[:2:2]
		return append(family, f.handle()+"\x00"...), nil
	}
	return a.raw, nil
}

// sharesAbstractNames reports whether only the broker keeps the command from the machine's abstract sockets.
func (b *broker) sharesAbstractNames() bool {
	return b.ABI < scopeABI && (!b.Namespaces || !b.offline())
}

// connect is made by the broker unless the kernel holds the command to the same sockets,
// since another thread could change the address once it has been checked.
func (c *call) connect() error {
	to, err := c.destination(c.args[1], c.number(2))
	if err != nil {
		return err
	}
	if c.replacesSockets() {
		return c.connectAnother(to)
	}
	kernelEnforces := c.Namespaces && c.ABI >= socketsABI
	if kernelEnforces || !c.sockets.canBorrow {
		return errProceed
	}
	fd, err := c.borrow(c.number(0))
	if err != nil {
		return err
	}
	return c.inBackground(func(*call) error { return connectTo(fd, to) })
}

func connectTo(fd int, address []byte) error {
	_, _, errno := unix.Syscall(unix.SYS_CONNECT,
		uintptr(fd), uintptr(unsafe.Pointer(unsafe.SliceData(address))), uintptr(len(address)))
	return errnoOrNil(errno)
}

// bind checks the file that a Unix socket makes. The command makes the call itself,
// so that the socket keeps the name it was given; Landlock holds it to the writable folders.
func (c *call) bind() error {
	a, err := c.address(c.args[1], c.number(2))
	switch {
	case err != nil:
		return err
	case a.host.IsValid():
		c.sockets.hasServer = true
	case a.abstract != "" && c.sharesAbstractNames() && isFree(a.abstract):
		c.sockets.abstract[a.abstract] = true
	case a.path != "":
		if e, err := c.holdParent(a.path); err == nil && e.lookUp() != nil {
			if err := c.mayUseEntry(e); err != nil {
				return err
			}
		}
	}
	return errProceed
}

// isFree reports whether no socket has an abstract name. Each type of socket has names of its own.
func isFree(name string) bool {
	for _, kind := range []int{unix.SOCK_STREAM, unix.SOCK_DGRAM, unix.SOCK_SEQPACKET} {
		fd, err := unix.Socket(unix.AF_UNIX, kind|unix.SOCK_CLOEXEC, 0)
		if err != nil {
			return false
		}
		err = unix.Bind(fd, &unix.SockaddrUnix{Name: name})
		closeFD(fd)
		if err != nil {
			return false
		}
	}
	return true
}

package jail

import (
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// replacesSockets reports whether the broker can neither use the command's sockets nor leave their calls to it,
// since nothing else would keep it from those outside. It then connects sockets of its own in their place, and refuses
// datagrams, each of which names its destination. That needs the command to have no IP sockets.
func (b *broker) replacesSockets() bool {
	return !b.sockets.canBorrow && b.ABI < socketsABI && !b.Namespaces && b.offline()
}

// connectAnother connects a new socket, and gives it the number of the command's. Options set on that one are lost.
func (c *call) connectAnother(to []byte) error {
	number := c.number(0)
	flags, err := procField(c.proc()+"/fdinfo/"+strconv.Itoa(number), "flags", 8)
	if err != nil {
		return unix.EBADF
	}
	kind, err := unixSocketType(c.descriptor(0))
	if err != nil {
		return err
	}
	fd, err := unix.Socket(unix.AF_UNIX, kind|int(flags&unix.O_NONBLOCK)|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	return c.inBackground(func(c *call) error {
		defer closeFD(fd) // before the command goes on, so that its own close ends the connection
		if err := connectTo(fd, to); err != nil {
			return err
		}
		replacement := newDescriptor{flags: unix.SECCOMP_ADDFD_FLAG_SETFD, number: uint32(number)}
		_, err := c.addDescriptor(fd, int(flags), replacement)
		return err
	})
}

// unixSocketType returns the type of the socket at a path in /proc, given that it is not for datagrams.
func unixSocketType(descriptor string) (int, error) {
	protocol := make([]byte, 32)
	if _, err := unix.Getxattr(descriptor, "system.sockprotoname", protocol); err != nil {
		return 0, unix.ENOTSOCK
	}
	switch strings.TrimRight(string(protocol), "\x00") {
	case "UNIX-STREAM":
		return unix.SOCK_STREAM, nil
	case "UNIX":
		return unix.SOCK_SEQPACKET, nil
	}
	return 0, unix.EACCES
}

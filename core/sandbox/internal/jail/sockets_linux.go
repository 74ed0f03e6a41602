package jail

import (
	"bytes"
	"encoding/binary"
	"net/netip"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/rules"
)

// socket refuses the kinds of socket that could leave the sandbox.
func (c *call) socket() error {
	switch family := c.number(0); {
	case family == unix.AF_UNIX || family == unix.AF_NETLINK || !c.offline():
		return errProceed
	case family != unix.AF_INET && family != unix.AF_INET6:
		return unix.EAFNOSUPPORT
	case c.Namespaces:
		return errProceed
	}
	return rules.Network.Refuse("without user namespaces a command has no network, not even loopback")
}

// connect names the rule behind a failure that the network namespace or Landlock would cause anyway.
// Landlock covers Unix sockets only from its ninth version; before that, this check is all there is.
func (c *call) connect() error {
	switch host, socketPath := c.address(); {
	case host.IsValid() && c.offline() && (!c.hasServer || !host.IsLoopback() && !host.IsUnspecified()):
		c.note(rules.Network.Refuse("%s cannot be reached: a command has only its own loopback, with the servers that it starts", host))
	case socketPath != "":
		if f, err := c.hold(socketPath, 0); err == nil && !inAny(append([]string{c.Dir}, c.Write...), f.path) {
			return rules.WriteOutside.Refuse("the socket %s is outside the working directory", f.path)
		}
	}
	return errProceed
}

// bind checks the file that a Unix socket makes. Landlock confines it to the writable folders as well.
func (c *call) bind() error {
	host, socketPath := c.address()
	if c.hasServer = c.hasServer || host.IsValid(); socketPath != "" {
		if e, err := c.holdParent(socketPath); err == nil {
			if err := c.mayChange(e.path()); err != nil {
				return err
			}
		}
	}
	return errProceed
}

// address reads the sockaddr of a connect or bind.
func (c *call) address() (host netip.Addr, socketPath string) {
	raw := c.memory(1, min(max(c.number(2), 2), unix.SizeofSockaddrAny))
	if len(raw) < 2 {
		return host, ""
	}
	switch family := binary.NativeEndian.Uint16(raw); {
	case family == unix.AF_INET && len(raw) >= 8:
		host = netip.AddrFrom4([4]byte(raw[4:]))
	case family == unix.AF_INET6 && len(raw) >= 24:
		host = netip.AddrFrom16([16]byte(raw[8:])).Unmap()
	case family == unix.AF_UNIX:
		name, _, _ := bytes.Cut(raw[2:], []byte{0})
		socketPath = c.spell(c.proc()+"/cwd", string(name))
	}
	return host, socketPath
}

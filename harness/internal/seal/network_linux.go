package seal

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// A SocketFunc is socket(2), called inside the namespace. A socket stays in the namespace
// where it was made, whichever process then uses it.
type SocketFunc func(domain, kind, protocol int) (fd int, err error)

// network implements [Network]. It runs outside the namespace, on sockets that were made inside.
type network struct {
	socket     SocketFunc
	names      nameTable
	watcher    *watcher
	nameServer *net.UDPConn
}

// Attach starts to resolve names in a namespace that [SetUp] has configured, and to watch it. The caller must be
// the process that made the namespace, or one of the same user.
func Attach(socket SocketFunc) (Network, error) {
	watcher, err := watch(socket)
	if err != nil {
		return nil, err
	}
	n := &network{socket: socket, watcher: watcher}
	// It listens on every address, for the clients that have a name server of their own.
	config := net.ListenConfig{Control: n.moveInside(option{unix.IPPROTO_IP, unix.IP_PKTINFO})}
	conn, err := config.ListenPacket(context.Background(), "udp4", fmt.Sprint(":", dnsPort))
	if err != nil {
		watcher.close()
		return nil, err
	}
	n.nameServer = conn.(*net.UDPConn)
	go n.serveNames()
	return n, nil
}

// An option is a socket option to turn on.
type option struct{ level, name int }

// moveInside returns a hook for package net, which swaps a new socket for one from the namespace.
func (n *network) moveInside(options ...option) func(string, string, syscall.RawConn) error {
	return func(protocol, _ string, conn syscall.RawConn) error {
		domain, kind := unix.AF_INET, unix.SOCK_STREAM
		if strings.HasSuffix(protocol, "6") {
			domain = unix.AF_INET6
		}
		if strings.HasPrefix(protocol, "udp") {
			kind = unix.SOCK_DGRAM
		}
		inside, err := n.socket(domain, kind|unix.SOCK_NONBLOCK, 0)
		if err != nil {
			return err
		}
		defer func() { _ = unix.Close(inside) }()
		for _, o := range options {
			if err := unix.SetsockoptInt(inside, o.level, o.name, 1); err != nil {
				return err
			}
		}
		controlErr := conn.Control(func(fd uintptr) { err = unix.Dup3(inside, int(fd), unix.O_CLOEXEC) })
		return errors.Join(controlErr, err)
	}
}

// serveNames answers DNS queries until the name server is closed.
func (n *network) serveNames() {
	query := make([]byte, 1500)
	addressing := make([]byte, unix.CmsgSpace(unix.SizeofInet4Pktinfo))
	for {
		size, addressingSize, _, client, err := n.nameServer.ReadMsgUDPAddrPort(query, addressing)
		if err != nil {
			return
		}
		reply, unanswerable := n.names.answer(query[:size])
		if unanswerable != "" {
			n.watcher.noteLookup(unanswerable)
		}
		if reply != nil {
			// With the query's own addressing, the reply comes from the address that was asked.
			_, _, _ = n.nameServer.WriteMsgUDPAddrPort(reply, addressing[:addressingSize], client)
		}
	}
}

// resolved replaces the name in HOST:PORT with its address, so that package net asks no real name server.
func (n *network) resolved(address string) (string, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil || host == "" {
		return address, err
	}
	return net.JoinHostPort(n.names.resolve(host).String(), port), nil
}

func (n *network) Listen(address string) (net.Listener, error) {
	address, err := n.resolved(address)
	if err != nil {
		return nil, err
	}
	reuse := option{unix.SOL_SOCKET, unix.SO_REUSEADDR}
	anyAddress := option{unix.IPPROTO_IP, unix.IP_FREEBIND}
	config := net.ListenConfig{Control: n.moveInside(reuse, anyAddress)}
	config.SetMultipathTCP(false) // the socket is replaced in any case
	l, err := config.Listen(context.Background(), "tcp", address)
	if err != nil {
		return nil, err
	}
	return listener{l.(*net.TCPListener)}, nil
}

// A listener frees its port as it closes, even while a child that is being started has a copy of it.
type listener struct{ *net.TCPListener }

func (l listener) Close() error {
	if conn, err := l.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) { _ = unix.Shutdown(int(fd), unix.SHUT_RD) })
	}
	return l.TCPListener.Close()
}

func (n *network) Dial(ctx context.Context, address string) (net.Conn, error) {
	address, err := n.resolved(address)
	if err != nil {
		return nil, err
	}
	dialer := net.Dialer{Control: n.moveInside()}
	return dialer.DialContext(ctx, "tcp", address)
}

func (n *network) Name(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok {
		return n.names.describe(tcp.AddrPort())
	}
	return address.String()
}

func (n *network) Contacts() ([]Contact, error) {
	log, err := n.watcher.take()
	return log.contacts(&n.names), err
}

func (n *network) Close() {
	_ = n.nameServer.Close()
	n.watcher.close()
}

// Package seal makes a Linux network namespace from which nothing can get out, and lets a
// process outside it answer there for any host.
//
// The namespace has only a loopback interface, to which every address is routed. Each name
// resolves to an address of its own. A connection lands on a listener if there is one, and
// is refused otherwise; either way it is noted. None of this needs a kernel module.
//
// [Prepare] writes the files that replace some of /etc. A process started with [Attr] calls
// [SetUp], and then hands sockets to the process that calls [Attach].
package seal

import (
	"context"
	"net"
)

// A Network is a sealed namespace, seen from outside. It is safe for concurrent use.
type Network interface {
	// Listen accepts the TCP connections made inside to HOST:PORT. An empty host is every address.
	Listen(address string) (net.Listener, error)
	// Dial connects to HOST:PORT as a process inside would.
	Dial(ctx context.Context, address string) (net.Conn, error)
	// Name returns an address inside as HOST:PORT, with the name that resolved to it if one did.
	Name(address net.Addr) string
	// Contacts returns what was reached for since the last call, in order and each once.
	// It fails if the list may be incomplete.
	Contacts() ([]Contact, error)
	// Close stops resolving names and watching. Listeners are their callers' to close.
	Close()
}

// A Contact is an attempt to reach something from inside.
type Contact struct {
	Kind    Kind
	Address string // HOST:PORT, or only the host where there is no port
}

// A Kind is a way of reaching something.
type Kind int

// The kinds of contact. A port on loopback counts only if nothing inside ever answered there.
const (
	Connection Kind = iota // over TCP
	Datagram               // any other packet, apart from those to the name server
	Lookup                 // of a DNS record that is no address, such as SRV
)

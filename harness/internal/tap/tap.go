// Package tap lets a program reach any host, and reports the HTTP that passes, also within TLS.
//
// Unlike package proxy it answers nothing and holds nothing back: each connection of the program's has one
// of its own to the real host, and the bytes are copied between them. What it cannot read, it passes on unread.
package tap

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/retake-harness/retake/harness/internal/proxy"
)

// An Event is something that happened on a connection. It is reported before the other side learns of it.
type Event struct {
	Connection int

	// A connection's first event has these.
	Origin string // SCHEME://HOST, with any port that is not the scheme's own
	CAFile string // the user's certificates, if only they vouch for the host
	Unread string // if set, why nothing more is reported

	Sent, Received []byte // valid only during the report
	HungUp         bool   // the host has closed the connection
}

// A Tap is an HTTP proxy on loopback. It lasts as long as the process.
type Tap struct {
	Port int

	authority *proxy.Authority
	outside   *outside
	report    func(Event)

	connections atomic.Int32
	distrustful sync.Map // the HOST:PORT of each host for which the program refused our certificate
}

// Start opens a tap. It reaches hosts as the proxy and certificate variables of this process say, and calls
// report from several goroutines. trusted lists the user's files of certificates.
func Start(authority *proxy.Authority, trusted []string, report func(Event)) (*Tap, error) {
	outside, err := newOutside(trusted)
	if err != nil {
		return nil, err
	}
	listener, err := listen()
	if err != nil {
		return nil, err
	}
	t := &Tap{Port: portOf(listener), authority: authority, outside: outside, report: report}
	go func() {
		for {
			if accepted, err := listener.Accept(); err == nil {
				go t.serve(buffer(accepted))
			} else {
				time.Sleep(10 * time.Millisecond) // there may be no descriptor to spare
			}
		}
	}()
	return t, nil
}

func listen() (*net.TCPListener, error) {
	return net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
}

func portOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

// serve reads what a new connection asks for. LEND is a method of our own, for tap.cjs in package network.
func (t *Tap) serve(client *conn) {
	defer client.Close()
	head, err := readHead(client.reader)
	if err != nil {
		return
	}
	method, rest, _ := strings.Cut(head[0], " ")
	target, version, _ := strings.Cut(rest, " ")
	switch method {
	case "CONNECT":
		t.tunnel(client, target)
	case "LEND":
		t.lend(client, target)
	default:
		t.forward(client, requestHead{method, target, version, head[1:]})
	}
}

// readHead returns at least one line, and reads past the blank one.
func readHead(from *bufio.Reader) (lines []string, err error) {
	for {
		line, err := textproto.NewReader(from).ReadLine()
		if err != nil || line == "" && len(lines) > 0 {
			return lines, err
		}
		lines = append(lines, line)
	}
}

func (t *Tap) tunnel(client *conn, address string) {
	dial := func() (*conn, error) { return t.outside.tunnel(address) }
	host, err := dial()
	if err != nil {
		fmt.Fprintf(client, "HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\n%v\n", err)
		return
	}
	_, _ = io.WriteString(client, "HTTP/1.1 200 Connection established\r\n\r\n")
	t.join(client, route{address, host, dial})
}

// lend connects to address, and answers with a port at which to take over that connection. If it answers
// nothing, the program connects by itself, and so meets the real error.
func (t *Tap) lend(asker *conn, address string) {
	dial := func() (*conn, error) { return dialDirectly(address) }
	host, err := dial()
	if err != nil {
		return
	}
	defer host.Close()
	listener, err := listen()
	if err != nil {
		return
	}
	fmt.Fprint(asker, portOf(listener))
	_ = asker.Close()
	_ = listener.SetDeadline(time.Now().Add(time.Minute))
	client, err := listener.Accept()
	_ = listener.Close()
	if err == nil {
		defer client.Close()
		t.join(buffer(client), route{address, host, dial})
	}
}

// A requestHead is that of a request to a proxy, whose target is a whole URL.
type requestHead struct {
	method, target, version string
	fields                  []string
}

// forward passes on one request. A failure drops the connection, since a response would be taken for the host's.
func (t *Tap) forward(client *conn, head requestHead) {
	scheme, rest, _ := strings.Cut(head.target, "://")
	end := strings.IndexAny(rest+"/", "/?")
	origin, err := url.Parse(scheme + "://" + rest[:end])
	if err != nil {
		return
	}
	path := "/" + strings.TrimPrefix(rest[end:], "/")
	address := net.JoinHostPort(origin.Hostname(), cmp.Or(origin.Port(), defaultPorts[scheme]))
	opened := Event{Origin: originOf(scheme, address)}
	var host *conn
	switch via := t.outside.proxyFor(scheme, address); {
	case scheme == "https":
		if host, err = t.outside.tunnel(address); err == nil {
			defer host.Close()
			host, opened.CAFile, err = t.outside.secure(host, origin.Hostname())
		}
	case via != nil:
		host, err = dialProxy(via)
		path = head.target
		head.fields = append(head.fields, authorization(via)...)
	default:
		host, err = dialDirectly(address)
	}
	if err != nil {
		return
	}
	defer host.Close()
	client.unread(head.forOneRequest(path))
	t.relay(client, host, opened)
}

// forOneRequest writes the head so that the connection ends with the response.
// The program would otherwise send its next request there too, whichever host that is for.
func (h requestHead) forOneRequest(path string) []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "%s %s %s\r\n", h.method, path, h.version)
	for _, field := range h.fields {
		name, value, _ := strings.Cut(strings.ToLower(field), ":")
		keepsAlive := name == "proxy-connection" || name == "connection" && !strings.Contains(value, "upgrade")
		if !keepsAlive {
			text.WriteString(field + "\r\n")
		}
	}
	text.WriteString("Connection: close\r\n\r\n")
	return text.Bytes()
}

var defaultPorts = map[string]string{"http": "80", "https": "443"}

func originOf(scheme, address string) string {
	return scheme + "://" + strings.TrimSuffix(strings.ToLower(address), ":"+defaultPorts[scheme])
}

package tap

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"regexp"
	"slices"
)

// requestStart matches the start of an HTTP/1 request. That of HTTP/2 has "PRI *".
var requestStart = regexp.MustCompile(`^[A-Z]+ (/|http://)`)

// tlsHandshake is the first byte of a TLS connection.
const tlsHandshake = 0x16

const notHTTP = "it is not spoken to in HTTP/1"

// A route is an open connection to a host, and the way to get another.
type route struct {
	address string
	host    *conn
	dial    func() (*conn, error)
}

// join finds out what a client speaks to a host, and relays it.
func (t *Tap) join(client *conn, to route) {
	defer to.host.Close()
	start := opening(client, to.host)
	opened := Event{Origin: originOf("http", to.address)}
	switch {
	case len(start) > 0 && start[0] == tlsHandshake:
		t.joinSecurely(client, to)
		return
	case requestStart.Match(start):
	case len(start) == 0 && to.host.reader.Buffered() == 0:
		return // it was a spare connection
	default:
		opened.Unread = notHTTP
	}
	t.relay(client, to.host, opened)
}

// joinSecurely stands between the two with a certificate of ours. It first makes sure that it can take the
// client's place, and otherwise leaves the handshake to them.
func (t *Tap) joinSecurely(client *conn, to route) {
	opened := Event{Origin: originOf("https", to.address)}
	hello := peekHello(client)
	name, _, _ := net.SplitHostPort(to.address)
	name = cmp.Or(hello.ServerName, name)
	_, distrusted := t.distrustful.Load(to.address)
	switch {
	case distrusted:
		opened.Unread = distrust
	case len(hello.SupportedProtos) > 0 && !slices.Contains(hello.SupportedProtos, "http/1.1"):
		opened.Unread = notHTTP
	}
	if opened.Unread != "" {
		t.relay(client, to.host, opened)
		return
	}
	host, caFile, hostErr := t.outside.secure(to.host, name)
	certificate, certificateErr := t.authority.Certificate(name)
	if err := errors.Join(hostErr, certificateErr); err != nil {
		opened.Unread = fmt.Sprintf("Retake could not shake hands with it (%v)", err)
		if again, err := to.dial(); err == nil {
			defer again.Close()
			t.relay(client, again, opened)
		}
		return
	}
	opened.CAFile = caFile
	config := &tls.Config{Certificates: []tls.Certificate{*certificate}, NextProtos: []string{"http/1.1"}}
	secured := tls.Server(client, config)
	if err := secured.Handshake(); err != nil {
		t.noteRefusal(to.address, opened, err)
		return
	}
	client = buffer(secured)
	start := opening(client, host)
	if len(start) == 0 && host.reader.Buffered() == 0 {
		return
	}
	if !requestStart.Match(start) {
		opened.Unread = notHTTP
	}
	t.relay(client, host, opened)
}

const distrust = "the server does not trust the certificates in $SSL_CERT_FILE"

// noteRefusal leaves a host alone from now on, unless the client merely went away.
func (t *Tap) noteRefusal(address string, opened Event, err error) {
	if errors.Is(err, io.EOF) {
		return
	}
	t.distrustful.Store(address, true)
	opened.Connection = int(t.connections.Add(1))
	opened.Unread = distrust
	t.report(opened)
}

// peekHello returns what a TLS client asks for, which can still be read afterwards.
func peekHello(client *conn) (hello tls.ClientHelloInfo) {
	look := func(sent *tls.ClientHelloInfo) (*tls.Config, error) {
		hello = *sent
		return nil, errors.ErrUnsupported
	}
	listener := &listeningConn{Conn: client}
	_ = tls.Server(listener, &tls.Config{GetConfigForClient: look}).Handshake()
	client.unread(listener.heard.Bytes())
	return hello
}

// A listeningConn keeps what it reads, and says nothing.
type listeningConn struct {
	net.Conn
	heard bytes.Buffer
}

func (c *listeningConn) Read(into []byte) (int, error) {
	return io.TeeReader(c.Conn, &c.heard).Read(into)
}

func (*listeningConn) Write(data []byte) (int, error) { return len(data), nil }

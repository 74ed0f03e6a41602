package proxy

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"regexp"
	"slices"
	"syscall"
	"time"
)

// tlsHandshake is the first byte of a TLS connection.
const tlsHandshake = 0x16

// requestStart matches any start of an HTTP/1 request. That of HTTP/2 has "PRI *".
var requestStart = regexp.MustCompile(`^[A-Z][A-Z-]*($| $| [^*\s])|^OPTIONS `)

// lastWords is how long a closing proxy still reads what a subject sent before it ended.
const lastWords = 50 * time.Millisecond

var errUndeclared = errors.New("undeclared host")

// admit finds out what a client speaks on a connection to target, and queues it if that is HTTP, with or without TLS.
func (i *interceptor) admit(raw net.Conn, target endpoint) {
	defer context.AfterFunc(i.ctx, func() { _ = raw.SetDeadline(time.Now().Add(lastWords)) })()
	conn := &peekedConn{Conn: raw, reader: bufio.NewReader(raw), target: target}
	start := conn.start()
	if len(start) > 0 && start[0] == tlsHandshake {
		secure := tls.Server(conn, i.tlsConfig(target))
		if err := secure.Handshake(); err != nil && !errors.Is(err, errUndeclared) && !isHangUp(err) {
			i.noteBadHandshake(target, secure.ConnectionState().ServerName, err)
		}
		conn = &peekedConn{Conn: secure, reader: bufio.NewReader(secure), target: target, secure: true}
		start = conn.start()
	}
	switch {
	case len(start) == 0:
		_ = raw.Close()
	case requestStart.Match(start):
		if passed := i.passOn(conn); !passed {
			i.requests.add(conn)
		}
	default:
		i.noteNotHTTP(target)
		_ = raw.Close()
	}
}

// isHangUp tells a client that went away, as one may that opens a spare connection, from one that objected.
func isHangUp(err error) bool {
	ways := []error{io.EOF, io.ErrUnexpectedEOF, net.ErrClosed, syscall.ECONNRESET, syscall.EPIPE}
	timeout, ok := errors.AsType[net.Error](err)
	return ok && timeout.Timeout() || slices.ContainsFunc(ways, func(way error) bool { return errors.Is(err, way) })
}

func (i *interceptor) tlsConfig(target endpoint) *tls.Config {
	certificate := func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		var hosts []string
		for _, s := range i.proxy.sites() {
			hosts = append(hosts, s.host)
		}
		if hello.ServerName != "" {
			named := endpointOf(hello.ServerName, target.port)
			if !slices.Contains(hosts, named.host) {
				i.refuse(named, true)
				return nil, errUndeclared
			}
			return i.proxy.opts.Authority.certificate([]string{hello.ServerName})
		}
		// A client sends no name when it calls an address.
		return i.proxy.opts.Authority.certificate(append(hosts, localhost, "::1"))
	}
	return &tls.Config{GetCertificate: certificate, NextProtos: []string{"http/1.1", "http/1.0"}}
}

// A peekedConn is a connection whose first bytes have been looked at.
type peekedConn struct {
	net.Conn
	reader *bufio.Reader
	target endpoint // what the client connected to, if that is known
	secure bool
}

// start waits for the client's first bytes, and returns those that have arrived. They can still be read.
func (c *peekedConn) start() []byte {
	_, _ = c.reader.Peek(1)
	start, _ := c.reader.Peek(c.reader.Buffered())
	return start
}

func (c *peekedConn) Read(buffer []byte) (int, error) { return c.reader.Read(buffer) }

type connKey struct{}

func withConn(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

func connOf(r *http.Request) *peekedConn { return r.Context().Value(connKey{}).(*peekedConn) }

// A connQueue is a listener for connections that were accepted elsewhere.
type connQueue struct {
	conns  chan net.Conn
	closed <-chan struct{}
	stop   func() // closes closed
}

func (q *connQueue) add(conn net.Conn) {
	select {
	case q.conns <- conn:
	case <-q.closed:
		_ = conn.Close()
	}
}

func (q *connQueue) Accept() (net.Conn, error) {
	select {
	case conn := <-q.conns:
		return conn, nil
	case <-q.closed:
		return nil, net.ErrClosed
	}
}

func (q *connQueue) Close() error {
	q.stop()
	return nil
}

func (*connQueue) Addr() net.Addr { return &net.TCPAddr{} }

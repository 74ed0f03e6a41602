package proxy

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"regexp"
	"slices"
	"syscall"
	"time"
)

// tlsHandshake is the first byte of a TLS connection.
const tlsHandshake = 0x16

// requestStart matches any start of an HTTP/1 request. That of HTTP/2 has "PRI *".
var requestStart = regexp.MustCompile(`^[A-Z][A-Z-]*($| $| [^*\s])|^OPTIONS `)

// drainTime is how long a closing proxy still reads what the program sent before it ended.
const drainTime = 50 * time.Millisecond

// errUndeclared ends a TLS handshake for a host that is no upstream's. The violation is already noted.
var errUndeclared = errors.New("undeclared host")

// admit finds out what a client speaks on a connection to target, and queues it if that is HTTP, with or without TLS.
func (i *interceptor) admit(raw net.Conn, target endpoint) {
	stop := context.AfterFunc(i.ctx, func() { _ = raw.SetDeadline(time.Now().Add(drainTime)) })
	defer stop()
	conn := &peekedConn{Conn: raw, reader: bufio.NewReader(raw), target: target}
	start := conn.start()
	if len(start) > 0 && start[0] == tlsHandshake {
		secure := tls.Server(conn, i.tlsConfig(target))
		err := secure.Handshake()
		if err != nil && !errors.Is(err, errUndeclared) && !isHangUp(err) {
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
	if netErr, ok := errors.AsType[net.Error](err); ok && netErr.Timeout() {
		return true
	}
	hangUps := []error{io.EOF, io.ErrUnexpectedEOF, net.ErrClosed, syscall.ECONNRESET, syscall.EPIPE}
	return slices.ContainsFunc(hangUps, func(hangUp error) bool { return errors.Is(err, hangUp) })
}

// tlsConfig presents a certificate for the upstream that the client names, and refuses any other name. It offers
// no HTTP/2, which cannot be recorded.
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

package proxy

import (
	"bufio"
	"context"
	"net"
	"net/http"
)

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
	return context.WithValue(ctx, connKey{}, conn.(watchedConn).Conn)
}

// connOf returns the connection of a request to the interceptor's server.
func connOf(r *http.Request) *peekedConn { return r.Context().Value(connKey{}).(*peekedConn) }

// A connQueue is a listener for connections that were accepted elsewhere.
type connQueue struct {
	conns  chan net.Conn
	closed <-chan struct{}
	stop   func() // closes closed
}

// add waits until conn is accepted. If the queue closes first, it closes conn.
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

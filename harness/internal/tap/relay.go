package tap

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

const bufferSize = 64 << 10

// A conn is a connection whose next bytes can be looked at.
type conn struct {
	net.Conn
	reader *bufio.Reader
}

func buffer(c net.Conn) *conn { return &conn{c, bufio.NewReaderSize(c, bufferSize)} }

func (c *conn) Read(into []byte) (int, error) { return c.reader.Read(into) }

// unread makes data the next that is read.
func (c *conn) unread(data []byte) {
	c.reader = bufio.NewReaderSize(io.MultiReader(bytes.NewReader(data), c.reader), bufferSize)
}

// opening waits until either side has spoken or left, and returns what the client has said by then.
func opening(client, host *conn) []byte {
	var waiting sync.WaitGroup
	for _, side := range []*conn{client, host} {
		waiting.Go(func() {
			_, _ = side.reader.Peek(1)
			_ = client.SetReadDeadline(time.Now())
			_ = host.SetReadDeadline(time.Now())
		})
	}
	waiting.Wait()
	_ = client.SetReadDeadline(time.Time{})
	_ = host.SetReadDeadline(time.Time{})
	start, _ := client.reader.Peek(client.reader.Buffered())
	return start
}

// relay copies in both directions until both have ended. It reports what passes, unless opened says why not.
func (t *Tap) relay(client, host *conn, opened Event) {
	id := int(t.connections.Add(1))
	opened.Connection = id
	t.report(opened)
	report := t.report
	if opened.Unread != "" {
		report = func(Event) {}
	}
	var clientLeft atomic.Bool
	var sending sync.WaitGroup
	sending.Go(func() {
		pass(host, client, func(data []byte) {
			clientLeft.Store(data == nil)
			report(Event{Connection: id, Sent: data})
		})
	})
	pass(client, host, func(data []byte) {
		report(Event{Connection: id, Received: data, HungUp: data == nil && !clientLeft.Load()})
	})
	sending.Wait()
}

// pass copies in one direction. It shows each piece to see first, and nil at the end.
func pass(to, from *conn, see func([]byte)) {
	piece := make([]byte, bufferSize)
	for {
		n, err := from.Read(piece)
		if n > 0 {
			see(piece[:n])
			if _, err := to.Write(piece[:n]); err != nil {
				return // what the other side said before it left is still to be read
			}
		}
		if err == nil {
			continue
		}
		see(nil)
		if half, ok := to.Conn.(interface{ CloseWrite() error }); ok && errors.Is(err, io.EOF) {
			_ = half.CloseWrite()
		} else {
			_ = to.Close()
		}
		return
	}
}

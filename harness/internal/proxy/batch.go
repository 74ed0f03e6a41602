package proxy

import (
	"bufio"
	"net"
	"sync"
)

// A batchingConn can gather what is written to it. A replayed stream keeps a chunk for each event, without the cost
// of a system call for each, on both sides.
type batchingConn struct {
	*net.TCPConn

	mu    sync.Mutex
	batch *bufio.Writer // nil while writes go straight out
}

var batches = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 32<<10) }}

func (c *batchingConn) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.batch != nil {
		return c.batch.Write(data)
	}
	return c.TCPConn.Write(data)
}

type batchingListener struct{ net.Listener }

func (l batchingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		return &batchingConn{TCPConn: tcp}, err
	}
	return conn, err
}

// inBatch runs send, which must not wait for the program. All that it writes has gone out by the time this returns.
func (t *transaction) inBatch(send func()) {
	c, ok := t.incoming.Context().Value(connKey{}).(*batchingConn)
	if !ok {
		send()
		return
	}
	batch, _ := batches.Get().(*bufio.Writer)
	batch.Reset(c.TCPConn)
	c.mu.Lock()
	c.batch = batch
	c.mu.Unlock()
	send()
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = batch.Flush() // the program may have left
	c.batch = nil
	batches.Put(batch)
}

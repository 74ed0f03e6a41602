package capture

import (
	"io"
	"os"
	"sync/atomic"
	"time"
)

// A pump copies one direction of the session.
type pump struct {
	done  chan struct{}
	steps atomic.Int64 // odd while it waits for input
}

// newPump shows each piece to see before it passes it on. When either side ends, it closes the server's pipe.
func newPump(to io.Writer, from io.Reader, see func([]byte), pipe io.Closer) *pump {
	p := &pump{done: make(chan struct{})}
	go func() {
		defer close(p.done)
		defer pipe.Close()
		piece := make([]byte, 64<<10)
		for {
			p.steps.Add(1)
			n, err := from.Read(piece)
			p.steps.Add(1)
			if err != nil {
				return
			}
			see(piece[:n])
			if _, err := to.Write(piece[:n]); err != nil {
				return
			}
		}
	}()
	return p
}

// drain waits for the output of a server that has exited: until it ends, or pauses because a child holds it open.
func (p *pump) drain(interrupted <-chan os.Signal) {
	const pause = 200 * time.Millisecond
	for {
		before := p.steps.Load()
		select {
		case <-p.done:
			return
		case <-interrupted:
			return
		case <-time.After(pause):
		}
		if before%2 == 1 && p.steps.Load() == before {
			return
		}
	}
}

package jail

import (
	"io"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// relayOutput copies what the command prints, and returns a function that waits for the end of that.
func relayOutput(destination io.Writer, output *os.File) (await func()) {
	source := &pacedReader{pipe: output, hurry: make(chan struct{})}
	copied := make(chan struct{})
	go func() {
		defer close(copied)
		_, _ = io.Copy(destination, source)
	}()
	return func() {
		close(source.hurry)
		// A process that could not be ended may hold the pipe open.
		patience := time.AfterFunc(5*time.Second, func() { source.abandoned.Store(true) })
		<-copied
		patience.Stop()
		_ = output.Close()
	}
}

// A pacedReader lets a pipe fill for a moment whenever it has emptied it. A command that had to wake a reader with
// each write would be some percent slower.
type pacedReader struct {
	pipe      *os.File
	hurry     chan struct{} // closed to end the pauses
	abandoned atomic.Bool
	behind    bool // the last read may have left some
}

func (r *pacedReader) Read(buffer []byte) (int, error) {
	const pause, pollMilliseconds = 5 * time.Millisecond, 1000
	if !r.behind {
		select {
		case <-time.After(pause):
		case <-r.hurry:
		}
	}
	readable := []unix.PollFd{{Fd: int32(r.pipe.Fd()), Events: unix.POLLIN}}
	for !r.abandoned.Load() {
		if ready, _ := unix.Poll(readable, pollMilliseconds); ready > 0 {
			n, err := r.pipe.Read(buffer)
			r.behind = n == len(buffer)
			return n, err
		}
	}
	return 0, io.EOF
}
